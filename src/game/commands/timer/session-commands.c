/* The commands for whole sessions, and for the files that hold them. */

#include <glib/gi18n.h>

#include "base/files.h"
#include "base/text.h"
#include "game/commands/tables.h"
#include "game/commands/timer/calls.h"
#include "game/timing/export.h"
#include "game/timing/sessions.h"
#include "store/times/backups.h"
#include "store/times/formats/formats.h"
#include "store/times/session-event.h"

static RubixSession *
dup_session (const RubixCall *call)
{
  return rubix_session_copy (rubix_times_get_session (rubix_call_get_times (call)));
}

static gboolean
run_session (const RubixCall *call, GError **error)
{
  const RubixSession *session;

  if (call->argument == NULL) {
    rubix_sessions_open_for_puzzle (rubix_call_get_times (call),
                                    rubix_game_get_puzzle (call->game));
    return rubix_timer_resume (rubix_call_get_timer (call), error) &&
           rubix_call_ask_front_end (call, error);
  }
  session = rubix_sessions_find (rubix_call_get_times (call), call->argument, error);
  if (session == NULL)
    return FALSE;
  rubix_times_open (rubix_call_get_times (call), session);
  return rubix_timer_resume (rubix_call_get_timer (call), error);
}

static gboolean
store_and_open (const RubixCall *call, RubixSession *session, GError **error)
{
  RubixDatabase *database = rubix_times_get_database (rubix_call_get_times (call), error);

  if (database == NULL || !rubix_database_put_session (database, session, error))
    return FALSE;
  rubix_times_open (rubix_call_get_times (call), session);
  return TRUE;
}

/* Takes over @text. */
static void
replace (char **field, char *text)
{
  g_free (*field);
  *field = text;
}

static gboolean
run_new (const RubixCall *call, GError **error)
{
  g_autoptr (RubixSession) session = dup_session (call);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = call->argument != NULL ? g_utf8_make_valid (call->argument, -1)
                                                 : g_date_time_format (now, "%F");

  session->id = 0;
  replace (&session->name, rubix_sessions_make_name (rubix_call_get_times (call), name));
  return store_and_open (call, session, error);
}

static gboolean
run_rename (const RubixCall *call, GError **error)
{
  g_autoptr (RubixSession) session = dup_session (call);

  replace (&session->name, g_utf8_make_valid (call->argument, -1));
  return store_and_open (call, session, error);
}

static gboolean
run_event (const RubixCall *call, GError **error)
{
  g_autoptr (RubixSession) session = dup_session (call);
  char *event = rubix_session_event_read (call->argument, error);

  if (event == NULL)
    return FALSE;
  if (!g_str_equal (rubix_session_event_get_puzzle (event),
                    rubix_session_event_get_puzzle (session->event)))
    replace (&session->cases, NULL);
  replace (&session->event, event);
  return store_and_open (call, session, error);
}

static gboolean
is_stored (const RubixCall *call)
{
  return rubix_call_is_between_solves (call) &&
         rubix_times_get_session (rubix_call_get_times (call))->id != 0;
}

static gboolean
run_delete (const RubixCall *call, GError **error)
{
  g_autofree char *name =
      rubix_text_excerpt (rubix_times_get_session (rubix_call_get_times (call))->name, -1);
  g_autofree char *message = g_strdup_printf (_ ("Deleted the session “%s”"), name);

  return rubix_sessions_delete_open (rubix_call_get_times (call), error) &&
         rubix_call_tell (call, message);
}

static gboolean
run_undelete (const RubixCall *call, GError **error)
{
  RubixTimes *times = rubix_call_get_times (call);
  RubixDatabase *database = rubix_times_get_database (times, error);
  const gint64 id = database != NULL ? rubix_database_undelete_session (database, error) : 0;

  if (id == 0)
    return FALSE;
  rubix_times_reload (times);
  rubix_sessions_open_by_id (times, id);
  return TRUE;
}

/* Files. */

static char *
describe_import (const RubixImportCounts *counts)
{
  g_autofree char *added = g_strdup_printf (
      ngettext ("Imported %u solve.", "Imported %u solves.", counts->n_added), counts->n_added);
  g_autofree char *known = g_strdup_printf (
      ngettext ("%u was known already.", "%u were known already.", counts->n_known),
      counts->n_known);

  return g_strjoin (" ", added, counts->n_known > 0 ? known : NULL, NULL);
}

static gboolean
run_import (const RubixCall *call, GError **error)
{
  RubixTimes *times = rubix_call_get_times (call);
  g_autofree char *path = rubix_files_resolve (call->argument);
  g_autofree char *note = NULL;
  g_autoptr (GPtrArray) logs = rubix_times_load_full (path, NULL, NULL, &note, error);
  RubixDatabase *database = logs != NULL ? rubix_times_get_database (times, error) : NULL;
  g_autofree char *message = NULL;
  RubixImportCounts counts;

  if (database == NULL || !rubix_database_import (database, logs, &counts, error))
    return FALSE;
  rubix_times_reload (times);
  rubix_times_back_up (times);
  if (rubix_call_is_between_solves (call))
    rubix_sessions_open_by_id (times, counts.session);
  message = describe_import (&counts);
  rubix_messenger_send (rubix_game_get_messenger (call->game), RUBIX_MESSAGE_WARNING, note);
  return rubix_call_tell (call, message);
}

static gboolean
export_as (const RubixCall *call, RubixTimesFormat format, GError **error)
{
  g_autofree char *path = rubix_files_resolve (call->argument);
  g_autofree char *message = rubix_files_describe_saved (path);

  return rubix_export_times (rubix_call_get_times (call), path, format, error) &&
         rubix_call_tell (call, message);
}

static gboolean
run_export (const RubixCall *call, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (call->argument, -1);

  return export_as (call, g_str_has_suffix (lower, ".csv") ? RUBIX_TIMES_CSV : RUBIX_TIMES_CSTIMER,
                    error);
}

static gboolean
run_export_csv (const RubixCall *call, GError **error)
{
  return export_as (call, RUBIX_TIMES_CSV, error);
}

static gboolean
can_restore (const RubixCall *call)
{
  return rubix_times_can_restore (rubix_call_get_times (call));
}

static gboolean
run_restore (const RubixCall *call, GError **error)
{
  g_autofree char *message = rubix_backups_restore (error);

  if (message == NULL)
    return FALSE;
  rubix_times_reload (rubix_call_get_times (call));
  if (rubix_times_get_session (rubix_call_get_times (call)) != NULL &&
      rubix_times_get_session (rubix_call_get_times (call))->id == 0)
    rubix_sessions_leave_open (rubix_call_get_times (call));
  rubix_messenger_send (rubix_game_get_messenger (call->game), RUBIX_MESSAGE_WARNING, message);
  return TRUE;
}

/* clang-format off */
const RubixCommand rubix_session_commands[] = {
  { "session", NULL, "[SESSION]", RUBIX_SECTION_TIMER, N_("Choose a session"), run_session, rubix_call_can_change_session },
  { "new-session", NULL, "[TEXT]", RUBIX_SECTION_TIMER, N_("Start a new session"), run_new, rubix_call_is_between_solves },
  { "rename-session", NULL, "TEXT", RUBIX_SECTION_TIMER, N_("Rename the session"), run_rename, rubix_call_is_between_solves },
  { "session-event", NULL, "EVENT", RUBIX_SECTION_TIMER, N_("Change the session’s event"), run_event, rubix_call_is_between_solves },
  { "delete-session", NULL, NULL, RUBIX_SECTION_TIMER, N_("Delete the session"), run_delete, is_stored },
  { "undelete-session", NULL, NULL, RUBIX_SECTION_TIMER, N_("Bring back a deleted session"), run_undelete, rubix_call_is_between_solves },
  { "import-times", NULL, "FILE", RUBIX_SECTION_TIMER, N_("Import another timer’s file"), run_import, rubix_call_can_change_session },
  { "export-times", NULL, "FILE", RUBIX_SECTION_TIMER, N_("Export all sessions"), run_export, rubix_call_can_change_session },
  { "export-csv", NULL, "FILE", RUBIX_SECTION_TIMER, N_("Export all sessions as CSV"), run_export_csv, rubix_call_can_change_session },
  { "restore-times", NULL, NULL, RUBIX_SECTION_TIMER, N_("Put a backup in the place of damaged times"), run_restore, can_restore },
  { NULL },
};
/* clang-format on */
