#pragma once

/* The words that cubers write among their moves. Each function that finds its word at *@cursor, in
 * any case, steps past it. */

#include "notation/parser/dialect.h"

/* A trigger, which is a short algorithm with a name, such as "sexy". Returns its plain moves, or
 * NULL. */
const char *rubix_lex_trigger (const char **cursor, RubixFamily family);

/* Whether those @moves solve a case of the last layer, which shares their name. */
gboolean rubix_trigger_is_case (const char *moves);

/* The name of a stage of a solve, such as "cross", "OLL" or "2nd pair". */
gboolean rubix_lex_stage (const char **cursor);

/* A common heading for a line of moves, such as "Scramble". */
gboolean rubix_lex_heading (const char **cursor);
