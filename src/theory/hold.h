#pragma once

/* How a person can tell which way they are holding a puzzle. */

#include "engine/state.h"

/* Whether every face has a center that no turn can move relative to the others. If so, @centers
 * receives their stickers, by face. */
gboolean rubix_puzzle_find_centers (const RubixPuzzle *puzzle, guint centers[RUBIX_MAX_FACES]);

/* The face that looks most nearly in @direction. */
guint rubix_puzzle_find_face (const RubixPuzzle *puzzle, RubixVector direction);

typedef struct {
  guint top, front;    /* stickers */
  gboolean by_centers; /* or else by the piece at the top front right */
} RubixHold;

RubixHold rubix_puzzle_get_hold (const RubixPuzzle *puzzle);

/* "Hold the puzzle with yellow on top and green in front." */
char *rubix_hold_describe (const RubixHold *self, const RubixState *state,
                           const char *const *color_names);
