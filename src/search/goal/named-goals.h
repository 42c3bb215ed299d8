#pragma once

/* The goals that cubers have names for. Each is meant in the present grip, with the first layer at
 * the bottom, and goes by the centers' colors if there are centers. */

#include "search/goal/goal.h"

/* What a named goal may ask about one sticker. */
typedef struct RubixSpot RubixSpot;

typedef enum {
  RUBIX_FITS_ANY,
  RUBIX_FITS_LAYERS, /* a puzzle with a top layer and a bottom layer */
  RUBIX_FITS_3X3X3,
} RubixGoalFit;

typedef struct {
  const char *name;
  const char *title; /* to be translated */
  RubixGoalFit fit;
  RubixFaceSet (*want) (const RubixSpot *spot);
} RubixNamedGoal;

/* They start with "solved", and end with one that has no name. */
const RubixNamedGoal *rubix_named_goals_list (void);

/* Ignores case and punctuation. NULL if there is none. */
const RubixNamedGoal *rubix_named_goal_find (const char *name);

/* Whether @puzzle has the pieces that it is about. */
gboolean rubix_named_goal_applies_to (const RubixNamedGoal *self, const RubixPuzzle *puzzle);

/* The names of those that apply to @puzzle, with commas. */
char *rubix_named_goals_describe (const RubixPuzzle *puzzle);

/* Its pattern on @puzzle, to which it must apply, in the usual scheme. */
RubixGoal *rubix_named_goal_draw (const RubixNamedGoal *self, const RubixPuzzle *puzzle);

/* The goal for @state as it is held, which is NULL for solved. */
RubixGoal *rubix_named_goal_resolve (const RubixNamedGoal *self, const RubixState *state);
