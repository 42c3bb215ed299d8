#pragma once

/* The small changes that would make wrong colors into a puzzle that can be solved. */

#include "check/inventory.h"

/* How many stickers each color has, and how many it should have. */
typedef struct {
  guint counts[RUBIX_MAX_FACES], wanted[RUBIX_MAX_FACES];
} RubixTally;

/* Faces may differ in size, and any color may belong on any. The commonest get the largest. */
RubixTally rubix_tally_colors (const RubixDraft *draft);

/* The scheme that most corners agree with, even if the counts are wrong or some are blank. */
RubixScheme rubix_scheme_guess (const RubixDraft *draft);

/* Refuses whatever cannot be solved, given that the counts are right. */
gboolean rubix_state_check (const RubixState *state, GError **error);

typedef struct {
  GPtrArray *states;
  gboolean exhaustive; /* there are no others; a very large puzzle is not searched to the end */
  guint turned_face;   /* of the first, or RUBIX_NONE if it changes single stickers */
} RubixRepairs;

/* The repairs that change one sticker, or failing that, those that change two or turn a face. */
RubixRepairs rubix_repairs_find (const RubixDraft *draft, RubixInventory *inventory);
void rubix_repairs_clear (RubixRepairs *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixRepairs, rubix_repairs_clear)
