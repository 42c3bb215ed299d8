#include "solve/cache.h"

gconstpointer
rubix_cache_get (const RubixTableRecipe *recipe, const RubixRequest *request, GError **error)
{
  static GRecMutex mutex;
  static GHashTable *tables;
  g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&mutex);
  guint8 *bytes;

  if (tables == NULL)
    tables = g_hash_table_new (g_str_hash, g_str_equal);
  bytes = g_hash_table_lookup (tables, recipe->name);
  if (bytes != NULL)
    return bytes;
  bytes = g_aligned_alloc0 (1, recipe->size, 64);
  if (!recipe->build (bytes, recipe->data, request, error)) {
    g_aligned_free (bytes);
    return NULL;
  }
  g_hash_table_insert (tables, g_strdup (recipe->name), bytes);
  return bytes;
}
