/* The journal is SQLite's default, the rollback journal. Unlike a write-ahead log it works in a
 * home folder on NFS, and every commit changes the one file that the game watches.
 *
 * Only SQLite may open an existing database: closing any other descriptor of it would release the
 * locks of every thread. */

#include "store/times/connection.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/files.h"
#include "store/times/location.h"
#include "store/times/schema.h"

#define BUSY_MILLISECONDS 10000
#define NO_VERSION (-1)

#define DAMAGE_ERROR (g_quark_from_static_string ("rubix_damage_error"))

struct RubixConnection {
  char *path;
  sqlite3 *handle; /* NULL while there is no file */
  GHashTable *statements;
  int busy_milliseconds;
  gboolean is_maker;   /* this made the file, which is empty until its first commit */
  gboolean is_checked; /* for damage, since it was opened */
  gboolean met_damage; /* so the next check must be thorough */
  gint64 data_version; /* which other programs' commits change */
  gboolean has_news;

  /* Of the present transaction. */
  gboolean has_tables;
  GError *error;
};

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

RubixConnection *
rubix_connection_new (const char *path)
{
  RubixConnection *self = g_new0 (RubixConnection, 1);

  /* SQLite would take a relative path that starts with "file:" for a URI. */
  self->path = path != NULL ? g_canonicalize_filename (path, NULL) : NULL;
  self->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  self->data_version = NO_VERSION;
  self->busy_milliseconds = BUSY_MILLISECONDS;
  return self;
}

void
rubix_connection_set_waiting (RubixConnection *self, gboolean waits)
{
  self->busy_milliseconds = waits ? BUSY_MILLISECONDS : 0;
}

static void
close_file (RubixConnection *self)
{
  g_hash_table_remove_all (self->statements);
  sqlite3_close (g_steal_pointer (&self->handle));
  self->has_news = self->has_news || self->data_version != NO_VERSION;
  self->data_version = NO_VERSION;
  self->is_maker = self->is_checked = FALSE;
}

void
rubix_connection_free (RubixConnection *self)
{
  close_file (self);
  g_hash_table_unref (self->statements);
  g_clear_error (&self->error);
  g_free (self->path);
  g_free (self);
}

/* Failures. */

gboolean
rubix_connection_is_damage (const GError *error)
{
  return error != NULL && error->domain == DAMAGE_ERROR;
}

gboolean
rubix_connection_refuse_damage (const char *path, GError **error)
{
  g_set_error_literal (error, DAMAGE_ERROR, 0,
                       _ ("The database of times is damaged, and is left as it is"));
  return path != NULL && rubix_files_blame (path, error);
}

static void
fail_as_damaged (RubixConnection *self)
{
  if (self->error == NULL)
    rubix_connection_refuse_damage (self->path, &self->error);
}

static void
fail_at (RubixConnection *self, const char *path, const char *cause)
{
  if (self->error != NULL)
    return;
  g_set_error_literal (&self->error, G_FILE_ERROR, G_FILE_ERROR_FAILED, cause);
  if (path != NULL)
    rubix_files_blame (path, &self->error);
}

void
rubix_connection_refuse (RubixConnection *self, const char *cause)
{
  fail_at (self, self->path, cause);
}

static const char *
describe_failure (sqlite3 *handle, int code)
{
  if (code == SQLITE_BUSY)
    return _ ("Another program is keeping the database of times locked");
  if (code == SQLITE_FULL)
    return _ ("The disk is full");
  if (code == SQLITE_READONLY)
    return sqlite3_extended_errcode (handle) == SQLITE_READONLY_DIRECTORY
               ? _ ("The folder is read-only")
               : _ ("The file is read-only");
  if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && sqlite3_system_errno (handle) != 0)
    return g_strerror (sqlite3_system_errno (handle));
  return sqlite3_errmsg (handle);
}

/* Takes the result of a call to SQLite. Our statements are fixed, so a plain SQLITE_ERROR means
 * that the header or the tables are not as they were made. */
static gboolean
note (RubixConnection *self, int code)
{
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR)
    fail_as_damaged (self);
  else if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
    rubix_connection_refuse (self, describe_failure (self->handle, code));
  return self->error == NULL;
}

/* Statements. */

static void
execute (RubixConnection *self, const char *sql)
{
  if (self->error == NULL)
    note (self, sqlite3_exec (self->handle, sql, NULL, NULL, NULL));
}

static sqlite3_stmt *
prepare (RubixConnection *self, const char *sql)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);

  if (statement != NULL)
    sqlite3_reset (statement);
  else if (self->error == NULL &&
           note (self, sqlite3_prepare_v2 (self->handle, sql, -1, &statement, NULL)))
    g_hash_table_insert (self->statements, (gpointer) sql, statement);
  return statement;
}

gboolean
rubix_connection_is_ready (const RubixConnection *self)
{
  return self->has_tables && self->error == NULL;
}

sqlite3_stmt *
rubix_connection_prepare (RubixConnection *self, const char *sql)
{
  return rubix_connection_is_ready (self) ? prepare (self, sql) : NULL;
}

gboolean
rubix_connection_step (RubixConnection *self, sqlite3_stmt *statement)
{
  int code;

  if (statement == NULL || self->error != NULL)
    return FALSE;
  code = sqlite3_step (statement);
  return note (self, code) && code == SQLITE_ROW;
}

guint
rubix_connection_change (RubixConnection *self, sqlite3_stmt *statement)
{
  rubix_connection_step (self, statement);
  return rubix_connection_is_ready (self) ? (guint) sqlite3_changes (self->handle) : 0;
}

gint64
rubix_connection_insert (RubixConnection *self, sqlite3_stmt *statement)
{
  return rubix_connection_change (self, statement) > 0 ? sqlite3_last_insert_rowid (self->handle)
                                                       : 0;
}

static gint64
ask_number (RubixConnection *self, const char *sql)
{
  sqlite3_stmt *query = prepare (self, sql);
  const gint64 number = rubix_connection_step (self, query) ? sqlite3_column_int64 (query, 0) : 0;

  sqlite3_reset (query);
  return number;
}

void
rubix_connection_check (RubixConnection *self, RubixCheck check)
{
  if (!rubix_connection_is_ready (self))
    return;
  self->is_checked =
      ask_number (self, check == RUBIX_CHECK_PAGES && !self->met_damage
                            ? "SELECT quick_check = 'ok' FROM pragma_quick_check"
                            : "SELECT integrity_check = 'ok' FROM pragma_integrity_check") != 0;
  if (!self->is_checked)
    fail_as_damaged (self);
}

/* The file. */

/* SQLite would let everybody read it. Returns FALSE if it was there already, which is no failure.
 */
static gboolean
make_file (RubixConnection *self, const char *path)
{
  int descriptor;

  if (self->error != NULL || !rubix_files_make_folder_for (path, &self->error))
    return FALSE;
  descriptor = g_open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (descriptor < 0 && errno != EEXIST)
    fail_at (self, path, g_strerror (errno));
  return descriptor >= 0 && g_close (descriptor, NULL);
}

static void
open_file (RubixConnection *self)
{
  if (!note (self, sqlite3_open_v2 (self->path != NULL ? self->path : ":memory:", &self->handle,
                                    SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL))) {
    close_file (self);
    return;
  }

  /* Closing would otherwise write to a foreign or newer file that has a write-ahead log. */
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

/* Leaves the handle open on the file that is at the path now, if there is one. */
static void
follow_path (RubixConnection *self, gboolean for_writing)
{
  GStatBuf status;
  int has_moved = FALSE;

  if (self->handle != NULL) {
    sqlite3_file_control (self->handle, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    if (has_moved || (for_writing && sqlite3_db_readonly (self->handle, "main")))
      close_file (self);
  }
  if (for_writing && self->handle == NULL && make_file (self, self->path))
    self->is_maker = TRUE;
  if (g_stat (self->path, &status) != 0) {
    if (errno != ENOENT || for_writing)
      rubix_connection_refuse (self, g_strerror (errno));
  } else if (!S_ISREG (status.st_mode)) {
    rubix_connection_refuse (self, _ ("This is not an ordinary file"));
  } else if (for_writing && (status.st_mode & 0222) == 0) {
    /* The system would let root write to it. */
    rubix_connection_refuse (self, _ ("The file is read-only"));
  } else if (self->handle == NULL) {
    open_file (self);
  }
}

/* Whether the file has nothing in it yet. SQLite itself overlooks a last page that is cut short,
 * and cannot know that an empty file once had the times that are in the backups. */
static gboolean
check_size (RubixConnection *self)
{
  const gint64 page_size = ask_number (self, "PRAGMA page_size");
  g_autoptr (GPtrArray) backups = NULL;
  GStatBuf status;

  if (self->error != NULL || g_stat (self->path, &status) != 0) {
    rubix_connection_refuse (self, g_strerror (errno));
    return FALSE;
  }
  if (status.st_size == 0 && !self->is_maker)
    backups = rubix_location_list_backups ();
  if (status.st_size % MAX (page_size, 1) != 0 || (backups != NULL && backups->len > 0))
    fail_as_damaged (self);
  return status.st_size == 0;
}

/* The first of these queries takes the lock, and has SQLite undo what a killed program left. */
static void
identify (RubixConnection *self)
{
  const gint64 application = ask_number (self, "PRAGMA application_id");
  const gint64 version = ask_number (self, "PRAGMA user_version");
  const gint64 data_version = ask_number (self, "PRAGMA data_version");

  self->has_tables = self->path != NULL ? !check_size (self) : application != 0;
  if (self->error != NULL)
    return;
  self->has_news = self->has_news || (self->has_tables && data_version != self->data_version);
  self->data_version = data_version;
  if (!self->has_tables)
    return;
  self->is_maker = FALSE;
  if (application != RUBIX_SCHEMA_APPLICATION_ID)
    rubix_connection_refuse (
        self, _ ("This is another program’s database, and is left as it is. Move it elsewhere"));
  else if (version > RUBIX_SCHEMA_VERSION)
    rubix_connection_refuse (
        self, _ ("The database of times is from a newer version of Rubix, and is left as it is"));
  else if (version < 1)
    fail_as_damaged (self);
  prepare (self, rubix_schema_probe);
}

static void
begin (RubixConnection *self, gboolean for_writing)
{
  self->has_tables = FALSE;
  if (self->path != NULL)
    follow_path (self, for_writing);
  else if (self->handle == NULL)
    open_file (self);
  if (self->handle == NULL)
    return;
  sqlite3_busy_timeout (self->handle, self->busy_milliseconds);
  execute (self, "BEGIN");
  identify (self);
}

void
rubix_connection_begin_reading (RubixConnection *self)
{
  begin (self, FALSE);
}

/* The file is looked at as a reader first, since only ours may be locked for writing. It may have
 * changed again by the time that the lock is ours. */
void
rubix_connection_begin_writing (RubixConnection *self)
{
  begin (self, TRUE);
  if (!self->is_checked)
    rubix_connection_check (self, RUBIX_CHECK_PAGES);

  /* Removing the journal is what commits, and only EXTRA waits for that to reach the disk. */
  execute (self, "COMMIT; PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE");
  identify (self);
  if (!self->has_tables) {
    execute (self, rubix_schema_definition);
    self->has_tables = self->is_checked = TRUE;
  }
}

gboolean
rubix_connection_end (RubixConnection *self, GError **error)
{
  GHashTableIter iter;
  gpointer statement;

  g_hash_table_iter_init (&iter, self->statements);
  while (g_hash_table_iter_next (&iter, NULL, &statement))
    sqlite3_reset (statement);
  if (self->handle != NULL)
    execute (self, "COMMIT");
  if (self->error == NULL)
    return TRUE;
  if (self->handle != NULL && !sqlite3_get_autocommit (self->handle))
    sqlite3_exec (self->handle, "ROLLBACK", NULL, NULL, NULL);
  if (rubix_connection_is_damage (self->error)) {
    self->met_damage = TRUE;
    close_file (self);
  }
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

void
rubix_connection_copy (RubixConnection *self, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  sqlite3 *copy = NULL;
  sqlite3_backup *backup = NULL;
  int code;

  if (!rubix_connection_is_ready (self) || !make_file (self, path))
    return;
  code = sqlite3_open_v2 (absolute, &copy, SQLITE_OPEN_READWRITE, NULL);
  if (code == SQLITE_OK)
    backup = sqlite3_backup_init (copy, "main", self->handle, "main");
  if (backup != NULL)
    code = sqlite3_backup_step (backup, -1) & 0xff;
  sqlite3_backup_finish (backup);
  if (code != SQLITE_DONE) {
    g_autofree char *folder = g_path_get_dirname (path);

    fail_at (self, folder, describe_failure (copy, code));
  }
  sqlite3_close (copy);
}

gboolean
rubix_connection_take_news (RubixConnection *self)
{
  const gboolean has_news = self->has_news;

  self->has_news = FALSE;
  return has_news;
}
