#pragma once

/* How a lesson recognizes a case: it reads the cube by the names of its places.
 *
 * A place is named by its faces, as in "UFR", and a sticker by putting its own face first, so that
 * "FUR" is the front of that corner. A pattern is stickers or places with spaces between them. */

#include "engine/state.h"

typedef char RubixPlaceName[4];

/* The number of the sticker whose name @sticker starts with. */
guint rubix_sticker_locate (const RubixPuzzle *puzzle, const char *sticker);

/* The rest of @pattern after its first name. */
const char *rubix_pattern_skip_place (const char *pattern);

/* The color that lies opposite @color on the solved cube. */
guint rubix_color_find_opposite (const RubixState *state, guint color);

guint rubix_sticker_get_color (const RubixState *state, const char *sticker);

/* Where the piece with these colors is: @place receives the face that shows each. */
void rubix_piece_locate (const RubixState *state, const guint *colors, guint n_colors,
                         RubixPlaceName place);

/* Whether the stickers of @pattern all show @color, or with RUBIX_NONE any one color. */
gboolean rubix_pattern_shows (const RubixState *state, const char *pattern, guint color);

/* The fewest quarter turns of U or y after which that would be so, or RUBIX_NONE. */
guint rubix_pattern_seek (const RubixState *state, const char *pattern, guint color);

/* The quarter turns of U or y that take the place @from to the sides of @to, at any height. */
guint rubix_place_count_quarters (const char *from, const char *to);

/* Renames the places in @pattern to where that many quarter turns take them. */
void rubix_pattern_carry (char *pattern, guint quarters);
