#include "scene/camera.h"

#define DEGREE (G_PI / 180)
#define MIN_ZOOM 0.3
#define MAX_ZOOM 12.0

/* In radii of the puzzle. Zooming changes the lens, so the eye never gets inside. */
#define EYE_DISTANCE 5.0

RubixCamera
rubix_camera_default (gboolean isometric)
{
  /* At 45° and 30°, edges step two pixels across for each one down, and look straight. */
  if (isometric)
    return (RubixCamera){ 45 * DEGREE, 30 * DEGREE, 1, TRUE };
  return (RubixCamera){ 35 * DEGREE, 27 * DEGREE, 1, FALSE };
}

void
rubix_camera_orbit (RubixCamera *self, double yaw, double pitch)
{
  self->roll = 0;
  self->yaw = remainder (self->yaw + yaw, 2 * G_PI);
  self->pitch = CLAMP (self->pitch + pitch, -G_PI_2, G_PI_2);
}

/* From a little aside, so that the faces above and to the right show how it is held. */
void
rubix_camera_look_at (RubixCamera *self, const RubixPuzzle *puzzle, guint face)
{
  const RubixVector normal = rubix_puzzle_get_face (puzzle, face)->normal;
  const gboolean is_level = fabs (normal.y) > 1 - RUBIX_EPSILON;

  const double yaw = is_level ? 0 : atan2 (normal.x, normal.z);
  const RubixVector level = { cos (yaw), 0, -sin (yaw) };
  const RubixVector right = rubix_puzzle_get_face (puzzle, face)->right;

  self->roll = atan2 (rubix_vector_dot (right, rubix_vector_cross (normal, level)),
                      rubix_vector_dot (right, level));
  self->yaw = yaw + (is_level ? 0 : 18 * DEGREE) - rubix_puzzle_get_view_angle (puzzle);
  self->pitch =
      is_level ? copysign (66 * DEGREE, normal.y) : fmin (asin (normal.y) + 20 * DEGREE, G_PI_2);
}

void
rubix_camera_zoom (RubixCamera *self, double factor)
{
  self->zoom = CLAMP (self->zoom * factor, MIN_ZOOM, MAX_ZOOM);
}

RubixView
rubix_camera_get_view (const RubixCamera *self, const RubixPuzzle *puzzle, double width,
                       double height)
{
  const double radius = rubix_puzzle_get_radius (puzzle);
  /* Perspective makes a sphere's outline larger, and the window looks better with a margin. */
  const double fill = self->isometric ? 1.0 : 0.9;
  const double yaw = self->yaw + rubix_puzzle_get_view_angle (puzzle);
  RubixView view = {
    .right = { cos (yaw), 0, -sin (yaw) },
    .toward_eye = { sin (yaw) * cos (self->pitch), sin (self->pitch),
                    cos (yaw) * cos (self->pitch) },
    .nearness = self->isometric ? 0 : 1 / (EYE_DISTANCE * radius),
    .scale = self->zoom * fill * fmax (1, fmin (width, height)) / (2 * radius),
    .width = width,
    .height = height,
  };

  view.right =
      rubix_vector_advance (rubix_vector_scale (view.right, cos (self->roll)),
                            rubix_vector_cross (view.toward_eye, view.right), sin (self->roll));
  view.up = rubix_vector_cross (view.toward_eye, view.right);
  return view;
}

RubixVector
rubix_view_project (const RubixView *self, RubixVector point)
{
  const double z = rubix_vector_dot (point, self->toward_eye);
  const double scale = self->scale / (1 - z * self->nearness);

  return (RubixVector){ self->width / 2 + scale * rubix_vector_dot (point, self->right),
                        self->height / 2 - scale * rubix_vector_dot (point, self->up), z };
}

/* The puzzle is convex, so the ray enters it through at most one of the faces that look back. */
guint
rubix_view_pick (const RubixView *self, const RubixPuzzle *puzzle, double x, double y,
                 RubixVector *point)
{
  const RubixVector across = rubix_vector_scale (self->right, (x - self->width / 2) / self->scale);
  const RubixVector origin =
      rubix_vector_advance (across, self->up, (self->height / 2 - y) / self->scale);
  const RubixVector ray =
      rubix_vector_subtract (rubix_vector_scale (origin, self->nearness), self->toward_eye);

  guint sticker = RUBIX_NONE;

  for (guint i = 0; i < rubix_puzzle_count_faces (puzzle) && sticker == RUBIX_NONE; i++) {
    const RubixFace *face = rubix_puzzle_get_face (puzzle, i);
    const double approach = rubix_vector_dot (ray, face->normal);

    if (approach > -RUBIX_EPSILON)
      continue;
    *point = rubix_vector_advance (
        origin, ray, (face->distance - rubix_vector_dot (origin, face->normal)) / approach);
    sticker = rubix_puzzle_find_sticker_at (puzzle, i, *point);
  }
  return sticker;
}
