#include "game/scanning/steadiness.h"

/* Long enough for a camera to settle its exposure, and for a face to be passed on the way to
 * another. */
#define STEADY_TIME (700 * G_TIME_SPAN_MILLISECOND)
#define STEADY_SHOTS 3
#define FORGIVEN_TIME (300 * G_TIME_SPAN_MILLISECOND)

/* How far a corner may stray, as a share of the face's width. */
#define TREMOR 0.08

void
rubix_steadiness_clear (RubixSteadiness *self)
{
  g_clear_pointer (&self->first, rubix_shot_unref);
  *self = (RubixSteadiness){ 0 };
}

/* A face that is held at 45° may be traced from either corner. */
static gboolean
has_stayed (const RubixTracing *before, const RubixTracing *now)
{
  const double reach = TREMOR * sqrt (rubix_tracing_get_area (before));
  guint n_near = 0;

  for (const RubixNetPoint *p = before->corners; p < before->corners + before->n_corners; p++)
    for (const RubixNetPoint *q = now->corners; q < now->corners + now->n_corners; q++)
      n_near += hypot (p->x - q->x, p->y - q->y) <= reach;
  return n_near == now->n_corners;
}

void
rubix_steadiness_add (RubixSteadiness *self, const RubixShot *shot, gint64 time)
{
  if (shot == NULL) {
    if (time - self->latest > FORGIVEN_TIME)
      rubix_steadiness_clear (self);
    return;
  }
  if (self->first == NULL || !has_stayed (&self->first->tracing, &shot->tracing) ||
      !rubix_shot_matches (self->first, shot)) {
    rubix_steadiness_clear (self);
    self->first = rubix_shot_ref (shot);
    self->start = time;
  }
  self->latest = time;
  self->n_shots++;
}

double
rubix_steadiness_get_progress (const RubixSteadiness *self)
{
  return fmin (fmin (1, (double) self->n_shots / STEADY_SHOTS),
               (double) (self->latest - self->start) / STEADY_TIME);
}
