/* `rubix-term find` lists the shortest ways to a goal, in chosen moves. */

#include "base/error.h"
#include "base/memo.h"
#include "base/memory.h"
#include "base/workers.h"
#include "notation/parse.h"
#include "notation/print.h"
#include "search/blocks.h"
#include "search/finder.h"
#include "solve/method.h"
#include "term/cli/search-options.h"
#include "term/cli/verbs.h"
#include "term/shell/progress.h"
#include "term/tty/charset.h"
#include "term/tty/interrupt.h"

static struct {
  RubixSearchOptions search;
  char *generators, *count, *metric;
  gboolean all;
} options;

/* What the options come to. */
typedef struct {
  RubixJob *job;
  RubixRequest request;
  RubixMetric metric;
  guint count;
  RubixMemo finders;
} Settings;

typedef struct {
  Settings *settings;
  const RubixPuzzle *puzzle;
  gboolean has_pattern;
} FinderRequest;

/* The solutions of one item. They are printed as they come, unless they have to be kept. */
typedef struct {
  const RubixPuzzle *puzzle;
  RubixProgressLine line;
  GPtrArray *kept;
  guint n_found, depth;
  GError *error;
} Results;

static void
add_options (GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "using", 0, 0, G_OPTION_ARG_FILENAME, &options.generators,
      _ ("Use only these moves, as in R,U,M"), "MOVES" },
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &options.search.goal,
      _ ("Reach this goal: a name such as cross, or a state with ? for any color"), "GOAL" },
    { "max-length", 0, 0, G_OPTION_ARG_FILENAME, &options.search.max_length,
      _ ("Look for no longer solutions than this"), "N" },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &options.count, _ ("Print the N shortest"), "N" },
    { "all", 0, 0, G_OPTION_ARG_NONE, &options.all,
      _ ("Print all up to --max-length, or else all the shortest"), NULL },
    { "metric", 0, 0, G_OPTION_ARG_FILENAME, &options.metric,
      _ ("htm, or qtm to count a half turn as two"), "NAME" },
    { "time", 0, 0, G_OPTION_ARG_FILENAME, &options.search.time,
      _ ("Stop after this many milliseconds"), "MS" },
    { "threads", 0, 0, G_OPTION_ARG_FILENAME, &options.search.threads,
      _ ("How many threads to use"), "N" },
    { "memory", 0, 0, G_OPTION_ARG_FILENAME, &options.search.memory,
      _ ("The most memory to use; 256 by default"), "MIB" },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

static gpointer
build_finder (gconstpointer data, GError **error)
{
  const FinderRequest *wanted = data;
  Settings *settings = wanted->settings;
  g_auto (RubixReading) reading = { settings->job->dialects };
  g_autoptr (GPtrArray) generators =
      options.generators != NULL
          ? rubix_algorithm_parse_list (wanted->puzzle, options.generators, &reading, error)
          : rubix_blocks_list_generators (wanted->puzzle, wanted->has_pattern);

  if (generators == NULL) {
    g_prefix_error (error, _ ("In --using: "));
    return NULL;
  }
  rubix_output_print_notes (&settings->job->output, &reading);
  return rubix_finder_new (wanted->puzzle, generators, settings->metric,
                           settings->request.memory_mib, error);
}

/* A link may name a puzzle of its own. */
static RubixFinder *
get_finder (const FinderRequest *wanted, GError **error)
{
  return rubix_memo_get (&wanted->settings->finders, rubix_puzzle_get_name (wanted->puzzle),
                         build_finder, wanted, NULL, error);
}

static void
results_clear (Results *self)
{
  rubix_progress_line_clear (&self->line);
  g_clear_pointer (&self->kept, g_ptr_array_unref);
  g_clear_error (&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Results, results_clear)

static gboolean
found_cb (const RubixAlgorithm *moves, guint length, gpointer data)
{
  Results *results = data;
  g_autofree char *text = rubix_algorithm_to_text (moves, results->puzzle);

  results->n_found++;
  if (results->kept != NULL) {
    g_ptr_array_add (results->kept, g_steal_pointer (&text));
    return TRUE;
  }
  rubix_progress_line_clear (&results->line);
  return rubix_output_print (text, &results->error);
}

static gboolean
print_json (const Results *results, RubixSearchEnd end, const RubixItem *item, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *solutions = json_array_new ();

  for (guint i = 0; i < results->kept->len; i++)
    json_array_add_string_element (solutions, results->kept->pdata[i]);
  json_object_set_array_member (object, "solutions", solutions);
  json_object_set_boolean_member (object, "complete", end == RUBIX_SEARCH_COMPLETE);
  return rubix_output_print_json (object, item->reading, error);
}

static gboolean
print_text (const Results *results, RubixSearchEnd end, const Settings *settings, GError **error)
{
  g_autofree char *notice = rubix_search_end_describe (end, results->depth, results->n_found > 0);

  if (results->n_found == 0)
    return notice != NULL ? rubix_refuse (error, RUBIX_ERROR_LIMIT, "%s", notice)
                          : rubix_refuse_length (settings->request.max_length, error);
  if (notice != NULL)
    rubix_charset_complain (notice);
  for (guint i = 0; results->kept != NULL && i < results->kept->len; i++)
    if (!rubix_output_print (results->kept->pdata[i], error))
      return FALSE;
  return !settings->job->output.is_batch || (!options.all && options.count == NULL) ||
         rubix_output_print ("", error);
}

static gboolean
find_for_item (RubixJob *job, const RubixItem *item, gpointer data, GError **error)
{
  Settings *settings = data;
  RubixRequest request = settings->request;
  g_autoptr (RubixState) state = rubix_item_get_outcome (item);
  g_autoptr (RubixGoal) goal = NULL;
  g_autoptr (RubixFinder) finder = NULL;
  g_auto (Results) results = { item->puzzle };
  RubixSearchEnd end;

  if (!rubix_search_options_read_goal (&options.search, item, state, &goal, error))
    return FALSE;
  finder =
      get_finder (&(FinderRequest){ settings, item->puzzle, rubix_goal_is_pattern (goal) }, error);
  if (finder == NULL)
    return FALSE;
  request.state = state;
  request.goal = goal;
  if (job->output.json || job->n_workers > 1)
    results.kept = g_ptr_array_new_with_free_func (g_free);
  if (job->n_workers == 1)
    rubix_progress_line_attach (&results.line, item->puzzle, &request);
  end = rubix_finder_run (finder, &request,
                          &(RubixQuery){ settings->count, found_cb, &results, &results.depth },
                          error);
  rubix_progress_line_clear (&results.line);
  if (results.error != NULL)
    g_propagate_error (error, g_steal_pointer (&results.error));
  if (end == RUBIX_SEARCH_REFUSED || (error != NULL && *error != NULL))
    return FALSE;
  if (results.n_found == 0)
    g_atomic_int_set (&job->output.failed, TRUE);
  return job->output.json ? print_json (&results, end, item, error)
                          : print_text (&results, end, settings, error);
}

static gboolean
read_options (Settings *settings, GError **error)
{
  if (options.all && options.count != NULL)
    return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("Give --count or --all, not both"));
  if (!rubix_search_options_read (&options.search, settings->job, "find", &settings->request,
                                  error) ||
      !rubix_memory_check_limit (settings->request.memory_mib, error) ||
      !rubix_option_read_positive ("--count", options.count, G_MAXINT32, &settings->count, error))
    return FALSE;
  if (!options.all && options.count == NULL)
    settings->count = 1;
  return options.metric == NULL || rubix_metric_parse (options.metric, &settings->metric, error);
}

/* Each thread of a batch takes a line, and a line that is left alone gets all the threads. */
static gboolean
run (RubixJob *job, GError **error)
{
  static Settings settings = { .finders = RUBIX_FINDER_MEMO (1) };
  g_autoptr (RubixFinder) checked = NULL;
  gboolean done;

  settings.job = job;
  if (!read_options (&settings, error))
    return FALSE;
  if (rubix_job_is_batch (job) && options.generators != NULL) {
    checked = get_finder (&(FinderRequest){ &settings, job->puzzle }, error);
    if (checked == NULL)
      return FALSE;
  }
  job->n_workers = rubix_job_is_batch (job) ? rubix_workers_count (settings.request.threads) : 1;
  /* Text is printed as it is found, but JSON only at the end. */
  if (job->output.json && !rubix_job_is_batch (job) && job->file == NULL)
    settings.request.cancellable = rubix_interrupt_catch ();
  done = rubix_job_for_each_item (job, find_for_item, &settings, error);
  rubix_interrupt_deliver (settings.request.cancellable);
  return done;
}

const RubixVerb rubix_verb_find = {
  .name = "find",
  .help = N_ ("Find the shortest ways to a goal, in chosen moves"),
  .usage = "[ALG]",
  .separator = " ",
  .inputs = RUBIX_TAKES_ALL,
  .run = run,
  .add_options = add_options,
};
