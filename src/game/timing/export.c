#include "game/timing/export.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/files.h"

static gboolean
is_written_as (const char *path, const GPtrArray *logs, RubixTimesFormat format)
{
  g_autoptr (GString) written = rubix_times_to_text (logs, format);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);

  return file != NULL && g_mapped_file_get_length (file) == written->len &&
         memcmp (g_mapped_file_get_contents (file), written->str, written->len) == 0;
}

/* Another timer's file has settings and may have comments, which no import brings along. With no
 * @database, nothing in the file is known to be anywhere else. */
static gboolean
check_replacing (RubixDatabase *database, const char *path, GError **error)
{
  g_autoptr (GPtrArray) earlier = rubix_times_load (path, NULL);
  g_autofree char *label = rubix_files_get_label (path);
  guint n_unknown = 0;

  if (earlier == NULL || !(is_written_as (path, earlier, RUBIX_TIMES_CSTIMER) ||
                           is_written_as (path, earlier, RUBIX_TIMES_CSV)))
    return rubix_refuse (
        error, RUBIX_ERROR_INPUT,
        _ ("“%s” is not as Rubix exported it, so it is left as it is. Choose another name"), label);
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
rubix_export_times (RubixTimes *times, const char *path, RubixTimesFormat format, GError **error)
{
  const gboolean has_unsaved = rubix_times_count_unsaved (times) > 0;
  RubixDatabase *database = rubix_times_get_database (times, has_unsaved ? NULL : error);
  g_autoptr (GString) text = NULL;

  if (database == NULL && !has_unsaved)
    return FALSE;
  if (!rubix_files_check_destination (path, error) ||
      (g_file_test (path, G_FILE_TEST_EXISTS) && !check_replacing (database, path, error)))
    return FALSE;
  text = write_all (times, database, format, error);
  return text != NULL && rubix_files_write (path, text->str, text->len, error);
}
