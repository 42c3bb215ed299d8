/* A sticker is even inside, ends on all four sides, and is either vivid or as bright as any. */

#include "scan/grid/likeness.h"

#define BLACK_LEVEL 24
#define N_INNER 16

/* What a side counts for if the same color goes on beyond it, as on a stickerless cube. */
#define SEAMLESS 0.8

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

/* 0 up to @low, and 1 from @high. */
static double
ramp (double value, double low, double high)
{
  return CLAMP ((value - low) / (high - low), 0, 1);
}

static Frame
frame_cell (const RubixPicture *picture, const RubixProjection *projection, int x, int y)
{
  const RubixNetPoint left = rubix_projection_apply (projection, (RubixNetPoint){ x - 0.5, y });
  const RubixNetPoint right = rubix_projection_apply (projection, (RubixNetPoint){ x + 0.5, y });
  const RubixNetPoint top = rubix_projection_apply (projection, (RubixNetPoint){ x, y - 0.5 });
  const RubixNetPoint bottom = rubix_projection_apply (projection, (RubixNetPoint){ x, y + 0.5 });

  return (Frame){ picture,
                  rubix_projection_apply (projection, (RubixNetPoint){ x, y }),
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
    self->evenness +=
        (1 - ramp (cell_contrast (self, differ (self->color, pixels[i])), 0.1, 0.35)) / N_INNER;
  self->evenness = ramp (self->evenness, 0.3, 0.95);
}

/* Crosses the side in three places, and goes by the middle result. */
static double
cell_look_across (const Cell *self, const Frame *frame, const int step[2])
{
  int most[3] = { 0 };

  for (int line = 0; line < 3; line++) {
    const double along = 0.2 * (line - 1);

    for (int i = 0; i < 7; i++) {
      const double out = 0.38 + 0.04 * i;
      const int difference =
          differ (self->color, frame_get_pixel (frame, out * step[0] + along * step[1],
                                                out * step[1] + along * step[0]));

      most[line] = MAX (most[line], difference);
    }
  }
  return ramp (
      cell_contrast (self, CLAMP (most[2], MIN (most[0], most[1]), MAX (most[0], most[1]))), 0.05,
      0.2);
}

static Cell
cell_look (const RubixPicture *picture, const RubixProjection *projection, int x, int y)
{
  const Frame frame = frame_cell (picture, projection, x, y);
  Cell self = { { 0 } };

  if (!rubix_picture_contains (picture, frame.center))
    return self;
  cell_look_inside (&self, &frame);
  for (guint side = 0; side < N_SIDES; side++)
    self.sides[side] = cell_look_across (&self, &frame, steps[side]);
  return self;
}

/* @brightest is the brightness that white would at least have. */
static double
cell_judge (const Cell *self, int brightest)
{
  const double share = self->brightness / (double) MAX (brightest, 1);
  const double color = MAX (ramp (self->vividness, 0.15, 0.4) * ramp (share, 0.1, 0.25),
                            ramp (share, 0.4, 0.7) * ramp (self->brightness, 30, 60));
  double ends = 1;

  for (guint side = 0; side < N_SIDES; side++)
    ends *= 0.55 + 0.45 * self->sides[side];
  return self->evenness * ends * (0.2 + 0.8 * color);
}

double
rubix_likeness_of_cell (const RubixPicture *picture, const RubixProjection *projection, int x,
                        int y)
{
  Cell cell = cell_look (picture, projection, x, y);

  for (guint side = 0; side < N_SIDES; side++)
    cell.sides[side] = MAX (cell.sides[side], SEAMLESS * ramp (cell.vividness, 0.3, 0.6));
  return cell_judge (&cell, cell.brightness * 3 / 2);
}

static void
excuse_missing_seams (Cell cells[RUBIX_MAX_GRID][RUBIX_MAX_GRID], int size, int x, int y)
{
  Cell *cell = &cells[y][x];

  for (guint side = 0; side < N_SIDES; side++) {
    const int next_x = x + steps[side][0], next_y = y + steps[side][1];

    if (next_x >= 0 && next_y >= 0 && next_x < size && next_y < size)
      cell->sides[side] = MAX (cell->sides[side], SEAMLESS);
  }
}

double
rubix_likeness_of_face (const RubixPicture *picture, const RubixProjection *projection,
                        RubixBlock block)
{
  const int size = block.size;
  Cell cells[RUBIX_MAX_GRID][RUBIX_MAX_GRID];
  double rows[RUBIX_MAX_GRID] = { 0 }, columns[RUBIX_MAX_GRID] = { 0 };
  double mean = 0, worst = 1, vividness = 0;
  int brightest = 0;

  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++) {
      cells[y][x] = cell_look (picture, projection, block.left + x, block.top + y);
      excuse_missing_seams (cells, size, x, y);
      brightest = MAX (brightest, cells[y][x].brightness);
      vividness = MAX (vividness, cells[y][x].vividness);
    }
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++) {
      const double share = cell_judge (&cells[y][x], brightest) / size;

      rows[y] += share;
      columns[x] += share;
      mean += share / size;
    }
  for (int i = 0; i < size; i++)
    worst = MIN (worst, MIN (rows[i], columns[i]));
  /* Tiles, keys and panes are gray far more often than a whole face is white. */
  return (mean + worst) / 2 * (0.8 + 0.2 * ramp (vividness, 0.25, 0.5));
}
