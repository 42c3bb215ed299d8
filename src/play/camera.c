#include "play/camera.h"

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
  self->yaw = remainder (self->yaw + yaw, 2 * G_PI);
  self->pitch = CLAMP (self->pitch + pitch, -G_PI_2, G_PI_2);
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
  RubixView view = {
    .right = { cos (self->yaw), 0, -sin (self->yaw) },
    .toward_eye = { sin (self->yaw) * cos (self->pitch), sin (self->pitch),
                    cos (self->yaw) * cos (self->pitch) },
    .nearness = self->isometric ? 0 : 1 / (EYE_DISTANCE * radius),
    .scale = self->zoom * fill * fmax (1, fmin (width, height)) / (2 * radius),
    .width = width,
    .height = height,
  };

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

static gboolean
sticker_contains (const RubixPuzzle *puzzle, guint sticker, RubixVector normal, RubixVector point)
{
  const RubixVector *outline = rubix_puzzle_get_outline (puzzle, sticker);
  const guint n_corners = rubix_puzzle_get_sticker (puzzle, sticker)->n_corners;

  for (guint i = 0; i < n_corners; i++) {
    const RubixVector edge = rubix_vector_subtract (outline[(i + 1) % n_corners], outline[i]);
    const RubixVector inward = rubix_vector_cross (normal, edge);

    if (rubix_vector_dot (inward, rubix_vector_subtract (point, outline[i])) < -RUBIX_EPSILON)
      return FALSE;
  }
  return TRUE;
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

  for (guint i = 0; i < rubix_puzzle_count_faces (puzzle); i++) {
    const RubixFace *face = rubix_puzzle_get_face (puzzle, i);
    const double approach = rubix_vector_dot (ray, face->normal);

    if (approach > -RUBIX_EPSILON)
      continue;
    *point = rubix_vector_advance (
        origin, ray, (face->distance - rubix_vector_dot (origin, face->normal)) / approach);
    for (guint sticker = face->first_sticker; sticker < face->first_sticker + face->n_stickers;
         sticker++)
      if (sticker_contains (puzzle, sticker, face->normal, *point))
        return sticker;
  }
  return RUBIX_NONE;
}
