#pragma once

/* A library holds macros: words that change a small part and spare whatever was solved before it,
 * the shortest that is known for each effect. */

#include <gio/gio.h>

#include "solve/general/word.h"

/* The most points in a part that has a library. */
#define RUBIX_HOP_STRIDE 64

/* A piece's way under a macro, as from * RUBIX_HOP_STRIDE + to, where to is a piece's first side.
 */
typedef guint16 RubixHop;

/* Macros that differ only in their hops. */
typedef struct {
  guint length;
  guint16 first_turn, last_turn;
  guint8 n_hops;
  guint8 odd; /* the first orbit's pieces are distinct, and their parity changes */
  guint n_macros;
  const guint *macros;
  const RubixHop *hops; /* [macro][n_hops] */
} RubixShelf;

typedef struct RubixLibrary RubixLibrary;

/* Borrows @part. Macros that move more than three pieces are kept up to @longest_wide turns. */
RubixLibrary *rubix_library_new (const RubixPart *part, guint longest_wide);
void rubix_library_free (RubixLibrary *self);

/* Adds @word, its inverse and its cyclic shifts. */
void rubix_library_add (RubixLibrary *self, const RubixWord *word);

/* Adds every macro's conjugates by the part's turns, and theirs. Fails if canceled. */
gboolean rubix_library_close (RubixLibrary *self, GCancellable *cancellable);

/* Adds the products of the @n_factors shortest macros with every macro. Tells if any was kept. */
gboolean rubix_library_multiply (RubixLibrary *self, guint n_factors);

/* Whether there is a macro for each 3-cycle in each orbit, with every twist of its pieces. */
gboolean rubix_library_has_all_cycles (const RubixLibrary *self);

/* Ends the adding, and sorts the macros onto shelves, the shortest first. */
void rubix_library_shelve (RubixLibrary *self);
const RubixShelf *rubix_library_get_shelves (const RubixLibrary *self, guint *n_shelves);

/* Appends a macro's moves, as they are for @part, which is like the library's own. */
void rubix_library_spell (const RubixLibrary *self, guint macro, const RubixPart *part,
                          RubixSkeleton *skeleton);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixLibrary, rubix_library_free)
