#pragma once

/* The courses that there are: one for each method and kind of puzzle that is taught in stages. */

#include "solve/lessons/course.h"
#include "solve/lessons/library/library.h"
#include "solve/method.h"

/* The words are translated. */
typedef struct {
  const char *id;           /* for the command `course`: "3x3x3 cfop" */
  const char *puzzle_title; /* "3×3×3", or "4×4×4, 6×6×6…" */
  const char *title, *summary;
  const RubixPuzzle *puzzle; /* that it is usually learned on */
  const RubixMethodInfo *info;
  const RubixMethod *method;
} RubixCourseInfo;

/* Those of one puzzle are neighbors, the easiest first. They end with one that has no id. */
const RubixCourseInfo *rubix_courses_list (void);

/* The first course by @method for @puzzle, or NULL. Either may be NULL, which stands for any. */
const RubixCourseInfo *rubix_courses_find (const RubixPuzzle *puzzle, const char *method);

/* The course on whose sheet @set is. */
const RubixCourseInfo *rubix_courses_find_for_set (const RubixCaseSet *set);

guint rubix_course_info_count_stages (const RubixCourseInfo *self);
const RubixStage *rubix_course_info_get_stage (const RubixCourseInfo *self, guint stage);
