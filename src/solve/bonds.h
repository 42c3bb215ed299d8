#pragma once

/* A lightly mixed puzzle still has blocks of matching pieces, and the turns that join them again
 * tend to solve it. That reaches about twice as far as the shortcut, but can miss. */

#include "search/request.h"
#include "solve/insertion/word.h"

/* At most @max_length turns of @core that leave as many pieces of @state joined as a beam of this
 * @width finds. On a very large puzzle there are none. */
RubixWord *rubix_bonds_build (const RubixSubpuzzle *core, const RubixState *state, guint max_length,
                              guint width, GCancellable *cancellable);

/* At most @max_length turns that solve the request's state, from a beam of this @width. NULL if it
 * finds none, or is canceled. It is not for cuboids, and does not look at the request's goal. */
RubixAlgorithm *rubix_bonds_solve (const RubixRequest *request, guint max_length, guint width);
