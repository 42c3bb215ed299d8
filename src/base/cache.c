#include "base/cache.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/memo.h"

#define HUGE_PAGE_SIZE ((gsize) 2 << 20)
#define CACHE_LINE_SIZE 64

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

/* The number that follows @label in one of Linux's status files. */
static guint64
read_status (const char *path, const char *label, guint64 unit)
{
  g_autofree char *text = NULL;
  const char *found = g_file_get_contents (path, &text, NULL, NULL) ? strstr (text, label) : NULL;
  const guint64 number = found != NULL ? g_ascii_strtoull (found + strlen (label), NULL, 10) : 0;

  return number > 0 ? number * unit : G_MAXUINT64;
}

/* How many bytes a new table could take without swapping, or G_MAXUINT64 if there is no telling. */
static guint64
measure_room (void)
{
  const guint64 in_machine = read_status ("/proc/meminfo", "MemAvailable:", 1024);
  const guint64 in_container = read_status ("/sys/fs/cgroup/memory.max", "", 1);

  return MIN (in_machine, in_container);
}

/* Linux promises memory that it does not have and kills the process later, hence the measuring. */
static guint8 *
allocate (gsize size, gpointer *block, GError **error)
{
  const gboolean large = size >= HUGE_PAGE_SIZE;
  const gsize alignment = large ? HUGE_PAGE_SIZE : CACHE_LINE_SIZE;
  const gboolean fits = !large || (size <= measure_room () && size <= G_MAXSIZE - alignment);
  guint8 *bytes = fits ? g_try_malloc0 (size + alignment) : NULL;

  if (bytes == NULL) {
    g_autofree char *amount = g_format_size_full (size, G_FORMAT_SIZE_IEC_UNITS);

    rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("There is not enough memory for a table of %s"),
                  amount);
    return NULL;
  }
  *block = bytes;
  bytes += -(guintptr) bytes % alignment;
  if (large)
    rubix_cache_prefer_huge_pages (bytes, size);
  return bytes;
}

/* Loads a table from its file, or else builds and saves it. */
static gpointer
fetch_table (gconstpointer data, GError **error)
{
  const Fetch *fetch = data;
  const RubixTableRecipe *recipe = fetch->recipe;
  GMappedFile *file = rubix_cache_file_load (recipe, fetch->cancellable);
  g_autofree gpointer block = NULL;
  guint8 *bytes;

  if (file != NULL)
    return g_memdup2 (&(Table){ g_mapped_file_get_contents (file), file }, sizeof (Table));
  if (g_cancellable_set_error_if_cancelled (fetch->cancellable, error))
    return NULL;
  bytes = allocate (recipe->size, &block, error);
  if (bytes == NULL || !recipe->build (bytes, fetch->data, fetch->cancellable, error))
    return NULL;
  rubix_cache_file_save (recipe, bytes, fetch->cancellable);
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
