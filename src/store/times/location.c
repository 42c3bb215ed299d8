#include "store/times/location.h"

char *
rubix_location_dup_database (void)
{
  return g_build_filename (g_get_user_data_dir (), "rubix", "times.db", NULL);
}

char *
rubix_location_dup_backups (void)
{
  return g_build_filename (g_get_user_data_dir (), "rubix", "backups", NULL);
}

char *
rubix_location_dup_backup (GDateTime *date)
{
  g_autofree char *folder = rubix_location_dup_backups ();
  g_autofree char *name = g_date_time_format (date, "times-%Y-%m-%d.db");

  return g_build_filename (folder, name, NULL);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) b, *(const char *const *) a);
}

GPtrArray *
rubix_location_list_backups (void)
{
  g_autofree char *folder = rubix_location_dup_backups ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_regex_match_simple ("^times-\\d{4}-\\d\\d-\\d\\d\\.db\\z", name, G_REGEX_RAW, 0))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_latest_first);
  return paths;
}
