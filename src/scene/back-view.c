#include "scene/back-view.h"

/* In pixels. The button that shows it is above it. */
#define MARGIN 6
#define TOP_MARGIN 38

/* Radii, as shares of the picture's shorter side: of the puzzle until it is zoomed, with a little
 * space around it, and of the back view. */
#define FRONT_RADIUS 0.48
#define MIN_RADIUS 0.135
#define MAX_RADIUS 0.21

gboolean
rubix_back_view_suits (const RubixScene *scene)
{
  return !scene->takes_clicks && scene->arrow.amount == 0;
}

/* The largest circle in the corner that keeps clear of the puzzle has the radius r for which
 * (across - r)² + (down - r)² = (taken + r)². */
static double
measure_radius (const RubixView *front)
{
  const double side = fmin (front->width, front->height);
  const double across = front->width / 2 - MARGIN, down = front->height / 2 - TOP_MARGIN;
  const double taken = FRONT_RADIUS * side, sum = across + down + taken;
  const double radius =
      sum - sqrt (fmax (0, sum * sum - across * across - down * down + taken * taken));

  return fmax (1, floor (CLAMP (radius, MIN_RADIUS * side, MAX_RADIUS * side)));
}

void
rubix_back_view_make_room (RubixView *front)
{
  const double radius = measure_radius (front);
  const double room =
      hypot (front->width / 2 - MARGIN - radius, front->height / 2 - TOP_MARGIN - radius) - radius;
  const double taken = FRONT_RADIUS * fmin (front->width, front->height);

  if (room > 0 && room < taken)
    front->scale *= room / taken;
}

/* Perspective would hide the faces that are nearly edge on from both pictures, so there is none. */
RubixBackView
rubix_back_view_place (const RubixView *front, const RubixPuzzle *puzzle)
{
  const double radius = measure_radius (front);
  const RubixView view = {
    .right = rubix_vector_scale (front->right, -1),
    .up = front->up,
    .toward_eye = rubix_vector_scale (front->toward_eye, -1),
    .scale = 0.97 * radius / rubix_puzzle_get_radius (puzzle),
    .width = 2 * radius,
    .height = 2 * radius,
  };

  return (RubixBackView){ view, front->width - MARGIN - view.width, TOP_MARGIN };
}
