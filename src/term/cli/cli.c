/* The command line: which command, with which options. docs/command-line.md is its contract. */

#include "config.h"

#include "term/cli/cli.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "base/error.h"
#include "base/text.h"
#include "engine/shapes/catalog.h"
#include "term/cli/verbs.h"
#include "term/screen/screen.h"
#include "term/shell/reader.h"
#include "term/shell/shell.h"
#include "term/tty/charset.h"

typedef struct {
  const char *name;
  const char *usage;
  const char *help;
  const char *options; /* its own, besides the common ones, each between spaces */
  RubixVerbFunc *run;
  const char *joint; /* what goes between its arguments, if it takes any */
} Verb;

#define COMMON_OPTIONS " puzzle json color version "

static gboolean
run_shell (RubixJob *job, GError **error)
{
  const gboolean plain =
      !rubix_reader_is_interactive () && (job->color == NULL || g_str_equal (job->color, "auto"));

  return rubix_shell_run (job->algorithm != NULL ? job->algorithm : job->puzzle_name, job->dialects,
                          plain ? RUBIX_DEPTH_NONE : job->depth, error);
}

static const Verb verbs[] = {
  { "apply", "[ALG]", N_ ("Print the state after some moves"), " dialect state file ",
    rubix_verb_apply, " " },
  { "solve", "[ALG]", N_ ("Print a solution"),
    " dialect state file method explain max-length time threads memory to cross ", rubix_verb_solve,
    " " },
  { "scramble", NULL, N_ ("Print random scrambles"), " count moves seed ", rubix_verb_scramble },
  { "check", "[STATE]", N_ ("Say whether a state can be solved, and if not, why"), " state file ",
    rubix_verb_check, " " },
  { "show", "[ALG]", N_ ("Draw the puzzle once"), " dialect state file net ", rubix_verb_show,
    " " },
  { "alg", "[ALG]", N_ ("Print an algorithm as plain moves, or as a link"),
    " dialect file invert mirror simplify link setup ", rubix_verb_alg, " " },
  { "analyze", "[ALG]", N_ ("Print what an algorithm does"), " dialect state file ",
    rubix_verb_analyze, " " },
  { "group", "[GENERATORS]", N_ ("Print the order of the group that some moves generate"),
    " dialect file ", rubix_verb_group, "," },
  { "shell", "[PUZZLE]", N_ ("Play line by line"), " dialect ", run_shell, "x" },
  { "puzzles", NULL, N_ ("List well-known puzzles and their methods"), "", rubix_verb_puzzles },
};

static const Verb *
find_verb (const char *name)
{
  for (guint i = 0; name != NULL && i < G_N_ELEMENTS (verbs); i++)
    if (g_str_equal (verbs[i].name, name))
      return &verbs[i];
  return NULL;
}

static void
add_options (GOptionContext *context, RubixJob *job, const char *names)
{
  const GOptionEntry entries[] = {
    { "puzzle", 'p', 0, G_OPTION_ARG_FILENAME, &job->puzzle_name,
      _ ("The puzzle; 3x3x3 by default"), "PUZZLE" },
    { "state", 0, 0, G_OPTION_ARG_FILENAME, &job->state,
      _ ("Start from this state; with -, from each line of input"), "STATE" },
    { "file", 0, 0, G_OPTION_ARG_FILENAME, &job->file,
      _ ("Read the moves or the state from a file"), "PATH" },
    { "dialect", 0, 0, G_OPTION_ARG_FILENAME, &job->dialect, "slices, cstimer, rubikskewb",
      "NAME" },
    { "method", 0, 0, G_OPTION_ARG_FILENAME, &job->method,
      "fast, optimal, beginner, ortega, cycles, rewind", "NAME" },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &job->explain,
      _ ("Print the solution in explained steps"), NULL },
    { "max-length", 0, 0, G_OPTION_ARG_FILENAME, &job->max_length,
      _ ("Stop at the first solution this short"), "N" },
    { "time", 0, 0, G_OPTION_ARG_FILENAME, &job->time,
      _ ("Keep improving for this many milliseconds"), "MS" },
    { "threads", 0, 0, G_OPTION_ARG_FILENAME, &job->threads, _ ("How many threads to use"), "N" },
    { "memory", 0, 0, G_OPTION_ARG_FILENAME, &job->memory,
      _ ("The size of the optimal method’s table"), "MIB" },
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &job->goal, _ ("Reach this state instead of a solved one"),
      "STATE" },
    { "cross", 0, 0, G_OPTION_ARG_FILENAME, &job->cross, _ ("The color that a lesson starts on"),
      "COLOR" },
    { "count", 'n', 0, G_OPTION_ARG_FILENAME, &job->count, _ ("How many scrambles to print"),
      "COUNT" },
    { "moves", 0, 0, G_OPTION_ARG_FILENAME, &job->moves, _ ("How many moves each one has"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &job->seed, _ ("Repeat the same scrambles"), "S" },
    { "net", 0, 0, G_OPTION_ARG_NONE, &job->net, _ ("Draw the flat net"), NULL },
    { "invert", 0, 0, G_OPTION_ARG_NONE, &job->invert, _ ("Invert the algorithm"), NULL },
    { "mirror", 0, 0, G_OPTION_ARG_NONE, &job->mirror, _ ("Swap left and right"), NULL },
    { "simplify", 0, 0, G_OPTION_ARG_NONE, &job->simplify, _ ("Cancel and merge moves"), NULL },
    { "link", 0, 0, G_OPTION_ARG_NONE, &job->link, _ ("Print a link to Twizzle"), NULL },
    { "setup", 0, 0, G_OPTION_ARG_FILENAME, &job->setup,
      _ ("The moves that come first, in the link"), "ALG" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &job->json, _ ("Print one JSON object on each line"), NULL },
    { "color", 0, 0, G_OPTION_ARG_FILENAME, &job->color, "auto, truecolor, 256, 16, none",
      "DEPTH" },
    { "version", 0, 0, G_OPTION_ARG_NONE, &job->version, _ ("Print the version"), NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++) {
    g_autofree char *word = g_strdup_printf (" %s ", entries[i].long_name);

    if (strstr (names, word) != NULL)
      g_option_context_add_main_entries (context, (GOptionEntry[]){ entries[i], { NULL } }, NULL);
  }
}

static gboolean
print_version (GError **error)
{
  return rubix_job_print ("rubix-term " VERSION, error);
}

static gboolean
run_verb (const Verb *verb, GStrv *arguments, RubixJob *job, GError **error)
{
  g_autofree char *usage = g_strjoin (" ", verb->name, verb->usage, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (usage);

  g_option_context_set_summary (context, _ (verb->help));
  add_options (context, job, verb->options);
  add_options (context, job, COMMON_OPTIONS);
  if (!rubix_launch_parse_options (context, arguments, error))
    return FALSE;
  if (job->version)
    return print_version (error);
  if ((*arguments)[1] != NULL && verb->usage == NULL)
    return rubix_refuse (error, RUBIX_ERROR_USAGE,
                         _ ("%s takes only options; name a puzzle with -p"), verb->name);
  if ((*arguments)[1] != NULL)
    job->algorithm = g_strjoinv (verb->joint, *arguments + 1);
  job->takes_states = strstr (verb->options, " state ") != NULL;

  /* Scripts read these, and must find the same words everywhere. */
  if (job->json || (verb->run == run_shell ? !rubix_reader_is_interactive ()
                                           : verb->usage != NULL && rubix_job_is_batch (job)))
    (void) setlocale (LC_MESSAGES, "C");
  if (!rubix_depth_choose (job->color, &job->depth, error) ||
      (job->dialect != NULL && !rubix_dialects_parse (job->dialect, &job->dialects, error)))
    return FALSE;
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
    g_string_append_printf (text, "\n  %-10s %s", verbs[i].name, _ (verbs[i].help));
  g_string_append_printf (text, "\n%s",
                          _ ("For a command's options, run: rubix-term COMMAND --help"));
  return g_string_free (text, FALSE);
}

/* A word that could be neither a size nor a file was more likely meant as a command. */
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
  add_options (context, job, " color ");
  if (!rubix_launch_parse_options (context, arguments, error))
    return FALSE;
  if (launch.version)
    return print_version (error);
  return rubix_depth_choose (job->color, &job->depth, error) &&
         check_word ((*arguments)[1], error) &&
         rubix_launch_read (&launch, (const char *const *) *arguments + 1, NULL, error) &&
         rubix_screen_run (&launch, job->depth, error);
}

/* The command is the first word that is not one of the common options or its value. */
static const Verb *
take_verb (GStrv arguments)
{
  static const char *const with_value[] = { "-p", "--puzzle", "--color", NULL };
  char **word = arguments + 1;
  const Verb *verb;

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
  const Verb *verb = take_verb (words);

  /* A save that passes a limit on file size should fail like any other, not kill. */
  (void) signal (SIGXFSZ, SIG_IGN);
  if (verb != NULL ? run_verb (verb, &words, &job, &error) : run_view (&words, &job, &error))
    return job.failed ? 1 : 0;

  /* A refused state is known by its code. */
  if (error->domain == RUBIX_ERROR && error->code <= RUBIX_ERROR_UNREACHABLE)
    message = g_strdup_printf ("%s: %s", rubix_error_get_code (error), error->message);
  if (!job.json || !rubix_job_print_refusal (&job, error, NULL) ||
      rubix_launch_get_exit_status (error) == 2)
    rubix_charset_complain (message != NULL ? message : error->message);
  return rubix_launch_get_exit_status (error);
}
