#pragma once

/* Some orbits of a part are free: 3-cycles will sort them. The core is all that is left to care
 * about, namely the other orbits, and the free ones' parities and sums of twists. */

#include "solve/general/sorter.h"

typedef struct RubixCore RubixCore;

/* @is_free has an entry for each orbit of @part, which is borrowed. Returns NULL if canceled. */
RubixCore *rubix_core_new (const RubixPart *part, const gboolean *is_free,
                           GCancellable *cancellable);
void rubix_core_free (RubixCore *self);

gboolean rubix_core_leaves_free (const RubixCore *self, guint orbit);

/* As the functions of a sorter. Each orbit in @labels must hold the right pieces. */
gboolean rubix_core_spell (RubixCore *self, GCancellable *cancellable);
gboolean rubix_core_sort (const RubixCore *self, const guint8 *labels, RubixWord *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixCore, rubix_core_free)
