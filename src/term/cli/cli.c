/* The command line: which verb, with which options. docs/command-line.md is its contract. */

#include "config.h"

#include "term/cli/cli.h"

#include <locale.h>
#include <signal.h>

#include "base/error.h"
#include "base/text.h"
#include "engine/shapes/catalog.h"
#include "term/cli/verbs.h"
#include "term/screen/screen.h"
#include "term/shell/reader.h"
#include "term/tty/charset.h"

static const RubixVerb *const verbs[] = {
  &rubix_verb_apply,   &rubix_verb_solve, &rubix_verb_find,  &rubix_verb_scramble,
  &rubix_verb_check,   &rubix_verb_scan,  &rubix_verb_show,  &rubix_verb_alg,
  &rubix_verb_analyze, &rubix_verb_group, &rubix_verb_cases, &rubix_verb_shell,
  &rubix_verb_puzzles, &rubix_verb_cache, &rubix_verb_timer, &rubix_verb_times,
};

/* The shared options that the job does not keep as they were typed. */
static struct {
  char *dialect, *color;
  gboolean version;
} options;

static const GOptionEntry color_entry = {
  "color", 0, 0, G_OPTION_ARG_FILENAME, &options.color, "auto, truecolor, 256, 16, none", "DEPTH"
};

static const RubixVerb *
find_verb (const char *name)
{
  for (guint i = 0; name != NULL && i < G_N_ELEMENTS (verbs); i++)
    if (g_str_equal (verbs[i]->name, name))
      return verbs[i];
  return NULL;
}

static void
add_option (GOptionContext *context, GOptionEntry entry)
{
  g_option_context_add_main_entries (context, (GOptionEntry[]){ entry, { NULL } }, NULL);
}

static void
add_options (GOptionContext *context, const RubixVerb *verb, RubixJob *job)
{
  /* In the order of the bits of RubixVerbInputs. */
  const GOptionEntry inputs[] = {
    { "state", 0, 0, G_OPTION_ARG_FILENAME, &job->state,
      _ ("Start from this state; with -, from each line of input"), "STATE" },
    { "file", 0, 0, G_OPTION_ARG_FILENAME, &job->file,
      _ ("Read the moves or the state from a file"), "PATH" },
    { "dialect", 0, 0, G_OPTION_ARG_FILENAME, &options.dialect, "slices, cstimer, rubikskewb",
      "NAME" },
  };
  const GOptionEntry common[] = {
    { "puzzle", 'p', 0, G_OPTION_ARG_FILENAME, &job->puzzle_name,
      _ ("The puzzle; 3x3x3 by default"), "PUZZLE" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &job->output.json, _ ("Print one JSON object on each line"),
      NULL },
    color_entry,
    { "version", 0, 0, G_OPTION_ARG_NONE, &options.version, _ ("Print the version"), NULL },
    { NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (inputs); i++)
    if ((verb->inputs >> i & 1) != 0)
      add_option (context, inputs[i]);
  if (verb->add_options != NULL)
    verb->add_options (context);
  g_option_context_add_main_entries (context, common, NULL);
}

static gboolean
print_version (GError **error)
{
  return rubix_output_print ("rubix-term " VERSION, error);
}

static gboolean
run_verb (const RubixVerb *verb, GStrv *arguments, RubixJob *job, GError **error)
{
  const gboolean is_scripted_shell = verb == &rubix_verb_shell && !rubix_reader_is_interactive ();
  g_autofree char *usage = g_strjoin (" ", verb->name, verb->usage, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (usage);

  g_option_context_set_summary (context, _ (verb->help));
  add_options (context, verb, job);
  if (!rubix_launch_parse_options (context, arguments, error))
    return FALSE;
  if (options.version)
    return print_version (error);
  if ((*arguments)[1] != NULL && verb->usage == NULL)
    return rubix_refuse (error, RUBIX_ERROR_USAGE,
                         _ ("%s takes only options; name a puzzle with -p"), verb->name);
  if ((*arguments)[1] != NULL)
    job->arguments = g_strjoinv (verb->separator, *arguments + 1);
  job->takes_states = (verb->inputs & RUBIX_TAKES_STATE) != 0;

  /* Scripts read these, and must find the same words everywhere. */
  if (job->output.json || is_scripted_shell ||
      ((verb->inputs & RUBIX_TAKES_FILE) != 0 && rubix_job_is_batch (job)))
    (void) setlocale (LC_MESSAGES, "C");
  if (!rubix_color_depth_choose (options.color, &job->depth, error) ||
      (options.dialect != NULL && !rubix_dialects_parse (options.dialect, &job->dialects, error)))
    return FALSE;
  if (is_scripted_shell && (options.color == NULL || g_str_equal (options.color, "auto")))
    job->depth = RUBIX_DEPTH_NONE;
  job->puzzle = rubix_catalog_open (
      job->puzzle_name != NULL ? job->puzzle_name : RUBIX_DEFAULT_PUZZLE, error);
  return job->puzzle != NULL && verb->run (job, error);
}

static char *
describe_verbs (void)
{
  GString *text =
      g_string_new (_ ("Play with a twisty puzzle in the terminal, or run one of these commands:"));

  for (guint i = 0; i < G_N_ELEMENTS (verbs); i++)
    g_string_append_printf (text, "\n  %-10s %s", verbs[i]->name, _ (verbs[i]->help));
  g_string_append_printf (text, "\n%s",
                          _ ("For a command's options, run: rubix-term COMMAND --help"));
  return g_string_free (text, FALSE);
}

/* A word that could be neither a size nor a file was more likely meant as a verb. */
static gboolean
check_word (const char *word, GError **error)
{
  g_autofree char *quoted = NULL;
  g_autoptr (RubixPuzzle) puzzle = NULL;

  if (word == NULL || strpbrk (word, "0123456789.") != NULL || rubix_launch_names_file (word, NULL))
    return TRUE;
  puzzle = rubix_catalog_open (word, NULL);
  quoted = rubix_text_excerpt (word, -1);
  return puzzle != NULL ||
         rubix_refuse (error, RUBIX_ERROR_USAGE,
                       _ ("“%s” is neither a command nor a puzzle; see --help"), quoted);
}

static gboolean
run_view (GStrv *arguments, RubixJob *job, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("[PUZZLE | X Y Z | FILE | COMMAND]");
  g_autofree char *summary = describe_verbs ();
  g_auto (RubixLaunch) launch = { 0 };

  g_option_context_set_summary (context, summary);
  rubix_launch_add_options (&launch, context);
  add_option (context, color_entry);
  if (!rubix_launch_parse_options (context, arguments, error))
    return FALSE;
  if (launch.version)
    return print_version (error);
  return rubix_color_depth_choose (options.color, &job->depth, error) &&
         check_word ((*arguments)[1], error) &&
         rubix_launch_read (&launch, (const char *const *) *arguments + 1, NULL, error) &&
         rubix_screen_run (&launch, NULL, job->depth, error);
}

/* The verb is the first word that is not one of the common options or its value. */
static const RubixVerb *
take_verb (GStrv arguments)
{
  static const char *const with_value[] = { "-p", "--puzzle", "--color", NULL };
  char **word = arguments + 1;
  const RubixVerb *verb;

  while (*word != NULL && **word == '-')
    word += 1 + (g_strv_contains (with_value, *word) && word[1] != NULL);
  verb = find_verb (*word);
  if (verb != NULL) {
    g_free (*word);
    memmove (word, word + 1, (g_strv_length (word + 1) + 1) * sizeof *word);
  }
  return verb;
}

int
rubix_cli_run (const char *const *arguments)
{
  g_auto (GStrv) words = g_strdupv ((GStrv) arguments);
  g_auto (RubixJob) job = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  const RubixVerb *verb = take_verb (words);

  /* A save that passes a limit on file size should fail like any other, not kill. */
  (void) signal (SIGXFSZ, SIG_IGN);
  if (verb != NULL ? run_verb (verb, &words, &job, &error) : run_view (&words, &job, &error))
    return job.output.failed ? 1 : 0;

  /* A refused state is known by its code. */
  if (error->domain == RUBIX_ERROR && error->code <= RUBIX_ERROR_UNREACHABLE)
    message = g_strdup_printf ("%s: %s", rubix_error_get_code (error), error->message);
  if (!job.output.json || !rubix_output_print_refusal (&job.output, error, NULL) ||
      rubix_launch_get_exit_status (error) == 2)
    rubix_charset_complain (message != NULL ? message : error->message);
  return rubix_launch_get_exit_status (error);
}
