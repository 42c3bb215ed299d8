#include "scene/drag.h"

/* How far the pointer goes, as a share of the picture, before a layer is chosen. */
#define SLACK 0.015

/* A flick through this angle is meant as a turn, though it is far from half way. */
#define FLICK_ANGLE 0.22

/* Layers that would move a sticker within 40° of one another are rivals. Then turning the whole
 * puzzle, or at a cut one radius away, is as unlikely as missing by this many radians. */
#define RIVAL_COSINE 0.766
#define BULK_COST 0.8
#define FAR_CUT_COST 0.3

/* A drag is on the line between two layers within this share of a layer's thickness, which is
 * where the plastic shows. Nobody can aim at that on layers thinner than so many pixels. */
#define SEAM_SHARE 0.07
#define MIN_PIXELS_FOR_SEAM 36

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

/* A way that the grabbed sticker could go: along its face, with one layer. */
typedef struct {
  RubixMove layer;
  RubixVector along; /* a unit vector in the face */
  RubixVector slide; /* the same on screen */
  double miss;       /* the angle between that and the pointer's path */
} Track;

/* Where a key turns two layers as one, as on the Pyraminx, the inner one takes the outer along. */
static RubixMove
find_layer (const RubixPuzzle *puzzle, guint piece, guint axis)
{
  const guint8 layer = (guint8) rubix_puzzle_get_layer (puzzle, piece, axis);

  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const char *name = rubix_puzzle_get_key (puzzle, i)->move;
    RubixMove move;

    if (rubix_puzzle_get_key (puzzle, i)->layered &&
        rubix_puzzle_read_move (puzzle, &name, &move, NULL) && move.axis == axis &&
        layer == (move.amount > 0 ? move.last : move.first))
      return (RubixMove){ move.axis, move.first, move.last, 0 };
  }
  return (RubixMove){ (guint8) axis, layer, layer, 0 };
}

/* Axes that only rotate the puzzle come last, and count only if turns cannot go two ways. */
static guint
list_tracks (const RubixDrag *self, const RubixPuzzle *puzzle, RubixVector motion, Track *tracks)
{
  const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, self->sticker);
  const RubixVector normal = rubix_puzzle_get_face (puzzle, sticker->face)->normal;
  guint n = 0;

  for (int rotating = FALSE; rotating <= TRUE && n < 2; rotating++)
    for (guint i = 0; i < rubix_puzzle_count_axes (puzzle); i++) {
      const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, i);
      const RubixVector across = rubix_vector_cross (normal, axis->direction);
      Track *track = &tracks[n];

      if ((axis->n_layers == 1) != rotating || rubix_vector_length (across) < RUBIX_EPSILON)
        continue;
      track->layer = find_layer (puzzle, sticker->piece, i);
      track->along = rubix_vector_normalize (across);
      track->slide = on_screen (self, track->along);
      track->miss = atan2 (fabs (rubix_vector_cross (track->slide, motion).z),
                           fabs (rubix_vector_dot (track->slide, motion)));
      n += rubix_vector_length (track->slide) >= RUBIX_EPSILON;
    }
  return n;
}

/* People mean a small layer rather than the bulk of the puzzle, and a cut near their finger. */
static double
measure_unlikeliness (const RubixDrag *self, const RubixPuzzle *puzzle, const Track *track)
{
  const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, track->layer.axis);
  const double depth = rubix_vector_dot (self->point, axis->direction);
  const double radius = rubix_puzzle_get_radius (puzzle);
  double to_cut = radius;
  guint n_moved = 0;

  for (guint cut = 1; cut < axis->n_layers; cut++)
    to_cut = fmin (to_cut, fabs (depth - axis->cuts[cut]));
  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++)
    n_moved += rubix_puzzle_moves_piece (puzzle, track->layer, piece) ? 1 : 0;
  return track->miss + BULK_COST * n_moved / rubix_puzzle_count_pieces (puzzle) +
         FAR_CUT_COST * to_cut / radius;
}

static RubixMove
widen (const RubixDrag *self, const RubixAxis *axis, RubixMove layer)
{
  const guint outside_first = layer.first, outside_last = axis->n_layers - 1 - layer.last;
  const double middle = (axis->cuts[layer.first] + axis->cuts[layer.last + 1]) / 2;

  if (outside_first + outside_last == 0)
    return layer;
  if (outside_first != outside_last ? outside_first < outside_last
                                    : rubix_vector_dot (self->point, axis->direction) > middle)
    return (RubixMove){ layer.axis, 0, MAX (layer.last, 1), 0 };
  return (RubixMove){ layer.axis, (guint8) MIN (layer.first, axis->n_layers - 2),
                      (guint8) (axis->n_layers - 1), 0 };
}

/* Only layers that are alike count: on a Megaminx, a slip of the hand would take most of the
 * puzzle along. Triangles are mostly edge, and would be missed too often. */
static gboolean
is_on_seam (const RubixDrag *self, const RubixPuzzle *puzzle, const RubixAxis *axis, guint cut)
{
  const double above = axis->cuts[cut - 1] - axis->cuts[cut];
  const double below = axis->cuts[cut] - axis->cuts[cut + 1];

  return rubix_puzzle_get_sticker (puzzle, self->sticker)->n_corners > 3 &&
         fmax (above, below) < 1.5 * fmin (above, below) &&
         above * self->view.scale >= MIN_PIXELS_FOR_SEAM &&
         fabs (rubix_vector_dot (self->point, axis->direction) - axis->cuts[cut]) <
             SEAM_SHARE * above;
}

/* @layer with those that go along. A seam never takes the whole puzzle. */
static RubixMove
add_layers (const RubixDrag *self, const RubixPuzzle *puzzle, RubixMove layer)
{
  const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, layer.axis);
  RubixMove both = layer;

  if (self->is_wide)
    return widen (self, axis, layer);
  if (layer.first > 0 && is_on_seam (self, puzzle, axis, layer.first))
    both.first--;
  else if (layer.last + 1U < axis->n_layers && is_on_seam (self, puzzle, axis, layer.last + 1U))
    both.last++;
  return rubix_puzzle_is_rotation (puzzle, both) ? layer : both;
}

/* The track that looks most like the pointer's @motion wins, unless one that runs much the same
 * way is likelier to be meant. */
static void
choose_layer (RubixDrag *self, const RubixPuzzle *puzzle, RubixVector motion)
{
  Track tracks[RUBIX_MAX_AXES];
  const guint n_tracks = list_tracks (self, puzzle, motion, tracks);
  const Track *nearest = tracks, *best;
  double length;

  if (n_tracks == 0)
    return;
  for (const Track *track = tracks; track < tracks + n_tracks; track++)
    nearest = track->miss < nearest->miss ? track : nearest;
  best = nearest;
  for (const Track *track = tracks; track < tracks + n_tracks; track++)
    if (track != nearest && fabs (rubix_vector_dot (track->along, nearest->along)) > RIVAL_COSINE &&
        measure_unlikeliness (self, puzzle, track) < measure_unlikeliness (self, puzzle, best))
      best = track;

  length = rubix_vector_length (best->slide);
  self->has_layer = TRUE;
  self->layer = add_layers (self, puzzle, best->layer);
  self->pull = rubix_vector_scale (
      best->slide,
      1 / (length * pixels_per_radian (self, puzzle,
                                       rubix_puzzle_get_axis (puzzle, best->layer.axis)->direction,
                                       length)));
}

/* A terminal reports whole cells, two pixels tall, so its first step says little. */
gboolean
rubix_drag_has_moved (const RubixDrag *self, double dx, double dy)
{
  return hypot (dx, dy) >= fmax (2.5, SLACK * fmin (self->view.width, self->view.height));
}

void
rubix_drag_update (RubixDrag *self, const RubixPuzzle *puzzle, double dx, double dy)
{
  const RubixVector motion = { dx, dy, 0 };

  g_return_if_fail (self->sticker != RUBIX_NONE);

  if (!self->has_layer && rubix_drag_has_moved (self, dx, dy))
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
