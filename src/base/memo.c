#include "base/memo.h"

/* A condition cannot be woken by a cancellable, so a waiting thread looks at it this often. */
#define POLL_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  gpointer value;
  guint64 last_use; /* 0 while the value is being built */
} Slot;

static Slot *
find_slot (const RubixMemo *self, const char *key)
{
  return self->slots != NULL ? g_hash_table_lookup (self->slots, key) : NULL;
}

static gpointer
use_slot (RubixMemo *self, Slot *slot)
{
  slot->last_use = ++self->n_uses;
  return self->ref != NULL && slot->value != NULL ? self->ref (slot->value) : slot->value;
}

/* Drops the least recently used values until at most @n_kept are left. */
static void
trim (RubixMemo *self, guint n_kept)
{
  for (;;) {
    gpointer key, slot, oldest_key = NULL;
    const Slot *oldest = NULL;
    guint n_built = 0;
    GHashTableIter iter;

    g_hash_table_iter_init (&iter, self->slots);
    while (g_hash_table_iter_next (&iter, &key, &slot)) {
      const guint64 last_use = ((const Slot *) slot)->last_use;

      n_built += last_use != 0;
      if (last_use != 0 && (oldest == NULL || last_use < oldest->last_use)) {
        oldest = slot;
        oldest_key = key;
      }
    }
    if (oldest == NULL || n_built <= n_kept)
      return;
    if (self->unref != NULL && oldest->value != NULL)
      self->unref (oldest->value);
    g_hash_table_remove (self->slots, oldest_key);
  }
}

/* Called with the mutex held, which it releases for as long as @build runs. */
static gpointer
build_slot (RubixMemo *self, const char *key, RubixMemoFunc *build, gconstpointer data,
            GError **error)
{
  Slot *slot = g_new0 (Slot, 1);
  GError *failure = NULL;
  gpointer value;

  if (self->slots == NULL)
    self->slots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_hash_table_insert (self->slots, g_strdup (key), slot);
  g_mutex_unlock (&self->mutex);
  value = build (data, &failure);
  g_mutex_lock (&self->mutex);
  g_cond_broadcast (&self->build_ended);

  if (failure != NULL) {
    g_hash_table_remove (self->slots, key);
    g_propagate_error (error, failure);
    return NULL;
  }
  if (self->capacity > 0)
    trim (self, self->capacity - 1);
  slot->value = value;
  return use_slot (self, slot);
}

gpointer
rubix_memo_get (RubixMemo *self, const char *key, RubixMemoFunc *build, gconstpointer data,
                GCancellable *cancellable, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  Slot *slot;

  while ((slot = find_slot (self, key)) != NULL && slot->last_use == 0) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    g_cond_wait_until (&self->build_ended, &self->mutex, g_get_monotonic_time () + POLL_INTERVAL);
  }
  return slot != NULL ? use_slot (self, slot) : build_slot (self, key, build, data, error);
}

gpointer
rubix_memo_peek (RubixMemo *self, const char *key)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  Slot *slot = find_slot (self, key);

  return slot != NULL && slot->last_use != 0 ? use_slot (self, slot) : NULL;
}

void
rubix_memo_clear (RubixMemo *self)
{
  GHashTableIter iter;
  gpointer slot;

  if (self->slots != NULL && self->unref != NULL)
    for (g_hash_table_iter_init (&iter, self->slots); g_hash_table_iter_next (&iter, NULL, &slot);)
      g_clear_pointer (&((Slot *) slot)->value, self->unref);
  g_clear_pointer (&self->slots, g_hash_table_unref);
  g_cond_clear (&self->build_ended);
  g_mutex_clear (&self->mutex);
}
