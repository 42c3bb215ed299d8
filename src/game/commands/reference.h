#pragma once

/* The list of keys and gestures that both front ends show, from the keys as they are bound now. */

#include "game/game.h"

typedef struct {
  char *input;
  char *meaning; /* NULL in a heading */
} RubixReferenceRow;

typedef enum {
  RUBIX_REFERENCE_SIDEBAR,  /* the pointer, turns and the game, with no headings */
  RUBIX_REFERENCE_TERMINAL, /* everything, but for keys that a terminal cannot send */
} RubixReferenceStyle;

/* An array of RubixReferenceRow, which frees its strings. */
GArray *rubix_reference_list (RubixGame *game, RubixReferenceStyle style);
void rubix_reference_add (GArray *rows, const char *input, const char *meaning);

/* The labels of at most @most of the keys for the command @line. */
char *rubix_reference_name_keys (RubixGame *game, const char *line, RubixReferenceStyle style,
                                 guint most);

/* A key to show on the puzzle, at the end of the axis that it turns. */
typedef struct {
  char letter;
  double x, y; /* in the view's pixels */
} RubixKeyHint;

/* The keys that work now, for the ends that @view can see. Returns how many there are. */
guint rubix_reference_list_hints (RubixGame *game, const RubixView *view,
                                  RubixKeyHint hints[2 * RUBIX_MAX_AXES]);
