#include "game/modes/learning/demo.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "game/learn/case-words.h"
#include "game/modes/learning/exercise.h"
#include "game/solving.h"
#include "notation/parse.h"
#include "scene/diagrams/case-diagram.h"

struct _RubixDemo {
  RubixLearnMode parent_instance;

  RubixSolution *steps; /* none for a goal */
  RubixState *exercise; /* that an example starts from */
  guint part;           /* of the review, from 1; RUBIX_NONE if it shows something else */
};

G_DEFINE_FINAL_TYPE (RubixDemo, rubix_demo, RUBIX_TYPE_LEARN_MODE)

static const RubixParts *
get_parts (RubixDemo *self)
{
  return rubix_mode_get_parts (RUBIX_MODE (self));
}

static const RubixSubject *
get_subject (RubixDemo *self)
{
  return rubix_learn_mode_get_subject (RUBIX_LEARN_MODE (self));
}

static const RubixPuzzle *
get_puzzle (RubixDemo *self)
{
  return rubix_document_get_puzzle (get_parts (self)->document);
}

static guint
count_played (RubixDemo *self)
{
  return rubix_document_count_played (rubix_learn_mode_get_document (RUBIX_LEARN_MODE (self)));
}

/* That of the next move, or at the end the last. NULL for a goal. */
static const RubixStep *
get_step (RubixDemo *self)
{
  return rubix_solution_count_steps (self->steps) > 0
             ? rubix_solution_get_step (self->steps,
                                        rubix_solution_find_step (self->steps, count_played (self)))
             : NULL;
}

static void
rubix_demo_moved (RubixLearnMode *mode, const RubixChange *change)
{
  RubixDemo *self = RUBIX_DEMO (mode);
  const RubixAlgorithm *moves = rubix_solution_get_moves (self->steps);
  const RubixStep *step = get_step (self);
  const guint played = count_played (self);
  const gboolean is_over = played == rubix_algorithm_get_length (moves);
  g_autoptr (RubixMarks) marks = NULL;

  if (!is_over && step->marks != NULL) {
    marks = rubix_marks_copy (step->marks);
    rubix_marks_seek (marks, moves, step->start, played);
  }
  rubix_learn_mode_point (mode, marks,
                          is_over ? (RubixMove){ 0 } : rubix_algorithm_get_move (moves, played));
}

static void
show_steps (RubixDemo *self, const RubixState *start)
{
  rubix_learn_mode_show (RUBIX_LEARN_MODE (self), start, rubix_solution_get_moves (self->steps));
  rubix_demo_moved (RUBIX_LEARN_MODE (self), NULL);
}

/* What there is to show. */

static void
show_goal (RubixDemo *self)
{
  RubixViewport *viewport = get_parts (self)->viewport;
  g_autoptr (RubixCaseDiagram) diagram = rubix_case_diagram_new_goal (
      get_subject (self)->course->method->course, get_puzzle (self), get_subject (self)->stage,
      rubix_learner_get_first_color (get_parts (self)->learner, NULL));

  show_steps (self, diagram->state);
  diagram->camera.isometric = rubix_viewport_get_camera (viewport).isometric;
  if (diagram->n_rows == 0)
    rubix_viewport_glide (viewport, diagram->camera);
}

static void
solved_cb (RubixMode *mode, RubixSolution *solution)
{
  RubixDemo *self = RUBIX_DEMO (mode);
  const RubixSubject *subject = get_subject (self);
  g_autoptr (RubixSolution) lesson = solution;

  if (lesson == NULL) {
    rubix_mode_finish (mode);
    return;
  }
  for (guint i = 0; i < rubix_solution_count_steps (lesson); i++) {
    const RubixStep *step = rubix_solution_get_step (lesson, i);
    const guint stage = rubix_course_find_stage (subject->course->method->course, step->stage);

    if (stage != RUBIX_NONE && stage > subject->stage)
      break;
    rubix_solution_append (self->steps, step);
  }
  show_steps (self, self->exercise);
}

static void
made_cb (RubixLearnMode *mode, const RubixState *state)
{
  RubixDemo *self = RUBIX_DEMO (mode);

  self->exercise = rubix_state_copy (state);
  rubix_start_solving_state (RUBIX_MODE (self), get_subject (self)->course->method, state,
                             rubix_learner_get_first_color (get_parts (self)->learner, NULL),
                             solved_cb);
}

/* The state is the one that the moves solve. */
static gboolean
show_case (RubixDemo *self, GError **error)
{
  const RubixSubject *subject = get_subject (self);
  const RubixCase *row = subject->row;
  RubixLearner *learner = get_parts (self)->learner;
  g_autoptr (RubixAlgorithm) moves =
      rubix_algorithm_parse (get_puzzle (self), rubix_learner_get_moves (learner, row), error);
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (get_puzzle (self));
  g_autoptr (RubixState) state =
      rubix_facelets_hold_solved (facelets, rubix_learner_get_first_color (learner, NULL), NULL);
  g_autofree char *title =
      rubix_text_capitalize (subject->set != NULL ? _ (row->title) : _ (row->algorithm));
  g_autofree char *explanation = rubix_case_explain (
      row, subject->course, state, rubix_learn_mode_get_palette (RUBIX_LEARN_MODE (self)));

  if (moves == NULL)
    return FALSE;
  rubix_algorithm_seek (moves, state, rubix_algorithm_get_length (moves), 0);
  rubix_solution_add_step (self->steps, "", title, explanation, moves);
  show_steps (self, state);
  /* A case of the library is there to be recognized first. */
  rubix_player_set_playing (get_parts (self)->player, subject->set == NULL);
  return TRUE;
}

static void
show_review (RubixDemo *self)
{
  const RubixReviewOutline *review = rubix_learner_get_review (get_parts (self)->learner);
  const RubixReconstruction *solve = rubix_learner_get_solve (get_parts (self)->learner);
  const guint first = MAX (self->part, 1) - 1;
  const guint end = self->part > 0 ? self->part : review->rows->len - review->n_crosses;
  g_autoptr (RubixState) start = rubix_state_copy (solve->start);

  rubix_algorithm_seek (solve->moves, start, 0,
                        g_array_index (review->rows, RubixReviewRow, first).start);
  for (guint i = first; i < end; i++) {
    const RubixReviewRow *row = &g_array_index (review->rows, RubixReviewRow, i);
    g_autofree char *facts =
        g_strjoin (*row->cases != '\0' ? " · " : "", row->turns, row->cases, NULL);

    rubix_solution_add_step (self->steps, "", row->title, facts, row->algorithm);
  }
  show_steps (self, start);
  rubix_player_set_playing (get_parts (self)->player, TRUE);
}

static void
clear_steps (RubixDemo *self)
{
  g_clear_pointer (&self->steps, rubix_solution_free);
  g_clear_pointer (&self->exercise, rubix_state_free);
}

static gboolean
rubix_demo_begin (RubixLearnMode *mode, const char *argument, GError **error)
{
  RubixDemo *self = RUBIX_DEMO (mode);

  clear_steps (self);
  self->steps = rubix_solution_new ();
  self->part = g_ascii_isdigit (*argument) ? rubix_text_read_number (&argument) : RUBIX_NONE;
  if (self->part != RUBIX_NONE)
    show_review (self);
  else if (g_str_equal (argument, RUBIX_DEMO_GOAL))
    show_goal (self);
  else if (g_str_equal (argument, RUBIX_DEMO_EXAMPLE))
    rubix_start_exercise (mode, made_cb);
  else
    return show_case (self, error);
  return TRUE;
}

/* Going on. */

/* The next row of the review that has moves, from 1; or RUBIX_NONE. */
static guint
find_next_part (RubixDemo *self)
{
  const GArray *rows = rubix_learner_get_review (get_parts (self)->learner)->rows;

  for (guint i = self->part; i > 0 && i < rows->len; i++)
    if (g_array_index (rows, RubixReviewRow, i).line != NULL)
      return i + 1;
  return RUBIX_NONE;
}

/* After the last comes the first. */
static const RubixCase *
find_next_case (const RubixCaseSet *set, const RubixCase *row)
{
  guint index = 0;

  while (index < rubix_case_set_count (set) && rubix_case_set_get_case (set, index) != row)
    index++;
  return rubix_case_set_get_case (set, (index + 1) % rubix_case_set_count (set));
}

static void
rubix_demo_next (RubixMode *mode)
{
  RubixDemo *self = RUBIX_DEMO (mode);
  RubixSubject subject = *get_subject (self);
  g_autofree char *number = NULL;

  if (rubix_learn_mode_is_waiting (RUBIX_LEARN_MODE (self)))
    return;
  if (self->part != RUBIX_NONE) {
    number = g_strdup_printf ("%u", find_next_part (self));
    if (find_next_part (self) != RUBIX_NONE)
      rubix_mode_switch (mode, RUBIX_MODE_DEMO, number, NULL);
  } else if (subject.set != NULL) {
    subject.row = find_next_case (subject.set, subject.row);
    rubix_learn_mode_go_on (RUBIX_LEARN_MODE (self), subject, RUBIX_MODE_DEMO, RUBIX_DEMO_CASE);
  } else {
    subject.row = NULL;
    rubix_learn_mode_go_on (RUBIX_LEARN_MODE (self), subject, RUBIX_MODE_PRACTICE, NULL);
  }
}

static gboolean
rubix_demo_can_undo (RubixMode *mode)
{
  return count_played (RUBIX_DEMO (mode)) > 0;
}

static void
rubix_demo_undo (RubixMode *mode)
{
  rubix_player_step (rubix_mode_get_parts (mode)->player, FALSE);
}

/* The card. */

static void
add_buttons (RubixDemo *self, RubixLearnCard *card)
{
  const RubixSubject *subject = get_subject (self);

  if (self->part != RUBIX_NONE) {
    if (find_next_part (self) != RUBIX_NONE)
      rubix_learn_card_add_button (card, RUBIX_BUTTON_NEXT);
  } else if (subject->set != NULL) {
    rubix_learn_card_add_button (card, RUBIX_BUTTON_DRILL);
    rubix_learn_card_add_button (card,
                                 rubix_learner_has_learned (get_parts (self)->learner, subject->row)
                                     ? RUBIX_BUTTON_UNLEARNED
                                     : RUBIX_BUTTON_LEARNED);
    rubix_learn_card_add_button (card, RUBIX_BUTTON_NEXT_CASE);
  } else {
    rubix_learn_card_add_button (card, RUBIX_BUTTON_PRACTICE);
    rubix_learn_card_add_button (card, RUBIX_BUTTON_EXAMPLE);
  }
}

static void
describe_step (RubixDemo *self, const RubixStep *step, RubixLearnCard *card)
{
  RubixLearnMode *mode = RUBIX_LEARN_MODE (self);
  const RubixCase *row = get_subject (self)->row;

  g_free (card->title);
  card->title = g_strdup (step->title);
  card->action =
      card->next.amount != 0
          ? rubix_learn_mode_explain (mode, rubix_learn_mode_get_state (mode), card->next)
          : g_strdup (_ ("Those were all the moves."));
  card->detail = g_strdup (step->explanation);
  card->moves = step->moves;
  card->played = count_played (self) - step->start;
  card->has_playback = TRUE;
  if (row != NULL && rubix_learner_has_own_moves (get_parts (self)->learner, row))
    rubix_learn_card_add_note (card, g_strdup (_ ("This is your own algorithm.")));
  if (card->row != NULL && rubix_learner_has_learned (get_parts (self)->learner, card->row))
    rubix_learn_card_add_note (card, g_strdup (_ ("You have learned this case.")));
}

static void
rubix_demo_describe (RubixLearnMode *mode, RubixLearnCard *card)
{
  RubixDemo *self = RUBIX_DEMO (mode);
  const RubixSubject *subject = get_subject (self);

  if (self->part != RUBIX_NONE)
    card->place = g_strdup (_ ("Review"));
  if (get_step (self) != NULL) {
    describe_step (self, get_step (self), card);
  } else if (subject->stage != RUBIX_NONE) {
    card->action = g_strdup (_ ("This is the goal. Gray stickers do not matter yet."));
    card->detail =
        g_strdup (_ (rubix_course_info_get_stage (subject->course, subject->stage)->idea));
  }
  add_buttons (self, card);
}

static void
rubix_demo_finalize (GObject *object)
{
  clear_steps (RUBIX_DEMO (object));
  G_OBJECT_CLASS (rubix_demo_parent_class)->finalize (object);
}

static void
rubix_demo_class_init (RubixDemoClass *klass)
{
  RubixModeClass *mode_class = RUBIX_MODE_CLASS (klass);
  RubixLearnModeClass *learn_class = RUBIX_LEARN_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_demo_finalize;
  mode_class->id = RUBIX_MODE_DEMO;
  mode_class->kept_sections = 1U << RUBIX_SECTION_PLAYBACK | 1U << RUBIX_SECTION_VIEW;
  mode_class->can_undo = rubix_demo_can_undo;
  mode_class->undo = rubix_demo_undo;
  mode_class->next = rubix_demo_next;
  learn_class->begin = rubix_demo_begin;
  learn_class->describe = rubix_demo_describe;
  learn_class->moved = rubix_demo_moved;
}

static void
rubix_demo_init (RubixDemo *self)
{
}
