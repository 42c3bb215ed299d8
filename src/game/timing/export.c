#include "game/timing/export.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/files.h"
#include "store/times/formats/formats.h"

/* With no @database, nothing in the file is known to be anywhere else. */
static gboolean
check_replacing (RubixDatabase *database, const char *path, GError **error)
{
  g_autoptr (GPtrArray) earlier = rubix_times_load (path, NULL);
  g_autofree char *label = rubix_files_get_label (path);
  guint n_unknown = 0;

  if (earlier == NULL)
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("“%s” is not a file of times, so it is left as it is"), label);
  for (guint i = 0; i < earlier->len; i++)
    n_unknown += ((const RubixSessionLog *) earlier->pdata[i])->solves->len;
  if (database != NULL && !rubix_database_count_unknown (database, earlier, &n_unknown, error))
    return FALSE;
  return n_unknown == 0 ||
         rubix_refuse (error, RUBIX_ERROR_INPUT,
                       ngettext ("“%s” has %u solve that is not among your times, so it is left as "
                                 "it is. Import it first, or choose another name",
                                 "“%s” has %u solves that are not among your times, so it is left "
                                 "as it is. Import it first, or choose another name",
                                 n_unknown),
                       label, n_unknown);
}

static GString *
write_all (RubixTimes *times, RubixDatabase *database, RubixTimesFormat format, GError **error)
{
  g_autoptr (GPtrArray) stored =
      database != NULL
          ? rubix_database_read_sessions (database, rubix_times_get_sessions (times), error)
          : g_ptr_array_new ();
  g_autoptr (GPtrArray) logs = g_ptr_array_new ();

  if (stored == NULL)
    return NULL;
  g_ptr_array_extend (logs, stored, NULL, NULL);
  g_ptr_array_extend (logs, (GPtrArray *) rubix_times_get_unsaved (times), NULL, NULL);
  return rubix_times_to_text (logs, format);
}

gboolean
rubix_export_times (RubixTimes *times, const char *path, GError **error)
{
  const gboolean has_unsaved = rubix_times_count_unsaved (times) > 0;
  RubixDatabase *database = rubix_times_get_database (times, has_unsaved ? NULL : error);
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autoptr (GString) text = NULL;

  if (database == NULL && !has_unsaved)
    return FALSE;
  if (!rubix_files_check_destination (path, error) ||
      (g_file_test (path, G_FILE_TEST_EXISTS) && !check_replacing (database, path, error)))
    return FALSE;
  text =
      write_all (times, database,
                 g_str_has_suffix (lower, ".csv") ? RUBIX_TIMES_CSV : RUBIX_TIMES_CSTIMER, error);
  return text != NULL && rubix_files_write (path, text->str, text->len, error);
}
