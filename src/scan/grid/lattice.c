#include "scan/grid/lattice.h"

#define REACH RUBIX_LATTICE_REACH
#define N_CELLS ((gsize) RUBIX_LATTICE_WIDTH * RUBIX_LATTICE_WIDTH)

/* How far a blob can be from the middle of its cell, in cells, and how far its shape can be from
 * the cell's, as a share. */
#define MAX_SHIFT 0.35
#define MAX_STRETCH 0.3
#define MAX_GROWTH 0.5

/* How much wider the outer layers of a big cube may be. */
#define WIDE_LAYER 1.3

/* The distance from a sticker to the next, in widths of a sticker. */
#define MIN_PITCH 0.85
#define MAX_PITCH 1.7

/* hypot() guards against overflow, and is far slower for it. */
static double
get_length (double x, double y)
{
  return sqrt (x * x + y * y);
}

static RubixNetPoint
subtract (RubixNetPoint a, RubixNetPoint b)
{
  return (RubixNetPoint){ a.x - b.x, a.y - b.y };
}

/* How far @blob is from being @scale times the parallelogram with these sides: from 0 up, where 1
 * is too far. */
static double
compare_shape (const RubixBlob *blob, RubixNetPoint across, RubixNetPoint down, double scale)
{
  const RubixNetPoint a = rubix_blob_measure (blob, across), b = rubix_blob_measure (blob, down);
  const double turned = get_length (a.x + b.y, a.y - b.x),
               stretched = get_length (a.x - b.y, a.y + b.x);

  return get_length (stretched / turned / MAX_STRETCH, log (turned / 2 * scale) / MAX_GROWTH);
}

/* The step to the nearest like blob beside @seed, in the seed's widths, turned to point across.
 * The neighbor of a round blob can be in any direction. */
static RubixNetPoint
find_step (const GArray *blobs, const RubixBlob *seed)
{
  RubixNetPoint best = { 1, 0 };
  double nearest = MAX_PITCH;

  for (guint i = 0; i < blobs->len; i++) {
    const RubixBlob *blob = &g_array_index (blobs, RubixBlob, i);
    const RubixNetPoint step = rubix_blob_measure (seed, subtract (blob->center, seed->center));
    const double distance = get_length (step.x, step.y);

    if (distance > MIN_PITCH && distance < nearest &&
        (seed->is_round || MIN (fabs (step.x), fabs (step.y)) < MAX_SHIFT) &&
        compare_shape (blob, seed->across, seed->down, 1) < 0.7) {
      nearest = distance;
      best = seed->is_round ? step : (RubixNetPoint){ distance, 0 };
    }
  }
  return best;
}

/* How well @blob fits the cell at @place, from which it is @shift away. 0 or less is not at all.
 */
static double
judge_blob (const RubixLattice *self, const RubixBlob *blob, RubixNetPoint place,
            RubixNetPoint shift, RubixCellBlock block)
{
  const RubixHomography *homography = &self->homography;
  const double filling = 1 / get_length (self->step.x, self->step.y);
  const RubixNetPoint across =
      subtract (rubix_homography_apply (homography, (RubixNetPoint){ place.x + 0.5, place.y }),
                rubix_homography_apply (homography, (RubixNetPoint){ place.x - 0.5, place.y }));
  const RubixNetPoint down =
      subtract (rubix_homography_apply (homography, (RubixNetPoint){ place.x, place.y + 0.5 }),
                rubix_homography_apply (homography, (RubixNetPoint){ place.x, place.y - 0.5 }));
  const RubixCellBlock inner = { block.left + 1, block.top + 1, block.size - 2 };
  const double width = rubix_cell_block_contains (inner, place.x, inner.top) ? 1 : WIDE_LAYER;
  const double height = rubix_cell_block_contains (inner, inner.left, place.y) ? 1 : WIDE_LAYER;
  double mismatch = compare_shape (blob, across, down, filling);

  if (block.size >= RUBIX_MIN_UNEVEN_SIZE)
    mismatch =
        fmin (mismatch,
              compare_shape (blob, (RubixNetPoint){ width * across.x, width * across.y },
                             (RubixNetPoint){ height * down.x, height * down.y }, 0.93 * filling));
  return 1 - get_length (get_length (shift.x, shift.y) / MAX_SHIFT, mismatch);
}

void
rubix_lattice_match (RubixLattice *self, const GArray *blobs, RubixCellBlock block)
{
  const RubixHomography inverse = rubix_homography_invert (&self->homography);

  memset (self->cells, 0, sizeof self->cells);
  self->n_blobs = 0;
  for (guint i = 0; i < blobs->len; i++) {
    const RubixBlob *blob = &g_array_index (blobs, RubixBlob, i);
    RubixNetPoint point, place, shift;
    RubixLatticeCell *cell;
    double fit;

    if (blob->area > 4 * self->seed->area || blob->area < self->seed->area / 4)
      continue;
    point = rubix_homography_apply (&inverse, blob->center);
    if (!rubix_cell_block_contains (block, point.x + 0.5, point.y + 0.5))
      continue;
    place = (RubixNetPoint){ floor (point.x + 0.5), floor (point.y + 0.5) };
    shift = subtract (point, place);
    if (fabs (shift.x) > MAX_SHIFT || fabs (shift.y) > MAX_SHIFT)
      continue;
    cell = &self->cells[(int) place.y + REACH][(int) place.x + REACH];
    fit = judge_blob (self, blob, place, shift, block);
    if (fit > cell->fit) {
      self->n_blobs += cell->blob == NULL;
      *cell = (RubixLatticeCell){ blob, fit };
    }
  }
}

/* Fits the homography to the middles of the blobs in @block. While those are few, or in a line,
 * the cell of the seed holds it in shape. */
static void
fit_projection (RubixLattice *self, RubixCellBlock block)
{
  static const RubixNetPoint stays[] = { { -0.3, 0 }, { 0.3, 0 }, { 0, -0.3 }, { 0, 0.3 } };
  const RubixBlob *seed = self->seed;
  RubixNetPoint from[N_CELLS + G_N_ELEMENTS (stays)], to[G_N_ELEMENTS (from)];
  guint n = 0;

  for (int y = block.top; y < block.top + block.size; y++)
    for (int x = block.left; x < block.left + block.size; x++)
      if (rubix_lattice_get_cell (self, x, y)->blob != NULL) {
        from[n] = (RubixNetPoint){ x, y };
        to[n++] = rubix_lattice_get_cell (self, x, y)->blob->center;
      }
  if (n >= 4 && rubix_homography_fit (&self->homography, from, to, n))
    return;
  for (const RubixNetPoint *stay = stays; stay < stays + G_N_ELEMENTS (stays); stay++) {
    const double x = stay->x * self->step.x - stay->y * self->step.y;
    const double y = stay->x * self->step.y + stay->y * self->step.x;

    from[n] = *stay;
    to[n++] = (RubixNetPoint){ seed->center.x + x * seed->across.x + y * seed->down.x,
                               seed->center.y + x * seed->across.y + y * seed->down.y };
  }
  rubix_homography_fit (&self->homography, from, to, n);
}

void
rubix_lattice_grow (RubixLattice *self, const GArray *blobs, const RubixBlob *seed)
{
  guint n_idle = 0;

  *self = (RubixLattice){ .seed = seed, .step = find_step (blobs, seed) };
  fit_projection (self, RUBIX_WHOLE_LATTICE);
  /* It grows ring by ring, since a few blobs say little of cells that are far away. */
  for (int reach = 1; reach <= REACH && n_idle < 2; reach++) {
    const RubixCellBlock block = { -reach, -reach, 2 * reach + 1 };
    const guint before = MAX (self->n_blobs, 1);

    rubix_lattice_match (self, blobs, block);
    fit_projection (self, block);
    n_idle = self->n_blobs > before ? 0 : n_idle + 1;
  }
}

void
rubix_lattice_confine (RubixLattice *self, const GArray *blobs, RubixCellBlock block)
{
  for (guint round = 0; round < 2; round++) {
    fit_projection (self, block);
    rubix_lattice_match (self, blobs, block);
  }
}

/* How far the middle one of three blobs in a line is to the side of the other two, in cells. */
static double
measure_bend (const RubixLattice *self, const RubixHomography *inverse, int x, int y,
              gboolean is_row)
{
  static const double weights[] = { -0.5, 1, -0.5 };
  double bend = 0;

  for (int i = -1; i <= 1; i++) {
    const RubixBlob *blob =
        rubix_lattice_get_cell (self, is_row ? x + i : x, is_row ? y : y + i)->blob;
    RubixNetPoint point;

    if (blob == NULL)
      return 0;
    point = rubix_homography_apply (inverse, blob->center);
    bend += weights[i + 1] * (is_row ? point.y : point.x);
  }
  return fabs (bend);
}

double
rubix_lattice_measure_fold (const RubixLattice *self, RubixCellBlock block)
{
  const RubixHomography inverse = rubix_homography_invert (&self->homography);
  double most = 0;

  for (int fold = 1; fold + 1 < block.size; fold++) {
    double in_rows = 0, in_columns = 0;

    for (int line = 0; line < block.size; line++) {
      in_rows += measure_bend (self, &inverse, block.left + fold, block.top + line, TRUE);
      in_columns += measure_bend (self, &inverse, block.left + line, block.top + fold, FALSE);
    }
    most = MAX (most, MAX (in_rows, in_columns) / block.size);
  }
  return most;
}
