/* The tables that this process holds. One thread at a time claims a table and fetches it, without
 * the lock, so that other tables stay within reach meanwhile. */

#include "base/cache.h"

#include <glib/gi18n.h>

#include "base/cache-file.h"
#include "base/error.h"

#define HUGE_PAGE_SIZE ((gsize) 2 << 20)
#define CACHE_LINE_SIZE 64
#define POLL_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  gconstpointer bytes;
  gpointer owner; /* the mapping or the allocation, which is never freed */
} Table;

typedef struct {
  Table table;
  gboolean claimed;
} Entry;

static GMutex mutex;
static GCond released;
static GHashTable *entries;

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

static Table
build (const RubixTableRecipe *recipe, const RubixRequest *request, GError **error)
{
  g_autofree gpointer block = NULL;
  guint8 *bytes = allocate (recipe->size, &block, error);

  if (bytes == NULL || !recipe->build (bytes, recipe->data, request, error))
    return (Table){ NULL };
  rubix_cache_file_save (recipe, bytes, request->cancellable);
  return (Table){ bytes, g_steal_pointer (&block) };
}

static Table
fetch (const RubixTableRecipe *recipe, const RubixRequest *request, GError **error)
{
  GMappedFile *file = rubix_cache_file_load (recipe, request->cancellable);

  if (file != NULL)
    return (Table){ g_mapped_file_get_contents (file), file };
  if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
    return (Table){ NULL };
  return build (recipe, request, error);
}

/* The mutex must be held. */
static Entry *
get_entry (const char *name)
{
  Entry *entry;

  if (entries == NULL)
    entries = g_hash_table_new (g_str_hash, g_str_equal);
  entry = g_hash_table_lookup (entries, name);
  if (entry == NULL) {
    entry = g_new0 (Entry, 1);
    g_hash_table_insert (entries, g_strdup (name), entry);
  }
  return entry;
}

gconstpointer
rubix_cache_get (const RubixTableRecipe *recipe, const RubixRequest *request, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  Entry *entry = get_entry (recipe->name);
  Table table;

  while (entry->claimed) {
    if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
      return NULL;
    g_cond_wait_until (&released, &mutex, g_get_monotonic_time () + POLL_INTERVAL);
  }
  if (entry->table.bytes != NULL)
    return entry->table.bytes;

  entry->claimed = TRUE;
  g_mutex_unlock (&mutex);
  table = fetch (recipe, request, error);
  g_mutex_lock (&mutex);
  *entry = (Entry){ table, .claimed = FALSE };
  g_cond_broadcast (&released);
  return table.bytes;
}

gconstpointer
rubix_cache_peek (const RubixTableRecipe *recipe)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  return get_entry (recipe->name)->table.bytes;
}

gboolean
rubix_cache_contains (const RubixTableRecipe *recipe)
{
  return rubix_cache_peek (recipe) != NULL || rubix_cache_file_exists (recipe);
}
