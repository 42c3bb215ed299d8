#pragma once

/* The list of keys and gestures that both front ends show, from the keys as they are bound now. */

#include "game/game.h"

typedef struct {
  char *input;
  char *meaning; /* NULL in a heading */
  GStrv keys; /* the labels that @input offers a choice of; NULL if it is not about single keys */
} RubixReferenceRow;

typedef enum {
  RUBIX_REFERENCE_SIDEBAR,  /* the pointer, turns and the game, with no headings */
  RUBIX_REFERENCE_DIALOG,   /* every key that works now; all rows but headings have @keys */
  RUBIX_REFERENCE_TERMINAL, /* those that a terminal can send, and the pointer */
} RubixReferenceStyle;

/* The order in which the window lists the keys of ordinary play. */
extern const RubixSection rubix_reference_sections[RUBIX_N_SECTIONS];

/* An array of RubixReferenceRow, which frees its strings. A mode's own keys come first. Where there
 * are headings, General is the last, so that a front end can add its keys to that. */
GArray *rubix_reference_list (RubixGame *game, RubixReferenceStyle style);
void rubix_reference_add (GArray *rows, const char *input, const char *meaning);

/* The labels of at most @most of the keys for the command @line: "Space or F2". */
char *rubix_reference_name_keys (RubixGame *game, const char *line, RubixReferenceStyle style,
                                 guint most);

/* What the command @line does. A key's turn is put into words if its name is not familiar. */
char *rubix_reference_describe (const RubixPuzzle *puzzle, const char *line);

/* A key to show on the puzzle, at the end of the axis that it turns. */
typedef struct {
  char letter;
  double x, y; /* in the view's pixels */
} RubixKeyHint;

/* The keys that work now, for the ends that @view can see. Returns how many there are. */
guint rubix_reference_list_hints (RubixGame *game, const RubixView *view,
                                  RubixKeyHint hints[2 * RUBIX_MAX_AXES]);
