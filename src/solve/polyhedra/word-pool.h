#pragma once

/* Keeps the words that move few pieces for their length. They are grouped by how many pieces they
 * move in one pending orbit, and in the other pending ones. Each group has its shortest few, no two
 * of which are variants of each other. */

#include "solve/polyhedra/word-symmetries.h"

typedef struct RubixWordPool RubixWordPool;

/* Borrows @sub and @symmetries. At first every orbit is pending. */
RubixWordPool *rubix_word_pool_new (const RubixSubpuzzle *sub,
                                    const RubixWordSymmetries *symmetries);
void rubix_word_pool_free (RubixWordPool *self);

/* Groups the words afresh, now that @orbit is no longer pending. */
void rubix_word_pool_release (RubixWordPool *self, guint orbit);
gboolean rubix_word_pool_is_pending (const RubixWordPool *self, guint orbit);

/* Whether it might keep a word of this @length that moves this many pieces of each orbit. */
gboolean rubix_word_pool_wants (const RubixWordPool *self, const guint8 *moved, guint length);

/* Offers it @word, without its setup turns. */
void rubix_word_pool_add (RubixWordPool *self, const RubixWord *word);

/* The length of the shortest 3-cycle of @orbit that moves no other orbit that is set in @spared, or
 * G_MAXUINT. */
guint rubix_word_pool_measure_cycle (const RubixWordPool *self, guint orbit,
                                     const gboolean *spared);

/* Whether @word moves no pending orbit but @orbit. */
gboolean rubix_word_pool_is_confined (const RubixWordPool *self, const RubixWord *word,
                                      guint orbit);

/* A random word, more often a short one that moves few pieces. NULL if there is none. */
const RubixWord *rubix_word_pool_draw (const RubixWordPool *self, GRand *random);

/* The words that move @n_moved pieces of @orbit and spare the other pending ones, shortest first.
 * Those that move three are 3-cycles. */
GPtrArray *rubix_word_pool_list (const RubixWordPool *self, guint orbit, guint n_moved);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixWordPool, rubix_word_pool_free)
