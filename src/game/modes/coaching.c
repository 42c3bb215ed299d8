#include "game/modes/coaching.h"

#include <glib/gi18n.h>

#include "notation/print.h"
#include "theory/hold.h"

/* The six directions that people have words for. Clockwise is as seen from that side. */
typedef struct {
  RubixVector direction;
  const char *face, *side, *clockwise, *reading;
} Side;

static const Side sides[] = {
  { { 0, 1, 0 },
    N_ ("the top face"),
    N_ ("the top"),
    N_ ("its front goes left"),
    N_ ("Hold the puzzle any way, and remember how. Tip it toward you to read the top.") },
  { { 1, 0, 0 },
    N_ ("the right face"),
    N_ ("the right"),
    N_ ("its front goes up"),
    N_ ("From your first grip, keep the top on top and turn the right side toward you.") },
  { { 0, 0, 1 },
    N_ ("the front face"),
    N_ ("the front"),
    N_ ("its top goes right"),
    N_ ("Go back to your first grip, and read the front.") },
  { { 0, -1, 0 },
    N_ ("the bottom face"),
    N_ ("the bottom"),
    N_ ("its front goes right"),
    N_ ("From your first grip, tip the puzzle away from you to read the bottom.") },
  { { -1, 0, 0 },
    N_ ("the left face"),
    N_ ("the left"),
    N_ ("its front goes down"),
    N_ ("From your first grip, keep the top on top and turn the left side toward you.") },
  { { 0, 0, -1 },
    N_ ("the back face"),
    N_ ("the back"),
    N_ ("its top goes left"),
    N_ ("From your first grip, keep the top on top and turn the back toward you.") },
};

static const Side *
find_side (RubixVector direction, double sign)
{
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    if (rubix_vector_near (sides[i].direction, rubix_vector_scale (direction, sign)))
      return &sides[i];
  return NULL;
}

char *
rubix_coach_hold (const RubixDraftEditor *editor, const RubixPalette *palette)
{
  const RubixDraft *draft = rubix_draft_editor_get_draft (editor);
  const RubixPuzzle *puzzle = rubix_draft_get_puzzle (draft);
  const guint face =
      rubix_puzzle_get_sticker (puzzle, rubix_draft_editor_get_cursor (editor))->face;
  const RubixFace *info = rubix_puzzle_get_face (puzzle, face);
  const guint above = rubix_puzzle_find_face (puzzle, rubix_vector_scale (info->down, -1));
  const Side *side = find_side (info->normal, 1);
  const char *names[RUBIX_MAX_FACES];
  guint centers[RUBIX_MAX_FACES], facing = RUBIX_BLANK, top = RUBIX_BLANK;

  if (side == NULL || find_side (rubix_puzzle_get_face (puzzle, above)->normal, 1) == NULL)
    return g_strdup_printf (_ ("Read the face “%s”, holding the puzzle as the picture shows."),
                            _ (info->title));
  if (rubix_puzzle_find_centers (puzzle, centers)) {
    facing = rubix_draft_get_color (draft, centers[face]);
    top = rubix_draft_get_color (draft, centers[above]);
  }
  if (facing == RUBIX_BLANK || top == RUBIX_BLANK)
    return g_strdup (_ (side->reading));
  rubix_palette_name_colors (palette, names);
  return g_strdup_printf (_ ("Hold the %s center toward you, with the %s center on top."),
                          names[facing], names[top]);
}

char *
rubix_coach_draft (const RubixDraftEditor *editor)
{
  const guint n_offers = rubix_draft_editor_count_offers (editor);

  if (rubix_draft_editor_get_diagnosis (editor) != NULL)
    return g_strdup (rubix_draft_editor_get_diagnosis (editor)->error->message);
  if (rubix_draft_editor_count_blanks (editor) == 0)
    return g_strdup (_ ("Compare the picture with your puzzle, and then press Enter."));
  if (n_offers > 0)
    return g_strdup_printf (
        ngettext ("The other colors leave one choice for %u sticker. Space fills it in.",
                  "The other colors leave one choice for %u stickers. Space fills them in.",
                  n_offers),
        n_offers);
  return g_strdup (_ ("Type the letter of each color, row by row. Or pick a color and paint, or "
                      "click a sticker until it is right."));
}

char *
rubix_coach_grip (const RubixState *state, const RubixPalette *palette)
{
  const RubixHold hold = rubix_puzzle_get_hold (rubix_state_get_puzzle (state));
  const char *names[RUBIX_MAX_FACES];

  rubix_palette_name_colors (palette, names);
  return g_strdup_printf (hold.by_centers ? _ ("Top: %s · Front: %s")
                                          : _ ("Upper right corner: %s on top, %s in front"),
                          names[rubix_state_get_color (state, hold.top)],
                          names[rubix_state_get_color (state, hold.front)]);
}

char *
rubix_coach_progress (const RubixGuidance *guidance)
{
  if (guidance->solution == NULL)
    return g_strdup (_ ("Guide"));
  if (guidance->is_hint)
    return g_strdup_printf (_ ("Hint · %s"), guidance->step->stage_title);
  return g_strdup_printf (_ ("Step %u of %u · %s"), guidance->index + 1,
                          rubix_solution_count_steps (guidance->solution),
                          guidance->step->stage_title);
}

char *
rubix_coach_action (const RubixGuidance *guidance, const RubixPuzzle *puzzle)
{
  if (guidance->solution == NULL)
    return g_strdup (_ ("Planning…"));
  if (guidance->asking)
    return g_strdup (_ ("Does yours look like this?"));
  return rubix_coach_move (puzzle, guidance->next);
}

/* Layers are counted from the nearer side. */
static char *
name_layers (const RubixAxis *axis, RubixMove move)
{
  const guint beyond = axis->n_layers - 1 - move.last;
  const Side *side = find_side (axis->direction, move.first <= beyond ? 1 : -1);
  const guint first = MIN (move.first, beyond) + 1, last = first + move.last - move.first;

  if (move.first == 0 && beyond == 0)
    return g_strdup (_ ("the whole puzzle"));
  if (last == 1)
    return g_strdup (_ (side->face));
  if (first == last)
    return g_strdup_printf (_ ("layer %u from %s"), first, _ (side->side));
  return g_strdup_printf (_ ("layers %u to %u from %s"), first, last, _ (side->side));
}

char *
rubix_coach_move (const RubixPuzzle *puzzle, RubixMove move)
{
  const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, move.axis);
  const Side *side = find_side (axis->direction, move.amount);
  g_autofree char *subject = NULL;

  if (axis->order != 4 || find_side (axis->direction, 1) == NULL) {
    subject = rubix_move_to_text (move, puzzle);
    return g_strdup_printf (_ ("Make the move %s, as the arrow shows."), subject);
  }
  subject = name_layers (axis, move);
  if (side == NULL)
    return g_strdup_printf (_ ("Give %s a half turn."), subject);
  return g_strdup_printf (_ ("Give %s a quarter turn, so that %s."), subject, _ (side->clockwise));
}
