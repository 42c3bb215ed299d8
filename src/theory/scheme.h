#pragma once

/* Works out the color scheme of a state. Real puzzles differ in this. */

#include "theory/colors.h"

/* The scheme that most of the corners agree with, and the usual one if that is as good. The
 * state must have the right counts of colors. */
RubixScheme rubix_scheme_deduce (const RubixState *state);

/* Whether all the corners agree on one. This is far quicker to deny than a majority is to find. */
gboolean rubix_scheme_is_unanimous (const RubixState *state);

/* The scheme that the middle stickers of the faces show. Fails unless every color is on one. */
gboolean rubix_scheme_read_centers (const RubixState *state, RubixScheme *scheme);

/* The ways to exchange the faces of a solved puzzle that moves might bring about, as RubixSchemes:
 * its grips, their mirror images if no piece tells left from right, and if no piece joins two faces
 * every order of up to six. The first is the identity. */
GArray *rubix_solved_symmetries_list (const RubixPuzzle *puzzle);

/* Whether that list has them all. */
gboolean rubix_solved_symmetries_are_all (const RubixPuzzle *puzzle);

/* Refuses a piece that does not exist under @scheme, or that is there too often. */
gboolean rubix_scheme_check_pieces (const RubixScheme *self, const RubixState *state,
                                    GError **error);
