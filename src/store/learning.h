#pragma once

/* What the learner has done: the stages practiced, the cases learned, and their own algorithms. It
 * is kept in one file, which the window and the terminal may both change. */

#include <glib-object.h>

/* A course's introduction is counted as a stage of this name. */
#define RUBIX_INTRODUCTION "introduction"

/* One stage of one course, by the names that scripts use. */
typedef struct {
  const char *method, *puzzle, *stage;
} RubixTopic;

/* How often a stage was begun, how often finished, and how many of those times with no hint. */
typedef struct {
  guint n_practiced, n_finished, n_unaided;
} RubixTally;

#define RUBIX_TYPE_LEARNING (rubix_learning_get_type ())
G_DECLARE_FINAL_TYPE (RubixLearning, rubix_learning, RUBIX, LEARNING, GObject)

/* Starts empty, and touches no file until it is loaded. Emits "changed", with no arguments. */
RubixLearning *rubix_learning_new (void);

/* Reads the user's file, to which every change goes from now on. Loading again brings in what
 * another copy of Rubix has written. A missing file is no error. A damaged or newer one is named,
 * and is never overwritten. */
gboolean rubix_learning_load (RubixLearning *self, GError **error);

/* The course that was last chosen, or NULL. */
char *rubix_learning_dup_course (RubixLearning *self);
RubixTally rubix_learning_get_tally (RubixLearning *self, RubixTopic topic);
gboolean rubix_learning_is_learned (RubixLearning *self, const char *case_name);

/* The text of the learner's own algorithm, or NULL. It lasts until the next change. */
const char *rubix_learning_get_algorithm (RubixLearning *self, const char *case_name);

/* Those that pass the library's check, by their cases' names, for a RubixRequest. The table never
 * changes, so any thread may read it. */
GHashTable *rubix_learning_ref_algorithms (RubixLearning *self);

/* If the file cannot be written, these fail with the change in effect. It is saved with the next
 * change that can be. */
gboolean rubix_learning_set_course (RubixLearning *self, const char *course, GError **error);
gboolean rubix_learning_count_practice (RubixLearning *self, RubixTopic topic, GError **error);
gboolean rubix_learning_count_finish (RubixLearning *self, RubixTopic topic, gboolean unaided,
                                      GError **error);
gboolean rubix_learning_set_learned (RubixLearning *self, const char *case_name, gboolean learned,
                                     GError **error);
/* The caller checks @text with rubix_case_set_check(). NULL goes back to the library's. */
gboolean rubix_learning_set_algorithm (RubixLearning *self, const char *case_name, const char *text,
                                       GError **error);
