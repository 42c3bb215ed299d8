/* Each patch seeds a lattice. Its likeliest blocks are fitted on their own, so that the cube's
 * other faces do not pull at them, and are then judged by their pixels and their patches. */

#include "scan/grid/grids.h"

#include "scan/grid/likeness.h"

#define REACH RUBIX_LATTICE_REACH
#define N_BLOCKS_TRIED 3

/* A patch that was part of this many lattices would only seed the same one again. */
#define MAX_LATTICES 3

/* Only the largest patches are tried as seeds. */
#define MAX_SEEDS 600

#define MIN_SEED_LIKENESS 0.5

/* How far the lines of a flat face seem to bend, and those across an edge, in cells. */
#define FLAT 0.02
#define FOLDED 0.06

/* A grid is part of a larger one if that has this share of its score. */
#define MAX_SURROUNDINGS 0.75

typedef struct {
  const RubixPicture *picture;
  const GArray *patches;
  int size;
  GArray *grids;
} Search;

typedef struct {
  RubixBlock block;
  double promise;
} Option;

static RubixTracing
outline_block (const RubixProjection *projection, RubixBlock block)
{
  const double left = block.left - 0.5, top = block.top - 0.5;
  const double right = left + block.size, bottom = top + block.size;
  RubixTracing outline = { 0,
                           4,
                           { { left, top }, { right, top }, { right, bottom }, { left, bottom } } };

  for (guint i = 0; i < 4; i++)
    outline.corners[i] = rubix_projection_apply (projection, outline.corners[i]);
  return outline;
}

/* Whether a camera could see a square so. */
static gboolean
is_square (const RubixTracing *outline)
{
  double sides[4];

  for (guint i = 0; i < 4; i++)
    sides[i] = hypot (outline->corners[(i + 1) % 4].x - outline->corners[i].x,
                      outline->corners[(i + 1) % 4].y - outline->corners[i].y);
  for (guint i = 0; i < 4; i++)
    if (sides[i] > 1.6 * sides[(i + 2) % 4] ||
        sides[i] * sides[i] > 4 * rubix_tracing_get_area (outline))
      return FALSE;
  return rubix_tracing_is_convex (outline);
}

/* The blocks around the seed that have the most patches and the best cells, the best first. */
static void
choose_blocks (const Search *self, const RubixLattice *lattice, Option best[N_BLOCKS_TRIED])
{
  const int size = self->size;
  double worth[RUBIX_LATTICE_WIDTH][RUBIX_LATTICE_WIDTH] = { { 0 } };

  for (int y = 1 - size; y < size; y++)
    for (int x = 1 - size; x < size; x++)
      worth[y + REACH][x + REACH] =
          rubix_likeness_of_cell (self->picture, &lattice->projection, x, y) +
          rubix_lattice_get_cell (lattice, x, y)->fit;
  for (int corner = 0; corner < size * size; corner++) {
    Option option = { { -(corner % size), -(corner / size), size } };

    for (int i = 0; i < size * size; i++)
      option.promise +=
          worth[option.block.top + i / size + REACH][option.block.left + i % size + REACH] /
          (size * size);
    for (guint rank = 0; rank < N_BLOCKS_TRIED; rank++)
      if (option.promise > best[rank].promise) {
        const Option passed = best[rank];

        best[rank] = option;
        option = passed;
      }
  }
}

/* Moves the corners of @block in the picture, one at a time, for as long as it looks more like a
 * face. A stickerless cube may have too few patches to place them well. */
static double
adjust_corners (const Search *self, RubixProjection *projection, RubixBlock block, double likeness)
{
  static const RubixProjection identity = { { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } } };
  static const double distances[] = { 0.3, 0.3, 0.15, 0.15, 0.07 };
  const RubixTracing cells = outline_block (&identity, block);

  for (guint round = 0; round < G_N_ELEMENTS (distances); round++)
    for (guint move = 0; move < 16; move++) {
      const double distance = move & 1 ? distances[round] : -distances[round];
      RubixTracing outline = outline_block (projection, block);
      RubixNetPoint corner = cells.corners[move / 4];
      RubixProjection moved;
      double result;

      *(move & 2 ? &corner.x : &corner.y) += distance;
      outline.corners[move / 4] = rubix_projection_apply (projection, corner);
      if (!is_square (&outline) ||
          !rubix_projection_fit (&moved, cells.corners, outline.corners, 4))
        continue;
      result = rubix_likeness_of_face (self->picture, &moved, block);
      if (result > likeness) {
        likeness = result;
        *projection = moved;
      }
    }
  return likeness;
}

/* Fits @lattice to @block, and scores that. */
static RubixGrid
judge_block (const Search *self, RubixLattice *lattice, RubixBlock block)
{
  const int n_cells = block.size * block.size;
  RubixGrid grid = { .size = (guint) block.size };
  double likeness, fold, fit = 0;

  rubix_lattice_confine (lattice, self->patches, block);
  grid.outline = outline_block (&lattice->projection, block);
  if (lattice->n_patches == 0 || !is_square (&grid.outline))
    return grid;
  likeness = rubix_likeness_of_face (self->picture, &lattice->projection, block);
  if (block.size == self->size && likeness > 0.5 && likeness < 0.9 &&
      lattice->n_patches < 0.6 * n_cells) {
    likeness = adjust_corners (self, &lattice->projection, block, likeness);
    grid.outline = outline_block (&lattice->projection, block);
  }
  for (int i = 0; i < n_cells; i++)
    fit += rubix_lattice_get_cell (lattice, block.left + i % block.size, block.top + i / block.size)
               ->fit;
  fold = (rubix_lattice_measure_fold (lattice, block) - FLAT) / (FOLDED - FLAT);
  grid.score = likeness * (0.7 + 0.3 * fit / n_cells) * (1 - 0.3 * CLAMP (fold, 0, 1));
  return grid;
}

/* Whether a row and a column can be added to @block, which has @score. A cube's other faces may
 * pass for either, but not for both and the cell between them. */
static gboolean
is_part_of_more (const Search *self, const RubixLattice *lattice, RubixBlock block, double score)
{
  for (int corner = 0; corner < 4; corner++) {
    const RubixBlock larger = { block.left - corner % 2, block.top - corner / 2, block.size + 1 };
    RubixLattice wider = *lattice;

    if (judge_block (self, &wider, larger).score > MAX_SURROUNDINGS * score &&
        wider.n_patches > lattice->n_patches)
      return TRUE;
  }
  return FALSE;
}

static void
try_block (const Search *self, const RubixLattice *whole, RubixBlock block)
{
  RubixLattice lattice = *whole;
  const RubixGrid grid = judge_block (self, &lattice, block);

  if (grid.score > RUBIX_MIN_GRID_SCORE && !is_part_of_more (self, &lattice, block, grid.score))
    g_array_append_val (self->grids, grid);
}

void
rubix_grids_find (const RubixPicture *picture, const GArray *patches, guint size, GArray *grids)
{
  const Search search = { picture, patches, (int) size, grids };
  const RubixPatch *first = (const RubixPatch *) patches->data;
  g_autofree guint *n_lattices = g_new0 (guint, patches->len);

  for (guint seed = 0; seed < MIN (patches->len, MAX_SEEDS); seed++) {
    Option options[N_BLOCKS_TRIED] = { { { 0 } } };
    RubixLattice lattice;

    if (n_lattices[seed] >= MAX_LATTICES)
      continue;
    rubix_lattice_grow (&lattice, patches, first + seed);
    if (lattice.n_patches < size / 2 ||
        rubix_likeness_of_cell (picture, &lattice.projection, 0, 0) < MIN_SEED_LIKENESS)
      continue;
    choose_blocks (&search, &lattice, options);
    for (guint i = 0; i < N_BLOCKS_TRIED; i++)
      if (options[i].promise > MAX (0.55, 0.8 * options[0].promise))
        try_block (&search, &lattice, options[i].block);
    for (int i = 0; i < search.size * search.size && options[0].promise > 0; i++) {
      const RubixLatticeCell *cell =
          rubix_lattice_get_cell (&lattice, options[0].block.left + i % search.size,
                                  options[0].block.top + i / search.size);

      if (cell->fit > 0.5)
        n_lattices[cell->patch - first]++;
    }
  }
}

static RubixNetPoint
find_middle (const RubixTracing *outline)
{
  const RubixNetPoint *c = outline->corners;

  return (RubixNetPoint){ (c[0].x + c[1].x + c[2].x + c[3].x) / 4,
                          (c[0].y + c[1].y + c[2].y + c[3].y) / 4 };
}

static gboolean
contains_middle (const RubixTracing *outline, const RubixTracing *other)
{
  RubixTracing wedge = { .n_corners = 3, .corners[2] = find_middle (other) };

  for (guint i = 0; i < 4; i++) {
    wedge.corners[0] = outline->corners[i];
    wedge.corners[1] = outline->corners[(i + 1) % 4];
    if (rubix_tracing_get_area (&wedge) < -0.05 * rubix_tracing_get_area (outline))
      return FALSE;
  }
  return TRUE;
}

gboolean
rubix_grid_overlaps (const RubixGrid *self, const RubixGrid *other)
{
  return contains_middle (&self->outline, &other->outline) ||
         contains_middle (&other->outline, &self->outline);
}

gboolean
rubix_grid_adjoins (const RubixGrid *self, const RubixGrid *other)
{
  const double reach = 0.25 * sqrt (rubix_tracing_get_area (&self->outline));

  for (guint i = 0; i < 4; i++)
    for (guint j = 0; j < 4; j++) {
      const RubixNetPoint a = self->outline.corners[i], b = self->outline.corners[(i + 1) % 4];
      const RubixNetPoint c = other->outline.corners[(j + 1) % 4], d = other->outline.corners[j];

      if (hypot (a.x - c.x, a.y - c.y) < reach && hypot (b.x - d.x, b.y - d.y) < reach)
        return TRUE;
    }
  return FALSE;
}
