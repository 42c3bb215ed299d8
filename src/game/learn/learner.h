#pragma once

/* The learner is the part of the game that knows which course is being taken, what has been
 * learned, and the latest review of a solve. Front ends read it, and change it by commands.
 *
 * Signals:
 *   "changed"   the course, the progress, a learned mark or an own algorithm
 *   "reviewed"  there is a new review */

#include "game/document.h"
#include "game/learn/choice.h"
#include "game/learn/courses.h"
#include "game/learn/reconstruction.h"
#include "game/learn/review-outline.h"
#include "game/messenger.h"
#include "store/learning.h"

/* What is being shown or practiced: a unit of a course, or something from the library. */
typedef struct {
  const RubixCourseInfo *course;
  guint stage;             /* RUBIX_NONE for the introduction, and in the library */
  const RubixCaseSet *set; /* NULL outside the library */
  const RubixCase *row;    /* a case of the set, an algorithm of the stage, or NULL */
} RubixSubject;

#define RUBIX_TYPE_LEARNER (rubix_learner_get_type ())
G_DECLARE_FINAL_TYPE (RubixLearner, rubix_learner, RUBIX, LEARNER, GObject)

/* It must not outlive the arguments. */
RubixLearner *rubix_learner_new (RubixDocument *document, RubixPreferences *preferences,
                                 RubixMessenger *messenger);

/* The user's file is read when it is first needed. What goes wrong with it is sent as a warning. */
RubixLearning *rubix_learner_get_learning (RubixLearner *self);

/* The guide changes and saves this. */
RubixLessonChoice *rubix_learner_get_choice (RubixLearner *self);

/* As rubix_lesson_choice_get_color(), for the game's puzzle. */
guint rubix_learner_get_first_color (RubixLearner *self, const char *method);

/* The colors that @puzzle has, or would have once opened. @bottom, if given, receives the one that
 * its first layer is pictured in. */
RubixPalette rubix_learner_get_palette (RubixLearner *self, const RubixPuzzle *puzzle,
                                        guint *bottom);

/* Courses. */

/* The course that was last chosen if it suits the game's puzzle, or else the first that does, or
 * else the first of all. Never NULL. */
const RubixCourseInfo *rubix_learner_get_course (RubixLearner *self);
void rubix_learner_set_course (RubixLearner *self, const RubixCourseInfo *course);

/* The game's puzzle if @course suits it, or else the course's own. */
const RubixPuzzle *rubix_learner_choose_puzzle (RubixLearner *self, const RubixCourseInfo *course);

/* The modes of the Learn view take this up when they are entered. At first it has no course. */
RubixSubject rubix_learner_get_subject (RubixLearner *self);
void rubix_learner_set_subject (RubixLearner *self, RubixSubject subject);

/* In these, a @stage of RUBIX_NONE is the introduction. */
RubixTally rubix_learner_get_tally (RubixLearner *self, const RubixCourseInfo *course, guint stage);
void rubix_learner_count_practice (RubixLearner *self, const RubixCourseInfo *course, guint stage);
void rubix_learner_count_finish (RubixLearner *self, const RubixCourseInfo *course, guint stage,
                                 gboolean unaided);

/* The stage after the farthest that is done. At the end of the course it is the one that has been
 * done least often without hints. */
guint rubix_learner_find_next_stage (RubixLearner *self, const RubixCourseInfo *course);

/* The library. */

gboolean rubix_learner_has_learned (RubixLearner *self, const RubixCase *row);
gboolean rubix_learner_has_own_moves (RubixLearner *self, const RubixCase *row);

/* The learner's own algorithm, or else the usual one. It lasts until the next change. */
const char *rubix_learner_get_moves (RubixLearner *self, const RubixCase *row);

/* Reviews. */

/* Takes over the parts of @solve if it succeeds. @method is as for rubix_review_new(). */
gboolean rubix_learner_review (RubixLearner *self, RubixReconstruction *solve, const char *method,
                               GError **error);

/* The latest review and its solve, or NULL. They last until the next. */
const RubixReviewOutline *rubix_learner_get_review (RubixLearner *self);
const RubixReconstruction *rubix_learner_get_solve (RubixLearner *self);
