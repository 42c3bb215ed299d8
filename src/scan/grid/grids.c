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
#define MIN_SCORE 0.3

/* From this likeness on, the cells beyond a grid show that it is part of a larger one. */
#define MAX_SURROUNDINGS 0.72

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

/* Whether a row and a column can be added to @block. A cube's other faces may pass for either, but
 * not for both and the cell between them. */
static gboolean
is_part_of_more (const Search *self, const RubixLattice *lattice, RubixBlock block)
{
  for (int corner = 0; corner < 4; corner++) {
    const RubixBlock larger = { block.left - corner % 2, block.top - corner / 2, block.size + 1 };
    const int x = corner % 2 ? larger.left : block.left + block.size;
    const int y = corner / 2 ? larger.top : block.top + block.size;
    RubixLattice wider = *lattice;
    guint n_added = 0;
    double row = 0, column = 0;

    rubix_lattice_confine (&wider, self->patches, larger);
    for (int i = 0; i < larger.size; i++) {
      row += rubix_likeness_of_cell (self->picture, &wider.projection, larger.left + i, y);
      column += rubix_likeness_of_cell (self->picture, &wider.projection, x, larger.top + i);
      n_added += (guint) (rubix_lattice_get_cell (&wider, larger.left + i, y)->patch != NULL) +
                 (guint) (rubix_lattice_get_cell (&wider, x, larger.top + i)->patch != NULL);
    }
    if (MIN (row, column) > MAX_SURROUNDINGS * larger.size &&
        n_added * (guint) block.size >= lattice->n_patches &&
        rubix_likeness_of_cell (self->picture, &wider.projection, x, y) > 0.4)
      return TRUE;
  }
  return FALSE;
}

static void
try_block (const Search *self, const RubixLattice *whole, RubixBlock block)
{
  const int n_cells = block.size * block.size;
  RubixLattice lattice = *whole;
  RubixGrid grid = { .size = (guint) block.size };
  double likeness, fit = 0;

  rubix_lattice_confine (&lattice, self->patches, block);
  grid.outline = outline_block (&lattice.projection, block);
  if (lattice.n_patches == 0 || !is_square (&grid.outline))
    return;
  likeness = rubix_likeness_of_face (self->picture, &lattice.projection, block);
  if (likeness > 0.5 && likeness < 0.9 && lattice.n_patches < 0.6 * n_cells) {
    likeness = adjust_corners (self, &lattice.projection, block, likeness);
    grid.outline = outline_block (&lattice.projection, block);
  }
  for (int i = 0; i < n_cells; i++)
    fit +=
        rubix_lattice_get_cell (&lattice, block.left + i % block.size, block.top + i / block.size)
            ->fit;
  grid.score = likeness * (0.7 + 0.3 * fit / n_cells);
  if (grid.score > MIN_SCORE && !is_part_of_more (self, &lattice, block))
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

static gboolean
contains_middle (const RubixTracing *outline, const RubixTracing *other)
{
  RubixTracing wedge = { .n_corners = 3 };

  for (guint i = 0; i < 4; i++) {
    wedge.corners[2].x += other->corners[i].x / 4;
    wedge.corners[2].y += other->corners[i].y / 4;
  }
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
