#pragma once

/* The words that other timers have for events and puzzles. */

#include <glib.h>

typedef struct {
  const char *event;
  const char *cases;  /* the set that these scrambles train, or NULL */
  const char *words;  /* with spaces between them. The first is the scramble type for csTimer */
  const char *replay; /* csTimer's name for the puzzle in a record of moves, or NULL */
} RubixPuzzleType;

/* NULL if no timer is known to use @word for a puzzle of ours. */
const RubixPuzzleType *rubix_puzzle_type_find (const char *word);

/* What is nearest in csTimer to a session of @event and @cases, which may be NULL. */
const RubixPuzzleType *rubix_puzzle_type_choose (const char *event, const char *cases);

char *rubix_puzzle_type_dup_scramble_type (const RubixPuzzleType *self);
