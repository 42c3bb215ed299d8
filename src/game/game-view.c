/* The animation, the camera and the pointer. */

#include "game/game-guide.h"
#include "game/game-private.h"

/* How far a drag across the whole picture orbits. */
#define ORBIT_PER_PICTURE (1.2 * G_PI)

double
rubix_game_get_turn_seconds (RubixGame *self)
{
  return self->turn_time / 1000.0;
}

void
rubix_game_set_turn_time (RubixGame *self, guint milliseconds)
{
  self->turn_time = milliseconds;
}

guint
rubix_game_get_turn_time (RubixGame *self)
{
  return self->turn_time;
}

void
rubix_game_set_animated (RubixGame *self, gboolean animated)
{
  self->animated = animated;
}

gboolean
rubix_game_animate (RubixGame *self)
{
  const gint64 now = g_get_monotonic_time ();

  rubix_animator_advance (self->animator, (double) (now - self->animated_until) / G_USEC_PER_SEC);
  self->animated_until = now;
  if (self->remarked && !self->dragging && !rubix_animator_is_moving (self->animator)) {
    rubix_animator_snap (self->animator, rubix_game_get_final_scene (self).colors, self->marks);
    self->remarked = FALSE;
  }
  return rubix_animator_is_moving (self->animator);
}

void
rubix_game_show (RubixGame *self, const RubixMove *move, double seconds)
{
  /* The state has changed already, so the picture must not be brought up to it just yet. */
  const gboolean remarked = self->remarked;

  self->remarked = FALSE;
  rubix_game_animate (self);
  self->remarked = remarked;
  self->turn_duration = seconds;
  if (move != NULL)
    rubix_animator_push (self->animator, *move, self->animated ? seconds : 0);
  else
    rubix_animator_snap (self->animator, rubix_game_get_final_scene (self).colors, self->marks);
  g_signal_emit_by_name (self, "redraw");
}

double
rubix_game_get_turn_duration (RubixGame *self)
{
  return self->turn_duration;
}

RubixScene
rubix_game_get_scene (RubixGame *self)
{
  const RubixGuidance guidance = rubix_game_get_guidance (self);
  RubixScene scene = rubix_animator_get_scene (self->animator);

  if (guidance.plan != NULL && !guidance.asking && scene.angle == 0 &&
      !rubix_animator_is_moving (self->animator))
    scene.arrow =
        rubix_algorithm_get_move (rubix_solution_get_moves (guidance.plan), guidance.played);
  return scene;
}

RubixView
rubix_game_get_view (RubixGame *self, double width, double height)
{
  return rubix_camera_get_view (&self->camera, rubix_game_get_puzzle (self), width, height);
}

void
rubix_game_orbit (RubixGame *self, double yaw, double pitch)
{
  rubix_camera_orbit (&self->camera, yaw, pitch);
  g_signal_emit_by_name (self, "redraw");
}

void
rubix_game_zoom (RubixGame *self, double factor)
{
  rubix_camera_zoom (&self->camera, factor);
  g_signal_emit_by_name (self, "redraw");
}

void
rubix_game_reset_view (RubixGame *self)
{
  self->camera = rubix_camera_default (self->camera.isometric);
  g_signal_emit_by_name (self, "redraw");
}

void
rubix_game_begin_drag (RubixGame *self, const RubixView *view, double x, double y)
{
  rubix_game_cancel_drag (self);
  self->drag = rubix_drag_begin (rubix_game_get_puzzle (self), view, x, y);
  /* What a preview or a draft shows is not the puzzle that a drag would turn. */
  if (self->preview != NULL || self->mode == RUBIX_MODE_ENTRY)
    self->drag.sticker = RUBIX_NONE;
  self->drag_dx = self->drag_dy = 0;
  self->dragging = TRUE;
}

static void
drag_camera (RubixGame *self, double dx, double dy)
{
  const double per_pixel =
      ORBIT_PER_PICTURE / fmax (1, fmin (self->drag.view.width, self->drag.view.height));

  rubix_game_orbit (self, (self->drag_dx - dx) * per_pixel, (dy - self->drag_dy) * per_pixel);
  self->drag_dx = dx;
  self->drag_dy = dy;
}

static void
drag_layer (RubixGame *self, double dx, double dy)
{
  rubix_drag_update (&self->drag, rubix_game_get_puzzle (self), dx, dy);
  if (!self->drag.has_layer)
    return;
  if (self->playback_source != 0)
    rubix_game_set_playing (self, FALSE);
  rubix_animator_hold (self->animator, self->drag.layer, self->drag.angle);
  g_signal_emit_by_name (self, "redraw");
}

void
rubix_game_update_drag (RubixGame *self, double dx, double dy)
{
  if (!self->dragging)
    return;
  if (self->drag.sticker == RUBIX_NONE)
    drag_camera (self, dx, dy);
  else
    drag_layer (self, dx, dy);
}

void
rubix_game_cancel_drag (RubixGame *self)
{
  if (self->dragging && self->drag.has_layer)
    rubix_game_show (self, &self->drag.layer, rubix_game_get_turn_seconds (self));
  self->dragging = FALSE;
}

void
rubix_game_end_drag (RubixGame *self)
{
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();
  RubixMove move = { 0 };

  if (self->dragging)
    rubix_game_note_ending (self);
  if (self->dragging && self->drag.has_layer)
    move = rubix_drag_settle (&self->drag, rubix_game_get_puzzle (self));
  if (move.amount == 0) {
    rubix_game_cancel_drag (self);
    return;
  }
  self->dragging = FALSE;
  rubix_algorithm_append (moves, move);
  rubix_game_perform (self, moves);
}
