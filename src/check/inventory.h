#pragma once

/* Counts the pieces in a draft against those that the puzzle has under one color scheme, to find
 * colors that are wrong and to fill in those that are missing. Pieces that look alike are of one
 * kind. Colors come as one byte for each sticker. */

#include "check/draft.h"

typedef struct RubixInventory RubixInventory;

RubixInventory *rubix_inventory_new (const RubixPuzzle *puzzle, const RubixScheme *scheme);
void rubix_inventory_free (RubixInventory *self);

/* Forgets what was counted, and counts every piece that has all its colors. */
void rubix_inventory_take (RubixInventory *self, const guint8 *colors);

/* Adds one piece to the count, or with a @change of -1 takes it off. */
void rubix_inventory_count (RubixInventory *self, const guint8 *colors, guint piece, int change);

/* How many of the counted pieces do not exist or are one too many. */
guint rubix_inventory_count_faults (const RubixInventory *self);

/* The kind of piece that has these colors in this place, or RUBIX_NONE. */
guint rubix_inventory_identify (const RubixInventory *self, const guint8 *colors, guint piece);

/* Whether @piece does not exist, or is of a kind that was counted too often. */
gboolean rubix_inventory_is_suspect (const RubixInventory *self, const guint8 *colors, guint piece);

/* Fills in each blank that only one color can fill, given the pieces that are left. Returns how
 * many. Twists and parity are not used, so that they can still reveal a mistake. */
guint rubix_inventory_complete (RubixInventory *self, guint8 *colors);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixInventory, rubix_inventory_free)
