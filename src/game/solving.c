#include "game/solving.h"

#include <glib/gi18n.h>

#include "game/describe.h"
#include "solve/preparation.h"
#include "solve/registry.h"
#include "solve/solve.h"

typedef struct {
  RubixMode *mode;
  RubixState *state;
  RubixRequest request;
  RubixTaskRun *run;

  const RubixMethod *method;
  GHashTable *own_algorithms;
  RubixSolvedFunc *solved;
  RubixSolution *solution;
  gboolean waits_for_tables; /* that would shorten the solution */
  char *missing_tables;      /* their cost, if it did without them */

  RubixScrambleFunc *make_scramble;
  guint n_scrambles;
  RubixScrambledFunc *scrambled;
  GPtrArray *scrambles;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  rubix_state_free (search->state);
  g_clear_pointer (&search->solution, rubix_solution_free);
  g_clear_pointer (&search->scrambles, g_ptr_array_unref);
  g_clear_pointer (&search->own_algorithms, g_hash_table_unref);
  g_free (search->missing_tables);
  g_free (search);
}

static void
progress_cb (const RubixProgress *progress, gpointer user_data)
{
  const Search *search = user_data;
  g_autofree char *text =
      rubix_describe_progress (progress, rubix_state_get_puzzle (search->state));

  if (progress->best != NULL && search->request.settle != NULL)
    rubix_task_run_report_result (search->run, text, progress->fraction);
  else
    rubix_task_run_report (search->run, text, progress->fraction);
}

static Search *
search_new (RubixMode *mode, const RubixState *state)
{
  Search *search = g_new0 (Search, 1);

  search->mode = mode;
  search->state = rubix_state_copy (state);
  search->request =
      (RubixRequest){ search->state, .progress_func = progress_cb, .progress_data = search };
  return search;
}

static const RubixRequest *
begin (Search *search, RubixTaskRun *run)
{
  search->run = run;
  search->request.cancellable = rubix_task_run_get_cancellable (run);
  return &search->request;
}

static void
tell (RubixMode *mode, const char *text)
{
  rubix_messenger_send (rubix_mode_get_parts (mode)->messenger, RUBIX_MESSAGE_INFO, text);
}

static gboolean
solve (gpointer data, RubixTaskRun *run, GError **error)
{
  Search *search = data;

  begin (search, run);
  search->request.settle = rubix_task_run_get_settle (run);
  if (!search->waits_for_tables)
    search->missing_tables =
        rubix_method_describe_missing_tables (search->method, &search->request);
  /* With a time, the method would build them first. */
  if (search->missing_tables != NULL)
    search->request.time_ms = 0;
  search->solution = rubix_method_solve (search->method, &search->request, error);
  return search->solution != NULL;
}

static void
finish_solving (gpointer data, const GError *error)
{
  Search *search = data;

  if (error != NULL)
    tell (search->mode, error->message);
  else if (search->missing_tables != NULL)
    rubix_table_builder_offer (rubix_mode_get_parts (search->mode)->table_builder, search->method,
                               rubix_state_get_puzzle (search->state), search->missing_tables);
  search->solved (search->mode, g_steal_pointer (&search->solution));
}

gboolean
rubix_check_unsolved (const RubixState *state, GError **error)
{
  return !rubix_state_is_solved (state) ||
         rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("The puzzle is already solved"));
}

static Search *
solve_new (RubixMode *mode, const RubixMethod *method, const RubixState *state, guint first_color,
           RubixSolvedFunc *func)
{
  const RubixParts *parts = rubix_mode_get_parts (mode);
  Search *search = search_new (mode, state);

  search->method = method;
  search->solved = func;
  search->own_algorithms =
      rubix_learning_ref_algorithms (rubix_learner_get_learning (parts->learner));
  search->request.own_algorithms = search->own_algorithms;
  search->request.first_color = first_color;
  rubix_palette_name_colors (rubix_document_get_palette (parts->document),
                             search->request.color_names);
  return search;
}

/* NULL unless the search may have to build a table first. */
static char *
describe_wait (const Search *search)
{
  const RubixMethod *method = search->method;
  g_autofree char *cost = NULL;

  if (method->prepare == NULL)
    return method->describe_cost != NULL ? method->describe_cost (&search->request) : NULL;
  if (search->waits_for_tables)
    cost = rubix_method_describe_missing_tables (method, &(RubixRequest){ search->state });
  return cost != NULL ? g_strjoin (" ", cost, _ ("Building them now."), NULL) : NULL;
}

/* Takes over @search. */
static void
start_solve (Search *search)
{
  static const RubixTaskFuncs funcs = { solve, finish_solving, search_free };
  RubixMode *mode = search->mode;
  g_autofree char *wait = describe_wait (search);

  rubix_player_set_playing (rubix_mode_get_parts (mode)->player, FALSE);
  rubix_task_start (rubix_mode_get_parts (mode)->task, _ ("Solving…"), &funcs, search);
  tell (mode, wait);
}

void
rubix_start_solving_state (RubixMode *mode, const RubixMethod *method, const RubixState *state,
                           guint first_color, RubixSolvedFunc *func)
{
  start_solve (solve_new (mode, method, state, first_color, func));
}

gboolean
rubix_start_solving (RubixMode *mode, const char *method, guint first_color, guint time_ms,
                     RubixSolvedFunc *func, GError **error)
{
  const RubixParts *parts = rubix_mode_get_parts (mode);
  const RubixState *state = rubix_document_get_state (parts->document);
  const RubixMethod *found = rubix_method_find (rubix_state_get_puzzle (state), method, error);
  Search *search;

  if (found == NULL || !rubix_check_unsolved (state, error))
    return FALSE;
  search = solve_new (mode, found, state, first_color, func);
  search->waits_for_tables = time_ms > 0;
  search->request.time_ms = time_ms == 0 && g_ascii_strcasecmp (method, RUBIX_DEFAULT_METHOD) == 0
                                ? rubix_preferences_get_search_time (parts->preferences)
                                : time_ms;
  start_solve (search);
  return TRUE;
}

static gboolean
scramble (gpointer data, RubixTaskRun *run, GError **error)
{
  Search *search = data;
  g_autoptr (GRand) random = g_rand_new ();

  while (search->scrambles->len < search->n_scrambles) {
    RubixAlgorithm *moves = search->make_scramble (rubix_state_get_puzzle (search->state), random,
                                                   begin (search, run), error);

    if (moves == NULL)
      return FALSE;
    g_ptr_array_add (search->scrambles, moves);
  }
  return TRUE;
}

static void
finish_scrambling (gpointer data, const GError *error)
{
  const Search *search = data;

  if (error != NULL)
    tell (search->mode, error->message);
  else
    search->scrambled (search->mode, search->scrambles);
}

void
rubix_start_scrambling (RubixMode *mode, RubixScrambleFunc *make, guint count,
                        RubixScrambledFunc *func)
{
  static const RubixTaskFuncs funcs = { scramble, finish_scrambling, search_free };
  const RubixParts *parts = rubix_mode_get_parts (mode);
  Search *search = search_new (mode, rubix_document_get_state (parts->document));

  search->make_scramble = make;
  search->n_scrambles = count;
  search->scrambled = func;
  search->scrambles = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_algorithm_free);
  rubix_player_set_playing (parts->player, FALSE);
  rubix_task_start (parts->task, _ ("Scrambling…"), &funcs, search);
}
