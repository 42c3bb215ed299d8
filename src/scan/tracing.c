#include "scan/tracing.h"

#include "check/face-outline.h"

/* How much of a picture's shorter side a centered face spans. */
#define CENTERED_SHARE 0.6

/* Clockwise, starting just above the left. */
static int
compare_bearings (const void *a, const void *b)
{
  const RubixNetPoint *p = a, *q = b;
  const double first = atan2 (p->y + RUBIX_EPSILON, p->x);
  const double second = atan2 (q->y + RUBIX_EPSILON, q->x);

  return (first > second) - (first < second);
}

RubixTracing
rubix_tracing_of_face (const RubixPuzzle *puzzle, guint face)
{
  const RubixFaceOutline outline = rubix_face_outline_trace (puzzle, face);
  RubixTracing self = { face, outline.n_sides };

  for (guint i = 0; i < outline.n_sides; i++)
    self.corners[i] = outline.sides[i].segment.from;
  qsort (self.corners, self.n_corners, sizeof *self.corners, compare_bearings);
  return self;
}

RubixTracing
rubix_tracing_center (const RubixPuzzle *puzzle, guint face, const RubixPicture *picture)
{
  const RubixFaceOutline box = rubix_face_outline_trace (puzzle, face);
  const double scale = CENTERED_SHARE * fmin (picture->width / (box.max.x - box.min.x),
                                              picture->height / (box.max.y - box.min.y));
  RubixTracing self = rubix_tracing_of_face (puzzle, face);

  for (RubixNetPoint *corner = self.corners; corner < self.corners + self.n_corners; corner++) {
    corner->x = picture->width / 2.0 + scale * (corner->x - (box.min.x + box.max.x) / 2);
    corner->y = picture->height / 2.0 + scale * (corner->y - (box.min.y + box.max.y) / 2);
  }
  return self;
}

/* Twice the area of a triangle, and positive if it runs clockwise. */
static double
measure_turn (RubixNetPoint a, RubixNetPoint b, RubixNetPoint c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

gboolean
rubix_tracing_is_convex (const RubixTracing *self)
{
  const guint n = self->n_corners;

  for (guint i = 0; i < n; i++)
    for (guint other = i + 2; other < i + n; other++)
      if (!(measure_turn (self->corners[i], self->corners[(i + 1) % n], self->corners[other % n]) >
            0))
        return FALSE;
  return n >= 3;
}

double
rubix_tracing_get_area (const RubixTracing *self)
{
  double area = 0;

  for (guint i = 2; i < self->n_corners; i++)
    area += measure_turn (self->corners[0], self->corners[i - 1], self->corners[i]) / 2;
  return area;
}

gboolean
rubix_tracing_project (const RubixTracing *self, const RubixPuzzle *puzzle,
                       RubixHomography *homography)
{
  const RubixTracing flat = rubix_tracing_of_face (puzzle, self->face);

  return flat.n_corners == self->n_corners && rubix_tracing_is_convex (self) &&
         rubix_homography_fit (homography, flat.corners, self->corners, self->n_corners);
}

RubixTracing
rubix_tracing_turn (const RubixTracing *self, guint face, guint first)
{
  RubixTracing turned = { face, self->n_corners };

  for (guint i = 0; i < self->n_corners; i++)
    turned.corners[i] = self->corners[(first + i) % self->n_corners];
  return turned;
}
