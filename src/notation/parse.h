#pragma once

/* Goes from text to moves, or to other text, in one call. Use script.h to keep the parsed text. */

#include "notation/script.h"

/* Parses a script and expands it. */
RubixAlgorithm *rubix_algorithm_read (const RubixPuzzle *puzzle, const char *text,
                                      RubixReading *reading, GError **error);

/* The same for text that Rubix wrote, which needs no notes. */
RubixAlgorithm *rubix_algorithm_parse (const RubixPuzzle *puzzle, const char *text, GError **error);

/* Parses algorithms with commas between them, in angle brackets or not. */
GPtrArray *rubix_algorithm_parse_list (const RubixPuzzle *puzzle, const char *text,
                                       RubixReading *reading, GError **error);

/* Parses a script and rewrites it. */
char *rubix_algorithm_rewrite (const RubixPuzzle *puzzle, const char *text, RubixReading *reading,
                               RubixRewrite how, GError **error);
