#include "game/modes/learning/practice.h"

#include <glib/gi18n.h>

#include "game/modes/learning/exercise.h"
#include "game/modes/learning/practice-card.h"
#include "game/solving.h"
#include "scene/diagrams/case-diagram.h"

struct _RubixPractice {
  RubixLearnMode parent_instance;

  RubixPracticeStatus status;
  RubixState *start;
  const RubixCase *target; /* the case whose goal counts, or NULL for that of the whole set */
  guint n_asked;           /* more hints, while one was being planned */
  gboolean is_counted;     /* a state counts once, however often it is finished */
};

G_DEFINE_FINAL_TYPE (RubixPractice, rubix_practice, RUBIX_TYPE_LEARN_MODE)

static const RubixParts *
get_parts (RubixPractice *self)
{
  return rubix_mode_get_parts (RUBIX_MODE (self));
}

static const RubixSubject *
get_subject (RubixPractice *self)
{
  return rubix_learn_mode_get_subject (RUBIX_LEARN_MODE (self));
}

static const RubixState *
get_state (RubixPractice *self)
{
  return rubix_learn_mode_get_state (RUBIX_LEARN_MODE (self));
}

static void
give_help (RubixPractice *self, RubixHelp help, RubixNews news)
{
  const RubixHint *hint = help != RUBIX_HELP_NONE ? self->status.hint : NULL;

  self->status.help = help;
  self->status.news = news;
  self->status.has_had_help |= hint != NULL;
  rubix_learn_mode_point (RUBIX_LEARN_MODE (self), hint != NULL ? hint->marks : NULL,
                          hint != NULL && help == RUBIX_HELP_MOVES ? hint->next : (RubixMove){ 0 });
}

static void
drop_hint (RubixPractice *self)
{
  self->status.help = RUBIX_HELP_NONE;
  g_clear_pointer (&self->status.hint, rubix_hint_free);
}

/* Hints. */

/* Takes over @hint. One about the same step goes on from the help that has been given. */
static void
take_hint (RubixPractice *self, RubixHint *hint)
{
  g_autoptr (RubixHint) old = self->status.hint;
  RubixHelp help = RUBIX_HELP_PIECE;

  self->status.hint = hint;
  if (hint == NULL) {
    give_help (self, RUBIX_HELP_NONE,
               get_subject (self)->set != NULL ? RUBIX_NEWS_NO_CASE : RUBIX_NEWS_NONE);
    return;
  }
  if (self->status.help == RUBIX_HELP_MOVES)
    help = RUBIX_HELP_MOVES;
  else if (old != NULL && g_str_equal (old->step->title, hint->step->title))
    help = self->status.help + 1;
  give_help (self, MIN (help + self->n_asked, RUBIX_HELP_MOVES), RUBIX_NEWS_NONE);
}

static void
planned_cb (RubixMode *mode, RubixSolution *solution)
{
  RubixPractice *self = RUBIX_PRACTICE (mode);

  take_hint (self, solution != NULL ? rubix_hint_new (solution, get_state (self)) : NULL);
}

static RubixOutset
find_outset (const RubixCourse *course, const RubixState *state, guint color)
{
  g_autoptr (GArray) outsets = rubix_course_list_outsets (course, state, color);

  return outsets->len > 0 ? g_array_index (outsets, RubixOutset, 0) : (RubixOutset){ 0 };
}

/* The learner may have come farther on another color than on the exercise's own. */
static guint
choose_color (RubixPractice *self)
{
  const RubixCourse *course = get_subject (self)->course->method->course;

  return rubix_course_count_done (course, get_state (self)) >
                 find_outset (course, get_state (self), self->status.color).n_stages
             ? RUBIX_NONE
             : self->status.color;
}

static void
plan_hint (RubixPractice *self)
{
  const RubixSubject *subject = get_subject (self);
  g_autoptr (GHashTable) own = NULL;

  self->n_asked = 0;
  if (subject->set == NULL) {
    rubix_start_solving_state (RUBIX_MODE (self), subject->course->method, get_state (self),
                               choose_color (self), planned_cb);
    give_help (self, self->status.help, RUBIX_NEWS_PLANNING);
    return;
  }
  own = rubix_learning_ref_algorithms (rubix_learner_get_learning (get_parts (self)->learner));
  take_hint (self,
             rubix_hint_new_for_case (subject, get_state (self), self->status.color,
                                      rubix_learn_mode_get_palette (RUBIX_LEARN_MODE (self)), own));
}

/* A hint lasts while the learner follows it. In the middle of an algorithm, a new one would only
 * mend what that has taken apart. */
static void
rubix_practice_hint (RubixMode *mode)
{
  RubixPractice *self = RUBIX_PRACTICE (mode);

  if (self->status.is_done || rubix_learn_mode_is_waiting (RUBIX_LEARN_MODE (mode)))
    return;
  if (rubix_task_is_running (get_parts (self)->task))
    self->n_asked++;
  else if (self->status.hint != NULL && self->status.hint->is_followed)
    give_help (self, MIN (self->status.help + 1, RUBIX_HELP_MOVES), RUBIX_NEWS_NONE);
  else
    plan_hint (self);
}

/* The learner's moves. */

static gboolean
has_reached_goal (RubixPractice *self)
{
  const RubixSubject *subject = get_subject (self);

  return subject->set != NULL ? rubix_case_set_is_done (subject->set, self->target,
                                                        get_state (self), self->status.color)
                              : rubix_course_count_done (subject->course->method->course,
                                                         get_state (self)) > subject->stage;
}

static RubixCamera
look_at_goal (RubixPractice *self)
{
  RubixCamera camera = rubix_camera_for_goal (self->status.goal);

  camera.isometric = rubix_viewport_get_camera (get_parts (self)->viewport).isometric;
  return camera;
}

static void
celebrate (RubixPractice *self)
{
  const RubixSubject *subject = get_subject (self);
  RubixViewport *viewport = get_parts (self)->viewport;

  drop_hint (self);
  self->status.is_done = TRUE;
  give_help (self, RUBIX_HELP_NONE, RUBIX_NEWS_NONE);
  if (self->status.goal != NULL && !rubix_state_is_solved (get_state (self)))
    rubix_viewport_glide (viewport, look_at_goal (self));
  else
    rubix_viewport_twirl (viewport);
  if (subject->set == NULL && !self->is_counted)
    rubix_learner_count_finish (get_parts (self)->learner, subject->course, subject->stage,
                                !self->status.has_had_help);
  self->is_counted = TRUE;
}

/* Success stands while the learner turns on, until it is undone. */
static void
rubix_practice_moved (RubixLearnMode *mode, const RubixChange *change)
{
  RubixPractice *self = RUBIX_PRACTICE (mode);
  RubixHint *hint = self->status.hint;
  const gboolean was_done = self->status.is_done;
  RubixNews news = RUBIX_NEWS_NONE;

  rubix_task_cancel (get_parts (self)->task);
  if (has_reached_goal (self) && !was_done) {
    celebrate (self);
    return;
  }
  self->status.is_done = was_done && (change->cause != RUBIX_CAUSE_UNDO || has_reached_goal (self));
  if (hint != NULL)
    rubix_hint_follow (hint, change, get_state (self));
  if (hint != NULL && rubix_hint_is_fulfilled (hint, get_state (self))) {
    news = self->status.help != RUBIX_HELP_NONE ? RUBIX_NEWS_STEP_DONE : RUBIX_NEWS_NONE;
    self->status.help = RUBIX_HELP_NONE;
    if (!rubix_hint_advance (hint))
      drop_hint (self);
  }
  give_help (self, self->status.help, news);
}

/* Beginning, and going on. */

static void
start_over (RubixPractice *self)
{
  drop_hint (self);
  self->status.is_done = FALSE;
  rubix_task_cancel (get_parts (self)->task);
  rubix_learn_mode_show (RUBIX_LEARN_MODE (self), self->start, NULL);
  give_help (self, RUBIX_HELP_NONE, RUBIX_NEWS_NONE);
}

static void
clear_exercise (RubixPractice *self)
{
  drop_hint (self);
  g_clear_pointer (&self->start, rubix_state_free);
  g_clear_pointer (&self->status.goal, rubix_state_free);
  self->status.has_had_help = self->is_counted = FALSE;
}

/* The cases of a partial set do not lead on to one another, so one of them is the whole task. */
static const RubixCase *
find_target (const RubixSubject *subject, const RubixState *state, guint color)
{
  const RubixCase *row = NULL;
  g_autoptr (RubixAlgorithm) way = NULL;

  if (subject->row != NULL || !subject->set->is_partial)
    return subject->row;
  way = rubix_case_set_find_way (subject->set, state, color, NULL, &row);
  return way != NULL ? row : NULL;
}

static void
made_cb (RubixLearnMode *mode, const RubixState *state)
{
  RubixPractice *self = RUBIX_PRACTICE (mode);
  const RubixSubject *subject = get_subject (self);

  clear_exercise (self);
  self->start = rubix_state_copy (state);
  if (subject->set == NULL) {
    self->status.goal =
        rubix_course_draw_goal (subject->course->method->course, rubix_state_get_puzzle (state),
                                subject->stage, self->status.color);
    rubix_learner_count_practice (get_parts (self)->learner, subject->course, subject->stage);
  }
  self->target = subject->set != NULL ? find_target (subject, state, self->status.color) : NULL;
  start_over (self);
}

static gboolean
rubix_practice_begin (RubixLearnMode *mode, const char *argument, GError **error)
{
  RubixPractice *self = RUBIX_PRACTICE (mode);

  drop_hint (self);
  self->status.is_done = FALSE;
  self->status.color = rubix_learner_get_first_color (get_parts (self)->learner, NULL);
  rubix_start_exercise (mode, made_cb);
  return TRUE;
}

static gboolean
rubix_practice_is_under_way (RubixLearnMode *mode)
{
  return !RUBIX_PRACTICE (mode)->status.is_done &&
         rubix_document_count_done (rubix_learn_mode_get_document (mode)) > 1;
}

/* Not every rotation has a key, and making one for the learner solves nothing. */
static void
take_grip (RubixPractice *self)
{
  const RubixMove move =
      self->status.help == RUBIX_HELP_MOVES ? self->status.hint->next : (RubixMove){ 0 };

  if (move.amount != 0 &&
      rubix_puzzle_is_rotation (rubix_state_get_puzzle (get_state (self)), move))
    RUBIX_MODE_GET_CLASS (self)->filter_move (RUBIX_MODE (self), move);
}

/* After the last stage this does nothing, so that one press too many cannot reach the keys of play.
 */
static void
rubix_practice_next (RubixMode *mode)
{
  RubixPractice *self = RUBIX_PRACTICE (mode);
  RubixSubject subject = *get_subject (self);

  if (!self->status.is_done) {
    take_grip (self);
  } else if (subject.set != NULL ||
             ++subject.stage < rubix_course_info_count_stages (subject.course)) {
    rubix_learn_mode_go_on (RUBIX_LEARN_MODE (self), subject, RUBIX_MODE_PRACTICE, NULL);
  }
}

static void
rubix_practice_describe (RubixLearnMode *mode, RubixLearnCard *card)
{
  rubix_practice_status_describe (&RUBIX_PRACTICE (mode)->status, mode, card);
}

static gboolean
run_again (const RubixCall *call, GError **error)
{
  if (!rubix_learn_mode_is_waiting (RUBIX_LEARN_MODE (call->mode)))
    start_over (RUBIX_PRACTICE (call->mode));
  return TRUE;
}

static gboolean
run_another (const RubixCall *call, GError **error)
{
  return rubix_mode_switch (call->mode, RUBIX_MODE_PRACTICE, NULL, error);
}

/* clang-format off */
static const RubixCommand commands[] = {
  { "again", NULL, NULL, RUBIX_SECTION_LEARNING, N_("Start this exercise over"), run_again, rubix_call_is_in_mode },
  { "another", NULL, NULL, RUBIX_SECTION_LEARNING, N_("Practice the same on another state"), run_another, rubix_call_is_in_mode },
  { NULL },
};
/* clang-format on */

static void
rubix_practice_finalize (GObject *object)
{
  clear_exercise (RUBIX_PRACTICE (object));
  G_OBJECT_CLASS (rubix_practice_parent_class)->finalize (object);
}

static void
rubix_practice_class_init (RubixPracticeClass *klass)
{
  RubixModeClass *mode_class = RUBIX_MODE_CLASS (klass);
  RubixLearnModeClass *learn_class = RUBIX_LEARN_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_practice_finalize;
  mode_class->id = RUBIX_MODE_PRACTICE;
  mode_class->commands = commands;
  mode_class->next = rubix_practice_next;
  mode_class->hint = rubix_practice_hint;
  learn_class->begin = rubix_practice_begin;
  learn_class->is_under_way = rubix_practice_is_under_way;
  learn_class->describe = rubix_practice_describe;
  learn_class->moved = rubix_practice_moved;
  learn_class->takes_turns = TRUE;
}

static void
rubix_practice_init (RubixPractice *self)
{
}
