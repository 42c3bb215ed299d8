#pragma once

/* What every lesson must do, whatever its puzzle and method. */

#include "solve/solution.h"
#include "support.h"

/* Whether @state, in any grip, has what a stage builds. It should not use the lessons' masks. */
typedef gboolean TestGoal (const RubixState *state, guint first_color);

typedef struct {
  const char *name;
  TestGoal *goal;
} TestStage;

/* Set the first three fields. The rest add up over the lessons that have been checked. */
typedef struct {
  const char *method;
  const TestStage *stages;  /* they end with one that has no name */
  gboolean joins_rotations; /* a regrip may take more than one rotation */

  guint n_lessons, n_turns, n_steps, n_regrips, n_named_pieces;
  GHashTable *algorithms, *cases; /* sets of the names that were used */
} TestLessons;

void test_lessons_clear (TestLessons *self);

/* The lesson for @start in the standard colors, with no limits. */
RubixSolution *test_lessons_solve (const TestLessons *self, const RubixState *start, guint color);

/* Each stage of @lesson reaches its goal and keeps the earlier ones, and has steps only if there is
 * something to do. Each step has its words, and the pieces that they name are lit and are where
 * they say. A regrip is a step of its own, and a turn follows it. */
void test_lessons_check (TestLessons *self, const RubixSolution *lesson, const RubixState *start,
                         guint color);

/* Both of those. */
void test_lessons_teach (TestLessons *self, const RubixState *start, guint color);

/* Teaches @n_states well-mixed ones on each color in turn, and returns their mean turns. */
double test_lessons_measure (TestLessons *self, const char *puzzle, guint n_states);

/* Follows only the first step of each lesson, and asks again in a random grip, as hints do. That
 * must solve each of @n_states. */
void test_lessons_resume (TestLessons *self, const char *puzzle, guint n_states);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TestLessons, test_lessons_clear)
