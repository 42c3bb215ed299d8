#pragma once

/* A bidirectional search, for shortest solutions of subpuzzles with up to some 10¹¹ arrangements.
 * It needs no table built beforehand. */

#include <gio/gio.h>

#include "solve/general/word.h"

/* Turns that sort @homes, which must be possible. They are the fewest there can be, unless the
 * search would outgrow its memory. Returns NULL if canceled. */
RubixWord *rubix_search_bidirectionally (const RubixSubpuzzle *sub, const guint8 *homes,
                                         GCancellable *cancellable);
