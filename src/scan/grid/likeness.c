/* A sticker is even inside, ends on all four sides, and is either vivid or as bright as any. */

#include "scan/grid/likeness.h"

#define BLACK_LEVEL 24
#define N_INNER 16

/* How many pixels are looked at on the way across a side, and across that of a wide outer layer. */
#define N_SIDE_PROBES 8
#define N_WIDE_PROBES 12

/* What a side counts for if the same color goes on beyond it, as on a stickerless cube. */
#define SEAMLESS 0.88

enum {
  LEFT,
  RIGHT,
  TOP,
  BOTTOM,
  N_SIDES
};

static const int steps[N_SIDES][2] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

typedef struct {
  guint8 color[3];
  int brightness;
  double evenness, vividness;
  double sides[N_SIDES]; /* how clearly it ends there */
} Cell;

/* One cell is small enough to do without perspective. */
typedef struct {
  const RubixPicture *picture;
  RubixNetPoint center, across, down;
} Frame;

static Frame
frame_cell (const RubixPicture *picture, const RubixHomography *homography, int x, int y)
{
  const RubixNetPoint left = rubix_homography_apply (homography, (RubixNetPoint){ x - 0.5, y });
  const RubixNetPoint right = rubix_homography_apply (homography, (RubixNetPoint){ x + 0.5, y });
  const RubixNetPoint top = rubix_homography_apply (homography, (RubixNetPoint){ x, y - 0.5 });
  const RubixNetPoint bottom = rubix_homography_apply (homography, (RubixNetPoint){ x, y + 0.5 });

  return (Frame){ picture,
                  rubix_homography_apply (homography, (RubixNetPoint){ x, y }),
                  { right.x - left.x, right.y - left.y },
                  { bottom.x - top.x, bottom.y - top.y } };
}

static const guint8 *
frame_get_pixel (const Frame *self, double x, double y)
{
  return rubix_picture_get_pixel (
      self->picture, (RubixNetPoint){ self->center.x + x * self->across.x + y * self->down.x,
                                      self->center.y + x * self->across.y + y * self->down.y });
}

static int
differ (const guint8 a[3], const guint8 b[3])
{
  const int red = abs (a[0] - b[0]), green = abs (a[1] - b[1]), blue = abs (a[2] - b[2]);

  return MAX (red, MAX (green, blue));
}

static double
cell_contrast (const Cell *self, int difference)
{
  return difference / (double) (self->brightness + BLACK_LEVEL);
}

/* How much @pixel is of the cell's color. */
static double
cell_judge_pixel (const Cell *self, const guint8 pixel[3])
{
  return 1 - rubix_ramp (cell_contrast (self, differ (self->color, pixel)), 0.1, 0.35);
}

/* The cell's color is that of the pixel that is nearest to all the others. */
static void
cell_look_inside (Cell *self, const Frame *frame)
{
  static const double offsets[] = { -0.26, -0.09, 0.09, 0.26 };
  const guint8 *pixels[N_INNER];
  int least = G_MAXINT;

  for (guint i = 0; i < N_INNER; i++)
    pixels[i] = frame_get_pixel (frame, offsets[i % 4], offsets[i / 4]);
  for (guint i = 0; i < N_INNER; i += 3) {
    int total = 0;

    for (guint other = 0; other < N_INNER; other++)
      total += differ (pixels[i], pixels[other]);
    if (total < least)
      memcpy (self->color, pixels[i], sizeof self->color);
    least = MIN (least, total);
  }
  self->brightness = MAX (self->color[0], MAX (self->color[1], self->color[2]));
  self->vividness = cell_contrast (
      self, self->brightness - MIN (self->color[0], MIN (self->color[1], self->color[2])));
  for (guint i = 0; i < N_INNER; i++)
    self->evenness += cell_judge_pixel (self, pixels[i]) / N_INNER;
  self->evenness = rubix_ramp (self->evenness, 0.3, 0.95);
}

/* Crosses the side in three places, and goes by the middle result. */
static double
cell_look_across (const Cell *self, const Frame *frame, const int step[2], int n_probes)
{
  int most[3] = { 0 };

  for (int line = 0; line < 3; line++) {
    const double along = 0.2 * (line - 1);

    for (int i = 0; i < n_probes; i++) {
      const double out = 0.36 + 0.04 * i;
      const int difference =
          differ (self->color, frame_get_pixel (frame, out * step[0] + along * step[1],
                                                out * step[1] + along * step[0]));

      most[line] = MAX (most[line], difference);
    }
  }
  return rubix_ramp (
      cell_contrast (self, CLAMP (most[2], MIN (most[0], most[1]), MAX (most[0], most[1]))), 0.05,
      0.2);
}

/* @block may be NULL. */
static Cell
cell_look (const RubixPicture *picture, const RubixHomography *homography, int x, int y,
           const RubixCellBlock *block)
{
  const Frame frame = frame_cell (picture, homography, x, y);
  Cell self = { { 0 } };

  if (!rubix_picture_contains (picture, frame.center))
    return self;
  cell_look_inside (&self, &frame);
  for (guint side = 0; side < N_SIDES; side++) {
    const gboolean is_inner =
        block != NULL && rubix_cell_block_contains (*block, x + steps[side][0], y + steps[side][1]);
    const gboolean may_be_wide = block != NULL && !is_inner && block->size >= RUBIX_MIN_UNEVEN_SIZE;

    self.sides[side] =
        cell_look_across (&self, &frame, steps[side], may_be_wide ? N_WIDE_PROBES : N_SIDE_PROBES);
    if (is_inner)
      self.sides[side] = MAX (self.sides[side], SEAMLESS);
  }
  return self;
}

/* @brightest is the brightness that white would at least have. */
static double
cell_judge (const Cell *self, int brightest)
{
  const double share = self->brightness / (double) MAX (brightest, 1);
  const double color = MAX (rubix_ramp (self->vividness, 0.15, 0.4) * rubix_ramp (share, 0.1, 0.25),
                            rubix_ramp (share, 0.4, 0.7) * rubix_ramp (self->brightness, 30, 60));
  double ends = 1;

  for (guint side = 0; side < N_SIDES; side++)
    ends *= 0.55 + 0.45 * self->sides[side];
  return self->evenness * ends * (0.2 + 0.8 * color);
}

double
rubix_likeness_of_cell (const RubixPicture *picture, const RubixHomography *homography, int x,
                        int y)
{
  Cell cell = cell_look (picture, homography, x, y, NULL);

  for (guint side = 0; side < N_SIDES; side++)
    cell.sides[side] = MAX (cell.sides[side], SEAMLESS * rubix_ramp (cell.vividness, 0.3, 0.6));
  return cell_judge (&cell, cell.brightness * 3 / 2);
}

double
rubix_likeness_of_blob (const RubixPicture *picture, const RubixBlob *blob)
{
  const RubixHomography homography = { { { blob->across.x, blob->down.x, blob->center.x },
                                         { blob->across.y, blob->down.y, blob->center.y },
                                         { 0, 0, 1 } } };

  return rubix_likeness_of_cell (picture, &homography, 0, 0);
}

gboolean
rubix_pixels_are_alike (const guint8 a[3], const guint8 b[3])
{
  const double first = a[0] + a[1] + a[2] + BLACK_LEVEL, second = b[0] + b[1] + b[2] + BLACK_LEVEL;

  return fabs (a[0] / first - b[0] / second) + fabs (a[1] / first - b[1] / second) +
             fabs (a[2] / first - b[2] / second) <
         0.12;
}

/* The share of the cells around @block that look just like those inside. A wall of tiles has many.
 */
static double
measure_continuation (const RubixPicture *picture, const RubixHomography *homography,
                      RubixCellBlock block, Cell cells[RUBIX_MAX_GRID][RUBIX_MAX_GRID])
{
  int n_alike = 0, n_seen = 0;

  for (int i = 0; i < N_SIDES * block.size; i++) {
    const int *step = steps[i % N_SIDES];
    const int x = step[0] == 0 ? i / N_SIDES : (step[0] > 0) * (block.size - 1);
    const int y = step[1] == 0 ? i / N_SIDES : (step[1] > 0) * (block.size - 1);
    const int outer_x = block.left + x + step[0], outer_y = block.top + y + step[1];
    const RubixNetPoint point =
        rubix_homography_apply (homography, (RubixNetPoint){ outer_x, outer_y });

    n_seen += rubix_picture_contains (picture, point);
    n_alike += cell_judge_pixel (&cells[y][x], rubix_picture_get_pixel (picture, point)) > 0.7 &&
               rubix_likeness_of_cell (picture, homography, outer_x, outer_y) > 0.5;
  }
  return n_alike / (n_seen + 1.0);
}

double
rubix_likeness_of_face (const RubixPicture *picture, const RubixHomography *homography,
                        RubixCellBlock block)
{
  const int size = block.size;
  Cell cells[RUBIX_MAX_GRID][RUBIX_MAX_GRID];
  double rows[RUBIX_MAX_GRID] = { 0 }, columns[RUBIX_MAX_GRID] = { 0 }, rim[N_SIDES] = { 0 };
  double mean = 0, worst = 1, vividness = 0;
  int brightest = 0;

  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++) {
      cells[y][x] = cell_look (picture, homography, block.left + x, block.top + y, &block);
      brightest = MAX (brightest, cells[y][x].brightness);
      vividness = MAX (vividness, cells[y][x].vividness);
    }
  for (int y = 0; y < size; y++) {
    for (int x = 0; x < size; x++) {
      const double share = cell_judge (&cells[y][x], brightest) / size;

      rows[y] += share;
      columns[x] += share;
      mean += share / size;
    }
    rim[LEFT] += cells[y][0].sides[LEFT] / size;
    rim[RIGHT] += cells[y][size - 1].sides[RIGHT] / size;
    rim[TOP] += cells[0][y].sides[TOP] / size;
    rim[BOTTOM] += cells[size - 1][y].sides[BOTTOM] / size;
  }
  for (int i = 0; i < size; i++)
    worst = MIN (worst, MIN (rows[i], columns[i]));
  for (guint side = 0; side < N_SIDES; side++)
    worst = MIN (worst, 0.2 + rim[side]);
  /* Tiles, keys and panes are gray far more often than a whole face is white. */
  return (mean + worst) / 2 * (0.85 + 0.15 * rubix_ramp (vividness, 0.25, 0.5)) *
         (1 -
          0.5 * rubix_ramp (measure_continuation (picture, homography, block, cells), 0.3, 0.7));
}

double
rubix_likeness_of_stickerless (const RubixPicture *picture, const RubixHomography *homography,
                               RubixCellBlock block)
{
  static const RubixNetPoint rim[] = { { 0.42, 0.25 },   { 0.42, -0.25 }, { -0.42, 0.25 },
                                       { -0.42, -0.25 }, { 0.25, 0.42 },  { -0.25, 0.42 },
                                       { 0.25, -0.42 },  { -0.25, -0.42 } };
  const int n_cells = block.size * block.size;
  double sum = 0;

  for (int i = 0; i < n_cells; i++) {
    const Frame frame =
        frame_cell (picture, homography, block.left + i % block.size, block.top + i / block.size);
    Cell cell = { { 0 } };

    cell_look_inside (&cell, &frame);
    for (const RubixNetPoint *point = rim; point < rim + G_N_ELEMENTS (rim); point++)
      sum += cell_judge_pixel (&cell, frame_get_pixel (&frame, point->x, point->y));
  }
  return sum / n_cells / G_N_ELEMENTS (rim);
}
