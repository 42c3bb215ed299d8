#pragma once

/* A set with its masks and moves parsed. It lasts as long as the process, and any thread may read
 * it. */

#include "engine/shapes/cuboid/cuboid.h"
#include "solve/lessons/library/library.h"

typedef struct {
  const RubixLook *source;
  RubixMask kept, goal; /* the second includes the first */
  RubixAim aim;
} RubixIndexedLook;

typedef struct {
  const RubixCase *row;
  const RubixIndexedLook *look;
  RubixAlgorithm *moves;
} RubixIndexedCase;

typedef struct {
  RubixFacelets *facelets;
  RubixLineUps line_ups;
  RubixIndexedLook looks[RUBIX_MAX_LOOKS];
  RubixIndexedCase *cases;
  guint n_looks, n_cases;
} RubixSetIndex;

const RubixSetIndex *rubix_case_set_get_index (const RubixCaseSet *self);

/* NULL if @row is not in the set. */
const RubixIndexedCase *rubix_set_index_find (const RubixSetIndex *self, const RubixCase *row);

/* The case of @look whose moves take @state to the goal, or NULL. */
const RubixIndexedCase *rubix_set_index_recognize (const RubixSetIndex *self,
                                                   const RubixIndexedLook *look,
                                                   const RubixState *state,
                                                   const RubixScheme *scheme);

/* Whether @row is one of the cases of @look. */
gboolean rubix_look_has_case (const RubixLook *self, const RubixCase *row);
