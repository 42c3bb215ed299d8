#pragma once

/* An opening is plain turns that bring matching pieces together, as block building does, and so
 * leave less for the macros to do. */

#include <gio/gio.h>

#include "solve/general/word.h"

/* An array of words in the turns of @sub: the empty one, and the best few of each length. */
GPtrArray *rubix_list_openings (const RubixSubpuzzle *sub, const RubixState *state,
                                GCancellable *cancellable);
