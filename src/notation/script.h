#pragma once

/* A script is an algorithm as someone wrote it, with its brackets and comments.
 * docs/notation.md describes the language. */

#include "notation/algorithm.h"
#include "notation/reading.h"
#include "notation/span.h"

typedef struct RubixScript RubixScript;

/* Checks the length of the expansion without making it. An error gives the line, the column and
 * how to fix it. @fault, if given, receives the span of the text at fault. */
RubixScript *rubix_script_parse (const RubixPuzzle *puzzle, const char *text, RubixReading *reading,
                                 RubixSpan *fault, GError **error);
/* The same without the comments and the layout, for a script that will only be expanded. */
RubixScript *rubix_script_parse_moves (const RubixPuzzle *puzzle, const char *text,
                                       RubixReading *reading, GError **error);

/* A script for rubix_script_expand_list(), where a comma outside brackets separates algorithms. */
RubixScript *rubix_script_parse_list (const RubixPuzzle *puzzle, const char *text,
                                      RubixReading *reading, GError **error);
void rubix_script_free (RubixScript *self);

/* @sources, if given, receives a RubixSpan for each move: where it was written. */
RubixAlgorithm *rubix_script_expand (const RubixScript *self, GArray *sources);

/* The algorithms between the commas that are outside all brackets. */
GPtrArray *rubix_script_expand_list (const RubixScript *self);

/* How many moves of the expansion are played when the move at @offset in the text has first been
 * made. @sources comes from rubix_script_expand(). */
guint rubix_script_count_moves_to (const GArray *sources, guint offset);

typedef enum {
  RUBIX_REWRITE_INVERT = 1 << 0,
  RUBIX_REWRITE_MIRROR = 1 << 1,
  RUBIX_REWRITE_PORTABLE = 1 << 2, /* only what Twizzle reads */
} RubixRewrite;

/* Tidy text that keeps the brackets, lines and comments. @how is any of the flags above. */
char *rubix_script_rewrite (const RubixScript *self, RubixRewrite how);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixScript, rubix_script_free)
