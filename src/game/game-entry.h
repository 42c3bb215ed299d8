#pragma once

/* Entering the colors of a real puzzle. The draft is kept, and saved, until it is done. */

#include "game/game.h"
#include "game/modes/draft-editor.h"

/* Goes on with the draft, or starts a blank one. */
void rubix_game_begin_entry (RubixGame *self);

/* The same, filled in with @colors that may have mistakes and gaps, and checked if they are whole.
 */
void rubix_game_load_colors (RubixGame *self, const RubixDraft *colors);

/* NULL unless colors are being entered. Whoever changes it calls rubix_game_draft_changed(). */
RubixDraftEditor *rubix_game_get_draft (RubixGame *self);
void rubix_game_draft_changed (RubixGame *self);

/* The color that a click paints. With RUBIX_NONE, each click gives the next in the rainbow. */
guint rubix_game_get_brush (RubixGame *self);
void rubix_game_set_brush (RubixGame *self, guint color);

/* Takes up @color, or puts it down if it is the brush already. */
void rubix_game_toggle_brush (RubixGame *self, guint color);

/* A click on @sticker, or a drag onto it. */
void rubix_game_touch (RubixGame *self, guint sticker, gboolean dragged);

/* Checks the draft. If it can be solved, it becomes the state and the guide starts. */
gboolean rubix_game_finish_entry (RubixGame *self, GError **error);
