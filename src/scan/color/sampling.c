#include "scan/color/sampling.h"

#include "check/face-outline.h"
#include "scan/color/tint.h"

#define N_PROBES 64
#define GOLDEN_ANGLE 2.39996

/* Pixels farther apart than this, as a share of their brightness, show different things. */
#define SAME_PIXEL 0.24

/* It takes this many probes to show a sticker's color beside its glare. */
#define N_UNWASHED 10

/* A sticker is pale, and may be burned out, if no channel has less than this share of the
 * brightest. That need not be full, since a picture can be darkened after it was clipped. */
#define PALE 0.7
#define MIN_PALE_BRIGHTNESS 0.45

#define N_RAYS 64
#define N_RAY_STEPS 40
#define BORDER_BRIGHTNESS 0.35

/* Radii, in widths of a sticker. A logo leaves the rim free. */
typedef struct {
  double inner, outer;
} Ring;

#define INSIDE ((Ring){ 0.08, 0.33 })
#define RIM ((Ring){ 0.29, 0.38 })

/* Its points count from the middle of the sticker, in widths of it. */
typedef struct {
  const RubixPicture *picture;
  const RubixHomography *homography;
  RubixNetPoint center;
  double width;
} Sticker;

static RubixTint
sticker_probe (const Sticker *self, double radius, double angle)
{
  const RubixNetPoint point = { self->center.x + self->width * radius * cos (angle),
                                self->center.y + self->width * radius * sin (angle) };
  const guint8 *pixel =
      rubix_picture_get_pixel (self->picture, rubix_homography_apply (self->homography, point));

  return (RubixTint){ { pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0 } };
}

/* As the seeds of a sunflower do, the probes cover the ring evenly. */
static void
sticker_probe_ring (const Sticker *self, Ring ring, RubixTint probes[N_PROBES])
{
  const double hole = ring.inner * ring.inner, area = ring.outer * ring.outer - hole;

  for (guint i = 0; i < N_PROBES; i++)
    probes[i] = sticker_probe (self, sqrt (hole + area * i / N_PROBES), GOLDEN_ANGLE * i);
}

static gboolean
is_pale (RubixTint tint)
{
  return rubix_tint_get_most (tint) > MIN_PALE_BRIGHTNESS &&
         rubix_tint_get_least (tint) > PALE * rubix_tint_get_most (tint);
}

/* On a cube with no middle stickers, the logo is on some other white one. */
static gboolean
is_white_all_around (const RubixTint probes[N_PROBES])
{
  guint n_pale = 0;

  for (guint i = 0; i < N_PROBES; i++)
    n_pale += (guint) is_pale (probes[i]);
  return n_pale > N_PROBES * 3 / 4;
}

static double
measure_gap (RubixTint a, RubixTint b)
{
  const RubixTint difference = rubix_tint_add (a, b, -1);

  return MAX (rubix_tint_get_most (difference), -rubix_tint_get_least (difference));
}

/* The mean of the largest group of like probes. */
static RubixTint
find_commonest (const RubixTint probes[N_PROBES])
{
  RubixTint best = probes[0];
  double most = 0;

  for (guint i = 0; i < N_PROBES; i++) {
    const double reach = 0.02 + SAME_PIXEL * rubix_tint_get_most (probes[i]);
    RubixTint sum = { { 0 } };
    double total = 0;

    for (guint other = 0; other < N_PROBES; other++) {
      const double weight = MAX (1 - measure_gap (probes[i], probes[other]) / reach, 0);

      total += weight;
      sum = rubix_tint_add (sum, probes[other], weight);
    }
    if (total > most)
      best = rubix_tint_scale (sum, 1 / total);
    most = MAX (most, total);
  }
  return best;
}

static int
compare_washing (const void *a, const void *b)
{
  const double first = rubix_tint_get_least (*(const RubixTint *) a);
  const double second = rubix_tint_get_least (*(const RubixTint *) b);

  return (first > second) - (first < second);
}

/* Whether glare can make @seen of @probe. Both are then as far from white in the same direction. */
static gboolean
is_washed_from (RubixTint seen, RubixTint probe)
{
  const RubixTint white = RUBIX_WHITE_LIGHT;
  const RubixTint lack = rubix_tint_add (white, seen, -1), full = rubix_tint_add (white, probe, -1);
  const double share = rubix_tint_get_most (lack) / (rubix_tint_get_most (full) + 0.01);

  return share < 0.85 && measure_gap (lack, rubix_tint_scale (full, share)) < 0.07 &&
         rubix_tint_get_most (probe) - rubix_tint_get_least (probe) >
             1.3 * (rubix_tint_get_most (seen) - rubix_tint_get_least (seen));
}

/* Glare seldom covers a sticker evenly. This is the color of the part that it spares, if any. */
static RubixTint
remove_glare (RubixTint seen, RubixTint probes[N_PROBES])
{
  RubixTint sum = { { 0 } };
  guint n = 0;

  if (rubix_tint_get_most (seen) - rubix_tint_get_least (seen) < 0.08)
    return seen;
  qsort (probes, N_PROBES, sizeof *probes, compare_washing);
  for (guint i = 0; i < N_PROBES && n < N_UNWASHED; i++)
    if (is_washed_from (seen, probes[i])) {
      sum = rubix_tint_add (sum, probes[i], 1);
      n++;
    }
  return n == N_UNWASHED ? rubix_tint_scale (sum, 1.0 / n) : seen;
}

/* Too much light turns yellow and orange white. Where the sticker fades into a black border there
 * is less of it, and the color survives. Returns @seen if there is no such border. */
static RubixTint
read_fringe (const Sticker *sticker, RubixTint seen)
{
  RubixTint sum = { { 0 } };
  guint n_rays = 0;

  for (guint ray = 0; ray < N_RAYS; ray++) {
    RubixTint fading = { { 0 } };

    for (guint step = 0; step < N_RAY_STEPS; step++) {
      const RubixTint probe =
          sticker_probe (sticker, 0.28 + 0.3 * step / N_RAY_STEPS, 2 * G_PI * ray / N_RAYS);

      if (rubix_tint_get_most (probe) < BORDER_BRIGHTNESS * rubix_tint_get_most (seen)) {
        if (rubix_tint_get_most (fading) > 0) {
          sum = rubix_tint_add (sum, fading, 1 / rubix_tint_get_most (fading));
          n_rays++;
        }
        break;
      }
      fading = rubix_tint_get_least (probe) > rubix_tint_get_least (seen) - 0.08
                   ? (RubixTint){ { 0 } }
                   : rubix_tint_add (fading, probe, pow (rubix_tint_get_most (probe), 2));
    }
  }
  return n_rays >= N_RAYS / 4
             ? rubix_tint_scale (sum, rubix_tint_get_most (seen) / rubix_tint_get_most (sum))
             : seen;
}

RubixRgb
rubix_sample_sticker (const RubixPicture *picture, const RubixHomography *homography,
                      const RubixPuzzle *puzzle, guint sticker)
{
  const RubixSticker *info = rubix_puzzle_get_sticker (puzzle, sticker);
  const Sticker self = {
    picture, homography,
    rubix_face_flatten (rubix_puzzle_get_face (puzzle, info->face), info->center), info->width
  };
  RubixTint probes[N_PROBES], seen;

  sticker_probe_ring (&self, RIM, probes);
  if (!rubix_puzzle_is_middle (puzzle, sticker) && !is_white_all_around (probes))
    sticker_probe_ring (&self, INSIDE, probes);
  seen = find_commonest (probes);
  if (is_pale (seen))
    seen = read_fringe (&self, seen);
  return rubix_tint_to_rgb (remove_glare (seen, probes));
}
