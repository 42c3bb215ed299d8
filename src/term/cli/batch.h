#pragma once

/* Runs a verb on each line of standard input, and keeps the results in the same order. */

#include "term/cli/output.h"

typedef gboolean RubixTextFunc (const char *text, gpointer data, GError **error);

/* Calls @func on up to @n_workers lines at once, or with 0 on this thread, and prints its refusals.
 * The lines of a pasted state of @puzzle count as one. Fails only if the input or the output does.
 */
gboolean rubix_batch_run (RubixOutput *output, const RubixPuzzle *puzzle, guint n_workers,
                          RubixTextFunc *func, gpointer data, GError **error);

/* For a @func that runs on a worker: whether the input ends with no other item. It waits only a
 * moment for that, so a program that converses a line at a time has many. */
gboolean rubix_batch_has_one_item (void);

/* For the same, once for each item: its share of @n_workers threads, until it returns. That is more
 * than one if few other items are left, or come within the @patience. */
guint rubix_batch_claim_threads (GTimeSpan patience);
