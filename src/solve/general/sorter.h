#pragma once

/* A sorter tells exactly which arrangements of labels some permutations can sort. */

#include <gio/gio.h>

#include "solve/general/word.h"

typedef struct RubixSorter RubixSorter;

/* @images holds a permutation of @n_points for each turn of @part. Both are borrowed. Returns NULL
 * if canceled. Labels that look alike are cheapest on the last points. */
RubixSorter *rubix_sorter_new (const RubixPart *part, const RubixPoint *images, guint n_points,
                               GCancellable *cancellable);
void rubix_sorter_free (RubixSorter *self);

/* Finds a short word for every link of its stabilizer chain. Fails if canceled. */
gboolean rubix_sorter_spell (RubixSorter *self, GCancellable *cancellable);

/* Whether some turns take @labels to @goal. If @word is given, the sorter must have been spelled,
 * and such turns are appended. */
gboolean rubix_sorter_sort (const RubixSorter *self, const guint8 *labels, const guint8 *goal,
                            RubixWord *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixSorter, rubix_sorter_free)
