#include "base/cache.h"

#include "base/memo.h"
#include "base/memory.h"

typedef struct {
  const RubixTableRecipe *recipe;
  gconstpointer data;
  GCancellable *cancellable;
} Fetch;

typedef struct {
  gconstpointer bytes;
  gpointer owner; /* the mapping or the allocation, which is never freed */
} Table;

static RubixMemo tables;
static GError *first_unsaved; /* atomic */

static void
save_table (const RubixTableRecipe *recipe, const guint8 *bytes, GCancellable *cancellable)
{
  GError *error = NULL;

  if (!rubix_cache_file_save (recipe, bytes, cancellable, &error) &&
      (g_cancellable_is_cancelled (cancellable) ||
       !g_atomic_pointer_compare_and_exchange (&first_unsaved, NULL, error)))
    g_error_free (error);
}

static gpointer
load_table (gconstpointer data, GError **error)
{
  const Fetch *fetch = data;
  GMappedFile *file = rubix_cache_file_load (fetch->recipe, fetch->cancellable);

  if (file != NULL)
    return g_memdup2 (&(Table){ g_mapped_file_get_contents (file), file }, sizeof (Table));
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, fetch->recipe->name);
  return NULL;
}

/* Loads a table from its file, or else builds and saves it. */
static gpointer
fetch_table (gconstpointer data, GError **error)
{
  const Fetch *fetch = data;
  const RubixTableRecipe *recipe = fetch->recipe;
  Table *loaded = load_table (fetch, NULL);
  g_autofree gpointer block = NULL;
  guint8 *bytes;

  if (loaded != NULL)
    return loaded;
  if (g_cancellable_set_error_if_cancelled (fetch->cancellable, error))
    return NULL;
  bytes = rubix_memory_allocate (recipe->size, &block, error);
  if (bytes == NULL || !recipe->build (bytes, fetch->data, fetch->cancellable, error))
    return NULL;
  save_table (recipe, bytes, fetch->cancellable);
  return g_memdup2 (&(Table){ bytes, g_steal_pointer (&block) }, sizeof (Table));
}

gconstpointer
rubix_cache_get (const RubixTableRecipe *recipe, gconstpointer data, GCancellable *cancellable,
                 GError **error)
{
  const Table *table = rubix_memo_get (&tables, recipe->name, fetch_table,
                                       &(Fetch){ recipe, data, cancellable }, cancellable, error);

  return table != NULL ? table->bytes : NULL;
}

gboolean
rubix_cache_contains (const RubixTableRecipe *recipe)
{
  return rubix_memo_peek (&tables, recipe->name) != NULL || rubix_cache_file_exists (recipe);
}

gsize
rubix_cache_measure_missing (const RubixTableRecipe *recipe)
{
  return rubix_cache_contains (recipe) ? 0 : recipe->size;
}

/* Asking the memo for a missing table would wait for any thread that is building it. */
gboolean
rubix_cache_load (const RubixTableRecipe *recipe)
{
  return rubix_cache_contains (recipe) &&
         rubix_memo_get (&tables, recipe->name, load_table, &(Fetch){ recipe }, NULL, NULL) != NULL;
}

gboolean
rubix_cache_check_saved (GError **error)
{
  const GError *unsaved = g_atomic_pointer_get (&first_unsaved);

  if (unsaved != NULL)
    g_propagate_error (error, g_error_copy (unsaved));
  return unsaved == NULL;
}
