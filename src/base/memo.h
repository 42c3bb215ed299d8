#pragma once

/* Values that are slow to build, kept by key so that each is built once. Any thread may use a memo.
 * A value is built without the lock, so only threads that ask for the same key wait for it. */

#include <gio/gio.h>

/* Set the first three fields as needed, and leave the rest zero. A static memo needs no more. */
typedef struct {
  guint capacity;       /* keep only this many, the most recently used; 0 keeps all */
  GBoxedCopyFunc ref;   /* applied to each value that is handed out; a @capacity needs it */
  GDestroyNotify unref; /* applied to each value that the memo drops */

  /*< private >*/
  GMutex mutex;
  GCond build_ended;
  GHashTable *slots;
  guint64 n_uses;
} RubixMemo;

/* Builds a value, and may ask the same memo for other keys. If it sets @error, it returns NULL and
 * the next caller builds again. NULL without an error is a value like any other. */
typedef gpointer RubixMemoFunc (gconstpointer data, GError **error);

/* The value for @key, from @build if there is none yet. The caller owns a reference if the memo has
 * a @ref function. @cancellable ends the wait for another thread's build. */
gpointer rubix_memo_get (RubixMemo *self, const char *key, RubixMemoFunc *build, gconstpointer data,
                         GCancellable *cancellable, GError **error);

/* The value for @key, owned as above, or NULL if there is none yet. Never waits for a build. */
gpointer rubix_memo_peek (RubixMemo *self, const char *key);

/* Frees a memo that is part of another struct, once no thread uses it. */
void rubix_memo_clear (RubixMemo *self);
