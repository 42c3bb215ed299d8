#include "game/timing/times.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "game/task.h"
#include "store/times/backups.h"

#define RETRY_SECONDS 3

/* A commit writes the file many times. */
#define MONITOR_RATE_MS 200

struct _RubixTimes {
  GObject parent_instance;

  RubixMessenger *messenger;
  gboolean in_memory;

  RubixDatabase *database; /* NULL at first, and while there is a problem */
  GError *problem;
  GFileMonitor *monitor;
  RubixTask *backup;
  gboolean has_told_of_backup;

  GPtrArray *sessions;
  RubixSession *session; /* one of those */
  RubixSolveList *solves;
  gboolean has_lost_selection; /* to another program, and the user has not been told */
  RubixRemovals *removals;

  GPtrArray *unsaved;
  guint retry_source;
};

G_DEFINE_FINAL_TYPE (RubixTimes, rubix_times, G_TYPE_OBJECT)

static guint changed_signal, solves_changed_signal;

const char *
rubix_times_get_problem (RubixTimes *self)
{
  return self->problem != NULL ? self->problem->message : NULL;
}

gboolean
rubix_times_can_restore (RubixTimes *self)
{
  return self->problem != NULL && rubix_database_is_damage (self->problem);
}

RubixDatabase *
rubix_times_get_database (RubixTimes *self, GError **error)
{
  if (self->database == NULL && self->problem == NULL)
    rubix_times_reload (self);
  if (self->problem != NULL)
    g_propagate_error (error, g_error_copy (self->problem));
  return self->database;
}

guint
rubix_times_count_unsaved (RubixTimes *self)
{
  return self->unsaved->len;
}

const GPtrArray *
rubix_times_get_unsaved (RubixTimes *self)
{
  return self->unsaved;
}

char *
rubix_times_describe_unsaved (RubixTimes *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->unsaved->len; i++) {
    const RubixSessionLog *log = self->unsaved->pdata[i];
    const RubixTimedSolve *solve = log->solves->pdata[0];
    g_autofree char *time = rubix_timing_to_text (solve->timing);
    g_autofree char *line = g_strjoin ("  ", time, log->session->name, solve->scramble, NULL);
    g_autofree char *safe = rubix_text_sanitize (g_strdelimit (line, "\n", ' '));

    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", safe);
  }
  return g_string_free (text, FALSE);
}

const GPtrArray *
rubix_times_get_sessions (RubixTimes *self)
{
  return self->sessions;
}

const RubixSession *
rubix_times_get_session (RubixTimes *self)
{
  return self->session;
}

const RubixStatistics *
rubix_times_get_statistics (RubixTimes *self)
{
  return rubix_solve_list_get_statistics (self->solves);
}

RubixRemovals *
rubix_times_get_removals (RubixTimes *self)
{
  return self->removals;
}

RubixTiming
rubix_times_get_timing (RubixTimes *self, guint index)
{
  const RubixListedSolve *solve = rubix_solve_list_get (self->solves, index);

  g_return_val_if_fail (solve != NULL, (RubixTiming){ 0 });
  return solve->timing;
}

RubixTimedSolve *
rubix_times_dup_solve (RubixTimes *self, guint index)
{
  const RubixListedSolve *solve = rubix_solve_list_get (self->solves, index);

  return self->database != NULL && solve != NULL
             ? rubix_database_read_solve (self->database, solve->id, NULL)
             : NULL;
}

/* The selection. */

RubixSelection
rubix_times_get_selection (RubixTimes *self)
{
  return rubix_solve_list_get_selection (self->solves);
}

guint
rubix_times_get_selected (RubixTimes *self)
{
  const RubixSelection selection = rubix_times_get_selection (self);

  return selection.first + MAX (selection.count, 1) - 1;
}

RubixTimedSolve *
rubix_times_dup_selected (RubixTimes *self)
{
  return rubix_times_get_selection (self).count > 0
             ? rubix_times_dup_solve (self, rubix_times_get_selected (self))
             : NULL;
}

/* The next reading then selects the latest. */
static void
forget_selection (RubixTimes *self)
{
  rubix_solve_list_select (self->solves, (RubixSelection){ 0 });
  self->has_lost_selection = FALSE;
}

void
rubix_times_select (RubixTimes *self, RubixSelection selection)
{
  rubix_solve_list_select (self->solves, selection);
  self->has_lost_selection = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

/* In both cases, the user probably means another solve than the selected one. */
GArray *
rubix_times_dup_selected_ids (RubixTimes *self, GError **error)
{
  const gboolean was_lost = self->has_lost_selection;

  if (rubix_times_get_database (self, error) == NULL)
    return NULL;
  self->has_lost_selection = FALSE;
  if (self->unsaved->len == 0 && !was_lost)
    return rubix_solve_list_dup_selected_ids (self->solves);
  rubix_refuse (
      error, RUBIX_ERROR_INPUT, "%s",
      was_lost ? _ ("Another copy of Rubix has removed the selected solve, so nothing was changed")
               : _ ("Solves can be changed again once all are saved"));
  return NULL;
}

/* Reading. */

/* A session without an id is known by its name and event. */
static RubixSession *
find_stored (const GPtrArray *sessions, const RubixSession *wanted)
{
  for (guint i = 0; i < sessions->len; i++) {
    RubixSession *session = sessions->pdata[i];

    if (wanted->id != 0 ? session->id == wanted->id
                        : g_str_equal (session->name, wanted->name) &&
                              g_str_equal (session->event, wanted->event))
      return session;
  }
  return NULL;
}

/* Takes over @sessions, and opens the one that is @wanted. One that the database does not list, as
 * when another program has just deleted it, is open all the same. */
static void
replace_sessions (RubixTimes *self, GPtrArray *sessions, const RubixSession *wanted)
{
  g_autoptr (GPtrArray) old = self->sessions;

  self->sessions = sessions;
  self->session = wanted != NULL ? find_stored (sessions, wanted) : NULL;
  if (wanted != NULL && self->session == NULL) {
    self->session = rubix_session_copy (wanted);
    g_ptr_array_add (sessions, self->session);
  }
}

static void
give_up (RubixTimes *self, const GError *error)
{
  g_clear_pointer (&self->database, rubix_database_free);
  g_clear_error (&self->problem);
  self->problem = g_error_copy (error);
  rubix_removals_forget (self->removals);
}

/* Whatever takes the place of a lost database may give its ids to other sessions. */
static void
forget_ids (RubixTimes *self)
{
  if (self->session != NULL)
    self->session->id = self->session->n_solves = 0;
  for (guint i = 0; i < self->unsaved->len; i++)
    ((RubixSessionLog *) self->unsaved->pdata[i])->session->id = 0;
}

static RubixListChange
show (RubixTimes *self, const RubixSession *session)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *sessions =
      self->database != NULL ? rubix_database_list_sessions (self->database, &error) : NULL;
  const RubixSession *stored =
      sessions != NULL && session != NULL ? find_stored (sessions, session) : NULL;
  GArray *solves =
      stored != NULL ? rubix_database_list_solves (self->database, stored->id, &error) : NULL;
  RubixListChange change;

  if (error != NULL) {
    g_clear_pointer (&sessions, g_ptr_array_unref);
    give_up (self, error);
  }
  replace_sessions (self,
                    sessions != NULL
                        ? sessions
                        : g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_session_free),
                    session);
  if (rubix_times_can_restore (self))
    forget_ids (self);
  change = rubix_solve_list_replace (self->solves, solves);
  if (change.n_removed > 0 || change.n_added > 0)
    g_signal_emit (self, solves_changed_signal, 0, change.first, change.n_removed, change.n_added);
  g_signal_emit (self, changed_signal, 0);
  return change;
}

static void
file_changed_cb (RubixTimes *self)
{
  if (self->database == NULL)
    rubix_times_reload (self);
  else if (rubix_database_has_changed (self->database) && show (self, self->session).lost_selection)
    self->has_lost_selection = TRUE;
}

static void
watch_file (RubixTimes *self)
{
  g_autofree char *path = rubix_database_dup_path ();
  g_autoptr (GFile) file = g_file_new_for_path (path);

  /* GLib would poll for a folder that is missing. */
  rubix_files_make_folder_for (path, NULL);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor == NULL)
    return;
  g_file_monitor_set_rate_limit (self->monitor, MONITOR_RATE_MS);
  g_signal_connect_object (self->monitor, "changed", G_CALLBACK (file_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

void
rubix_times_reload (RubixTimes *self)
{
  if (self->monitor == NULL && !self->in_memory)
    watch_file (self);
  if (self->database == NULL) {
    g_clear_error (&self->problem);
    self->database = rubix_database_open (self->in_memory, &self->problem);
    rubix_times_back_up (self);
  }
  show (self, self->session);
}

/* Which session was used last is not worth a complaint about a full disk. */
void
rubix_times_open (RubixTimes *self, const RubixSession *session)
{
  g_autoptr (RubixSession) copy = rubix_session_copy (session);

  copy->used = g_get_real_time () / G_TIME_SPAN_MILLISECOND;
  if (self->database != NULL && copy->id != 0)
    rubix_database_put_session_use (self->database, copy, NULL);
  forget_selection (self);
  show (self, copy);
}

/* Backups. */

static gboolean
back_up (gpointer data, RubixTaskRun *run, GError **error)
{
  return rubix_backups_make (error);
}

static void
backed_up_cb (gpointer data, const GError *error)
{
  RubixTimes *self = *(RubixTimes **) data;

  if (error != NULL && rubix_database_is_damage (error)) {
    give_up (self, error);
    show (self, self->session);
  } else if (error != NULL && !self->has_told_of_backup) {
    self->has_told_of_backup = TRUE;
    rubix_messenger_send (self->messenger, RUBIX_MESSAGE_INFO, error->message);
  }
}

void
rubix_times_back_up (RubixTimes *self)
{
  static const RubixTaskFuncs funcs = { back_up, backed_up_cb, g_free };

  if (self->database != NULL && !self->in_memory && !rubix_task_is_running (self->backup))
    rubix_task_start (self->backup, "", &funcs, g_memdup2 (&self, sizeof (RubixTimes *)));
}

/* New solves. */

/* A session that was not stored when its solve was made may be by now. */
static gboolean
save (RubixDatabase *database, const RubixSessionLog *log, GError **error)
{
  g_autoptr (GPtrArray) sessions =
      log->session->id == 0 ? rubix_database_list_sessions (database, NULL) : NULL;
  const RubixSession *stored = sessions != NULL ? find_stored (sessions, log->session) : NULL;

  if (stored != NULL)
    log->session->id = stored->id;
  return rubix_database_add_solve (database, log->session, log->solves->pdata[0], error);
}

/* Oldest first, so that they keep their order. Once a solve has had to stay, a lock is not waited
 * for again, or the timer would hang for as long as that lasts. */
static gboolean
save_unsaved (RubixTimes *self, GError **error)
{
  if (self->unsaved->len == 0)
    return TRUE;
  if (rubix_times_get_database (self, error) == NULL)
    return FALSE;
  rubix_database_set_waiting (self->database, self->retry_source == 0);
  while (self->unsaved->len > 0 && save (self->database, self->unsaved->pdata[0], error))
    g_ptr_array_remove_index (self->unsaved, 0);
  rubix_database_set_waiting (self->database, TRUE);
  return self->unsaved->len == 0;
}

static gboolean
retry_cb (gpointer user_data)
{
  RubixTimes *self = user_data;
  const guint n_unsaved = self->unsaved->len;
  gboolean is_done;

  if (self->problem != NULL && !rubix_times_can_restore (self))
    rubix_times_reload (self);
  is_done = save_unsaved (self, NULL);
  if (is_done)
    self->retry_source = 0;
  if (self->unsaved->len < n_unsaved) {
    forget_selection (self);
    rubix_times_reload (self);
  }
  if (is_done && n_unsaved > 0)
    rubix_messenger_send (self->messenger, RUBIX_MESSAGE_INFO, _ ("All your solves are saved now"));
  return is_done ? G_SOURCE_REMOVE : G_SOURCE_CONTINUE;
}

static void
keep_unsaved (RubixTimes *self, const GError *error)
{
  g_autofree char *message = g_strdup_printf (
      _ ("The solve is not saved yet. Rubix keeps trying while it stays open. %s"), error->message);

  if (self->retry_source == 0)
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, retry_cb, self);
  rubix_messenger_send (self->messenger, RUBIX_MESSAGE_INFO, message);
  if (rubix_database_is_damage (error)) {
    give_up (self, error);
    show (self, self->session);
  } else {
    g_signal_emit (self, changed_signal, 0);
  }
}

guint
rubix_times_add (RubixTimes *self, RubixTimedSolve *solve)
{
  RubixSessionLog *log = rubix_session_log_new (rubix_session_copy (self->session), NULL);
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (log->solves, solve);
  g_ptr_array_add (self->unsaved, log);
  save_unsaved (self, &error);
  if (error != NULL) {
    keep_unsaved (self, error);
    return 0;
  }
  forget_selection (self);
  rubix_times_back_up (self);
  return show (self, self->session).bests;
}

static void
rubix_times_finalize (GObject *object)
{
  RubixTimes *self = RUBIX_TIMES (object);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  save_unsaved (self, NULL);
  g_object_unref (self->backup);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->database, rubix_database_free);
  g_clear_error (&self->problem);
  g_ptr_array_unref (self->sessions);
  rubix_solve_list_free (self->solves);
  rubix_removals_free (self->removals);
  g_ptr_array_unref (self->unsaved);
  G_OBJECT_CLASS (rubix_times_parent_class)->finalize (object);
}

static void
rubix_times_class_init (RubixTimesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_times_finalize;
  changed_signal = g_signal_new ("changed", RUBIX_TYPE_TIMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  solves_changed_signal =
      g_signal_new ("solves-changed", RUBIX_TYPE_TIMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_UINT, G_TYPE_UINT);
}

static void
rubix_times_init (RubixTimes *self)
{
  self->backup = rubix_task_new ();
  self->sessions = g_ptr_array_new ();
  self->solves = rubix_solve_list_new ();
  self->removals = rubix_removals_new ();
  self->unsaved = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_session_log_free);
}

RubixTimes *
rubix_times_new (RubixMessenger *messenger, gboolean in_memory)
{
  RubixTimes *self = g_object_new (RUBIX_TYPE_TIMES, NULL);

  self->messenger = messenger;
  self->in_memory = in_memory;
  return self;
}
