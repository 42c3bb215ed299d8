#include "theory/hold.h"

#include <glib/gi18n.h>

static guint
find_center (const RubixPuzzle *puzzle, const RubixFace *face)
{
  for (guint i = face->first_sticker; i < face->first_sticker + face->n_stickers; i++)
    if (rubix_puzzle_is_middle (puzzle, i))
      return i;
  return RUBIX_NONE;
}

/* The centers that are off the axis must all lie in one layer. */
static gboolean
keeps_together (const RubixPuzzle *puzzle, guint axis, const guint *centers)
{
  const RubixVector direction = rubix_puzzle_get_axis (puzzle, axis)->direction;
  guint shared = RUBIX_NONE;

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const guint layer = rubix_puzzle_get_layer (
        puzzle, rubix_puzzle_get_sticker (puzzle, centers[face])->piece, axis);

    if (fabs (rubix_vector_dot (rubix_puzzle_get_face (puzzle, face)->normal, direction)) >
        1 - RUBIX_EPSILON)
      continue;
    if (shared != RUBIX_NONE && layer != shared)
      return FALSE;
    shared = layer;
  }
  return TRUE;
}

gboolean
rubix_puzzle_find_centers (const RubixPuzzle *puzzle, guint centers[RUBIX_MAX_FACES])
{
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    centers[face] = find_center (puzzle, rubix_puzzle_get_face (puzzle, face));
    if (centers[face] == RUBIX_NONE)
      return FALSE;
  }
  for (guint axis = 0; axis < rubix_puzzle_count_axes (puzzle); axis++)
    if (!keeps_together (puzzle, axis, centers))
      return FALSE;
  return TRUE;
}

guint
rubix_puzzle_find_face (const RubixPuzzle *puzzle, RubixVector direction)
{
  guint best = 0;

  for (guint face = 1; face < rubix_puzzle_count_faces (puzzle); face++)
    if (rubix_vector_dot (rubix_puzzle_get_face (puzzle, face)->normal, direction) >
        rubix_vector_dot (rubix_puzzle_get_face (puzzle, best)->normal, direction) + RUBIX_EPSILON)
      best = face;
  return best;
}

/* The face that lies against the upper edge of @front, or its right edge if it points up. */
static guint
find_upper_neighbor (const RubixPuzzle *puzzle, guint front)
{
  const RubixVector normal = rubix_puzzle_get_face (puzzle, front)->normal;
  guint best = front;
  double best_score = -G_MAXDOUBLE;

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const RubixVector other = rubix_puzzle_get_face (puzzle, face)->normal;
    const double score = 100 * rubix_vector_dot (other, normal) + other.y + 0.01 * other.x;

    if (face != front && score > best_score) {
      best = face;
      best_score = score;
    }
  }
  return best;
}

static RubixHold
hold_by_piece (const RubixPuzzle *puzzle, guint front)
{
  const RubixFace *face = rubix_puzzle_get_face (puzzle, front);
  const RubixVector beside =
      rubix_puzzle_get_face (puzzle, find_upper_neighbor (puzzle, front))->normal;
  const gboolean points_up = beside.x > RUBIX_EPSILON;
  RubixHold self = { RUBIX_HOLD_BY_NOTHING };
  double best = -G_MAXDOUBLE;

  for (guint i = face->first_sticker; i < face->first_sticker + face->n_stickers; i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);
    const guint other = rubix_puzzle_find_sticker (puzzle, sticker->piece, beside);
    const double reach = points_up ? sticker->center.y : sticker->center.x;

    if (other == RUBIX_NONE || reach < best)
      continue;
    best = reach;
    if (rubix_puzzle_get_piece (puzzle, sticker->piece)->n_stickers > 2)
      self = (RubixHold){ points_up ? RUBIX_HOLD_BY_PEAK : RUBIX_HOLD_BY_CORNER, other, i };
    else if (!points_up && fabs (reach) < RUBIX_EPSILON)
      self = (RubixHold){ RUBIX_HOLD_BY_EDGE, other, i };
  }
  return self;
}

RubixHold
rubix_puzzle_get_hold (const RubixPuzzle *puzzle)
{
  const guint front = rubix_puzzle_find_face (puzzle, (RubixVector){ 0, 0, 1 });
  const guint top = rubix_puzzle_find_face (puzzle, (RubixVector){ 0, 1, 0 });
  guint centers[RUBIX_MAX_FACES] = { 0 };

  if (rubix_puzzle_get_face (puzzle, top)->normal.y > 1 - RUBIX_EPSILON &&
      rubix_puzzle_find_centers (puzzle, centers))
    return (RubixHold){ RUBIX_HOLD_BY_CENTERS, centers[top], centers[front] };
  return hold_by_piece (puzzle, front);
}

/* A sticker of the center of @face, if that has several and they are of one color; or RUBIX_NONE.
 */
static guint
find_whole_center (const RubixState *state, guint face)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixFace *info = rubix_puzzle_get_face (puzzle, face);
  guint first = RUBIX_NONE, count = 0;

  for (guint i = info->first_sticker; i < info->first_sticker + info->n_stickers; i++) {
    if (rubix_puzzle_get_piece (puzzle, rubix_puzzle_get_sticker (puzzle, i)->piece)->n_stickers >
        1)
      continue;
    first = count++ == 0 ? i : first;
    if (rubix_state_get_color (state, i) != rubix_state_get_color (state, first))
      return RUBIX_NONE;
  }
  return count > 1 ? first : RUBIX_NONE;
}

/* The centers of a 4×4×4 tell the grip once they are all built, and unlike a corner they stay. */
static RubixHold
prefer_centers (const RubixHold *self, const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const guint top = rubix_puzzle_find_face (puzzle, (RubixVector){ 0, 1, 0 });

  if (self->kind != RUBIX_HOLD_BY_CORNER)
    return *self;
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++)
    if (find_whole_center (state, face) == RUBIX_NONE)
      return *self;
  return (
      RubixHold){ RUBIX_HOLD_BY_CENTERS, find_whole_center (state, top),
                  find_whole_center (state, rubix_puzzle_get_sticker (puzzle, self->front)->face) };
}

char *
rubix_hold_describe (const RubixHold *self, const RubixState *state, const char *const *color_names)
{
  const RubixHold hold = prefer_centers (self, state);
  const char *beside = color_names[rubix_state_get_color (state, hold.beside)];
  const char *front = color_names[rubix_state_get_color (state, hold.front)];

  switch (hold.kind) {
  case RUBIX_HOLD_BY_CENTERS:
    return g_strdup_printf (_ ("Hold the puzzle with %s on top and %s in front."), beside, front);
  case RUBIX_HOLD_BY_CORNER:
    return g_strdup_printf (
        _ ("Hold the puzzle so that the upper right corner facing you has %s on "
           "top and %s in front."),
        beside, front);
  case RUBIX_HOLD_BY_PEAK:
    return g_strdup_printf (_ ("Hold the puzzle with a triangle pointing up in front of you, whose "
                               "top corner has %s in front and %s on the right."),
                            front, beside);
  case RUBIX_HOLD_BY_EDGE:
    return g_strdup_printf (
        _ ("Hold the puzzle so that the upper edge facing you has %s on top and %s in front."),
        beside, front);
  default:
    return g_strdup (_ ("Keep holding the puzzle the same way."));
  }
}

char *
rubix_hold_summarize (const RubixHold *self, const RubixState *state,
                      const char *const *color_names)
{
  const RubixHold hold = prefer_centers (self, state);
  const char *beside = color_names[rubix_state_get_color (state, hold.beside)];
  const char *front = color_names[rubix_state_get_color (state, hold.front)];

  switch (hold.kind) {
  case RUBIX_HOLD_BY_CENTERS:
    return g_strdup_printf (_ ("%s on top, %s in front"), beside, front);
  case RUBIX_HOLD_BY_CORNER:
    return g_strdup_printf (_ ("the upper right corner facing you has %s on top, %s in front"),
                            beside, front);
  case RUBIX_HOLD_BY_PEAK:
    return g_strdup_printf (
        _ ("the top corner of the front triangle has %s in front, %s on the right"), front, beside);
  case RUBIX_HOLD_BY_EDGE:
    return g_strdup_printf (_ ("the upper edge facing you has %s on top, %s in front"), beside,
                            front);
  default:
    return NULL;
  }
}
