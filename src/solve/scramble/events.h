#pragma once

/* The events of the World Cube Association, and their scrambles. How to hold the puzzle for one is
 * told by start-grip.h. */

#include "solve/scramble/scramble.h"

/* For one attempt at Multi-Blind. The regulations set only the least. */
#define RUBIX_MIN_ATTEMPT_CUBES 2
#define RUBIX_MAX_ATTEMPT_CUBES 200

typedef enum {
  RUBIX_EVENT_SPEED, /* the only kind with inspection */
  RUBIX_EVENT_BLINDFOLDED,
  RUBIX_EVENT_FEWEST_MOVES,
} RubixEventKind;

typedef struct {
  const char *id;
  const char *title;  /* to be translated */
  const char *puzzle; /* its name in the catalog */
  RubixScrambleFunc *scramble;
  RubixEventKind kind;
  gboolean has_several_cubes; /* in one attempt, each with a scramble of its own */
  gboolean is_retired;
} RubixEvent;

/* In the order of the WCA's own lists, and ending with a NULL id. */
const RubixEvent *rubix_event_list (void);

/* The event with this @id, in any case. Refuses any other text. */
const RubixEvent *rubix_event_find (const char *id, GError **error);

/* The event in which @puzzle is simply solved for speed, or NULL if it has none. */
const RubixEvent *rubix_event_find_for_puzzle (const RubixPuzzle *puzzle);
