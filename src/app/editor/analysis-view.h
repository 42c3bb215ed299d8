#pragma once

/* Shows in a label what an algorithm does: its order and its cycles. */

#include <gtk/gtk.h>

#include "notation/algorithm.h"

/* Analyzes @moves on a worker thread, and then shows the result in @label, unless it has been
 * asked for something else since. NULL @moves clear it. */
void rubix_analysis_view_show (GtkLabel *label, const RubixPuzzle *puzzle,
                               const RubixAlgorithm *moves);
