#include "scan/fit/jigsaw.h"

#include "check/inventory.h"
#include "theory/grips.h"
#include "theory/hold.h"

/* Two exchanged colors spoil two pieces, so the true layout may have that many more faults. */
#define SLACK 2

#define MAX_FAULTS 12
#define MAX_LAYOUTS 3000 /* for each number of faults */
#define MAX_STEPS 6000000

/* One shot, one way up, on a certain face. */
typedef struct {
  guint8 shot, first;
  guint8 *colors;
} Tile;

/* The faces are covered in a fixed order. */
typedef struct {
  guint face;
  GArray *tiles;
  GArray *pieces; /* of guint: those that are whole once this face is covered */
} Stage;

typedef struct {
  const RubixLayouts *layouts;
  const RubixPuzzle *puzzle;
  guint n_faces, ignored;
  Stage stages[RUBIX_MAX_FACES];
  const GArray *grips; /* of RubixScheme */
  gboolean has_centers;
  guint centers[RUBIX_MAX_FACES];

  RubixInventory *inventory;
  RubixLayout layout;
  guint8 *colors;
  guint limit, n_steps;
  GArray *found;
  guint n_found[MAX_FAULTS + 1];
} Search;

static void
tile_clear (gpointer tile)
{
  g_free (((Tile *) tile)->colors);
}

/* Adds the tile unless it cannot lie there, or looks just like the same shot another way up. */
static void
add_tile (const Search *self, Stage *stage, guint8 shot, guint8 first)
{
  const RubixSighting *sightings = rubix_layouts_get_evidence (self->layouts)->sightings[shot];
  const guint *samples = rubix_layouts_get_samples (self->layouts, stage->face, shot, first);
  const guint n_stickers = rubix_puzzle_get_face (self->puzzle, stage->face)->n_stickers;
  g_autofree guint8 *colors = NULL;

  if (samples == NULL)
    return;
  colors = g_malloc (n_stickers);
  for (guint i = 0; i < n_stickers; i++)
    colors[i] = self->ignored == RUBIX_NONE ? sightings[samples[i]].balanced
                : self->ignored == shot     ? RUBIX_BLANK
                                            : sightings[samples[i]].likeliest;
  for (guint i = 0; i < stage->tiles->len; i++) {
    const Tile *tile = &g_array_index (stage->tiles, Tile, i);

    if (tile->shot == shot && memcmp (tile->colors, colors, n_stickers) == 0)
      return;
  }
  g_array_append_vals (stage->tiles, &(Tile){ shot, first, g_steal_pointer (&colors) }, 1);
}

/* The pieces on @face that join it to @covered faces alone. */
static GArray *
list_pieces (const RubixPuzzle *puzzle, guint face, guint32 covered)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++) {
    const guint32 faces = rubix_puzzle_get_piece (puzzle, piece)->faces;

    if ((faces & ~covered) == 1U << face && (faces & covered) != 0)
      g_array_append_val (pieces, piece);
  }
  return pieces;
}

/* The face that completes the most pieces comes next, since those end wrong layouts soonest. */
static guint
choose_face (const Search *self, guint32 covered)
{
  guint best = RUBIX_NONE, most = 0;

  for (guint face = 0; face < self->n_faces; face++) {
    g_autoptr (GArray) pieces = list_pieces (self->puzzle, face, covered);

    if (!(covered >> face & 1) && (best == RUBIX_NONE || pieces->len > most)) {
      best = face;
      most = pieces->len;
    }
  }
  return best;
}

static void
plan_stages (Search *self)
{
  RubixShot *const *shots = rubix_layouts_get_evidence (self->layouts)->shots;
  const guint8 anchor = self->ignored == 0;
  guint32 covered = 0;

  for (Stage *stage = self->stages; stage < self->stages + self->n_faces; stage++) {
    stage->face = covered == 0 ? shots[anchor]->tracing.face : choose_face (self, covered);
    stage->pieces = list_pieces (self->puzzle, stage->face, covered);
    stage->tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
    g_array_set_clear_func (stage->tiles, tile_clear);
    if (covered == 0)
      add_tile (self, stage, anchor, 0);
    for (guint8 shot = 0; shot < self->n_faces && covered != 0; shot++)
      for (guint8 first = 0; first < shots[shot]->tracing.n_corners; first++)
        add_tile (self, stage, shot, first);
    covered |= 1U << stage->face;
  }
}

/* Counts the first @n pieces of @stage in or out. Counting in stops at too many faults. Returns how
 * many it got through. */
static guint
count_pieces (Search *self, const Stage *stage, guint n, int change)
{
  for (guint i = 0; i < n; i++) {
    const guint number = g_array_index (stage->pieces, guint, i);
    const RubixPiece *piece = rubix_puzzle_get_piece (self->puzzle, number);
    gboolean is_painted = TRUE;

    for (guint k = 0; k < piece->n_stickers; k++)
      is_painted &= self->colors[piece->stickers[k]] != RUBIX_BLANK;
    if (is_painted)
      rubix_inventory_count (self->inventory, self->colors, number, change);
    if (change > 0 && rubix_inventory_count_faults (self->inventory) > self->limit)
      return i + 1;
  }
  return n;
}

/* How many fixed centers do not go with the scheme, in the grip that suits them best. */
static guint
count_stray_centers (const Search *self)
{
  guint fewest = self->has_centers ? self->n_faces : 0;

  for (guint i = 0; i < self->grips->len && fewest > 0; i++) {
    const guint8 *images = g_array_index (self->grips, RubixScheme, i).faces;
    guint n = 0;

    for (guint face = 0; face < self->n_faces; face++) {
      const guint color = self->colors[self->centers[face]];

      n += color != RUBIX_BLANK && images[self->layout.scheme.faces[color]] != face;
    }
    fewest = MIN (fewest, n);
  }
  return fewest;
}

static void
record_layout (Search *self)
{
  self->layout.n_faults =
      rubix_inventory_count_faults (self->inventory) + count_stray_centers (self);
  if (self->layout.n_faults > self->limit)
    return;
  self->limit = MIN (self->limit, self->layout.n_faults + SLACK);
  if (self->n_found[self->layout.n_faults]++ < MAX_LAYOUTS)
    g_array_append_val (self->found, self->layout);
}

static void
cover (Search *self, guint depth, guint32 used)
{
  const Stage *stage = &self->stages[depth];
  const RubixFace *face = rubix_puzzle_get_face (self->puzzle, stage->face);

  for (guint i = 0; i < stage->tiles->len && self->n_steps < MAX_STEPS; i++) {
    const Tile *tile = &g_array_index (stage->tiles, Tile, i);
    guint n_counted;

    if (used >> tile->shot & 1)
      continue;
    self->n_steps++;
    self->layout.shots[stage->face] = tile->shot;
    self->layout.firsts[stage->face] = tile->first;
    memcpy (self->colors + face->first_sticker, tile->colors, face->n_stickers);
    n_counted = count_pieces (self, stage, stage->pieces->len, 1);
    if (rubix_inventory_count_faults (self->inventory) <= self->limit) {
      if (depth + 1 < self->n_faces)
        cover (self, depth + 1, used | 1U << tile->shot);
      else
        record_layout (self);
    }
    count_pieces (self, stage, n_counted, -1);
  }
}

/* Adds @scheme unless it is one of @schemes in another grip. */
static void
add_scheme (GArray *schemes, const RubixScheme *scheme, const GArray *grips, guint n_colors)
{
  for (guint grip = 0; grip < grips->len; grip++) {
    const RubixScheme held =
        rubix_scheme_transform (scheme, &g_array_index (grips, RubixScheme, grip));

    if (rubix_scheme_is_one_of (&held, schemes, n_colors))
      return;
  }
  g_array_append_vals (schemes, scheme, 1);
}

/* The usual one is first. */
static GArray *
list_schemes (const RubixPuzzle *puzzle, const GArray *grips)
{
  const guint n_colors = rubix_puzzle_count_faces (puzzle);
  g_autoptr (GArray) mirrored = rubix_symmetries_list (puzzle, TRUE);
  GArray *schemes = g_array_new (FALSE, FALSE, sizeof (RubixScheme));
  guint n_orders = n_colors <= RUBIX_MAX_FREE_COLORS;

  for (guint i = 0; i < mirrored->len; i++)
    add_scheme (schemes, &g_array_index (mirrored, RubixScheme, i), grips, n_colors);
  for (guint i = 2; i <= n_colors; i++)
    n_orders *= i;
  for (guint order = 0; order < n_orders; order++) {
    RubixScheme scheme = rubix_scheme_get_usual ();

    for (guint color = 1, rest = order; color < n_colors; rest /= ++color) {
      scheme.faces[color] = scheme.faces[rest % (color + 1)];
      scheme.faces[rest % (color + 1)] = (guint8) color;
    }
    add_scheme (schemes, &scheme, grips, n_colors);
  }
  return schemes;
}

RubixJigsaw
rubix_jigsaw_solve (const RubixLayouts *layouts, guint ignored, guint max_faults)
{
  const RubixPuzzle *puzzle = rubix_layouts_get_evidence (layouts)->puzzle;
  g_autoptr (GArray) grips = rubix_symmetries_list (puzzle, FALSE);
  g_autoptr (GArray) schemes = list_schemes (puzzle, grips);
  g_autofree guint8 *colors = g_malloc0 (rubix_puzzle_count_stickers (puzzle));
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (RubixLayout));
  Search search = {
    layouts,        puzzle,           rubix_puzzle_count_faces (puzzle),     ignored,
    .grips = grips, .colors = colors, .limit = MIN (max_faults, MAX_FAULTS), .found = found
  };
  RubixJigsaw self = { g_array_new (FALSE, FALSE, sizeof (RubixLayout)), RUBIX_NONE };

  search.has_centers = rubix_puzzle_find_centers (puzzle, search.centers);
  plan_stages (&search);
  for (guint i = 0; i < schemes->len; i++) {
    search.layout.scheme = g_array_index (schemes, RubixScheme, i);
    search.inventory = rubix_inventory_new (puzzle, &search.layout.scheme);
    cover (&search, 0, 0);
    rubix_inventory_free (search.inventory);
  }
  for (guint i = 0; i < search.n_faces; i++) {
    g_array_unref (search.stages[i].tiles);
    g_array_unref (search.stages[i].pieces);
  }
  for (guint i = 0; i < found->len; i++) {
    const RubixLayout *layout = &g_array_index (found, RubixLayout, i);

    self.n_faults = MIN (self.n_faults, layout->n_faults);
    if (layout->n_faults <= search.limit)
      g_array_append_vals (self.layouts, layout, 1);
  }
  self.is_exhaustive = search.n_steps < MAX_STEPS &&
                       (found->len == 0 || search.n_found[self.n_faults] <= MAX_LAYOUTS);
  return self;
}

void
rubix_jigsaw_clear (RubixJigsaw *self)
{
  g_clear_pointer (&self->layouts, g_array_unref);
}
