#include "search/goal/named-goals.h"

#include <glib/gi18n.h>

#include "base/spelling.h"
#include "engine/shapes/cuboid/cuboid.h"

struct RubixSpot {
  RubixFaceSet u, d, f, b, r, l; /* none if the puzzle has no such face */
  RubixFaceSet face;             /* of the sticker */
  RubixFaceSet piece;            /* the faces of its piece */
  guint n_stickers;              /* on its piece */
  gboolean is_in_top, is_in_bottom;
};

static RubixFaceSet
solved_if (const RubixSpot *spot, gboolean matters)
{
  return matters ? spot->face : RUBIX_ANY_FACE;
}

static gboolean
is_in_cross (const RubixSpot *spot)
{
  return spot->n_stickers == 1 || (spot->n_stickers == 2 && spot->is_in_bottom);
}

static RubixFaceSet
want_all (const RubixSpot *spot)
{
  return spot->face;
}

static RubixFaceSet
want_cross (const RubixSpot *spot)
{
  return solved_if (spot, is_in_cross (spot));
}

static RubixFaceSet
want_xcross (const RubixSpot *spot)
{
  return solved_if (spot, is_in_cross (spot) || (spot->piece & ~spot->d) == (spot->f | spot->r));
}

static RubixFaceSet
want_first_layer (const RubixSpot *spot)
{
  return solved_if (spot, spot->n_stickers == 1 || spot->is_in_bottom);
}

static RubixFaceSet
want_f2l (const RubixSpot *spot)
{
  return solved_if (spot, spot->n_stickers == 1 || !spot->is_in_top);
}

static RubixFaceSet
want_oll (const RubixSpot *spot)
{
  return spot->face == spot->u ? spot->u : want_f2l (spot);
}

/* Each edge has a first sticker: the one on U or D, or else on F or B. An edge is good if its first
 * sticker is where that of its place belongs. */
static gboolean
is_first_on_edge (const RubixSpot *spot)
{
  const RubixFaceSet ud = spot->u | spot->d;

  return (spot->face & ((spot->piece & ud) != 0 ? ud : spot->f | spot->b)) != 0;
}

static RubixFaceSet
want_eo (const RubixSpot *spot)
{
  if (spot->n_stickers != 2)
    return solved_if (spot, spot->n_stickers == 1);
  return spot->f | spot->b | (is_first_on_edge (spot) ? spot->u | spot->d : spot->r | spot->l);
}

static RubixFaceSet
want_domino (const RubixSpot *spot)
{
  const RubixFaceSet ud = spot->u | spot->d;

  if (spot->n_stickers > 1 && (spot->face & ud) != 0)
    return ud;
  if (spot->n_stickers == 2 && is_first_on_edge (spot))
    return spot->f | spot->b;
  return solved_if (spot, spot->n_stickers == 1);
}

static RubixFaceSet
want_first_block (const RubixSpot *spot)
{
  return solved_if (spot, (spot->piece & spot->l) != 0 && !spot->is_in_top);
}

static RubixFaceSet
want_corners (const RubixSpot *spot)
{
  return solved_if (spot, spot->n_stickers > 2);
}

static RubixFaceSet
want_edges (const RubixSpot *spot)
{
  return solved_if (spot, spot->n_stickers == 2);
}

static RubixFaceSet
want_centers (const RubixSpot *spot)
{
  return solved_if (spot, spot->n_stickers == 1);
}

static const RubixNamedGoal goals[] = {
  { "solved", NC_ ("goal", "Solved"), RUBIX_FITS_ANY, want_all },
  { "cross", NC_ ("goal", "Cross"), RUBIX_FITS_LAYERS, want_cross },
  { "xcross", NC_ ("goal", "Cross and One Pair"), RUBIX_FITS_3X3X3, want_xcross },
  { "first-layer", NC_ ("goal", "First Layer"), RUBIX_FITS_LAYERS, want_first_layer },
  { "f2l", NC_ ("goal", "All but the Last Layer (F2L)"), RUBIX_FITS_LAYERS, want_f2l },
  { "oll", NC_ ("goal", "Last Layer Oriented (OLL)"), RUBIX_FITS_LAYERS, want_oll },
  { "eo", NC_ ("goal", "Edges Oriented (EO)"), RUBIX_FITS_3X3X3, want_eo },
  { "domino", NC_ ("goal", "Domino Reduction"), RUBIX_FITS_3X3X3, want_domino },
  { "first-block", NC_ ("goal", "Roux First Block"), RUBIX_FITS_3X3X3, want_first_block },
  { "corners", NC_ ("goal", "Corners"), RUBIX_FITS_ANY, want_corners },
  { "edges", NC_ ("goal", "Edges"), RUBIX_FITS_ANY, want_edges },
  { "centers", NC_ ("goal", "Centers"), RUBIX_FITS_ANY, want_centers },
  { NULL },
};

const RubixNamedGoal *
rubix_named_goals_list (void)
{
  return goals;
}

const RubixNamedGoal *
rubix_named_goal_find (const char *name)
{
  for (const RubixNamedGoal *goal = goals; goal->name != NULL; goal++)
    if (rubix_spelling_matches (name, goal->name))
      return goal;
  return NULL;
}

static RubixFaceSet
find_face (const RubixPuzzle *puzzle, const char *name)
{
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++)
    if (g_str_equal (rubix_puzzle_get_face (puzzle, face)->name, name))
      return 1U << face;
  return 0;
}

/* Fails unless one of the puzzle's layers is that of the face @name. */
static gboolean
find_layer (const RubixPuzzle *puzzle, const char *name, RubixMove *layer)
{
  const RubixFaceSet face = find_face (puzzle, name);

  for (guint8 i = 0; i < rubix_puzzle_count_axes (puzzle) && face != 0; i++) {
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, i);
    const double cosine = rubix_vector_dot (
        axis->direction, rubix_puzzle_get_face (puzzle, (guint) __builtin_ctz (face))->normal);
    const guint8 number = cosine > 0 ? 0 : (guint8) (axis->n_layers - 1);

    *layer = (RubixMove){ i, number, number };
    if (fabs (cosine) > 1 - RUBIX_EPSILON)
      return axis->n_layers > 1;
  }
  return FALSE;
}

RubixGoal *
rubix_named_goal_draw (const RubixNamedGoal *self, const RubixPuzzle *puzzle)
{
  const RubixScheme usual = rubix_scheme_get_usual ();
  RubixGoal *goal = rubix_goal_new_pattern (puzzle, &usual);
  RubixSpot spot = { find_face (puzzle, "U"), find_face (puzzle, "D"), find_face (puzzle, "F"),
                     find_face (puzzle, "B"), find_face (puzzle, "R"), find_face (puzzle, "L") };
  RubixMove top = { 0 }, bottom = { 0 };
  const gboolean has_layers = find_layer (puzzle, "U", &top) && find_layer (puzzle, "D", &bottom);

  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);

    spot.face = 1U << sticker->face;
    spot.piece = rubix_puzzle_get_piece (puzzle, sticker->piece)->faces;
    spot.n_stickers = rubix_puzzle_get_piece (puzzle, sticker->piece)->n_stickers;
    spot.is_in_top = has_layers && rubix_puzzle_moves_piece (puzzle, top, sticker->piece);
    spot.is_in_bottom = has_layers && rubix_puzzle_moves_piece (puzzle, bottom, sticker->piece);
    goal->pattern[i] = self->want (&spot);
  }
  return goal;
}

gboolean
rubix_named_goal_applies_to (const RubixNamedGoal *self, const RubixPuzzle *puzzle)
{
  g_autoptr (RubixGoal) goal = NULL;
  RubixMove top, bottom;

  if (self == goals)
    return TRUE;
  if (self->fit == RUBIX_FITS_3X3X3)
    return rubix_cuboid_has_size (puzzle, 3, 3, 3);
  if (self->fit == RUBIX_FITS_LAYERS &&
      (!find_layer (puzzle, "U", &top) || !find_layer (puzzle, "D", &bottom) ||
       top.axis != bottom.axis))
    return FALSE;
  goal = rubix_named_goal_draw (self, puzzle);
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    if (goal->pattern[sticker] != RUBIX_ANY_FACE)
      return TRUE;
  return FALSE;
}

char *
rubix_named_goals_describe (const RubixPuzzle *puzzle)
{
  GString *names = g_string_new (NULL);

  for (const RubixNamedGoal *goal = goals; goal->name != NULL; goal++)
    if (rubix_named_goal_applies_to (goal, puzzle))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", goal->name);
  return g_string_free (names, FALSE);
}

RubixGoal *
rubix_named_goal_resolve (const RubixNamedGoal *self, const RubixState *state)
{
  RubixGoal *goal =
      self != goals ? rubix_named_goal_draw (self, rubix_state_get_puzzle (state)) : NULL;

  if (goal != NULL)
    rubix_goal_hold (goal, state);
  return goal;
}
