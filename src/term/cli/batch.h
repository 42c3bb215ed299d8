#pragma once

/* Runs a verb on each line of standard input, and keeps the results in the same order. */

#include "term/cli/output.h"

typedef gboolean RubixTextFunc (const char *text, gpointer data, GError **error);

/* Calls @func on up to @n_workers lines at once, and prints its refusals. The lines of a pasted
 * state of @puzzle count as one. Fails only if the input or the output does. */
gboolean rubix_batch_run (RubixOutput *output, const RubixPuzzle *puzzle, guint n_workers,
                          RubixTextFunc *func, gpointer data, GError **error);
