#include "theory/landmarks.h"

#include <glib/gi18n.h>

#define N_BEARINGS 8
#define N_HOURS 12

/* How far from the center a ray in @direction passes through the plane of @face. */
static double
measure_exit (const RubixFace *face, RubixVector direction)
{
  const double approach = rubix_vector_dot (face->normal, direction);

  return approach > RUBIX_EPSILON ? face->distance / approach : G_MAXDOUBLE;
}

/* The piece whose sticker on @face has @point inside it or on its rim, if there is just one. */
static guint
find_piece_at (const RubixPuzzle *puzzle, guint face, RubixVector point, RubixVector direction)
{
  const RubixFace *info = rubix_puzzle_get_face (puzzle, face);
  const RubixVector middle = rubix_vector_scale (info->normal, info->distance);
  const guint sticker = rubix_puzzle_find_sticker_at (
      puzzle, face, rubix_vector_advance (point, rubix_vector_subtract (middle, point), 0.001));
  const guint piece =
      sticker != RUBIX_NONE ? rubix_puzzle_get_sticker (puzzle, sticker)->piece : RUBIX_NONE;

  return piece != RUBIX_NONE &&
                 rubix_vector_near (
                     rubix_vector_cross (rubix_puzzle_get_piece (puzzle, piece)->position,
                                         direction),
                     (RubixVector){ 0 })
             ? piece
             : RUBIX_NONE;
}

RubixLandmark
rubix_landmark_find (const RubixPuzzle *puzzle, guint end)
{
  const RubixVector direction = rubix_vector_scale (
      rubix_puzzle_get_axis (puzzle, end / 2)->direction, end % 2 == 0 ? 1 : -1);
  double nearest = G_MAXDOUBLE;
  guint face = 0, n_faces = 0;

  for (guint i = 0; i < rubix_puzzle_count_faces (puzzle); i++) {
    const double exit = measure_exit (rubix_puzzle_get_face (puzzle, i), direction);

    if (exit < nearest - RUBIX_EPSILON) {
      nearest = exit;
      face = i;
      n_faces = 0;
    }
    n_faces += exit < nearest + RUBIX_EPSILON ? 1 : 0;
  }
  return (RubixLandmark){
    n_faces == 1   ? RUBIX_LANDMARK_FACE
    : n_faces == 2 ? RUBIX_LANDMARK_EDGE
                   : RUBIX_LANDMARK_CORNER,
    direction,
    find_piece_at (puzzle, face, rubix_vector_scale (direction, nearest), direction),
  };
}

void
rubix_landmarks_init (RubixLandmarks *self, const RubixPuzzle *puzzle)
{
  self->n_ends = 2 * rubix_puzzle_count_axes (puzzle);
  for (guint end = 0; end < self->n_ends; end++)
    self->ends[end] = rubix_landmark_find (puzzle, end);
}

/* Which of @n equal sectors @direction lies in, counted from the front toward the right. */
static guint
find_sector (RubixVector direction, guint n)
{
  return (guint) (lround (atan2 (direction.x, direction.z) / (2 * G_PI) * n) + n) % n;
}

static gboolean
is_pole (RubixVector direction)
{
  return fabs (direction.y) > 1 - RUBIX_EPSILON;
}

/* The landmarks of one kind lie in level rings, apart from any at the very top and bottom. */
typedef struct {
  guint n_above, n_rings; /* rings higher than the one in question, and in all */
  gboolean is_crowded;    /* it has two landmarks with one bearing */
} Ring;

static Ring
find_ring (const RubixLandmarks *self, const RubixLandmark *landmark)
{
  double heights[2 * RUBIX_MAX_AXES];
  guint bearings = 0;
  Ring ring = { 0 };

  for (const RubixLandmark *other = self->ends; other < self->ends + self->n_ends; other++) {
    const double rise = other->direction.y - landmark->direction.y;
    const guint bearing = 1U << find_sector (other->direction, N_BEARINGS);
    guint known = 0;

    if (other->kind != landmark->kind || is_pole (other->direction))
      continue;
    if (fabs (rise) < RUBIX_EPSILON) {
      ring.is_crowded |= (bearings & bearing) != 0;
      bearings |= bearing;
    }
    while (known < ring.n_rings && fabs (heights[known] - rise) > RUBIX_EPSILON)
      known++;
    if (known == ring.n_rings) {
      heights[ring.n_rings++] = rise;
      ring.n_above += rise > RUBIX_EPSILON ? 1 : 0;
    }
  }
  return ring;
}

char *
rubix_landmarks_locate (const RubixLandmarks *self, guint end)
{
  /* Translators: these follow "the face", "the edge" or "the corner". */
  static const char *const places[][N_BEARINGS] = {
    { N_ ("at the upper front"), N_ ("at the upper front right"), N_ ("at the upper right"),
      N_ ("at the upper back right"), N_ ("at the upper back"), N_ ("at the upper back left"),
      N_ ("at the upper left"), N_ ("at the upper front left") },
    { N_ ("at the front"), N_ ("at the front right"), N_ ("on the right"), N_ ("at the back right"),
      N_ ("at the back"), N_ ("at the back left"), N_ ("on the left"), N_ ("at the front left") },
    { N_ ("at the lower front"), N_ ("at the lower front right"), N_ ("at the lower right"),
      N_ ("at the lower back right"), N_ ("at the lower back"), N_ ("at the lower back left"),
      N_ ("at the lower left"), N_ ("at the lower front left") },
  };
  const RubixVector direction = self->ends[end].direction;
  const Ring ring = find_ring (self, &self->ends[end]);
  const guint level = ring.n_rings == 1                  ? 1
                      : ring.n_above == 0                ? 0
                      : ring.n_above + 1 == ring.n_rings ? 2
                                                         : 1;

  if (is_pole (direction))
    return g_strdup (direction.y > 0 ? _ ("at the top") : _ ("at the bottom"));
  if (ring.n_rings <= G_N_ELEMENTS (places) && !ring.is_crowded)
    return g_strdup (_ (places[level][find_sector (direction, N_BEARINGS)]));
  /* Seen from above, the front is at 6 o'clock and the right at 3. */
  return g_strdup_printf (_ ("in ring %u from the top, at %u o’clock when you look down on it"),
                          ring.n_above + 1,
                          (N_HOURS + 5 - find_sector (direction, N_HOURS)) % N_HOURS + 1);
}

RubixSeenMove
rubix_move_see (RubixMove move, const RubixPuzzle *puzzle)
{
  /* Where both ends are as near, the one to the top, front and right is easier to look at. */
  static const RubixVector handy = { 0.4, 0.8, 0.5 };
  const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, move.axis);
  const guint beyond = axis->n_layers - 1 - move.last;
  const int amount = (int) rubix_puzzle_with_amount (puzzle, move, move.amount).amount;

  if (move.first < beyond ||
      (move.first == beyond && rubix_vector_dot (axis->direction, handy) > 0))
    return (RubixSeenMove){ 2U * move.axis, move.first, move.last, amount };
  return (RubixSeenMove){ 2U * move.axis + 1, beyond, axis->n_layers - 1 - move.first, -amount };
}
