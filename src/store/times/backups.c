#include "store/times/backups.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <utime.h>

#include "base/error.h"
#include "base/files.h"
#include "store/times/connection.h"
#include "store/times/location.h"

#define N_KEPT 7
#define REFRESH_SECONDS 3600

/* A copy has this name until it is complete and checked, and so has its journal. */
#define UNFINISHED_PREFIX ".unfinished-"

static gboolean
is_unfinished (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  return g_str_has_prefix (name, UNFINISHED_PREFIX);
}

static char *
name_unfinished (const char *folder)
{
  g_autofree char *id = g_uuid_string_random ();

  return g_strconcat (folder, "/" UNFINISHED_PREFIX, id, NULL);
}

static gboolean
check_thoroughly (const char *path, GError **error)
{
  g_autoptr (RubixConnection) connection = rubix_connection_new (path);

  rubix_connection_begin_reading (connection);
  rubix_connection_check (connection, RUBIX_CHECK_PAGES_AND_INDEXES);
  return rubix_connection_end (connection, error);
}

static gboolean
refuse_by_errno (const char *path, GError **error)
{
  const int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, (int) g_file_error_from_errno (code),
                       g_strerror (code));
  return rubix_files_blame (path, error);
}

/* Making copies. */

/* A database only grows, so one that is smaller than its copy was started afresh. Refreshing the
 * copy would then lose the old times. One that has grown by a quarter, as by an import, does not
 * wait for the hour to pass. */
static gboolean
is_due (const char *path, const char *copy_path, gint64 now)
{
  GStatBuf database, copy;

  return g_stat (copy_path, &copy) != 0 ||
         (g_stat (path, &database) == 0 && database.st_mtime >= copy.st_mtime &&
          database.st_size >= copy.st_size &&
          (now - copy.st_mtime > REFRESH_SECONDS ||
           database.st_size - copy.st_size > copy.st_size / 4));
}

/* The copy gets the thorough check, during which a lock on the database would hold up a solve. It
 * is dated by when it was begun, since it lacks any commit after that. */
static gboolean
finish_copy (const char *path, const char *unfinished, const char *copy_path, gint64 begun,
             GError **error)
{
  struct utimbuf times = { begun, begun };
  g_autoptr (GError) cause = NULL;

  if (!check_thoroughly (unfinished, &cause)) {
    if (rubix_connection_is_damage (cause))
      return rubix_connection_refuse_damage (path, error);
    g_propagate_error (error, g_steal_pointer (&cause));
    return FALSE;
  }
  (void) g_utime (unfinished, &times);
  return g_rename (unfinished, copy_path) == 0 || refuse_by_errno (copy_path, error);
}

/* Today's stays even if a wrong clock once left others with later dates. */
static void
remove_old_copies (const char *todays)
{
  g_autoptr (GPtrArray) copies = rubix_location_list_backups ();

  for (guint i = 0, n_others = 0; i < copies->len; i++)
    if (!g_str_equal (g_ptr_array_index (copies, i), todays) && ++n_others >= N_KEPT)
      (void) g_remove (g_ptr_array_index (copies, i));
}

gboolean
rubix_backups_make (GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *path = rubix_location_dup_database ();
  g_autofree char *folder = rubix_location_dup_backups ();
  g_autofree char *todays = rubix_location_dup_backup (now);
  g_autofree char *unfinished = name_unfinished (folder);
  g_autoptr (RubixConnection) connection = rubix_connection_new (path);
  gboolean is_copying;

  rubix_files_remove_leftovers (folder, is_unfinished);
  rubix_connection_begin_reading (connection);
  rubix_connection_check (connection, RUBIX_CHECK_PAGES);
  is_copying =
      rubix_connection_is_ready (connection) && is_due (path, todays, g_date_time_to_unix (now));
  if (is_copying)
    rubix_connection_copy (connection, unfinished);
  if (!rubix_connection_end (connection, error) ||
      (is_copying && !finish_copy (path, unfinished, todays, g_date_time_to_unix (now), error))) {
    (void) g_remove (unfinished);
    return FALSE;
  }
  if (is_copying)
    remove_old_copies (todays);
  return TRUE;
}

/* Restoring. */

static char *
find_latest_sound (void)
{
  g_autoptr (GPtrArray) copies = rubix_location_list_backups ();

  for (guint i = 0; i < copies->len; i++)
    if (g_file_test (g_ptr_array_index (copies, i), G_FILE_TEST_IS_REGULAR) &&
        check_thoroughly (g_ptr_array_index (copies, i), NULL))
      return g_strdup (g_ptr_array_index (copies, i));
  return NULL;
}

static gboolean
copy_database (const char *from, const char *to, GError **error)
{
  g_autoptr (RubixConnection) connection = rubix_connection_new (from);

  rubix_connection_begin_reading (connection);
  rubix_connection_copy (connection, to);
  return rubix_connection_end (connection, error);
}

/* Unlike renaming, this never replaces a file. */
static gboolean
move_file (const char *from, const char *to, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) destination = g_file_new_for_path (to);

  return g_file_move (source, destination, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL,
                      error) ||
         rubix_files_blame (from, error);
}

static char *
name_damaged (const char *folder)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%Y-%m-%d");
  char *path = g_strdup_printf ("%s/times-damaged-%s.db", folder, day);

  for (guint number = 2; g_file_test (path, G_FILE_TEST_EXISTS); number++) {
    g_free (path);
    path = g_strdup_printf ("%s/times-damaged-%s-%u.db", folder, day, number);
  }
  return path;
}

/* Its journal goes with it, and goes first: SQLite would play it into the next file of that name.
 */
static gboolean
set_aside (const char *path, const char *aside, GError **error)
{
  static const char *const endings[] = { "-journal", "-wal", "-shm", "" };

  for (guint i = 0; i < G_N_ELEMENTS (endings); i++) {
    g_autofree char *from = g_strconcat (path, endings[i], NULL);
    g_autofree char *to = g_strconcat (aside, endings[i], NULL);

    if (g_file_test (from, G_FILE_TEST_EXISTS) && !move_file (from, to, error))
      return FALSE;
  }
  return TRUE;
}

static char *
describe_restoring (const char *copy, const char *aside)
{
  g_autofree char *aside_label = rubix_files_get_label (aside);
  g_autoptr (GDateTime) made = NULL;
  g_autofree char *when = NULL;
  GStatBuf status;

  if (copy == NULL || g_stat (copy, &status) != 0)
    return g_strdup_printf (
        _ ("There is no sound backup, so the times start afresh. The damaged file is kept as “%s”"),
        aside_label);
  made = g_date_time_new_from_unix_local (status.st_mtime);
  when = g_date_time_format (made, "%F %R");
  return g_strdup_printf (_ ("Restored the times from the backup of %s. Any later solves are only "
                             "in the damaged file, which is kept as “%s”"),
                          when, aside_label);
}

static gboolean
check_damaged (const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (check_thoroughly (path, &cause))
    return rubix_refuse (
        error, RUBIX_ERROR_USAGE,
        _ ("The database of times is not damaged, so there is nothing to restore"));
  if (rubix_connection_is_damage (cause))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

char *
rubix_backups_restore (GError **error)
{
  g_autofree char *path = rubix_location_dup_database ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *unfinished = name_unfinished (folder);
  g_autofree char *aside = name_damaged (folder);
  g_autofree char *copy = find_latest_sound ();

  /* The copying comes first, so that a full disk leaves everything as it was. The damage is looked
   * for last, since another program may be restoring too. */
  rubix_files_remove_leftovers (folder, is_unfinished);
  if ((copy == NULL || copy_database (copy, unfinished, error)) && check_damaged (path, error) &&
      set_aside (path, aside, error) && (copy == NULL || move_file (unfinished, path, error)))
    return describe_restoring (copy, aside);
  (void) g_remove (unfinished);
  return NULL;
}
