/* Pixels where the color hardly changes are joined into regions. How little is "hardly" depends on
 * the noise and on how faint the seams are, so that is done for several limits. A region's moments
 * give its shape. */

#include "scan/grid/blobs.h"

/* Limits on the change across a pixel, in 256ths of its brightness. The loosest comes first, since
 * it leaves the most of a sticker. */
static const guint8 limits[] = { 110, 60, 32, 17, 9 };

/* Added to a brightness, so that noise in the dark is not taken for contrast. */
#define BLACK_LEVEL 24

#define MIN_PIXELS 12
#define MAX_ELONGATION 4.5

/* Area over the root of the determinant of the covariance is 12 for any parallelogram and a little
 * more for an ellipse. Dents and holes make it less. */
#define MIN_COMPACTNESS 10.6
#define ROUND_COMPACTNESS 12.4

/* The pixels of an edge belong to no region, so each is this much narrower than what it shows. */
#define EDGE_WIDTH 2.0

/* Part of a row. Runs that touch form a tree, whose root is the first of them. */
typedef struct {
  guint y, start, end;
  guint parent;
} Run;

typedef struct {
  double n, x, y, xx, xy, yy; /* sums over the pixels */

  /* These follow from the sums. @shape is symmetric, and takes a unit square to the region. */
  gboolean is_blob, is_round;
  RubixNetPoint center;
  double shape_xx, shape_xy, shape_yy;
  RubixNetPoint fourth_moment; /* of that square as complex numbers, which tells how it is turned */
} Region;

static guint8 *
measure_changes (const RubixPicture *picture)
{
  const gsize width = picture->width, stride = picture->stride;
  guint8 *changes = g_malloc (width * picture->height);

  memset (changes, G_MAXUINT8, width * picture->height);
  for (gsize y = 1; y + 1 < picture->height; y++)
    for (gsize x = 1; x + 1 < width; x++) {
      const guint8 *pixel = picture->pixels + y * stride + 3 * x;
      int most = 0, brightness = 0;

      for (const guint8 *value = pixel; value < pixel + 3; value++) {
        const int change = abs (value[3] - value[-3]) + abs (value[stride] - *(value - stride));

        most = MAX (most, change);
        brightness = MAX (brightness, *value);
      }
      changes[y * width + x] = (guint8) MIN (256 * most / (brightness + BLACK_LEVEL), G_MAXUINT8);
    }
  return changes;
}

static guint
find_root (Run *runs, guint run)
{
  while (runs[run].parent != run)
    run = runs[run].parent = runs[runs[run].parent].parent;
  return run;
}

/* Joins the run @last to those that it touches in the row above. Returns the first run that a later
 * one can touch, which was @above before. */
static guint
join_upward (Run *runs, guint above, guint last)
{
  const Run run = runs[last];

  while (runs[above].y + 1 < run.y || (runs[above].y < run.y && runs[above].end <= run.start))
    above++;
  for (guint other = above; runs[other].y < run.y && runs[other].start < run.end; other++) {
    const guint a = find_root (runs, other), b = find_root (runs, last);

    runs[MAX (a, b)].parent = MIN (a, b);
  }
  return above;
}

static GArray *
list_runs (const RubixPicture *picture, const guint8 *changes, guint8 limit)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));
  guint above = 0;

  for (guint y = 0; y < picture->height; y++) {
    const guint8 *row = changes + (gsize) y * picture->width;

    for (guint x = 0; x < picture->width; x++) {
      Run run = { y, x, x, runs->len };

      /* The last pixel of a row is never even. */
      while (row[x] < limit)
        run.end = ++x;
      if (run.end == run.start)
        continue;
      g_array_append_val (runs, run);
      above = join_upward ((Run *) runs->data, above, run.parent);
    }
  }
  return runs;
}

static void
region_add_run (Region *self, const Run *run)
{
  const double n = run->end - run->start, x = (run->start + run->end) / 2.0, y = run->y + 0.5;

  self->n += n;
  self->x += n * x;
  self->y += n * y;
  self->xx += n * (x * x + n * n / 12);
  self->xy += n * x * y;
  self->yy += n * (y * y + 1.0 / 12);
}

static void
region_find_shape (Region *self)
{
  const RubixNetPoint center = { self->x / self->n, self->y / self->n };
  const double xx = self->xx / self->n - center.x * center.x;
  const double xy = self->xy / self->n - center.x * center.y;
  const double yy = self->yy / self->n - center.y * center.y;
  const double root = sqrt (xx * yy - xy * xy), scale = sqrt (12 / (xx + yy + 2 * root));

  self->is_blob = self->n >= MIN_PIXELS && self->n > MIN_COMPACTNESS * root &&
                  xx + yy < (MAX_ELONGATION + 1 / MAX_ELONGATION) * root;
  self->is_round = self->n > ROUND_COMPACTNESS * root;
  self->center = center;
  self->shape_xx = (xx + root) * scale + EDGE_WIDTH;
  self->shape_xy = xy * scale;
  self->shape_yy = (yy + root) * scale + EDGE_WIDTH;
}

static void
region_add_fourth_moment (Region *self, const Run *run)
{
  const double y = run->y + 0.5 - self->center.y;

  for (guint column = run->start; column < run->end; column++) {
    const double x = column + 0.5 - self->center.x;
    const double a = self->shape_yy * x - self->shape_xy * y;
    const double b = self->shape_xx * y - self->shape_xy * x;
    const double real = a * a - b * b, imaginary = 2 * a * b;

    self->fourth_moment.x += real * real - imaginary * imaginary;
    self->fourth_moment.y += 2 * real * imaginary;
  }
}

static RubixBlob
region_to_blob (const Region *self)
{
  const double angle = atan2 (-self->fourth_moment.y, -self->fourth_moment.x) / 4;
  const double c = cos (angle), s = sin (angle);

  return (RubixBlob){
    self->center,
    { self->shape_xx * c + self->shape_xy * s, self->shape_xy * c + self->shape_yy * s },
    { self->shape_xy * c - self->shape_xx * s, self->shape_yy * c - self->shape_xy * s },
    self->shape_xx * self->shape_yy - self->shape_xy * self->shape_xy,
    self->is_round,
  };
}

/* Whether @blob is what is left of one of @blobs under a stricter limit. */
static gboolean
is_known (const GArray *blobs, const RubixBlob *blob)
{
  for (guint i = 0; i < blobs->len; i++) {
    const RubixBlob *known = &g_array_index (blobs, RubixBlob, i);
    const RubixNetPoint offset = { blob->center.x - known->center.x,
                                   blob->center.y - known->center.y };

    if (offset.x * offset.x + offset.y * offset.y < 0.03 * known->area &&
        blob->area > 0.2 * known->area)
      return TRUE;
  }
  return FALSE;
}

static void
add_blobs (GArray *blobs, GArray *list)
{
  Run *runs = (Run *) list->data;
  g_autofree guint *numbers = g_new (guint, list->len);
  g_autofree Region *regions = NULL;
  guint n_regions = 0;

  for (guint i = 0; i < list->len; i++)
    numbers[i] = runs[i].parent == i ? n_regions++ : numbers[runs[i].parent];
  regions = g_new0 (Region, n_regions);
  for (guint i = 0; i < list->len; i++)
    region_add_run (&regions[numbers[i]], &runs[i]);
  for (guint i = 0; i < n_regions; i++)
    region_find_shape (&regions[i]);
  for (guint i = 0; i < list->len; i++)
    if (regions[numbers[i]].is_blob)
      region_add_fourth_moment (&regions[numbers[i]], &runs[i]);
  for (guint i = 0; i < n_regions; i++)
    if (regions[i].is_blob) {
      const RubixBlob blob = region_to_blob (&regions[i]);

      if (!is_known (blobs, &blob))
        g_array_append_val (blobs, blob);
    }
}

static int
compare_areas (gconstpointer a, gconstpointer b)
{
  const RubixBlob *first = a, *second = b;

  return (first->area < second->area) - (first->area > second->area);
}

GArray *
rubix_blobs_find (const RubixPicture *picture)
{
  g_autofree guint8 *changes = measure_changes (picture);
  GArray *blobs = g_array_new (FALSE, FALSE, sizeof (RubixBlob));

  for (guint i = 0; i < G_N_ELEMENTS (limits); i++) {
    g_autoptr (GArray) runs = list_runs (picture, changes, limits[i]);

    add_blobs (blobs, runs);
  }
  g_array_sort (blobs, compare_areas);
  return blobs;
}
