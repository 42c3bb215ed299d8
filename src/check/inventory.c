#include "check/inventory.h"

#include "theory/orbits.h"

/* A kind of piece has the number of the first piece that looks like it. */
typedef struct {
  guint stock, counted;
} Kind;

struct RubixInventory {
  const RubixPuzzle *puzzle;
  RubixOrbits *orbits;
  RubixScheme scheme;
  Kind *kinds;
  guint n_faults;
};

static guint
get_kind (const RubixOrbit *orbit, guint home)
{
  return orbit->pieces[orbit->kinds[home] / orbit->n_orientations];
}

RubixInventory *
rubix_inventory_new (const RubixPuzzle *puzzle, const RubixScheme *scheme)
{
  RubixInventory *self = g_new (RubixInventory, 1);

  *self = (RubixInventory){ puzzle, rubix_orbits_get (puzzle), *scheme,
                            g_new0 (Kind, rubix_puzzle_count_pieces (puzzle)) };
  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++) {
    guint point;
    const RubixOrbit *orbit = rubix_orbits_locate (self->orbits, piece, &point);

    self->kinds[get_kind (orbit, point)].stock++;
  }
  return self;
}

void
rubix_inventory_free (RubixInventory *self)
{
  rubix_orbits_unref (self->orbits);
  g_free (self->kinds);
  g_free (self);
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
  guint point;
  const RubixOrbit *orbit = rubix_orbits_locate (self->orbits, piece, &point);
  const RubixPointSet homes = rubix_orbit_match (orbit, point, colors, &self->scheme);

  return homes != 0 ? get_kind (orbit, rubix_point_set_get_first (homes)) : RUBIX_NONE;
}

void
rubix_inventory_count (RubixInventory *self, const guint8 *colors, guint piece, int change)
{
  const guint number = rubix_inventory_identify (self, colors, piece);
  Kind *kind = number != RUBIX_NONE ? &self->kinds[number] : NULL;

  if (kind == NULL || kind->counted + (change > 0) > kind->stock)
    self->n_faults += (guint) change;
  if (kind != NULL)
    kind->counted += (guint) change;
}

void
rubix_inventory_take (RubixInventory *self, const guint8 *colors)
{
  self->n_faults = 0;
  for (guint kind = 0; kind < rubix_puzzle_count_pieces (self->puzzle); kind++)
    self->kinds[kind].counted = 0;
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

  return kind == RUBIX_NONE || self->kinds[kind].counted > self->kinds[kind].stock;
}

/* The color that every piece still to be had would show at @sticker, or a blank. */
static guint8
deduce (const RubixInventory *self, const guint8 *colors, guint sticker)
{
  guint point, position = 0, face = RUBIX_NONE;
  const RubixOrbit *orbit = rubix_orbits_locate (
      self->orbits, rubix_puzzle_get_sticker (self->puzzle, sticker)->piece, &point);

  while (rubix_orbit_get_stickers (orbit, point)[position] != sticker)
    position++;
  for (RubixPointSet homes = rubix_orbit_match (orbit, point, colors, &self->scheme); homes != 0;
       homes &= homes - 1) {
    const guint home = rubix_point_set_get_first (homes);
    const Kind *kind = &self->kinds[get_kind (orbit, home)];
    const guint shown =
        rubix_puzzle_get_sticker (self->puzzle, rubix_orbit_get_stickers (orbit, home)[position])
            ->face;

    if (kind->counted >= kind->stock)
      continue;
    if (face != RUBIX_NONE && face != shown)
      return RUBIX_BLANK;
    face = shown;
  }
  for (guint8 color = 0; color < rubix_puzzle_count_faces (self->puzzle); color++)
    if (self->scheme.faces[color] == face)
      return color;
  return RUBIX_BLANK;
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
