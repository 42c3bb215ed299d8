#pragma once

/* Searches commutators and their products for words that move few pieces, from which macros are
 * made. All of them keep every orbit's parity and sum of twists. */

#include <gio/gio.h>

#include "solve/general/word.h"

/* A word that is a 3-cycle in some orbit, or else very short. */
typedef struct {
  RubixWord *word;
  guint8 *moved; /* [orbit]: how many pieces; RUBIX_TWISTED_ONLY stands for three that stay put */
} RubixMacroCandidate;

#define RUBIX_TWISTED_ONLY G_MAXUINT8

typedef struct RubixCommutatorSearch RubixCommutatorSearch;

/* Borrows @sub and @pending, which says for each orbit whether it still needs a 3-cycle. Starts
 * with the short commutators. */
RubixCommutatorSearch *rubix_commutator_search_new (const RubixSubpuzzle *sub,
                                                    const gboolean *pending,
                                                    GCancellable *cancellable);
void rubix_commutator_search_free (RubixCommutatorSearch *self);

/* Looks for 3-cycles that spare all other pending orbits, among words of up to @longest turns. */
void rubix_commutator_search_run (RubixCommutatorSearch *self, guint longest,
                                  GCancellable *cancellable);

/* An array of RubixMacroCandidate. */
const GArray *rubix_commutator_search_get_candidates (const RubixCommutatorSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixCommutatorSearch, rubix_commutator_search_free)
