#include "game/tables/cache-words.h"

#include <glib/gi18n.h>

#include "base/cache-file.h"
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

gboolean
rubix_cache_action_parse (const char *text, RubixCacheAction *action, GError **error)
{
  g_autofree char *quoted = text != NULL ? rubix_text_excerpt (text, -1) : NULL;

  if (text == NULL || g_ascii_strcasecmp (text, "list") == 0)
    *action = RUBIX_CACHE_LIST;
  else if (g_ascii_strcasecmp (text, "empty") == 0 || g_ascii_strcasecmp (text, "clear") == 0)
    *action = RUBIX_CACHE_EMPTY;
  else if (g_ascii_strcasecmp (text, "build") == 0)
    *action = RUBIX_CACHE_BUILD;
  else
    return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("cache takes “empty” or “build”, not “%s”"),
                         quoted);
  return TRUE;
}

char *
rubix_describe_cache (const GArray *entries)
{
  g_autofree char *folder = rubix_cache_get_folder ();
  g_autofree char *label = rubix_files_get_label (folder);
  g_autofree char *total = g_format_size (rubix_cache_sum_sizes (entries));
  GString *text = g_string_new (NULL);
  int width = 0;

  for (guint i = 0; i < entries->len; i++)
    width = MAX (width, (int) strlen (g_array_index (entries, RubixCacheEntry, i).name));
  for (guint i = 0; i < entries->len; i++) {
    const RubixCacheEntry *entry = &g_array_index (entries, RubixCacheEntry, i);
    g_autofree char *size = g_format_size (entry->size);

    g_string_append_printf (text, "%-*s %10s\n", width, entry->name, size);
  }
  if (entries->len > 0)
    g_string_append_printf (text, _ ("Total: %s in %s"), total, label);
  else
    g_string_append_printf (text, _ ("There are no tables in %s"), label);
  return g_string_free (text, FALSE);
}

char *
rubix_describe_cache_size (gboolean *is_empty)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) entries = rubix_cache_list (&error);
  g_autofree char *size = NULL;

  if (is_empty != NULL)
    *is_empty = entries == NULL || entries->len == 0;
  if (entries == NULL)
    return g_strdup (error->message);
  if (entries->len == 0)
    return g_strdup (_ ("No tables"));
  size = g_format_size (rubix_cache_sum_sizes (entries));
  return g_strdup_printf (_ ("%s of tables"), size);
}

char *
rubix_describe_emptying (guint64 freed)
{
  g_autofree char *size = g_format_size (freed);

  return freed > 0 ? g_strdup_printf (_ ("Removed %s of tables"), size)
                   : g_strdup (_ ("There were no tables to remove"));
}
