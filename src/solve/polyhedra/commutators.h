#pragma once

/* Searches commutators, products and powers for words that move few pieces, from which macros are
 * made. */

#include <gio/gio.h>

#include "solve/polyhedra/word-pool.h"

/* All of it is borrowed. */
typedef struct {
  const RubixSubpuzzle *sub;
  const RubixWordSymmetries *symmetries;
  RubixWordPool *pool; /* which receives the words */
  GRand *random;
  GCancellable *cancellable;
} RubixCommutatorSearch;

/* Adds the single turns, and the commutators of up to eight. */
void rubix_commutator_search_start (const RubixCommutatorSearch *self);

/* Combines the pool's words into others of up to @longest turns. @work is in pieces looked at. */
void rubix_commutator_search_run (const RubixCommutatorSearch *self, guint longest, double work);
