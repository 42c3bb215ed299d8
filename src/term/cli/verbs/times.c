/* `rubix-term times` lists the timer's sessions, imports other timers' files, and exports. */

#include <unistd.h>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "solve/scramble/events.h"
#include "store/times/backups.h"
#include "store/times/formats/formats.h"
#include "store/times/session-event.h"
#include "term/cli/verbs.h"
#include "term/cli/verbs/times-summary.h"
#include "term/tty/charset.h"

static struct {
  char *format;
  GStrv words;
} options;

/* One run of an action. */
typedef struct {
  RubixJob *job;
  const char *const *arguments;
  char *event; /* that -p names, or NULL */
  RubixDatabase *database;
  GPtrArray *sessions;
  gboolean has_noted_backup;
} Run;

static void
run_clear (Run *self)
{
  g_free (self->event);
  g_clear_pointer (&self->sessions, g_ptr_array_unref);
  g_clear_pointer (&self->database, rubix_database_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static void
add_options (GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &options.format,
      _ ("The export’s format: cstimer or csv"), "NAME" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.words },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_set_description (
      context,
      _ ("“times import” reads the files of csTimer, Twisty Timer, CubeDesk and CubeTime.\n"
         "“times export” writes to standard output. A session is a name, or a number such as "
         "'#2'.\n"
         "“times restore” replaces a damaged database with its latest backup."));
}

static gboolean
print_sentence (const char *sentence, GError **error)
{
  g_autofree char *safe = rubix_charset_adapt (sentence);

  return rubix_output_print (safe, error);
}

/* Returns FALSE. */
static gboolean
suggest_restoring (GError **error)
{
  if (error != NULL && rubix_database_is_damage (*error)) {
    g_autofree char *cause = (*error)->message;

    (*error)->message = g_strdup_printf (
        _ ("%s. “rubix-term times restore” sets it aside and brings back the latest backup"),
        cause);
  }
  return FALSE;
}

/* Choosing sessions. */

/* An event stands for itself, and a puzzle for all of its events. */
static gboolean
is_of_puzzle (const Run *run, const RubixSession *session)
{
  if (run->event == NULL || g_str_equal (session->event, run->event))
    return TRUE;
  return rubix_event_find (run->job->puzzle_name, NULL) == NULL &&
         g_str_equal (rubix_session_event_get_puzzle (session->event),
                      rubix_puzzle_get_name (run->job->puzzle));
}

static gboolean
mark_named (const Run *run, const char *word, gboolean *is_chosen, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (word, -1);
  gboolean has_any = FALSE;
  guint64 number = 0;

  if (*word == '#' && run->sessions->len > 0)
    g_ascii_string_to_unsigned (word + 1, 10, 1, run->sessions->len, &number, NULL);
  for (guint i = 0; i < run->sessions->len; i++) {
    const RubixSession *session = run->sessions->pdata[i];

    if ((number != 0 ? i + 1 == number : g_str_equal (session->name, word)) &&
        is_of_puzzle (run, session))
      is_chosen[i] = has_any = TRUE;
  }
  return has_any ||
         rubix_refuse (error, RUBIX_ERROR_INPUT,
                       _ ("There is no session called “%s”; “times” lists them"), quoted);
}

/* A RubixSessionSummary without its figures for each session that the arguments name, or for all.
 */
static GArray *
choose_sessions (Run *run, GError **error)
{
  g_autofree gboolean *is_chosen = NULL;
  GArray *chosen;

  run->sessions = rubix_database_list_sessions (run->database, error);
  if (run->sessions == NULL)
    return NULL;
  is_chosen = g_new0 (gboolean, run->sessions->len + 1);
  for (const char *const *word = run->arguments; *word != NULL; word++)
    if (!mark_named (run, *word, is_chosen, error))
      return NULL;
  chosen = g_array_new (FALSE, FALSE, sizeof (RubixSessionSummary));
  for (guint i = 0; i < run->sessions->len; i++)
    if (*run->arguments != NULL ? is_chosen[i] : is_of_puzzle (run, run->sessions->pdata[i]))
      g_array_append_vals (chosen, &(RubixSessionSummary){ i + 1, run->sessions->pdata[i] }, 1);
  return chosen;
}

/* The actions. */

/* With arguments, each of those sessions in full. */
static gboolean
list (Run *run, GError **error)
{
  g_autoptr (GArray) chosen = choose_sessions (run, error);
  const gboolean json = run->job->output.json;

  if (chosen == NULL)
    return FALSE;
  for (guint i = 0; i < chosen->len; i++) {
    RubixSessionSummary *summary = &g_array_index (chosen, RubixSessionSummary, i);

    if (!rubix_session_summary_read (summary, run->database, error) ||
        (json && !rubix_session_summary_print_json (summary, error)))
      return FALSE;
    if (!json && *run->arguments != NULL &&
        !((i == 0 || rubix_output_print ("", error)) &&
          rubix_session_summary_print (summary, error)))
      return FALSE;
  }
  if (json || *run->arguments != NULL)
    return TRUE;
  if (chosen->len > 0)
    return rubix_session_summaries_print (chosen, error);
  if (run->sessions->len > 0)
    return print_sentence (_ ("No session is of that puzzle."), error);
  return print_sentence (_ ("No sessions yet. “rubix-term timer” times a solve, and “rubix-term "
                            "times import FILE” reads another timer’s export."),
                         error);
}

static void
add_note (JsonObject *object, const char *note)
{
  rubix_output_print_note (note);
  rubix_output_add_note (object, note);
}

static void
back_up (Run *run, JsonObject *object)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *note = NULL;

  if (run->has_noted_backup || rubix_backups_make (&error))
    return;
  run->has_noted_backup = TRUE;
  note = g_strdup_printf (_ ("No backup was made: %s"), error->message);
  add_note (object, note);
}

/* A first import has nothing to back up until afterward. */
static gboolean
add_file (Run *run, const char *path, RubixImportCounts *counts, JsonObject *object, GError **error)
{
  const gboolean is_input = g_str_equal (path, "-");
  g_autofree char *note = NULL;
  g_autoptr (GPtrArray) logs = rubix_times_load_full (
      is_input ? "/dev/stdin" : path, is_input ? _ ("Imported") : NULL, run->event, &note, error);

  if (logs == NULL)
    return FALSE;
  back_up (run, object);
  if (!rubix_database_import (run->database, logs, counts, error))
    return suggest_restoring (error);
  g_clear_pointer (&logs, g_ptr_array_unref);
  back_up (run, object);
  if (note != NULL)
    add_note (object, note);
  return TRUE;
}

static gboolean
import_file (Run *run, const char *path, GError **error)
{
  RubixOutput *output = &run->job->output;
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *valid = g_utf8_make_valid (path, -1);
  g_autofree char *label = rubix_files_get_label (path);
  g_autoptr (GError) refusal = NULL;
  g_autofree char *sentence = NULL;
  RubixImportCounts counts;

  json_object_set_string_member (object, "file", valid);
  if (!add_file (run, path, &counts, object, &refusal)) {
    output->failed = TRUE;
    if (!output->json)
      rubix_charset_complain (refusal->message);
    return !output->json || rubix_output_print_refusal (output, refusal, error);
  }
  json_object_set_int_member (object, "added", counts.n_added);
  json_object_set_int_member (object, "known", counts.n_known);
  json_object_set_int_member (object, "new_sessions", counts.n_new_sessions);
  sentence = g_strdup_printf (ngettext ("%s: %u new solve, %u already known",
                                        "%s: %u new solves, %u already known", counts.n_added),
                              label, counts.n_added, counts.n_known);
  return output->json ? rubix_output_print_json (object, NULL, error)
                      : print_sentence (sentence, error);
}

static gboolean
import_files (Run *run, GError **error)
{
  for (const char *const *path = run->arguments; *path != NULL; path++)
    if (!import_file (run, *path, error))
      return FALSE;
  return TRUE;
}

/* CSV has no escape for a control character, so on a terminal those are replaced. */
static gboolean
print_csv (char *text, GError **error)
{
  if (!isatty (STDOUT_FILENO))
    return rubix_output_print (text, error);
  for (char *rest, *line = strtok_r (text, "\r\n", &rest); line != NULL;
       line = strtok_r (NULL, "\r\n", &rest))
    if (!print_sentence (line, error))
      return FALSE;
  return TRUE;
}

static gboolean
export_sessions (Run *run, GError **error)
{
  const gboolean is_csv = options.format != NULL && g_ascii_strcasecmp (options.format, "csv") == 0;
  g_autoptr (GArray) chosen = choose_sessions (run, error);
  g_autoptr (GPtrArray) sessions = g_ptr_array_new ();
  g_autoptr (GPtrArray) logs = NULL;
  g_autoptr (GString) text = NULL;

  if (chosen == NULL)
    return FALSE;
  for (guint i = 0; i < chosen->len; i++)
    g_ptr_array_add (
        sessions, run->sessions->pdata[g_array_index (chosen, RubixSessionSummary, i).number - 1]);
  logs = rubix_database_read_sessions (run->database, sessions, error);
  if (logs == NULL)
    return FALSE;
  text = rubix_times_to_text (logs, is_csv ? RUBIX_TIMES_CSV : RUBIX_TIMES_CSTIMER);
  if (is_csv && run->job->output.json)
    return rubix_output_print_result (&run->job->output, "csv", text->str, NULL, error);
  /* Printing puts the last line feed back. */
  g_string_truncate (text, text->len - 1);
  return is_csv ? print_csv (text->str, error) : rubix_output_print (text->str, error);
}

static gboolean
restore (Run *run, GError **error)
{
  g_autofree char *sentence = rubix_backups_restore (error);

  if (sentence == NULL)
    return FALSE;
  return run->job->output.json
             ? rubix_output_print_result (&run->job->output, "message", sentence, NULL, error)
             : print_sentence (sentence, error);
}

typedef struct {
  const char *name, *usage;
  guint least, most; /* arguments */
  gboolean (*run) (Run *run, GError **error);
} Action;

/* The first is also what no word means. */
static const Action actions[] = {
  { "list", "list", 0, 0, list },
  { "show", "show SESSION…", 1, G_MAXUINT, list },
  { "import", "import FILE…", 1, G_MAXUINT, import_files },
  { "export", "export [--format cstimer|csv] [SESSION…]", 0, G_MAXUINT, export_sessions },
  { "restore", "restore", 0, 0, restore },
};

static const Action *
read_action (const char *const *words, GError **error)
{
  const guint n_arguments = *words != NULL ? g_strv_length ((GStrv) words) - 1 : 0;
  const Action *action = *words == NULL ? actions : NULL;

  for (guint i = 0; *words != NULL && i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (*words, actions[i].name))
      action = &actions[i];
  if (action == NULL || n_arguments < action->least || n_arguments > action->most) {
    rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("Usage: %s %s"), "times",
                  action != NULL ? action->usage : rubix_verb_times.usage);
    return NULL;
  }
  if (options.format != NULL &&
      (action->run != export_sessions || (g_ascii_strcasecmp (options.format, "cstimer") != 0 &&
                                          g_ascii_strcasecmp (options.format, "csv") != 0))) {
    rubix_refuse (error, RUBIX_ERROR_USAGE,
                  _ ("--format is for “times export”, and is either cstimer or csv"));
    return NULL;
  }
  return action;
}

static gboolean
run_action (RubixJob *job, GError **error)
{
  const char *const *words =
      options.words != NULL ? (const char *const *) options.words : (const char *const[]){ NULL };
  const Action *action = read_action (words, error);
  g_auto (Run) run = { job, words + (*words != NULL) };

  if (action == NULL)
    return FALSE;
  if (job->puzzle_name != NULL)
    run.event = rubix_session_event_read (job->puzzle_name, NULL);
  if (action->run == restore)
    return restore (&run, error);
  run.database = rubix_database_open (FALSE, error);
  return (run.database != NULL && action->run (&run, error)) || suggest_restoring (error);
}

const RubixVerb rubix_verb_times = {
  .name = "times",
  .help = N_ ("List the timer’s sessions, or import or export them"),
  .usage = "[show SESSION… | import FILE… | export [SESSION…] | restore]",
  .separator = " ",
  .run = run_action,
  .add_options = add_options,
};
