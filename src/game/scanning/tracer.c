#include "game/scanning/tracer.h"

/* Shares of the picture's shorter side: an arrow's step, and with Ctrl. */
#define STEP 0.01
#define STRIDE 0.05

RubixTracer *
rubix_tracer_new (const RubixPicture *picture, const char *reason)
{
  return g_memdup2 (&(RubixTracer){ rubix_picture_ref (picture), g_strdup (reason) },
                    sizeof (RubixTracer));
}

void
rubix_tracer_free (RubixTracer *self)
{
  rubix_picture_unref (self->picture);
  g_free (self->reason);
  g_free (self->name);
  g_free (self);
}

static double
measure_distance (const RubixTracer *self, guint corner, RubixNetPoint point)
{
  return hypot (self->tracing.corners[corner].x - point.x,
                self->tracing.corners[corner].y - point.y);
}

gboolean
rubix_tracer_choose (RubixTracer *self, RubixNetPoint point, double reach)
{
  for (guint corner = 0; corner < self->tracing.n_corners; corner++)
    if (measure_distance (self, corner, point) < measure_distance (self, self->corner, point))
      self->corner = corner;
  return measure_distance (self, self->corner, point) <= reach;
}

/* As much of @offset as keeps @point in the picture. One that was found outside may stay there. */
static RubixNetPoint
limit (const RubixTracer *self, RubixNetPoint point, RubixNetPoint offset)
{
  return (RubixNetPoint){
    CLAMP (offset.x, fmin (0, -point.x), fmax (0, self->picture->width - point.x)),
    CLAMP (offset.y, fmin (0, -point.y), fmax (0, self->picture->height - point.y)),
  };
}

static void
shift (RubixNetPoint *point, RubixNetPoint offset)
{
  point->x += offset.x;
  point->y += offset.y;
}

void
rubix_tracer_move_corner (RubixTracer *self, RubixNetPoint offset)
{
  RubixNetPoint *corner = &self->tracing.corners[self->corner];

  shift (corner, limit (self, *corner, offset));
}

void
rubix_tracer_move_all (RubixTracer *self, RubixNetPoint offset)
{
  for (guint corner = 0; corner < self->tracing.n_corners; corner++)
    offset = limit (self, self->tracing.corners[corner], offset);
  for (guint corner = 0; corner < self->tracing.n_corners; corner++)
    shift (&self->tracing.corners[corner], offset);
}

gboolean
rubix_tracer_press (RubixTracer *self, const char *key)
{
  const gboolean strides = g_str_has_prefix (key, "ctrl+");
  const char *arrow = strides ? key + strlen ("ctrl+") : key;
  const double step = (strides ? STRIDE : STEP) * MIN (self->picture->width, self->picture->height);
  const int right = g_str_equal (arrow, "right") - g_str_equal (arrow, "left");
  const int down = g_str_equal (arrow, "down") - g_str_equal (arrow, "up");

  if (g_str_equal (key, "space"))
    self->corner = (self->corner + 1) % self->tracing.n_corners;
  else if (right != 0 || down != 0)
    rubix_tracer_move_corner (self, (RubixNetPoint){ right * step, down * step });
  else
    return FALSE;
  return TRUE;
}
