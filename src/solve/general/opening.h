#pragma once

/* Plain turns that build blocks, which leave less for the macros to do. */

#include <gio/gio.h>

#include "solve/general/word.h"

/* An array of words in the turns of @part: the empty one, and the best few of each length. */
GPtrArray *rubix_list_openings (const RubixPart *part, const RubixState *state,
                                GCancellable *cancellable);
