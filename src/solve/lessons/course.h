#pragma once

/* A course is a human method for one kind of puzzle, as a table of stages. Lessons, practice and
 * the review of a solve all read it. The first layer is always built at the bottom. */

#include "search/request.h"
#include "solve/lessons/stage.h"
#include "solve/solution.h"

typedef struct {
  const char *puzzle; /* the one that it is usually learned on */

  /* A mask that must match before the first step, as it can in some grip. Without one, fixed
   * centers settle which color belongs to which face, and any other puzzle may be solved in any
   * grip. */
  const char *anchor;

  /* How to hold the puzzle at first, where "put the white face at the bottom" would mislead. It is
   * to be translated, and filled in as a cue is. */
  const char *opening;

  const RubixStage *stages[16]; /* they end with NULL */
} RubixCourse;

guint rubix_course_count_stages (const RubixCourse *self);

/* RUBIX_NONE if it has no stage of that name. */
guint rubix_course_find_stage (const RubixCourse *self, const char *name);

/* What the first @n_stages build together. */
RubixMask rubix_course_get_goal (const RubixCourse *self, const RubixFacelets *facelets,
                                 guint n_stages);

/* A way to look at a state: the grip to take, and then the face that each color belongs to. */
typedef struct {
  const RubixCourse *course;
  guint grip;
  RubixScheme scheme;
  guint n_stages, n_places; /* that are done, and of the next stage */
} RubixOutset;

/* Every RubixOutset that has @color at the bottom, or with RUBIX_NONE any color. Those with the
 * most done come first, and then those with the fewest rotations. */
GArray *rubix_course_list_outsets (const RubixCourse *self, const RubixState *state, guint color);

/* The same for any color, in no order and with no places counted, which is many times quicker. */
GArray *rubix_course_survey (const RubixCourse *self, const RubixState *state);

/* How many of its stages @state has behind it, on any color and in any grip. */
guint rubix_course_count_done (const RubixCourse *self, const RubixState *state);

/* Writes the lesson, from the first outset that has the request's color at the bottom. */
gboolean rubix_course_teach (const RubixCourse *self, const RubixRequest *request,
                             RubixSolution *solution, GError **error);

/* Begins a lesson from @outset, with the step that puts the first color at the bottom. */
RubixLesson rubix_outset_begin_lesson (const RubixOutset *self, const RubixRequest *request,
                                       RubixSolution *solution);

/* A picture of the goal of @stage: the solved puzzle with @color at the bottom, on which the
 * stickers that do not matter yet are RUBIX_BLANK. */
RubixState *rubix_course_draw_goal (const RubixCourse *self, const RubixPuzzle *puzzle, guint stage,
                                    guint color);
