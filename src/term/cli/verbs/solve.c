/* `rubix-term solve` solves states. */

#include <unistd.h>

#include "base/error.h"
#include "base/workers.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "game/describe.h"
#include "game/modes/instructor.h"
#include "notation/print.h"
#include "scene/color-names.h"
#include "solve/registry.h"
#include "solve/rewind.h"
#include "solve/solve.h"
#include "term/cli/missing-tables.h"
#include "term/cli/search-options.h"
#include "term/cli/user-files.h"
#include "term/cli/verbs.h"
#include "term/shell/progress.h"
#include "term/tty/charset.h"

/* A search with a time waits for its share of a batch's threads for a fiftieth of that time, and at
 * most this long. */
#define MOST_PATIENCE (50 * G_TIME_SPAN_MILLISECOND)

static struct {
  RubixSearchOptions search;
  char *method, *cross;
  gboolean explain;
} options;

static void
add_options (GOptionContext *context)
{
  g_autofree char *methods = rubix_method_describe_choices (NULL);
  const GOptionEntry entries[] = {
    { "method", 0, 0, G_OPTION_ARG_FILENAME, &options.method, g_intern_string (methods), "NAME" },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &options.explain,
      _ ("Print the solution in explained steps"), NULL },
    { "max-length", 0, 0, G_OPTION_ARG_FILENAME, &options.search.max_length,
      _ ("Stop at the first solution this short"), "N" },
    { "time", 0, 0, G_OPTION_ARG_FILENAME, &options.search.time,
      _ ("Keep improving for this many milliseconds"), "MS" },
    { "threads", 0, 0, G_OPTION_ARG_FILENAME, &options.search.threads,
      _ ("How many threads to use"), "N" },
    { "memory", 0, 0, G_OPTION_ARG_FILENAME, &options.search.memory,
      _ ("The size of the optimal method’s table"), "MIB" },
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &options.search.goal,
      _ ("Reach this goal: a name such as cross, or a state with ? for any color"), "GOAL" },
    { "cross", 0, 0, G_OPTION_ARG_FILENAME, &options.cross,
      _ ("The color that a lesson starts on, or best"), "COLOR" },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

static const char *
get_method_name (void)
{
  const char *name = options.method != NULL ? options.method : RUBIX_DEFAULT_METHOD;
  const RubixMethodInfo *info = rubix_method_get_info (name);

  return info != NULL ? info->name : name;
}

static gboolean
rewinds (void)
{
  return g_strcmp0 (options.method, RUBIX_REWIND) == 0;
}

static guint
count_turns (const RubixSolution *solution, const RubixPuzzle *puzzle)
{
  return rubix_algorithm_count_turns (rubix_solution_get_moves (solution), puzzle, G_MAXUINT);
}

/* Takes @state past the step. */
static JsonObject *
step_to_json (const RubixStep *step, const RubixInstructor *instructor, RubixState *state)
{
  g_autofree char *moves = rubix_algorithm_to_text (step->moves, rubix_state_get_puzzle (state));
  JsonObject *object = json_object_new ();
  JsonArray *instructions = json_array_new ();

  for (guint i = 0; i < rubix_algorithm_get_length (step->moves); i++) {
    const RubixMove move = rubix_algorithm_get_move (step->moves, i);
    g_autofree char *sentence = rubix_instructor_explain (instructor, state, move);

    json_array_add_string_element (instructions, sentence);
    rubix_state_turn (state, move);
  }
  json_object_set_string_member (object, "stage", step->stage);
  json_object_set_string_member (object, "title", step->title);
  json_object_set_string_member (object, "explanation", step->explanation);
  json_object_set_string_member (object, "moves", moves);
  json_object_set_array_member (object, "instructions", instructions);
  if (step->algorithm != NULL)
    json_object_set_string_member (object, "algorithm", step->algorithm);
  if (step->case_name != NULL)
    json_object_set_string_member (object, "case", step->case_name);
  return object;
}

static gboolean
print_json (const RubixSolution *solution, const RubixItem *item, const RubixPalette *palette,
            const char *note, GError **error)
{
  const RubixPuzzle *puzzle = item->puzzle;
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *moves = rubix_algorithm_to_text (rubix_solution_get_moves (solution), puzzle);
  g_autoptr (RubixInstructor) instructor = rubix_instructor_new (puzzle, palette);
  g_autoptr (RubixState) state = rubix_item_get_outcome (item);
  JsonArray *steps = json_array_new ();

  for (guint i = 0; i < rubix_solution_count_steps (solution); i++)
    json_array_add_object_element (
        steps, step_to_json (rubix_solution_get_step (solution, i), instructor, state));
  json_object_set_string_member (object, "solution", moves);
  json_object_set_int_member (object, "length", count_turns (solution, puzzle));
  if (rubix_puzzle_get_shape (puzzle) == &rubix_cuboid_shape)
    json_object_set_int_member (
        object, "obtm", rubix_algorithm_measure (rubix_solution_get_moves (solution), puzzle).htm);
  json_object_set_string_member (object, "method", get_method_name ());
  json_object_set_boolean_member (object, "optimal", rubix_solution_is_optimal (solution));
  json_object_set_array_member (object, "steps", steps);
  if (note != NULL)
    rubix_output_add_note (object, note);
  return rubix_output_print_json (object, item->reading, error);
}

static RubixSolution *
rewind_item (const RubixItem *item, const RubixState *state, GError **error)
{
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_copy (item->lead);

  if (item->state != NULL && !rubix_state_is_solved (state)) {
    rubix_refuse (error, RUBIX_ERROR_METHOD,
                  _ ("Rewinding needs the moves that were made, not a state"));
    return NULL;
  }
  rubix_algorithm_extend (moves, item->moves);
  return rubix_rewind (state, moves, error);
}

/* What the options and the preferences come to, for the job's puzzle. */
typedef struct {
  RubixRequest request;
  RubixPalette palette;
} Settings;

/* Whether the steps' words name colors. A search's own do not, and so it is spared the work. */
static gboolean
may_be_lesson (void)
{
  return options.cross != NULL || !g_str_equal (get_method_name (), RUBIX_DEFAULT_METHOD);
}

static RubixPalette
load_palette (const RubixJob *job, const RubixPuzzle *puzzle)
{
  return job->output.json || may_be_lesson ()
             ? rubix_user_load_palette (puzzle, puzzle == job->puzzle)
             : rubix_palette_from_preset (puzzle, "standard");
}

static GHashTable *
load_own_algorithms (void)
{
  const RubixMethodInfo *info = rubix_method_get_info (get_method_name ());
  g_autoptr (RubixLearning) learning =
      info != NULL && info->is_lesson ? rubix_user_load_learning () : NULL;

  return learning != NULL ? rubix_learning_ref_algorithms (learning) : NULL;
}

/* Colors that were given by their initials are those, whatever the preferences show them as. */
static RubixPalette
choose_palette (const RubixJob *job, const RubixItem *item, const Settings *settings)
{
  if (item->alphabet != NULL && g_unichar_tolower (item->alphabet->symbols[0]) ==
                                    (gunichar) *rubix_puzzle_get_face (item->puzzle, 0)->color)
    return rubix_palette_from_preset (item->puzzle, "standard");
  return item->puzzle == job->puzzle ? settings->palette : load_palette (job, item->puzzle);
}

static gboolean
name_colors (const RubixPalette *palette, const RubixPuzzle *puzzle, RubixRequest *request,
             GError **error)
{
  return !may_be_lesson () || rubix_palette_prepare_request (palette, puzzle, get_method_name (),
                                                             options.cross, request, error);
}

/* A batch gives each line one thread. A search with a time also takes those that would be idle. */
static guint
choose_threads (const RubixJob *job, const RubixMethod *method, const RubixRequest *request)
{
  if (!job->output.is_batch || method->is_parallel)
    return request->threads;
  return request->time_ms > 0 ? rubix_batch_claim_threads (MIN (
                                    request->time_ms * G_TIME_SPAN_MILLISECOND / 50, MOST_PATIENCE))
                              : 1;
}

/* @request has the limits that the options set. @note may be set to one for the user. */
static RubixSolution *
find_solution (const RubixJob *job, const RubixItem *item, const RubixPalette *palette,
               RubixRequest request, char **note, GError **error)
{
  g_autoptr (RubixState) state = rubix_item_get_outcome (item);
  g_autoptr (RubixGoal) goal = NULL;
  g_auto (RubixProgressLine) line = { NULL };
  const RubixMethod *method;

  if (rewinds ())
    return rewind_item (item, state, error);
  method = rubix_method_find (item->puzzle, get_method_name (), error);
  if (method == NULL || !name_colors (palette, item->puzzle, &request, error) ||
      !rubix_search_options_read_goal (&options.search, item, state, &goal, error))
    return NULL;
  request.state = state;
  request.goal = goal;
  *note = rubix_settle_missing_tables (job, method, &request);
  request.threads = choose_threads (job, method, &request);
  if (job->n_workers == 1 || request.threads == job->n_workers)
    rubix_progress_line_attach (&line, item->puzzle, &request);
  return rubix_method_solve (method, &request, error);
}

static gboolean
solve_item (RubixJob *job, const RubixItem *item, gpointer data, GError **error)
{
  const Settings *settings = data;
  const RubixRequest *request = &settings->request;
  const RubixMethodInfo *info = rubix_method_get_info (get_method_name ());
  const RubixPalette palette = choose_palette (job, item, settings);
  g_autofree char *note = NULL;
  g_autoptr (RubixSolution) solution = find_solution (job, item, &palette, *request, &note, error);
  g_autofree char *text = NULL;

  if (solution == NULL)
    return FALSE;
  if (note != NULL)
    rubix_output_print_note (note);
  if (request->bounded && count_turns (solution, item->puzzle) > request->max_length) {
    g_autofree char *notice =
        g_strdup_printf (_ ("The search ended above --max-length %u; this is the best it found"),
                         request->max_length);

    rubix_charset_complain (notice);
    g_atomic_int_set (&job->output.failed, TRUE);
  }
  if (info != NULL && info->seeks_proof && !rubix_solution_is_optimal (solution))
    rubix_charset_complain (_ ("The time ran out, so this solution is not proven optimal"));
  if (job->output.json)
    return print_json (solution, item, &palette, note, error);
  text = options.explain
             ? rubix_describe_solution (solution, item->puzzle, info)
             : rubix_algorithm_to_text (rubix_solution_get_moves (solution), item->puzzle);
  return options.explain ? rubix_output_print_block (&job->output, text, error)
                         : rubix_output_print (text, error);
}

static gboolean
read_options (const RubixJob *job, RubixRequest *request, GError **error)
{
  if (options.search.goal != NULL && rewinds ())
    return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("Rewinding cannot reach another goal"));
  return rubix_search_options_read (&options.search, job, "solve", request, error);
}

/* For a table that the method cannot do without. */
static void
warn_of_cost (const RubixJob *job, const RubixMethod *method, RubixRequest request)
{
  g_autoptr (RubixState) state = NULL;
  g_autofree char *cost = NULL;

  if (method->describe_cost == NULL || method->prepare != NULL)
    return;
  request.state = state = rubix_state_new_solved (job->puzzle);
  cost = method->describe_cost (&request);
  if (cost != NULL)
    rubix_charset_complain (cost);
}

/* A batch gives each thread a line of its own, unless one search is long enough to share. */
static gboolean
run (RubixJob *job, GError **error)
{
  g_autoptr (GHashTable) own_algorithms = load_own_algorithms ();
  Settings settings = { .palette = load_palette (job, job->puzzle) };
  const RubixMethod *method = NULL;

  if (!read_options (job, &settings.request, error) ||
      !name_colors (&settings.palette, job->puzzle, &settings.request, error))
    return FALSE;
  if (!rewinds ()) {
    method = rubix_method_find (job->puzzle, get_method_name (), error);
    if (method == NULL)
      return FALSE;
  }
  settings.request.own_algorithms = own_algorithms;
  job->n_workers = rubix_job_is_batch (job) && (method == NULL || !method->is_parallel)
                       ? rubix_workers_count (settings.request.threads)
                       : 1;
  job->reads_ahead = method != NULL && method->prepare != NULL;
  if (method != NULL && isatty (STDERR_FILENO))
    warn_of_cost (job, method, settings.request);
  return rubix_job_for_each_item (job, solve_item, &settings, error);
}

const RubixVerb rubix_verb_solve = {
  .name = "solve",
  .help = N_ ("Print a solution"),
  .usage = "[ALG]",
  .separator = " ",
  .inputs = RUBIX_TAKES_ALL,
  .run = run,
  .add_options = add_options,
};
