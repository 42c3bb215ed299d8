#pragma once

/* A scheme says which face each color belongs on. Real puzzles differ in this. */

#include "engine/state.h"

typedef struct {
  guint8 faces[RUBIX_MAX_FACES]; /* by color */
} RubixScheme;

/* The scheme that most of the corners agree with, and the usual one if that is as good. The
 * state must have the right counts of colors. */
RubixScheme rubix_scheme_deduce (const RubixState *state);

/* Whether all the corners agree on one. This is far quicker to deny than a majority is to find. */
gboolean rubix_scheme_is_unanimous (const RubixState *state);

/* The scheme of the fixed centers, if every face has one and the pieces agree. Otherwise the
 * deduced one. */
RubixScheme rubix_scheme_as_held (const RubixState *state);

/* Refuses a piece that does not exist under @scheme, or that is there too often. */
gboolean rubix_scheme_check_pieces (const RubixScheme *self, const RubixState *state,
                                    GError **error);
