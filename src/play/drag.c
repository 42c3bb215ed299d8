#include "play/drag.h"

/* How far the pointer goes, as a share of the picture, before a layer is chosen. */
#define SLACK 0.015

/* A flick through this angle is meant as a turn, though it is far from half way. */
#define FLICK_ANGLE 0.22

RubixDrag
rubix_drag_begin (const RubixPuzzle *puzzle, const RubixView *view, double x, double y)
{
  RubixDrag drag = { .view = *view };

  drag.sticker = rubix_view_pick (view, puzzle, x, y, &drag.point);
  return drag;
}

/* Pixels moved for each unit that the grabbed point moves in @direction. */
static RubixVector
on_screen (const RubixDrag *self, RubixVector direction)
{
  const double nudge = 1e-3;
  const RubixVector from = rubix_view_project (&self->view, self->point);
  const RubixVector to =
      rubix_view_project (&self->view, rubix_vector_advance (self->point, direction, nudge));

  return (RubixVector){ (to.x - from.x) / nudge, (to.y - from.y) / nudge, 0 };
}

/* The sticker keeps up with the pointer, except where foreshortening or a short lever would
 * send the layer spinning. */
static double
pixels_per_radian (const RubixDrag *self, const RubixPuzzle *puzzle, RubixVector axis,
                   double pixels_per_unit)
{
  const double lever = rubix_vector_length (rubix_vector_cross (self->point, axis));

  return fmax (lever * pixels_per_unit, 0.45 * rubix_puzzle_get_radius (puzzle) * self->view.scale);
}

/* Each axis would slide the sticker one way along its face. The one that looks most like the
 * pointer's @motion wins. */
static void
choose_layer (RubixDrag *self, const RubixPuzzle *puzzle, RubixVector motion)
{
  const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, self->sticker);
  const RubixVector normal = rubix_puzzle_get_face (puzzle, sticker->face)->normal;
  double best = 0;

  for (guint i = 0; i < rubix_puzzle_count_axes (puzzle); i++) {
    const RubixVector axis = rubix_puzzle_get_axis (puzzle, i)->direction;
    const RubixVector slide = on_screen (self, rubix_vector_cross (normal, axis));
    const double length = rubix_vector_length (slide);
    const guint8 layer = (guint8) rubix_puzzle_get_layer (puzzle, sticker->piece, i);

    if (length < RUBIX_EPSILON || fabs (rubix_vector_dot (slide, motion)) / length <= best)
      continue;
    best = fabs (rubix_vector_dot (slide, motion)) / length;
    self->has_layer = TRUE;
    self->layer = (RubixMove){ (guint8) i, layer, layer, 0 };
    self->pull =
        rubix_vector_scale (slide, 1 / (length * pixels_per_radian (self, puzzle, axis, length)));
  }
}

void
rubix_drag_update (RubixDrag *self, const RubixPuzzle *puzzle, double dx, double dy)
{
  const RubixVector motion = { dx, dy, 0 };
  /* A terminal reports whole cells, two pixels tall, so its first step says little. */
  const double slack = fmax (2.5, SLACK * fmin (self->view.width, self->view.height));

  g_return_if_fail (self->sticker != RUBIX_NONE);

  if (!self->has_layer && rubix_vector_length (motion) >= slack)
    choose_layer (self, puzzle, motion);
  self->angle = rubix_vector_dot (self->pull, motion);
}

RubixMove
rubix_drag_settle (const RubixDrag *self, const RubixPuzzle *puzzle)
{
  const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, self->layer.axis);
  gint64 steps = llround (self->angle * axis->order / (2 * G_PI * axis->step));

  if (steps == 0 && fabs (self->angle) > FLICK_ANGLE)
    steps = self->angle > 0 ? 1 : -1;
  return rubix_puzzle_with_amount (puzzle, self->layer, steps * axis->step);
}
