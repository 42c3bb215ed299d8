#include "base/cache-folder.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/cache-file.h"
#include "base/files.h"
#include "base/text.h"

static void
clear_entry (gpointer entry)
{
  g_free (((RubixCacheEntry *) entry)->name);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return strcmp (((const RubixCacheEntry *) a)->name, ((const RubixCacheEntry *) b)->name);
}

GArray *
rubix_cache_list (GError **error)
{
  g_autofree char *folder = rubix_cache_get_folder ();
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (RubixCacheEntry));
  g_autoptr (GError) failure = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &failure);
  const char *name;

  if (dir == NULL && failure->code != G_FILE_ERROR_NOENT) {
    g_autofree char *message = rubix_text_sanitize (failure->message);

    g_set_error_literal (error, failure->domain, failure->code, message);
    return NULL;
  }
  g_array_set_clear_func (entries, clear_entry);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    GStatBuf status;

    if (rubix_cache_file_is_own (path) && g_stat (path, &status) == 0)
      g_array_append_vals (entries, &(RubixCacheEntry){ g_strdup (name), (guint64) status.st_size },
                           1);
  }
  g_array_sort (entries, compare_entries);
  return g_steal_pointer (&entries);
}

guint64
rubix_cache_sum_sizes (const GArray *entries)
{
  guint64 sum = 0;

  for (guint i = 0; i < entries->len; i++)
    sum += g_array_index (entries, RubixCacheEntry, i).size;
  return sum;
}

/* A file that is gone already was removed or renamed by another process. */
static gboolean
remove_file (const char *path, GError **error)
{
  const int cause = g_unlink (path) == 0 ? 0 : errno;
  g_autofree char *label = rubix_files_get_label (path);

  if (cause == 0 || cause == ENOENT)
    return TRUE;
  g_set_error (error, G_FILE_ERROR, (int) g_file_error_from_errno (cause),
               _ ("Cannot remove “%s”: %s"), label, g_strerror (cause));
  return FALSE;
}

/* A mapping outlasts its file's name, so no search loses its table. */
gboolean
rubix_cache_empty (guint64 *freed, GError **error)
{
  g_autofree char *folder = rubix_cache_get_folder ();
  g_autoptr (GArray) entries = rubix_cache_list (error);
  gboolean removed_all = entries != NULL;

  *freed = 0;
  for (guint i = 0; entries != NULL && i < entries->len; i++) {
    const RubixCacheEntry *entry = &g_array_index (entries, RubixCacheEntry, i);
    g_autofree char *path = g_build_filename (folder, entry->name, NULL);

    if (remove_file (path, removed_all ? error : NULL))
      *freed += entry->size;
    else
      removed_all = FALSE;
  }
  return removed_all;
}
