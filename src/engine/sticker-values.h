#pragma once

/* One byte on each sticker, which moves with the sticker when a layer turns. This is only the
 * mechanism. RubixState, RubixDraft and RubixMarks each give the bytes one meaning. */

#include "engine/puzzle.h"

typedef struct RubixStickerValues RubixStickerValues;

/* Copies @values, which has one byte for each sticker. With NULL, each gets its face's number. */
RubixStickerValues *rubix_sticker_values_new (const RubixPuzzle *puzzle, const guint8 *values);
RubixStickerValues *rubix_sticker_values_copy (const RubixStickerValues *self);
void rubix_sticker_values_free (RubixStickerValues *self);

const RubixPuzzle *rubix_sticker_values_get_puzzle (const RubixStickerValues *self);
guint rubix_sticker_values_get (const RubixStickerValues *self, guint sticker);

/* The bytes as rubix_sticker_values_new() takes them. */
guint8 *rubix_sticker_values_dup (const RubixStickerValues *self);

/* @move must be legal. Takes time in proportion to the rims of its layers. */
void rubix_sticker_values_turn (RubixStickerValues *self, RubixMove move);

/* Whether the stickers of each face all have one value. */
gboolean rubix_sticker_values_are_uniform (const RubixStickerValues *self);
gboolean rubix_sticker_values_equal (const RubixStickerValues *a, const RubixStickerValues *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixStickerValues, rubix_sticker_values_free)
