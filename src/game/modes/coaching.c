#include "game/modes/coaching.h"

#include <glib/gi18n.h>

#include "game/modes/instructor.h"
#include "scene/camera.h"

/* A camera that is farther than this from the usual one could be taken for another grip. */
#define NOTICEABLE (G_PI / 6)

char *
rubix_coach_progress (const RubixGuidance *guidance)
{
  if (guidance->step == NULL)
    return g_strdup (_ ("Guide"));
  if (guidance->is_hint)
    return g_strdup_printf (_ ("Hint · %s"), guidance->step->stage_title);
  if (rubix_solution_count_steps (guidance->solution) == 1)
    return g_strdup_printf (
        _ ("Move %u of %u · %s"), guidance->played + (guidance->next.amount != 0 ? 1 : 0),
        rubix_algorithm_get_length (guidance->step->moves), guidance->step->stage_title);
  return g_strdup_printf (_ ("Step %u of %u · %s"), guidance->index + 1,
                          rubix_solution_count_steps (guidance->solution),
                          guidance->step->stage_title);
}

static RubixInstructor *
make_instructor (RubixDocument *document)
{
  return rubix_instructor_new (rubix_document_get_puzzle (document),
                               rubix_document_get_palette (document));
}

char *
rubix_coach_action (const RubixGuidance *guidance, RubixDocument *document)
{
  g_autoptr (RubixInstructor) instructor = NULL;

  switch (guidance->phase) {
  case RUBIX_GUIDE_PLANNING:
    return g_strdup (_ ("Planning…"));
  case RUBIX_GUIDE_CHECK:
    return g_strdup (_ ("Does yours look like this?"));
  case RUBIX_GUIDE_SLIP:
    return g_strdup (_ ("The screen may no longer match your puzzle."));
  case RUBIX_GUIDE_HINT_DONE:
    return g_strdup (_ ("That was the hint. Try the next step yourself."));
  case RUBIX_GUIDE_SOLVED:
    return g_strdup (_ ("Solved. Well done!"));
  default:
    instructor = make_instructor (document);
    return rubix_instructor_explain (instructor, rubix_document_get_state (document),
                                     guidance->next);
  }
}

/* The grip, unless the user is to be told that they left the plan. */
static char *
annotate_move (const RubixGuidance *guidance, RubixDocument *document)
{
  const RubixCamera usual = rubix_camera_default (FALSE);
  const RubixCamera camera =
      rubix_camera_for_move (FALSE, rubix_document_get_puzzle (document), guidance->next);
  const gboolean is_aside = rubix_camera_compare (&camera, &usual) > NOTICEABLE;
  g_autoptr (RubixInstructor) instructor = make_instructor (document);
  g_autofree char *grip =
      rubix_instructor_describe_grip (instructor, rubix_document_get_state (document));

  if (guidance->n_slips > 0)
    return g_strdup (
        _ ("That was not the guide’s move, so here is a new plan. Go back to undo it."));
  if (grip == NULL)
    return g_strdup (is_aside ? _ ("Keep your grip. The picture looks from another side.")
                              : _ ("Keep your grip."));
  return g_strdup_printf (is_aside ? _ ("Your grip: %s. The picture looks from another side.")
                                   : _ ("Your grip: %s."),
                          grip);
}

static char *
annotate_check (const RubixGuidance *guidance)
{
  return g_strdup (guidance->ends_stage
                       ? _ ("This stage is done. Compare every side, then go back to your grip. If it differs, you can correct the colors.")
                       : _ ("Compare every side, then go back to your grip. If it differs, you can correct the colors."));
}

static char *
annotate_end (const RubixGuidance *guidance, RubixDocument *document)
{
  guint n_turns;

  if (guidance->solution == NULL || guidance->is_hint)
    return g_strdup ("");
  n_turns = rubix_algorithm_count_turns (rubix_solution_get_moves (guidance->solution),
                                         rubix_document_get_puzzle (document), G_MAXUINT);
  return g_strdup_printf (ngettext ("You followed the guide for %u move.",
                                    "You followed the guide through all %u moves.", n_turns),
                          n_turns);
}

char *
rubix_coach_note (const RubixGuidance *guidance, RubixDocument *document)
{
  switch (guidance->phase) {
  case RUBIX_GUIDE_MOVE:
  case RUBIX_GUIDE_REGRIP:
    return annotate_move (guidance, document);
  case RUBIX_GUIDE_CHECK:
    return annotate_check (guidance);
  case RUBIX_GUIDE_SLIP:
    return g_strdup_printf (
        ngettext ("It has made %u turn that the guide did not ask for. Undo that, unless you made "
                  "the same turn on your puzzle.",
                  "It has made %u turns that the guide did not ask for. Undo those, unless you "
                  "made the same turns on your puzzle.",
                  guidance->n_slips),
        guidance->n_slips);
  case RUBIX_GUIDE_SOLVED:
    return annotate_end (guidance, document);
  default:
    return g_strdup ("");
  }
}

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
