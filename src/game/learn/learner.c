#include "game/learn/learner.h"

struct _RubixLearner {
  GObject parent_instance;

  RubixDocument *document;
  RubixPreferences *preferences;
  RubixMessenger *messenger;

  RubixLearning *learning; /* NULL until it is needed */
  char *warning;           /* the latest about its file, which is not worth repeating */
  RubixLessonChoice choice;
  RubixSubject subject;

  RubixReconstruction solve;
  RubixReviewOutline *review;
};

G_DEFINE_FINAL_TYPE (RubixLearner, rubix_learner, G_TYPE_OBJECT)

static guint changed_signal, reviewed_signal;

static void
emit_changed (RubixLearner *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
warn (RubixLearner *self, const GError *error)
{
  if (error == NULL || g_strcmp0 (self->warning, error->message) == 0)
    return;
  g_free (self->warning);
  self->warning = g_strdup (error->message);
  rubix_messenger_send (self->messenger, RUBIX_MESSAGE_WARNING, error->message);
}

RubixLearning *
rubix_learner_get_learning (RubixLearner *self)
{
  g_autoptr (GError) error = NULL;

  if (self->learning == NULL) {
    self->learning = rubix_learning_new ();
    rubix_learning_load (self->learning, &error);
    g_signal_connect_object (self->learning, "changed", G_CALLBACK (emit_changed), self,
                             G_CONNECT_SWAPPED);
    warn (self, error);
  }
  return self->learning;
}

RubixLessonChoice *
rubix_learner_get_choice (RubixLearner *self)
{
  return &self->choice;
}

guint
rubix_learner_get_first_color (RubixLearner *self, const char *method)
{
  return rubix_lesson_choice_get_color (&self->choice, rubix_document_get_puzzle (self->document),
                                        rubix_document_get_palette (self->document), method);
}

RubixPalette
rubix_learner_get_palette (RubixLearner *self, const RubixPuzzle *puzzle, guint *bottom)
{
  const RubixPuzzle *open = rubix_document_get_puzzle (self->document);
  const gboolean is_open =
      open != NULL && g_str_equal (rubix_puzzle_get_name (open), rubix_puzzle_get_name (puzzle));
  const RubixPalette palette = is_open ? *rubix_document_get_palette (self->document)
                                       : rubix_palette_from_preferences (puzzle, self->preferences);
  const RubixLessonChoice usual = { 0 };

  if (bottom != NULL)
    *bottom =
        rubix_lesson_choice_get_color (is_open ? &self->choice : &usual, puzzle, &palette, NULL);
  return palette;
}

const RubixCourseInfo *
rubix_learner_get_course (RubixLearner *self)
{
  const RubixPuzzle *puzzle = rubix_document_get_puzzle (self->document);
  g_autofree char *chosen = rubix_learning_dup_course (rubix_learner_get_learning (self));
  const RubixCourseInfo *first = rubix_courses_find (puzzle, NULL);

  for (const RubixCourseInfo *course = rubix_courses_list (); course->id != NULL; course++)
    if (g_strcmp0 (course->id, chosen) == 0 &&
        (first == NULL || puzzle == NULL || course->method->applies_to (puzzle)))
      return course;
  return first != NULL ? first : rubix_courses_list ();
}

void
rubix_learner_set_course (RubixLearner *self, const RubixCourseInfo *course)
{
  g_autofree char *chosen = rubix_learning_dup_course (rubix_learner_get_learning (self));
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (chosen, course->id) != 0)
    rubix_learning_set_course (self->learning, course->id, &error);
  warn (self, error);
}

const RubixPuzzle *
rubix_learner_choose_puzzle (RubixLearner *self, const RubixCourseInfo *course)
{
  const RubixPuzzle *open = rubix_document_get_puzzle (self->document);

  return open != NULL && course->method->applies_to (open) ? open : course->puzzle;
}

RubixSubject
rubix_learner_get_subject (RubixLearner *self)
{
  return self->subject;
}

void
rubix_learner_set_subject (RubixLearner *self, RubixSubject subject)
{
  self->subject = subject;
}

static RubixTopic
get_topic (const RubixCourseInfo *course, guint stage)
{
  return (RubixTopic){ course->info->name, rubix_puzzle_get_name (course->puzzle),
                       stage != RUBIX_NONE ? rubix_course_info_get_stage (course, stage)->name
                                           : RUBIX_INTRODUCTION };
}

RubixTally
rubix_learner_get_tally (RubixLearner *self, const RubixCourseInfo *course, guint stage)
{
  return rubix_learning_get_tally (rubix_learner_get_learning (self), get_topic (course, stage));
}

void
rubix_learner_count_practice (RubixLearner *self, const RubixCourseInfo *course, guint stage)
{
  g_autoptr (GError) error = NULL;

  rubix_learning_count_practice (rubix_learner_get_learning (self), get_topic (course, stage),
                                 &error);
  warn (self, error);
}

void
rubix_learner_count_finish (RubixLearner *self, const RubixCourseInfo *course, guint stage,
                            gboolean unaided)
{
  g_autoptr (GError) error = NULL;

  rubix_learning_count_finish (rubix_learner_get_learning (self), get_topic (course, stage),
                               unaided, &error);
  warn (self, error);
}

guint
rubix_learner_find_next_stage (RubixLearner *self, const RubixCourseInfo *course)
{
  const guint n_stages = rubix_course_info_count_stages (course);
  guint next = rubix_learner_get_tally (self, course, RUBIX_NONE).n_finished > 0 ? 0 : RUBIX_NONE;
  guint weakest = 0;
  guint64 least = G_MAXUINT64;

  for (guint stage = 0; stage < n_stages; stage++) {
    const RubixTally tally = rubix_learner_get_tally (self, course, stage);
    const guint64 skill = (guint64) tally.n_unaided + (tally.n_finished > 0 ? 1 : 0);

    if (tally.n_finished > 0)
      next = stage + 1;
    if (skill < least) {
      least = skill;
      weakest = stage;
    }
  }
  return next == n_stages ? weakest : next;
}

gboolean
rubix_learner_has_learned (RubixLearner *self, const RubixCase *row)
{
  return rubix_learning_is_learned (rubix_learner_get_learning (self), row->name);
}

/* The file may have been edited by hand, so what it has must pass the check again. */
gboolean
rubix_learner_has_own_moves (RubixLearner *self, const RubixCase *row)
{
  const char *own =
      row->name != NULL
          ? rubix_learning_get_algorithm (rubix_learner_get_learning (self), row->name)
          : NULL;
  const RubixCase *found = NULL;
  const RubixCaseSet *set = own != NULL ? rubix_library_find (row->name, &found, NULL) : NULL;
  gboolean is_own = FALSE;

  if (found != NULL)
    rubix_algorithm_free (rubix_case_set_dup_moves (set, found, own, &is_own));
  return is_own;
}

const char *
rubix_learner_get_moves (RubixLearner *self, const RubixCase *row)
{
  return rubix_learner_has_own_moves (self, row)
             ? rubix_learning_get_algorithm (self->learning, row->name)
             : row->moves;
}

gboolean
rubix_learner_review (RubixLearner *self, RubixReconstruction *solve, const char *method,
                      GError **error)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (solve->start);
  const RubixPalette palette = rubix_learner_get_palette (self, puzzle, NULL);
  g_autoptr (RubixReview) review = rubix_review_new (solve->start, solve->moves, method, error);

  if (review == NULL)
    return FALSE;
  rubix_reconstruction_clear (&self->solve);
  self->solve =
      (RubixReconstruction){ g_steal_pointer (&solve->start), g_steal_pointer (&solve->moves) };
  g_clear_pointer (&self->review, rubix_review_outline_free);
  self->review = rubix_review_outline_new (review, puzzle, &palette, self->solve.moves);
  g_signal_emit (self, reviewed_signal, 0);
  return TRUE;
}

const RubixReviewOutline *
rubix_learner_get_review (RubixLearner *self)
{
  return self->review;
}

const RubixReconstruction *
rubix_learner_get_solve (RubixLearner *self)
{
  return self->review != NULL ? &self->solve : NULL;
}

static void
rubix_learner_finalize (GObject *object)
{
  RubixLearner *self = RUBIX_LEARNER (object);

  g_clear_object (&self->learning);
  g_free (self->warning);
  rubix_reconstruction_clear (&self->solve);
  g_clear_pointer (&self->review, rubix_review_outline_free);
  G_OBJECT_CLASS (rubix_learner_parent_class)->finalize (object);
}

static void
rubix_learner_class_init (RubixLearnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_learner_finalize;
  changed_signal = g_signal_new ("changed", RUBIX_TYPE_LEARNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  reviewed_signal = g_signal_new ("reviewed", RUBIX_TYPE_LEARNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
rubix_learner_init (RubixLearner *self)
{
}

/* Another puzzle may bring another course, and other colors bring other pictures. Opening a puzzle
 * notifies its palette too. */
RubixLearner *
rubix_learner_new (RubixDocument *document, RubixPreferences *preferences,
                   RubixMessenger *messenger)
{
  RubixLearner *self = g_object_new (RUBIX_TYPE_LEARNER, NULL);

  self->document = document;
  self->preferences = preferences;
  self->messenger = messenger;
  g_signal_connect_object (document, "notify::palette", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
