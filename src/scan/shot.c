#include "scan/shot.h"

#include "check/face-outline.h"
#include "scan/color/tint.h"
#include "scan/congruence.h"

#define N_PROBES 64
#define GOLDEN_ANGLE 2.39996

/* Pixels this far apart, as a share of their brightness, show the same thing. */
#define SAME_PIXEL 0.12

/* Between two shots of one face: how much the exposure and the color balance can change, and how
 * much a sticker can besides. */
#define MAX_EXPOSURE_CHANGE 1.6
#define MAX_CAST_CHANGE 1.2
#define MAX_STICKER_CHANGE 0.15

static double
measure_gap (RubixTint a, RubixTint b)
{
  double most = 0;

  for (guint i = 0; i < 3; i++)
    most = MAX (most, fabs (a.channels[i] - b.channels[i]));
  return most;
}

static double
get_brightness (RubixTint tint)
{
  return measure_gap (tint, (RubixTint){ { 0 } });
}

/* Pixels spread evenly over a sticker. On one that may have a logo they keep to the rim. */
static void
probe_sticker (const RubixShot *self, const RubixProjection *projection, guint sticker,
               RubixTint probes[N_PROBES])
{
  const RubixSticker *info = rubix_puzzle_get_sticker (self->puzzle, sticker);
  const RubixNetPoint center =
      rubix_face_flatten (rubix_puzzle_get_face (self->puzzle, info->face), info->center);
  const gboolean is_middle = rubix_puzzle_is_middle (self->puzzle, sticker);
  const double inner = is_middle ? 0.27 : 0.08, outer = is_middle ? 0.38 : 0.33;

  for (guint i = 0; i < N_PROBES; i++) {
    const double radius =
        info->width * sqrt (inner * inner + (outer * outer - inner * inner) * i / N_PROBES);
    const RubixNetPoint point = { center.x + radius * cos (GOLDEN_ANGLE * i),
                                  center.y + radius * sin (GOLDEN_ANGLE * i) };
    const guint8 *pixel =
        rubix_picture_get_pixel (self->picture, rubix_projection_apply (projection, point));

    probes[i] = (RubixTint){ { pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0 } };
  }
}

/* The mean of the largest group of like probes. */
static RubixRgb
find_commonest (const RubixTint probes[N_PROBES])
{
  RubixTint best = probes[0];
  RubixRgb rgb = 0;
  double most = 0;

  for (guint i = 0; i < N_PROBES; i++) {
    const double reach = 0.02 + 2 * SAME_PIXEL * get_brightness (probes[i]);
    RubixTint sum = { { 0 } };
    double total = 0;

    for (guint other = 0; other < N_PROBES; other++) {
      const double weight = MAX (1 - measure_gap (probes[i], probes[other]) / reach, 0);

      total += weight;
      for (guint channel = 0; channel < 3; channel++)
        sum.channels[channel] += weight * probes[other].channels[channel];
    }
    for (guint channel = 0; channel < 3 && total > most; channel++)
      best.channels[channel] = sum.channels[channel] / total;
    most = MAX (most, total);
  }
  for (guint channel = 0; channel < 3; channel++)
    rgb = rgb << 8 | (RubixRgb) lround (255 * best.channels[channel]);
  return rgb;
}

RubixShot *
rubix_shot_new (const RubixPuzzle *puzzle, const RubixPicture *picture, const RubixTracing *tracing)
{
  const RubixFace *face = rubix_puzzle_get_face (puzzle, tracing->face);
  RubixProjection projection;
  RubixShot *self;

  if (!rubix_tracing_project (tracing, puzzle, &projection))
    return NULL;
  self = g_atomic_rc_box_new (RubixShot);
  *self = (RubixShot){ rubix_puzzle_ref (puzzle), rubix_picture_ref (picture), *tracing,
                       face->n_stickers, g_new (RubixRgb, face->n_stickers) };
  for (guint i = 0; i < face->n_stickers; i++) {
    RubixTint probes[N_PROBES];

    probe_sticker (self, &projection, face->first_sticker + i, probes);
    self->samples[i] = find_commonest (probes);
  }
  return self;
}

RubixShot *
rubix_shot_ref (const RubixShot *self)
{
  return g_atomic_rc_box_acquire ((RubixShot *) self);
}

static void
clear (gpointer data)
{
  RubixShot *self = data;

  rubix_puzzle_unref (self->puzzle);
  rubix_picture_unref (self->picture);
  g_free (self->samples);
}

void
rubix_shot_unref (RubixShot *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint8 *
rubix_shot_name_colors (const RubixShot *self, const RubixRgb *looks)
{
  const RubixPigments pigments = rubix_pigments_guess (self->puzzle, looks);
  const RubixTint light =
      rubix_light_guess (self->samples, self->n_stickers, &pigments, (RubixTint){ { 1, 1, 1 } });
  guint8 *colors = g_malloc (self->n_stickers);

  for (guint i = 0; i < self->n_stickers; i++)
    colors[i] = rubix_pigments_find (&pigments, self->samples[i], light, NULL);
  return colors;
}

/* The sums of the channels over the face, and a little more so that they can be divided by. */
static RubixTint
add_up (const RubixShot *self)
{
  RubixTint sum = { { 0 } };

  for (guint i = 0; i < self->n_stickers; i++)
    for (guint channel = 0; channel < 3; channel++)
      sum.channels[channel] += rubix_tint_from_rgb (self->samples[i]).channels[channel] + 0.01;
  return sum;
}

/* How many stickers differ from those @under them by more than a change of light explains. */
static guint
count_changes (const RubixShot *self, const RubixShot *other, const guint *under)
{
  const RubixTint ours = add_up (self), theirs = add_up (other);
  const double exposure = CLAMP (rubix_tint_get_mean (ours) / rubix_tint_get_mean (theirs),
                                 1 / MAX_EXPOSURE_CHANGE, MAX_EXPOSURE_CHANGE);
  guint n_changes = 0;

  for (guint i = 0; i < self->n_stickers; i++) {
    const RubixTint seen = rubix_tint_from_rgb (self->samples[i]);
    RubixTint expected = rubix_tint_from_rgb (other->samples[under[i]]);

    for (guint channel = 0; channel < 3; channel++)
      expected.channels[channel] *= CLAMP (ours.channels[channel] / theirs.channels[channel],
                                           exposure / MAX_CAST_CHANGE, exposure * MAX_CAST_CHANGE);
    n_changes +=
        rubix_tint_measure (
            seen, expected, (RubixTint){ { 1, 1, 1 } },
            (RubixSpread){ MAX_STICKER_CHANGE * get_brightness (seen) + 0.01, 0.3, 0.15 }) > 1;
  }
  return n_changes;
}

gboolean
rubix_shot_matches (const RubixShot *self, const RubixShot *other)
{
  for (guint first = 0; first < other->tracing.n_corners; first++) {
    g_autofree guint *under =
        rubix_congruence_find (self->puzzle, self->tracing.face, other->tracing.face, first);

    if (under != NULL && count_changes (self, other, under) <= self->n_stickers / 8)
      return TRUE;
  }
  return FALSE;
}
