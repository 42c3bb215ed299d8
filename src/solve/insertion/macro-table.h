#pragma once

/* A macro is a word that changes a small subpuzzle and spares whatever was solved before it. A
 * macro table holds the shortest that is known for each effect. */

#include <gio/gio.h>

#include "solve/insertion/word.h"

/* The most points in a subpuzzle that has a macro table. */
#define RUBIX_MACRO_POINTS 64

/* Where a macro takes one piece, as from * RUBIX_MACRO_POINTS + to, with to in orientation 0. */
typedef guint16 RubixPieceMove;

/* Macros that have these fields in common, so that a search can rule them all out at once. */
typedef struct {
  guint length;
  guint16 first_turn, last_turn;
  guint8 n_moved; /* pieces */
  guint8 odd;     /* the first orbit's pieces are distinct, and their parity changes */
  guint n_macros;
  const guint *macros;
  const RubixPieceMove *piece_moves; /* [macro][n_moved] */
} RubixMacroGroup;

typedef struct RubixMacroTable RubixMacroTable;

/* Borrows @sub. Macros that move more than three pieces are kept up to @longest_wide turns. */
RubixMacroTable *rubix_macro_table_new (const RubixSubpuzzle *sub, guint longest_wide);
void rubix_macro_table_free (RubixMacroTable *self);

/* Call before adding any macro. Lengths are then in turns of outer blocks, of which an inner slice
 * is two, here and when the macros are inserted. */
void rubix_macro_table_count_outer_blocks (RubixMacroTable *self);
gboolean rubix_macro_table_counts_outer_blocks (const RubixMacroTable *self);

/* Makes room for @n_macros that move @n_moved pieces, however long they are. */
void rubix_macro_table_make_room (RubixMacroTable *self, guint n_moved, guint n_macros);

/* Adds @word, its inverse and its cyclic shifts. */
void rubix_macro_table_add (RubixMacroTable *self, const RubixWord *word);

/* Adds every macro's conjugates by single turns, and theirs. Fails if canceled. */
gboolean rubix_macro_table_conjugate (RubixMacroTable *self, GCancellable *cancellable);

/* Adds the products of the @n_factors shortest macros with every macro. Tells if any was kept. */
gboolean rubix_macro_table_multiply (RubixMacroTable *self, guint n_factors);

/* Whether there is a macro for each 3-cycle in each orbit, with every twist of its pieces. */
gboolean rubix_macro_table_has_all_cycles (const RubixMacroTable *self);

guint rubix_macro_table_count (const RubixMacroTable *self);

/* Ends the adding, and sorts the macros into groups, the shortest first. */
void rubix_macro_table_finish (RubixMacroTable *self);
const RubixMacroGroup *rubix_macro_table_get_groups (const RubixMacroTable *self, guint *n_groups);

/* Appends a macro's moves, as they are for @sub, which is like the table's own. */
void rubix_macro_table_append_moves (const RubixMacroTable *self, guint macro,
                                     const RubixSubpuzzle *sub, RubixSkeleton *skeleton);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixMacroTable, rubix_macro_table_free)
