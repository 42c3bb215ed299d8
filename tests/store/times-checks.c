#include "store/times-checks.h"

#include <sqlite3.h>
#include <stdio.h>

#include "base/files.h"
#include "store/times/location.h"

#define PAGE_SIZE 4096
#define TABLE_LEAF 13

RubixDatabase *
test_database_open (void)
{
  g_autoptr (GError) error = NULL;
  RubixDatabase *database = rubix_database_open (FALSE, &error);

  g_assert_no_error (error);
  return database;
}

gint64
test_database_add (RubixDatabase *database, RubixSession *session, guint32 time)
{
  g_autoptr (RubixTimedSolve) solve =
      rubix_timed_solve_new ((RubixTiming){ time, 0 }, RUBIX_NO_DATE, NULL, NULL);
  g_autoptr (GError) error = NULL;

  rubix_database_add_solve (database, session, solve, &error);
  g_assert_no_error (error);
  return solve->id;
}

void
test_database_fill (guint n_solves)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (GPtrArray) logs =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_session_log_free);
  RubixSessionLog *log = rubix_session_log_new (rubix_session_new ("Main", "333"), "test");
  RubixImportCounts counts;

  g_ptr_array_add (logs, log);
  for (guint i = 0; i < n_solves; i++)
    g_ptr_array_add (log->solves, rubix_timed_solve_new ((RubixTiming){ 10000 + i, 0 },
                                                         RUBIX_NO_DATE, "R U R' U' F2 D B'", NULL));
  g_assert_true (rubix_database_import (database, logs, &counts, NULL));
}

guint
test_database_count (void)
{
  g_autoptr (RubixDatabase) database = test_database_open ();
  g_autoptr (GPtrArray) sessions = rubix_database_list_sessions (database, NULL);
  guint count = 0;

  for (guint i = 0; i < sessions->len; i++)
    count += ((const RubixSession *) g_ptr_array_index (sessions, i))->n_solves;
  return count;
}

void
test_database_assert (RubixDatabase *database, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) sessions = rubix_database_list_sessions (database, &error);
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < sessions->len; i++) {
    const RubixSession *session = g_ptr_array_index (sessions, i);
    g_autoptr (GArray) solves = rubix_database_list_solves (database, session->id, NULL);

    g_assert_cmpuint (session->n_solves, ==, solves->len);
    g_string_append_printf (text, "%s%s/%s:", i > 0 ? "; " : "", session->name, session->event);
    for (guint j = 0; j < solves->len; j++)
      g_string_append_printf (text, " %u",
                              g_array_index (solves, RubixListedSolve, j).timing.time / 1000);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static int
keep_value (void *data, int n_columns, char **values, char **names)
{
  g_string_assign (data, values[0] != NULL ? values[0] : "");
  return SQLITE_OK;
}

char *
test_database_ask (const char *sql)
{
  g_autofree char *path = rubix_database_dup_path ();
  GString *value = g_string_new (NULL);
  sqlite3 *handle;

  g_assert_true (rubix_files_make_folder_for (path, NULL));
  g_assert_cmpint (sqlite3_open (path, &handle), ==, SQLITE_OK);
  sqlite3_db_config (handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  if (sqlite3_exec (handle, sql, keep_value, value, NULL) != SQLITE_OK)
    g_error ("%s: %s", sql, sqlite3_errmsg (handle));
  sqlite3_close (handle);
  return g_string_free (value, value->len == 0);
}

void
test_database_edit (const char *sql)
{
  g_free (test_database_ask (sql));
}

static GBytes *
read_bytes (const char *path)
{
  char *bytes;
  gsize length;

  g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
  return g_bytes_new_take (bytes, length);
}

static void
write_in_place (const char *path, const void *bytes, gsize length)
{
  FILE *file;

  g_assert_true (rubix_files_make_folder_for (path, NULL));
  file = fopen (path, "wb");
  g_assert_nonnull (file);
  g_assert_true (fwrite (bytes, 1, length, file) == length);
  g_assert_cmpint (fclose (file), ==, 0);
}

GBytes *
test_database_read_file (void)
{
  g_autofree char *path = rubix_database_dup_path ();

  return read_bytes (path);
}

void
test_database_write_file (const void *bytes, gsize length)
{
  g_autofree char *path = rubix_database_dup_path ();

  write_in_place (path, bytes, length);
}

void
test_database_assert_file (GBytes *expected)
{
  g_autoptr (GBytes) bytes = test_database_read_file ();

  g_assert_true (g_bytes_equal (bytes, expected));
}

void
test_database_damage (const char *path)
{
  gsize length;
  g_autofree guint8 *bytes = g_bytes_unref_to_data (read_bytes (path), &length);
  gsize page = length / PAGE_SIZE / 2;

  while (bytes[page * PAGE_SIZE] != TABLE_LEAF)
    page++;
  memset (bytes + page * PAGE_SIZE, 0xa5, PAGE_SIZE);
  write_in_place (path, bytes, length);
}

GArray *
test_one_id (gint64 id)
{
  return g_array_append_val (g_array_new (FALSE, FALSE, sizeof id), id);
}

char *
test_database_find_backup (void)
{
  g_autoptr (GPtrArray) copies = rubix_location_list_backups ();

  return copies->len > 0 ? g_strdup (g_ptr_array_index (copies, 0)) : NULL;
}
