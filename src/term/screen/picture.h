#pragma once

/* The game's puzzle on the screen: as a solid, as a net or as both. It remembers where it last drew
 * them, so that the pointer can turn, orbit and scroll. */

#include "game/game.h"
#include "term/draw/canvas.h"
#include "term/screen/input.h"

typedef struct RubixScreenPicture RubixScreenPicture;

RubixScreenPicture *rubix_screen_picture_new (RubixGame *game, RubixColorDepth depth);

/* Forgets the scrolling, for another puzzle. Free the picture with g_free(). */
void rubix_screen_picture_reset (RubixScreenPicture *self);

RubixTermColors rubix_screen_picture_mix_inks (const RubixScreenPicture *self);

/* Where the whole puzzle is too small to read beside an arrow, the picture shows the side to turn
 * instead, unless it is to stay whole. */
void rubix_screen_picture_keep_whole (RubixScreenPicture *self, gboolean stays_whole);

/* @area starts at the top left. It gets a solid only if that could be read at the @usual_height. */
void rubix_screen_picture_draw (RubixScreenPicture *self, RubixCanvas *canvas, RubixArea area,
                                int usual_height);

/* Whether the last drawing had a solid, and whether it was of a net with more to show. */
gboolean rubix_screen_picture_has_solid (const RubixScreenPicture *self);
gboolean rubix_screen_picture_scrolls (const RubixScreenPicture *self);

/* Takes the pointer, and the arrow keys if there is only a net to scroll. Returns whether it did.
 */
gboolean rubix_screen_picture_handle (RubixScreenPicture *self, const RubixInput *input);
