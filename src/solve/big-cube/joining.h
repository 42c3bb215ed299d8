#pragma once

/* Gives each bar one color, by brackets. */

#include <gio/gio.h>

#include "solve/big-cube/bars.h"
#include "solve/insertion/word.h"

/* Makes turns on @state that do this, and appends them to @moves. To the layers inside the bars
 * they are only turns of faces. @width is that of the beam. If canceled, it stops early. */
void rubix_bars_join (const RubixBars *bars, RubixState *state, RubixSkeleton *moves, guint width,
                      GCancellable *cancellable);
