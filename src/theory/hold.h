#pragma once

/* How a person can tell which way they are holding a puzzle. */

#include "engine/state.h"

/* Whether every face has a center that no turn can move relative to the others. If so, @centers
 * receives their stickers, by face. */
gboolean rubix_puzzle_find_centers (const RubixPuzzle *puzzle, guint centers[RUBIX_MAX_FACES]);

/* The face that looks most nearly in @direction. */
guint rubix_puzzle_find_face (const RubixPuzzle *puzzle, RubixVector direction);

/* The piece of the front face that tells one grip from another, unless the centers do. */
typedef enum {
  RUBIX_HOLD_BY_CENTERS,
  RUBIX_HOLD_BY_CORNER, /* the upper right one */
  RUBIX_HOLD_BY_PEAK,   /* the upper corner of a triangle that points up */
  RUBIX_HOLD_BY_EDGE,   /* the upper one */
  RUBIX_HOLD_BY_NOTHING,
} RubixHoldKind;

typedef struct {
  RubixHoldKind kind;
  guint beside, front; /* stickers; the first is on top, or on the right of a peak */
} RubixHold;

RubixHold rubix_puzzle_get_hold (const RubixPuzzle *puzzle);

/* "Hold the puzzle with yellow on top and green in front." The colors are named by nouns. */
char *rubix_hold_describe (const RubixHold *self, const RubixState *state,
                           const char *const *color_names);

/* "yellow on top, green in front", or NULL if the puzzle has nothing to go by. */
char *rubix_hold_summarize (const RubixHold *self, const RubixState *state,
                            const char *const *color_names);
