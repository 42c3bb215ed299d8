#pragma once

/* What the Learn view lists, translated. Each "line" is for rubix_command_run_line(). */

#include "game/learn/learner.h"

/* An algorithm that a stage needs. Its line plays it on the puzzle. */
typedef struct {
  char *name, *moves, *line;
} RubixUnitAlgorithm;

/* A unit of a course: the introduction, or a stage. */
typedef struct {
  const char *name; /* "intro", or the stage's */
  guint stage;      /* its number; RUBIX_NONE for the introduction */
  const char *title, *idea;
  char *progress; /* "Begun", "Done 3 times without hints"; empty at first */
  gboolean is_done, is_next;

  char *line;         /* starts the introduction, or practice */
  char *example_line; /* shows the stage being solved; NULL for the introduction */
  char *goal_line;    /* shows its goal on the puzzle; the same */

  RubixState *goal;   /* a picture with blanks; the solved puzzle for the introduction */
  GArray *algorithms; /* RubixUnitAlgorithms. Empty where the library has them instead */
  GPtrArray *sets;    /* the library's RubixCaseSets that belong to the stage */
} RubixUnit;

typedef struct {
  const RubixCourseInfo *course;
  RubixPalette palette; /* for the goals */
  guint color;          /* at their bottom */
  GArray *units;        /* RubixUnits, the introduction first */
  char *next_label;     /* for the command `continue`: "Start the Course", "Continue: The cross" */
} RubixCourseOutline;

RubixCourseOutline *rubix_course_outline_new (RubixLearner *learner, const RubixCourseInfo *course);
void rubix_course_outline_free (RubixCourseOutline *self);

/* "Not started", "3 of 8 done" or "Finished". @fraction, if given, receives the same from 0 to 1.
 */
char *rubix_outline_describe_course (RubixLearner *learner, const RubixCourseInfo *course,
                                     double *fraction);

/* "57 cases" or "12 of 57 learned". */
char *rubix_outline_describe_set (RubixLearner *learner, const RubixCaseSet *set, double *fraction);

/* A report with a line for each set; or for each case of @set; or for @only, if that is given. */
char *rubix_outline_list_cases (RubixLearner *learner, const RubixCaseSet *set,
                                const RubixCase *only);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixCourseOutline, rubix_course_outline_free)
