#include "scan/shot.h"

#include "scan/color/pigments.h"
#include "scan/color/sampling.h"
#include "scan/congruence.h"
#include "theory/hold.h"

/* Between two shots of one face: how much the exposure and the color balance can change, and how
 * much a sticker can besides. */
#define MAX_EXPOSURE_CHANGE 1.6
#define MAX_CAST_CHANGE 1.2
#define MAX_STICKER_CHANGE 0.15

RubixShot *
rubix_shot_new (const RubixPuzzle *puzzle, const RubixPicture *picture, const RubixTracing *tracing)
{
  const RubixFace *face = rubix_puzzle_get_face (puzzle, tracing->face);
  RubixHomography homography;
  RubixShot *self;

  if (!rubix_tracing_project (tracing, puzzle, &homography))
    return NULL;
  self = g_atomic_rc_box_new (RubixShot);
  *self = (RubixShot){ rubix_puzzle_ref (puzzle), rubix_picture_ref (picture), *tracing,
                       face->n_stickers, g_new (RubixRgb, face->n_stickers) };
  for (guint i = 0; i < face->n_stickers; i++)
    self->samples[i] = rubix_sample_sticker (picture, &homography, puzzle, face->first_sticker + i);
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
      rubix_light_guess (self->samples, self->n_stickers, &pigments, RUBIX_WHITE_LIGHT);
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
            seen, expected, RUBIX_WHITE_LIGHT,
            (RubixSpread){ MAX_STICKER_CHANGE * rubix_tint_get_most (seen) + 0.01, 0.3, 0.15 }) > 1;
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

/* The corners run clockwise again, and a face that was upright stays so. */
static RubixTracing
flip_tracing (const RubixShot *shot)
{
  const RubixTracing flat = rubix_tracing_of_face (shot->puzzle, shot->tracing.face);
  RubixTracing flipped = shot->tracing;
  double least = G_MAXDOUBLE;
  guint opposite = 0;

  for (guint i = 0; i < flat.n_corners; i++) {
    const double distance =
        hypot (flat.corners[i].x + flat.corners[0].x, flat.corners[i].y - flat.corners[0].y);

    if (distance < least) {
      least = distance;
      opposite = i;
    }
  }
  for (guint i = 0; i < flat.n_corners; i++) {
    flipped.corners[i] = shot->tracing.corners[(opposite + flat.n_corners - i) % flat.n_corners];
    flipped.corners[i].x = shot->picture->width - flipped.corners[i].x;
  }
  return flipped;
}

RubixShot *
rubix_shot_flip (const RubixShot *self)
{
  const RubixTracing tracing = flip_tracing (self);
  g_autoptr (RubixPicture) picture = rubix_picture_flip (self->picture);

  return rubix_shot_new (self->puzzle, picture, &tracing);
}

guint32
rubix_shots_find_missing_centers (const RubixPuzzle *puzzle, RubixShot *const *shots, guint n_shots,
                                  const RubixRgb *looks)
{
  const RubixShot *seen[RUBIX_MAX_FACES] = { NULL };
  guint32 missing = (guint32) ((1ULL << rubix_puzzle_count_faces (puzzle)) - 1);
  guint centers[RUBIX_MAX_FACES];

  if (!rubix_puzzle_find_centers (puzzle, centers))
    return 0;
  for (guint i = 0; i < n_shots; i++) {
    g_autofree guint8 *colors = NULL;
    guint face, color;

    if (shots[i] == NULL)
      continue;
    face = shots[i]->tracing.face;
    colors = rubix_shot_name_colors (shots[i], looks);
    color = colors[centers[face] - rubix_puzzle_get_face (puzzle, face)->first_sticker];
    if (seen[color] != NULL && !rubix_shot_matches (shots[i], seen[color]))
      return 0;
    seen[color] = shots[i];
    missing &= ~(1U << color);
  }
  return missing;
}
