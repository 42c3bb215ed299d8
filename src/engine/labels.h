#pragma once

/* One byte on each sticker, which moves with the sticker when a layer turns. This is only the
 * mechanism. RubixState, RubixDraftEditor and RubixMarks each give the bytes one meaning. */

#include "engine/puzzle.h"

typedef struct RubixLabels RubixLabels;

/* Copies @values, which has one byte for each sticker. With NULL, each gets its face's number. */
RubixLabels *rubix_labels_new (const RubixPuzzle *puzzle, const guint8 *values);
RubixLabels *rubix_labels_copy (const RubixLabels *self);
void rubix_labels_free (RubixLabels *self);

const RubixPuzzle *rubix_labels_get_puzzle (const RubixLabels *self);
guint rubix_labels_get (const RubixLabels *self, guint sticker);

/* The bytes as rubix_labels_new() takes them. */
guint8 *rubix_labels_dup_values (const RubixLabels *self);

/* @move must be legal. Takes time in proportion to the rims of its layers. */
void rubix_labels_turn (RubixLabels *self, RubixMove move);

/* Whether the stickers of each face all have one label. */
gboolean rubix_labels_are_uniform (const RubixLabels *self);
gboolean rubix_labels_equal (const RubixLabels *a, const RubixLabels *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixLabels, rubix_labels_free)
