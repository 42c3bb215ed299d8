#pragma once

/* The colors of a real puzzle, while they are being entered. Each change is undone as one. */

#include "play/palette.h"
#include "solve/check/diagnosis.h"

typedef struct RubixDraft RubixDraft;

/* Nothing but the fixed centers of a new puzzle, if it has any. */
RubixDraft *rubix_draft_new (const RubixPuzzle *puzzle);
void rubix_draft_free (RubixDraft *self);

/* It may have blanks, and lasts until the next change. */
const RubixState *rubix_draft_get_state (const RubixDraft *self);

/* Replaces every color, or with no @state starts blank again. */
void rubix_draft_load (RubixDraft *self, const RubixState *state);

/* Fixed centers are locked until the puzzle is said to have a scheme of its own. */
gboolean rubix_draft_has_own_scheme (const RubixDraft *self);
void rubix_draft_set_own_scheme (RubixDraft *self, gboolean own);
gboolean rubix_draft_is_locked (const RubixDraft *self, guint sticker);

guint rubix_draft_get_cursor (const RubixDraft *self);
void rubix_draft_set_cursor (RubixDraft *self, guint sticker);

/* Goes to the nearest sticker that lies that way in the net. */
void rubix_draft_move_cursor (RubixDraft *self, int across, int down);

/* Paints at the cursor, which goes on to the next sticker in reading order. A locked center is read
 * out like the rest, which shows that the right face is in view: it refuses any other color. */
gboolean rubix_draft_type (RubixDraft *self, guint color);

/* Paints @sticker unless it is locked, and puts the cursor there. A stroke that is @continued is
 * undone along with the change before it. */
void rubix_draft_paint (RubixDraft *self, guint sticker, guint color, gboolean continued);

gboolean rubix_draft_can_undo (const RubixDraft *self);
void rubix_draft_undo (RubixDraft *self);

/* Makes the present colors the point that undo cannot go behind. */
void rubix_draft_forget_strokes (RubixDraft *self);

/* How many more stickers should have @color. Negative if it has too many. */
int rubix_draft_count_missing (const RubixDraft *self, guint color);
guint rubix_draft_count_blanks (const RubixDraft *self);

/* The only color that a blank can have, or that the repair would give a sticker; else a blank. */
guint rubix_draft_get_offer (const RubixDraft *self, guint sticker);
guint rubix_draft_count_offers (const RubixDraft *self);
void rubix_draft_accept_offers (RubixDraft *self);

/* Whether the colors can be solved. If not, the diagnosis stands until the next change. */
gboolean rubix_draft_check (RubixDraft *self, const RubixPalette *palette);
const RubixDiagnosis *rubix_draft_get_diagnosis (const RubixDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixDraft, rubix_draft_free)
