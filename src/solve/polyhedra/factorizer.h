#pragma once

/* Finds turns that solve a subpuzzle, except for what 3-cycles in its free orbits can finish. */

#include <gio/gio.h>

#include "solve/insertion/word.h"

typedef struct RubixFactorizer RubixFactorizer;

/* Borrows @sub. @is_free says for each orbit whether it is free. Returns NULL if canceled. */
RubixFactorizer *rubix_factorizer_new (const RubixSubpuzzle *sub, const gboolean *is_free,
                                       GCancellable *cancellable);
void rubix_factorizer_free (RubixFactorizer *self);

/* Appends such turns from @homes to @goal to @word. Fails if there are none. */
gboolean rubix_factorizer_solve (const RubixFactorizer *self, const guint8 *homes,
                                 const guint8 *goal, RubixWord *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixFactorizer, rubix_factorizer_free)
