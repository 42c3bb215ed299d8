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

static guint
find_other_face (const RubixPuzzle *puzzle, RubixVector direction, guint taken)
{
  guint best = taken == 0 ? 1 : 0;

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++)
    if (face != taken &&
        rubix_vector_dot (rubix_puzzle_get_face (puzzle, face)->normal, direction) >
            rubix_vector_dot (rubix_puzzle_get_face (puzzle, best)->normal, direction) +
                RUBIX_EPSILON)
      best = face;
  return best;
}

guint
rubix_puzzle_find_face (const RubixPuzzle *puzzle, RubixVector direction)
{
  return find_other_face (puzzle, direction, RUBIX_NONE);
}

RubixHold
rubix_puzzle_get_hold (const RubixPuzzle *puzzle)
{
  const guint front = rubix_puzzle_find_face (puzzle, (RubixVector){ 0, 0, 1 });
  const guint top = find_other_face (puzzle, (RubixVector){ 0.01, 1, 0 }, front);
  const RubixFace *face = rubix_puzzle_get_face (puzzle, front);
  RubixHold self = { rubix_puzzle_get_face (puzzle, top)->first_sticker, face->first_sticker };
  guint centers[RUBIX_MAX_FACES] = { 0 };
  double best = -G_MAXDOUBLE;

  if (rubix_puzzle_find_centers (puzzle, centers))
    return (RubixHold){ centers[top], centers[front], TRUE };
  for (guint i = face->first_sticker; i < face->first_sticker + face->n_stickers; i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);
    const guint above = rubix_puzzle_find_sticker (puzzle, sticker->piece,
                                                   rubix_puzzle_get_face (puzzle, top)->normal);

    if (above != RUBIX_NONE && sticker->center.x + sticker->center.y > best) {
      best = sticker->center.x + sticker->center.y;
      self = (RubixHold){ above, i, FALSE };
    }
  }
  return self;
}

char *
rubix_hold_describe (const RubixHold *self, const RubixState *state, const char *const *color_names)
{
  const char *top = color_names[rubix_state_get_color (state, self->top)];
  const char *front = color_names[rubix_state_get_color (state, self->front)];

  if (self->by_centers)
    return g_strdup_printf (_ ("Hold the puzzle with %s on top and %s in front."), top, front);
  return g_strdup_printf (_ ("Hold the puzzle so that the upper right corner facing you has %s on "
                             "top and %s in front."),
                          top, front);
}
