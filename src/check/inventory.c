/* A twist carries a piece as some rotation of the whole puzzle would. So the pieces that can be in
 * a place are just those that the rotations bring there, and a rotation is known by the color that
 * it brings to each face. */

#include "check/inventory.h"

#include "base/hash.h"
#include "theory/symmetries.h"

typedef struct {
  guint8 colors[RUBIX_MAX_FACES]; /* by face */
} Grip;

typedef struct {
  guint stock, counted;
} Kind;

struct RubixInventory {
  const RubixPuzzle *puzzle;
  GArray *grips, *kinds;
  GHashTable *numbers; /* of the kinds, from 1, by key */
  guint n_faults;
};

#define GRIP(self, index) (&g_array_index ((self)->grips, Grip, (index)))
#define KIND(self, index) (&g_array_index ((self)->kinds, Kind, (index)))

static GArray *
list_grips (const RubixPuzzle *puzzle, const RubixScheme *scheme)
{
  g_autoptr (GArray) rotations = rubix_symmetries_list (puzzle, FALSE);
  GArray *grips = g_array_new (FALSE, FALSE, sizeof (Grip));

  for (guint i = 0; i < rotations->len; i++) {
    Grip grip = { { 0 } };

    for (guint8 color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
      grip.colors[g_array_index (rotations, RubixScheme, i).faces[scheme->faces[color]]] = color;
    g_array_append_val (grips, grip);
  }
  return grips;
}

static guint
get_face (const RubixInventory *self, guint sticker)
{
  return rubix_puzzle_get_sticker (self->puzzle, sticker)->face;
}

/* The piece's colors, and the orbit of the sticker with the lowest, which tells mirror twins apart.
 */
static guint64
make_key (const RubixInventory *self, const RubixPiece *piece, const Grip *grip)
{
  guint32 colors = 0, orbit = 0;

  for (const guint *s = piece->stickers; s < piece->stickers + piece->n_stickers; s++) {
    const guint32 bit = 1U << grip->colors[get_face (self, *s)];

    if ((colors & (bit - 1)) == 0)
      orbit = rubix_puzzle_get_sticker (self->puzzle, *s)->orbit;
    colors |= bit;
  }
  return (guint64) orbit << 32 | colors;
}

static guint
get_kind (const RubixInventory *self, const RubixPiece *piece, const Grip *grip)
{
  const guint64 key = make_key (self, piece, grip);

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, &key)) - 1;
}

/* GLib's own hash of 64 bits looks only at the lower half. */
static guint
hash_key (gconstpointer key)
{
  return (guint) (rubix_hash (*(const guint64 *) key) >> 32);
}

RubixInventory *
rubix_inventory_new (const RubixPuzzle *puzzle, const RubixScheme *scheme)
{
  RubixInventory *self = g_new0 (RubixInventory, 1);

  self->puzzle = puzzle;
  self->grips = list_grips (puzzle, scheme);
  self->kinds = g_array_new (FALSE, TRUE, sizeof (Kind));
  self->numbers = g_hash_table_new_full (hash_key, g_int64_equal, g_free, NULL);

  for (guint i = 0; i < rubix_puzzle_count_pieces (puzzle); i++) {
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, i);
    const guint64 key = make_key (self, piece, GRIP (self, 0));

    if (!g_hash_table_contains (self->numbers, &key)) {
      g_array_set_size (self->kinds, self->kinds->len + 1);
      g_hash_table_insert (self->numbers, g_memdup2 (&key, sizeof key),
                           GUINT_TO_POINTER (self->kinds->len));
    }
    KIND (self, get_kind (self, piece, GRIP (self, 0)))->stock++;
  }
  return self;
}

void
rubix_inventory_free (RubixInventory *self)
{
  g_array_unref (self->grips);
  g_array_unref (self->kinds);
  g_hash_table_unref (self->numbers);
  g_free (self);
}

static gboolean
fits (const RubixInventory *self, const guint8 *colors, const RubixPiece *piece, const Grip *grip)
{
  for (const guint *s = piece->stickers; s < piece->stickers + piece->n_stickers; s++)
    if (colors[*s] != RUBIX_BLANK && colors[*s] != grip->colors[get_face (self, *s)])
      return FALSE;
  return TRUE;
}

static gboolean
is_painted (const guint8 *colors, const RubixPiece *piece)
{
  for (guint i = 0; i < piece->n_stickers; i++)
    if (colors[piece->stickers[i]] == RUBIX_BLANK)
      return FALSE;
  return TRUE;
}

guint
rubix_inventory_identify (const RubixInventory *self, const guint8 *colors, guint piece)
{
  const RubixPiece *info = rubix_puzzle_get_piece (self->puzzle, piece);

  for (guint i = 0; i < self->grips->len; i++)
    if (fits (self, colors, info, GRIP (self, i)))
      return get_kind (self, info, GRIP (self, i));
  return RUBIX_NONE;
}

void
rubix_inventory_count (RubixInventory *self, const guint8 *colors, guint piece, int change)
{
  const guint number = rubix_inventory_identify (self, colors, piece);
  Kind *kind = number != RUBIX_NONE ? KIND (self, number) : NULL;

  if (kind == NULL || kind->counted + (change > 0) > kind->stock)
    self->n_faults += (guint) change;
  if (kind != NULL)
    kind->counted += (guint) change;
}

void
rubix_inventory_take (RubixInventory *self, const guint8 *colors)
{
  self->n_faults = 0;
  for (guint kind = 0; kind < self->kinds->len; kind++)
    KIND (self, kind)->counted = 0;
  for (guint piece = 0; piece < rubix_puzzle_count_pieces (self->puzzle); piece++)
    if (is_painted (colors, rubix_puzzle_get_piece (self->puzzle, piece)))
      rubix_inventory_count (self, colors, piece, 1);
}

guint
rubix_inventory_count_faults (const RubixInventory *self)
{
  return self->n_faults;
}

gboolean
rubix_inventory_is_suspect (const RubixInventory *self, const guint8 *colors, guint piece)
{
  const guint kind = rubix_inventory_identify (self, colors, piece);

  return kind == RUBIX_NONE || KIND (self, kind)->counted > KIND (self, kind)->stock;
}

/* The color that every piece still to be had would show at @sticker, or a blank. */
static guint8
deduce (const RubixInventory *self, const guint8 *colors, guint sticker)
{
  const RubixPiece *piece = rubix_puzzle_get_piece (
      self->puzzle, rubix_puzzle_get_sticker (self->puzzle, sticker)->piece);
  guint8 found = RUBIX_BLANK;

  for (guint i = 0; i < self->grips->len; i++) {
    const guint8 color = GRIP (self, i)->colors[get_face (self, sticker)];
    const Kind *kind;

    if (color == found || !fits (self, colors, piece, GRIP (self, i)))
      continue;
    kind = KIND (self, get_kind (self, piece, GRIP (self, i)));
    if (kind->counted >= kind->stock)
      continue;
    if (found != RUBIX_BLANK)
      return RUBIX_BLANK;
    found = color;
  }
  return found;
}

guint
rubix_inventory_complete (RubixInventory *self, guint8 *colors)
{
  guint n_filled = 0, before;

  rubix_inventory_take (self, colors);
  /* What follows from a mistake would only spread it. */
  if (self->n_faults > 0)
    return 0;
  do {
    before = n_filled;
    for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (self->puzzle); sticker++) {
      const guint piece = rubix_puzzle_get_sticker (self->puzzle, sticker)->piece;

      if (colors[sticker] != RUBIX_BLANK)
        continue;
      colors[sticker] = deduce (self, colors, sticker);
      n_filled += colors[sticker] != RUBIX_BLANK;
      if (is_painted (colors, rubix_puzzle_get_piece (self->puzzle, piece)))
        rubix_inventory_count (self, colors, piece, 1);
    }
  } while (n_filled > before);
  return n_filled;
}
