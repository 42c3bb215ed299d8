/* Each blob seeds a lattice. Its likeliest blocks are fitted on their own, so that the cube's
 * other faces do not pull at them, and are then judged by their pixels and their blobs. */

#include "scan/grid/grids.h"

#include "scan/grid/likeness.h"

#define REACH RUBIX_LATTICE_REACH
#define N_BLOCKS_TRIED 3

/* A blob that was part of this many lattices would only seed the same one again. */
#define MAX_LATTICES 3

/* Only the largest blobs are tried as seeds. */
#define MAX_SEEDS 600

#define MIN_SEED_LIKENESS 0.5
#define MIN_PROMISE 0.55

/* Only the best candidates are worth the time that moving their corners takes. */
#define MAX_IMPROVED 4

/* How far the lines of a flat face seem to bend, and those across an edge, in cells. */
#define FLAT 0.015
#define FOLDED 0.05

/* A grid is part of a larger one if that has this share of its score. */
#define MAX_SURROUNDINGS 0.8

typedef struct {
  const RubixPicture *picture;
  const GArray *blobs;
  int size;
  guint *n_lattices; /* by blob: how many it has been part of */
  GArray *candidates;
} Search;

typedef struct {
  RubixFaceGrid grid;
  RubixLattice lattice; /* confined to the block */
  RubixCellBlock block;
} Candidate;

typedef struct {
  RubixCellBlock block;
  double promise;
} Option;

static RubixTracing
outline_block (const RubixHomography *homography, RubixCellBlock block)
{
  const double left = block.left - 0.5, top = block.top - 0.5;
  const double right = left + block.size, bottom = top + block.size;
  RubixTracing outline = { 0,
                           4,
                           { { left, top }, { right, top }, { right, bottom }, { left, bottom } } };

  for (guint i = 0; i < 4; i++)
    outline.corners[i] = rubix_homography_apply (homography, outline.corners[i]);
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
    if (sides[i] > 1.5 * sides[(i + 2) % 4] ||
        sides[i] * sides[i] > 4 * rubix_tracing_get_area (outline))
      return FALSE;
  return rubix_tracing_is_convex (outline);
}

/* Whether far more of its blobs have the color of @tile than a face has stickers. */
static gboolean
is_tile (const Search *self, const RubixLattice *lattice, const RubixBlob *tile)
{
  const guint8 *color = rubix_picture_get_pixel (self->picture, tile->center);
  int n_alike = 0;

  for (int i = 0; i < RUBIX_LATTICE_WIDTH * RUBIX_LATTICE_WIDTH; i++) {
    const RubixBlob *blob = lattice->cells[i / RUBIX_LATTICE_WIDTH][i % RUBIX_LATTICE_WIDTH].blob;

    n_alike += blob != NULL && rubix_pixels_are_alike (
                                   color, rubix_picture_get_pixel (self->picture, blob->center));
  }
  return n_alike > self->size * (self->size + 1);
}

/* The blocks around the seed that have the most blobs and the best cells, the best first. */
static void
choose_blocks (const Search *self, const RubixLattice *lattice, Option best[N_BLOCKS_TRIED])
{
  const int size = self->size;
  double worth[RUBIX_LATTICE_WIDTH][RUBIX_LATTICE_WIDTH] = { { 0 } };

  for (int y = 1 - size; y < size; y++)
    for (int x = 1 - size; x < size; x++) {
      const RubixLatticeCell *cell = rubix_lattice_get_cell (lattice, x, y);

      if (cell->blob == NULL || !is_tile (self, lattice, cell->blob))
        worth[y + REACH][x + REACH] =
            rubix_likeness_of_cell (self->picture, &lattice->homography, x, y) + cell->fit;
    }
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

static double
judge_position (const Search *self, const RubixHomography *homography, RubixCellBlock block)
{
  return rubix_likeness_of_face (self->picture, homography, block) +
         rubix_likeness_of_stickerless (self->picture, homography, block);
}

/* Moves the corners of @block in the picture, one at a time, for as long as it looks more like a
 * face. A stickerless cube may have too few blobs to place them well. */
static void
adjust_corners (const Search *self, RubixHomography *homography, RubixCellBlock block)
{
  static const RubixHomography identity = { { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } } };
  static const double distances[] = { 0.3, 0.2, 0.1, 0.06 };
  const RubixTracing cells = outline_block (&identity, block);
  double likeness = judge_position (self, homography, block);

  for (guint round = 0; round < G_N_ELEMENTS (distances); round++)
    for (guint move = 0; move < 16; move++) {
      const double distance = move & 1 ? distances[round] : -distances[round];
      RubixTracing outline = outline_block (homography, block);
      RubixNetPoint corner = cells.corners[move / 4];
      RubixHomography moved;
      double result;

      *(move & 2 ? &corner.x : &corner.y) += distance;
      outline.corners[move / 4] = rubix_homography_apply (homography, corner);
      if (!is_square (&outline) ||
          !rubix_homography_fit (&moved, cells.corners, outline.corners, 4))
        continue;
      result = judge_position (self, &moved, block);
      if (result > likeness) {
        likeness = result;
        *homography = moved;
      }
    }
}

static void
candidate_judge (Candidate *self, const RubixPicture *picture)
{
  const RubixCellBlock block = self->block;
  const int n_cells = block.size * block.size;
  const RubixHomography *homography = &self->lattice.homography;
  double fit = 0;

  self->grid = (RubixFaceGrid){ outline_block (homography, block), (guint) block.size };
  if (self->lattice.n_blobs < MIN (self->grid.size - 1, 4) || !is_square (&self->grid.outline))
    return;
  for (int i = 0; i < n_cells; i++)
    fit += rubix_lattice_get_cell (&self->lattice, block.left + i % block.size,
                                   block.top + i / block.size)
               ->fit;
  fit /= n_cells;
  /* Stickerless pieces of one color may make one blob, or none. */
  if (fit < 0.6)
    fit = MAX (fit, 0.7 * rubix_ramp (rubix_likeness_of_stickerless (picture, homography, block),
                                      0.86, 0.97));
  self->grid.score =
      rubix_likeness_of_face (picture, homography, block) * (0.65 + 0.35 * fit) *
      (1 - 0.3 * rubix_ramp (rubix_lattice_measure_fold (&self->lattice, block), FLAT, FOLDED));
}

static Candidate
try_block (const Search *self, const RubixLattice *lattice, RubixCellBlock block)
{
  Candidate candidate = { .lattice = *lattice, .block = block };

  rubix_lattice_confine (&candidate.lattice, self->blobs, block);
  candidate_judge (&candidate, self->picture);
  return candidate;
}

/* Whether @larger has blobs in both the row and the column that @block lacks, and they are not just
 * a wall of one color behind a face of several. */
static gboolean
has_new_stickers (const Search *self, const Candidate *larger, RubixCellBlock block)
{
  const guint8 *first[2] = { NULL }; /* the color of a blob outside @block, and of one inside */
  gboolean in_row = FALSE, in_column = FALSE, is_mixed[2] = { FALSE };

  for (int y = larger->block.top; y < larger->block.top + larger->block.size; y++)
    for (int x = larger->block.left; x < larger->block.left + larger->block.size; x++) {
      const RubixLatticeCell *cell = rubix_lattice_get_cell (&larger->lattice, x, y);
      const gboolean is_inside = rubix_cell_block_contains (block, x, y);
      const guint8 *color;

      if (cell->fit <= 0.25)
        continue;
      color = rubix_picture_get_pixel (self->picture, cell->blob->center);
      first[is_inside] = first[is_inside] != NULL ? first[is_inside] : color;
      is_mixed[is_inside] |= !rubix_pixels_are_alike (first[is_inside], color);
      in_row |= !rubix_cell_block_contains (block, block.left, y);
      in_column |= !rubix_cell_block_contains (block, x, block.top);
    }
  return in_row && in_column && (is_mixed[FALSE] || !is_mixed[TRUE]);
}

/* Whether a row and a column can be added. A cube's other faces may
 * pass for either, but not for both and the cell between them. */
static gboolean
is_part_of_more (const Search *self, const Candidate *candidate)
{
  const RubixCellBlock block = candidate->block;

  for (int corner = 0; corner < 4; corner++) {
    const Candidate larger = try_block (
        self, &candidate->lattice,
        (RubixCellBlock){ block.left - corner % 2, block.top - corner / 2, block.size + 1 });

    if (larger.grid.score > MAX_SURROUNDINGS * candidate->grid.score &&
        has_new_stickers (self, &larger, block))
      return TRUE;
  }
  return FALSE;
}

static void
use_blobs (const Search *self, const RubixLattice *lattice, RubixCellBlock block)
{
  for (int i = 0; i < block.size * block.size; i++) {
    const RubixLatticeCell *cell =
        rubix_lattice_get_cell (lattice, block.left + i % block.size, block.top + i / block.size);

    if (cell->fit > 0.5)
      self->n_lattices[cell->blob - (const RubixBlob *) self->blobs->data]++;
  }
}

static void
try_seed (const Search *self, const RubixBlob *seed)
{
  Option options[N_BLOCKS_TRIED] = { { { 0 } } };
  RubixLattice lattice;

  if (rubix_likeness_of_blob (self->picture, seed) < MIN_SEED_LIKENESS)
    return;
  rubix_lattice_grow (&lattice, self->blobs, seed);
  if ((int) lattice.n_blobs < self->size / 2)
    return;
  if (is_tile (self, &lattice, seed)) {
    use_blobs (self, &lattice, RUBIX_WHOLE_LATTICE);
    return;
  }
  choose_blocks (self, &lattice, options);
  for (guint i = 0; i < N_BLOCKS_TRIED; i++)
    if (options[i].promise > MAX (MIN_PROMISE, 0.75 * options[0].promise)) {
      const Candidate candidate = try_block (self, &lattice, options[i].block);

      if (candidate.grid.score > RUBIX_MIN_GRID_SCORE)
        g_array_append_val (self->candidates, candidate);
      if (i == 0)
        use_blobs (self, &candidate.lattice, candidate.block);
    }
}

static void
improve (const Search *self, Candidate *candidate)
{
  Candidate adjusted = *candidate;

  adjust_corners (self, &adjusted.lattice.homography, adjusted.block);
  rubix_lattice_match (&adjusted.lattice, self->blobs, adjusted.block);
  candidate_judge (&adjusted, self->picture);
  if (adjusted.grid.score > candidate->grid.score)
    *candidate = adjusted;
}

int
rubix_face_grid_compare (gconstpointer a, gconstpointer b)
{
  const RubixFaceGrid *first = a, *second = b;

  return (first->score < second->score) - (first->score > second->score);
}

static gboolean
is_beaten (const RubixFaceGrid *grid, const GArray *grids, double lead)
{
  for (guint i = 0; i < grids->len; i++)
    if (g_array_index (grids, RubixFaceGrid, i).score >= grid->score + lead &&
        rubix_face_grid_overlaps (&g_array_index (grids, RubixFaceGrid, i), grid))
      return TRUE;
  return FALSE;
}

GArray *
rubix_face_grids_find (const RubixPicture *picture, const GArray *blobs, guint size)
{
  g_autofree guint *n_lattices = g_new0 (guint, blobs->len);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  const Search search = { picture, blobs, (int) size, n_lattices, candidates };
  GArray *grids = g_array_new (FALSE, FALSE, sizeof (RubixFaceGrid));
  guint n_improved = 0;

  for (guint seed = 0; seed < MIN (blobs->len, MAX_SEEDS); seed++)
    if (n_lattices[seed] < MAX_LATTICES)
      try_seed (&search, &g_array_index (blobs, RubixBlob, seed));
  /* A candidate starts with its grid. */
  g_array_sort (candidates, rubix_face_grid_compare);
  for (guint i = 0; i < candidates->len; i++) {
    Candidate *candidate = &g_array_index (candidates, Candidate, i);

    if (candidate->lattice.n_blobs < 0.7 * size * size &&
        !is_beaten (&candidate->grid, grids, 0.15) && n_improved++ < MAX_IMPROVED)
      improve (&search, candidate);
    if (!is_beaten (&candidate->grid, grids, 0) && !is_part_of_more (&search, candidate))
      g_array_append_val (grids, candidate->grid);
  }
  return grids;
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
rubix_face_grid_overlaps (const RubixFaceGrid *self, const RubixFaceGrid *other)
{
  return contains_middle (&self->outline, &other->outline) ||
         contains_middle (&other->outline, &self->outline);
}

gboolean
rubix_face_grid_adjoins (const RubixFaceGrid *self, const RubixFaceGrid *other)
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
