#pragma once

/* Joins many links of the bars for next to nothing, by changing what their own slices do in the
 * moves that came before. */

#include <gio/gio.h>

#include "solve/big-cube/bars.h"
#include "solve/insertion/word.h"

/* Puts turns of the bars' slices among @moves, and updates @state, which they lead to. @work is in
 * pieces looked at. If canceled, it stops early with what it has. */
void rubix_bars_anneal (const RubixBars *bars, RubixState *state, RubixSkeleton *moves, double work,
                        GRand *random, GCancellable *cancellable);
