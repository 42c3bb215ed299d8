#pragma once

/* A word does the same in any grip, and in a mirror, only to other pieces. So does its inverse, or
 * a cyclic shift of it. All of these are its variants. */

#include "solve/insertion/word.h"

typedef struct RubixWordSymmetries RubixWordSymmetries;

/* Borrows @sub. */
RubixWordSymmetries *rubix_word_symmetries_new (const RubixSubpuzzle *sub);
void rubix_word_symmetries_free (RubixWordSymmetries *self);

guint rubix_word_symmetries_count (const RubixWordSymmetries *self);

/* @word under the symmetry with this @number, with its first @shift turns moved to its end. */
RubixWord *rubix_word_symmetries_apply (const RubixWordSymmetries *self, guint number,
                                        const RubixWord *word, guint shift);

/* A hash that all the variants of @word share, and other words seldom do. */
guint64 rubix_word_symmetries_hash (const RubixWordSymmetries *self, const RubixWord *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixWordSymmetries, rubix_word_symmetries_free)
