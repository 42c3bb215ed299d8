#pragma once

/* Where the stages of a method end in somebody's solve, on any puzzle that has a course. */

#include "solve/lessons/course.h"

#define RUBIX_STAGE_UNFINISHED G_MAXUINT

typedef struct {
  const RubixCourse *course; /* NULL if the solve follows none */

  /* After how many moves each of its stages was first done, or RUBIX_STAGE_UNFINISHED. */
  guint ends[G_N_ELEMENTS (((RubixCourse *) NULL)->stages)];
} RubixStageEnds;

/* A 3×3×3 is read as its review would be. Any other puzzle goes by the course that divides the
 * solve most finely, on whichever color fits best. A solve that is too long to review follows none.
 * @start must be a state that can be solved. */
RubixStageEnds rubix_stage_ends_find (const RubixState *start, const RubixAlgorithm *moves);
