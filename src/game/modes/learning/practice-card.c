#include "game/modes/learning/practice-card.h"

#include <glib/gi18n.h>

#include "base/color-phrase.h"

static const RubixPuzzle *
get_puzzle (RubixLearnMode *mode)
{
  return rubix_state_get_puzzle (rubix_learn_mode_get_state (mode));
}

static guint
count_turns (RubixLearnMode *mode)
{
  RubixDocument *document = rubix_learn_mode_get_document (mode);
  g_autoptr (RubixAlgorithm) made = rubix_algorithm_new ();
  g_autoptr (RubixAlgorithm) joined = NULL;

  for (guint i = 0; i < rubix_document_count_done (document); i++)
    rubix_algorithm_extend (
        made, rubix_history_get_edit (rubix_document_get_history (document), i)->moves);
  joined = rubix_algorithm_join_halves (made, get_puzzle (mode));
  return rubix_algorithm_count_turns (joined, get_puzzle (mode), G_MAXUINT);
}

static void
describe_success (const RubixPracticeStatus *self, RubixLearnMode *mode, RubixLearnCard *card)
{
  const RubixSubject *subject = rubix_learn_mode_get_subject (mode);
  const guint n_turns = count_turns (mode);
  const gboolean is_last = subject->stage + 1 == rubix_course_info_count_stages (subject->course);

  card->tone = RUBIX_LEARN_SUCCESS;
  card->action = g_strdup_printf (
      ngettext ("Well done! That took %u turn.", "Well done! That took %u turns.", n_turns),
      n_turns);
  card->note = g_strdup (self->has_had_help ? _ ("Try another, to see if you can do without hints.")
                                            : _ ("You needed no hints."));
  if (is_last)
    card->detail = g_strdup (_ ("That was the last stage. Now scramble the puzzle and do them all "
                                "in a row. The guide helps if you get stuck."));
  if (subject->set == NULL)
    rubix_learn_card_add_button (card, is_last ? RUBIX_BUTTON_FINISH : RUBIX_BUTTON_NEXT_STAGE);
  rubix_learn_card_add_button (card, RUBIX_BUTTON_ANOTHER);
  if (subject->row != NULL &&
      !rubix_learner_has_learned (rubix_learn_mode_get_learner (mode), subject->row))
    rubix_learn_card_add_button (card, RUBIX_BUTTON_LEARNED);
  rubix_learn_card_add_button (card, RUBIX_BUTTON_AGAIN);
}

static void
describe_task (const RubixPracticeStatus *self, RubixLearnMode *mode, RubixLearnCard *card)
{
  const RubixSubject *subject = rubix_learn_mode_get_subject (mode);
  const RubixRgb color = rubix_learn_mode_get_palette (mode)->colors[self->color];

  if (subject->set == NULL) {
    card->action = g_strdup (_ ("Your turn: finish this stage. Any way that works counts."));
    card->detail =
        g_strdup (_ (rubix_course_info_get_stage (subject->course, subject->stage)->idea));
  } else {
    card->action =
        g_strdup (subject->row != NULL ? _ ("Your turn: solve this case.")
                                       : _ ("Your turn: recognize the case, and solve it."));
    card->detail = g_strdup (_ (subject->set->summary));
  }
  if (self->news == RUBIX_NEWS_PLANNING) {
    card->note = g_strdup (_ ("Planning…"));
    card->tone = RUBIX_LEARN_WAITING;
  } else if (self->news == RUBIX_NEWS_STEP_DONE) {
    card->note = g_strdup (_ ("That step is done. Try the next one yourself, or ask for a hint."));
  } else if (self->news == RUBIX_NEWS_NO_CASE) {
    card->note = g_strdup (_ ("The puzzle no longer shows one of these cases, so there is no hint "
                              "from here. Undo your moves, or start over."));
    card->tone = RUBIX_LEARN_MISTAKE;
  } else if (subject->set == NULL) {
    card->note = g_strdup_printf (_ ("Your first color is %s. Its layer is built at the bottom."),
                                  rubix_color_get_phrase (color, RUBIX_COLOR_NOUN));
  }
}

/* A hint is for the first stage that is not done, which may be an earlier one by now. */
static void
warn_of_damage (const RubixHint *hint, const RubixSubject *subject, RubixLearnCard *card)
{
  if (subject->set != NULL || rubix_course_find_stage (subject->course->method->course,
                                                       hint->step->stage) >= subject->stage)
    return;
  card->tone = RUBIX_LEARN_MISTAKE;
  rubix_learn_card_add_note (
      card, g_strdup_printf (_ ("Your moves broke an earlier stage, “%s”. This hint mends it. You "
                                "can also undo them, or start over."),
                             hint->step->stage_title));
}

static void
describe_moves (const RubixHint *hint, RubixLearnMode *mode, RubixLearnCard *card)
{
  card->moves = hint->moves;
  card->played = hint->played;
  if (!hint->is_followed) {
    card->action = g_strdup (_ ("That was not the hint’s move."));
    card->tone = RUBIX_LEARN_MISTAKE;
    rubix_learn_card_add_note (card, g_strdup (_ ("Undo it, or ask for a new hint from here.")));
    return;
  }
  card->action = rubix_learn_mode_explain (mode, rubix_learn_mode_get_state (mode), hint->next);
  rubix_learn_card_add_note (card, rubix_learn_mode_name_keys (mode, hint->next));
  if (rubix_puzzle_is_rotation (get_puzzle (mode), hint->next))
    rubix_learn_card_add_button (card, RUBIX_BUTTON_REGRIP);
}

/* Whether some lit piece other than a center shows no sticker to the usual camera. */
static gboolean
has_hidden_piece (const RubixMarks *marks, const RubixPuzzle *puzzle)
{
  const RubixCamera camera = rubix_camera_default (FALSE);
  const RubixView view = rubix_camera_get_view (&camera, puzzle, 1, 1);

  for (guint i = 0; i < rubix_puzzle_count_pieces (puzzle); i++) {
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, i);
    gboolean is_lit = FALSE, is_seen = FALSE;

    for (guint j = 0; j < piece->n_stickers; j++) {
      const guint sticker = piece->stickers[j],
                  face = rubix_puzzle_get_sticker (puzzle, sticker)->face;

      is_lit |= rubix_marks_contain (marks, sticker) && !rubix_puzzle_is_middle (puzzle, sticker);
      is_seen |= rubix_view_sees (&view, rubix_puzzle_get_face (puzzle, face));
    }
    if (is_lit && !is_seen)
      return TRUE;
  }
  return FALSE;
}

static void
describe_hint (const RubixPracticeStatus *self, RubixLearnMode *mode, RubixLearnCard *card)
{
  const RubixHint *hint = self->hint;

  g_free (card->place);
  card->place = g_strdup_printf (_ ("%s · Hint %u of %u"), card->title, (guint) self->help,
                                 (guint) RUBIX_HELP_MOVES);
  g_free (card->title);
  card->title = g_strdup (hint->step->title);
  warn_of_damage (hint, rubix_learn_mode_get_subject (mode), card);
  if (self->help == RUBIX_HELP_MOVES) {
    describe_moves (hint, mode, card);
    card->detail = g_strdup (*hint->why != '\0' ? hint->why : hint->cue);
  } else if (self->help == RUBIX_HELP_IDEA) {
    card->action = g_strdup (*hint->cue != '\0' ? hint->cue : hint->step->title);
    card->detail = hint->step->algorithm != NULL
                       ? g_strdup_printf (_ ("The algorithm to use: %s."), hint->step->algorithm)
                       : g_strdup (hint->why);
    if (!hint->is_followed || hint->played > 0)
      rubix_learn_card_add_note (card, g_strdup (_ ("That is how it began, before your moves.")));
  } else {
    card->action = g_strdup (
        hint->marks != NULL ? _ ("Look at the pieces that are lit. How could you do this step?")
                            : _ ("This is the next step. How could you do it?"));
    if (hint->marks != NULL && has_hidden_piece (hint->marks, get_puzzle (mode)))
      rubix_learn_card_add_note (card, g_strdup (_ ("Not all of them face you, so look around.")));
  }
}

void
rubix_practice_status_describe (const RubixPracticeStatus *self, RubixLearnMode *mode,
                                RubixLearnCard *card)
{
  const RubixSubject *subject = rubix_learn_mode_get_subject (mode);
  const gboolean has_turned = rubix_document_count_done (rubix_learn_mode_get_document (mode)) > 1;

  card->goal = self->goal;
  if (self->is_done) {
    describe_success (self, mode, card);
    return;
  }
  if (self->help == RUBIX_HELP_NONE)
    describe_task (self, mode, card);
  else
    describe_hint (self, mode, card);
  if (self->help == RUBIX_HELP_PIECE || self->help == RUBIX_HELP_IDEA)
    rubix_learn_card_add_button (card, RUBIX_BUTTON_MORE_HELP);
  else if (self->help == RUBIX_HELP_NONE || !self->hint->is_followed)
    rubix_learn_card_add_button (card, RUBIX_BUTTON_HINT);
  if (subject->set == NULL && !has_turned && self->help == RUBIX_HELP_NONE)
    rubix_learn_card_add_button (card, RUBIX_BUTTON_EXAMPLE);
  if (has_turned) {
    rubix_learn_card_add_button (card, RUBIX_BUTTON_UNDO);
    rubix_learn_card_add_button (card, RUBIX_BUTTON_AGAIN);
  }
  rubix_learn_card_add_button (card, RUBIX_BUTTON_ANOTHER);
}
