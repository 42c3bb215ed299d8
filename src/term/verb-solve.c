#include <glib/gi18n.h>

#include "engine/error.h"
#include "notation/print.h"
#include "play/describe.h"
#include "solve/registry.h"
#include "solve/rewind.h"
#include "term/charset.h"
#include "term/verbs.h"

static void
set_moves (JsonObject *object, const char *name, const RubixAlgorithm *moves,
           const RubixPuzzle *puzzle)
{
  g_autofree char *text = rubix_algorithm_to_text (moves, puzzle);

  json_object_set_string_member (object, name, text);
}

static guint
count_turns (const RubixSolution *solution, const RubixPuzzle *puzzle)
{
  return rubix_algorithm_count_turns (rubix_solution_get_moves (solution), puzzle, G_MAXUINT);
}

static gboolean
print_json (const RubixSolution *solution, const char *method, const RubixPuzzle *puzzle,
            GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *steps = json_array_new ();

  for (guint i = 0; i < rubix_solution_count_steps (solution); i++) {
    const RubixStep *step = rubix_solution_get_step (solution, i);
    JsonObject *member = json_object_new ();

    json_object_set_string_member (member, "stage", step->stage);
    json_object_set_string_member (member, "title", step->title);
    json_object_set_string_member (member, "explanation", step->explanation);
    set_moves (member, "moves", step->moves, puzzle);
    json_array_add_object_element (steps, member);
  }
  set_moves (object, "solution", rubix_solution_get_moves (solution), puzzle);
  json_object_set_int_member (object, "length", count_turns (solution, puzzle));
  json_object_set_string_member (object, "method", method);
  json_object_set_boolean_member (object, "optimal", rubix_solution_is_optimal (solution));
  json_object_set_array_member (object, "steps", steps);
  return rubix_job_print_json (object, error);
}

static const char *
get_method_name (const RubixJob *job)
{
  return job->method != NULL ? job->method : RUBIX_DEFAULT_METHOD;
}

static gboolean
rewinds (const RubixJob *job, const RubixPuzzle *puzzle)
{
  return job->method != NULL ? g_str_equal (job->method, RUBIX_REWIND)
                             : rubix_method_find (puzzle, RUBIX_DEFAULT_METHOD, NULL) == NULL;
}

static RubixSolution *
rewind_item (RubixJob *job, const RubixItem *item, const RubixState *state, GError **error)
{
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_copy (item->lead);
  g_autofree char *notice = NULL;

  if (item->state != NULL && !rubix_state_is_solved (state)) {
    if (job->method != NULL ||
        rubix_method_find (item->puzzle, RUBIX_DEFAULT_METHOD, error) != NULL)
      rubix_refuse (error, RUBIX_ERROR_METHOD,
                    _ ("Rewinding needs the moves that were made, not a state"));
    return NULL;
  }
  if (job->method == NULL && !job->json && !job->told_rewind && !rubix_state_is_solved (state)) {
    notice = g_strdup_printf (
        _ ("No method solves a %s from its colors, so this is Rewind: the moves undone"),
        rubix_puzzle_get_name (item->puzzle));
    rubix_charset_complain (notice);
    job->told_rewind = TRUE;
  }
  rubix_algorithm_extend (moves, item->moves);
  return rubix_rewind (state, moves, error);
}

static RubixSolution *
find_solution (RubixJob *job, const RubixItem *item, GError **error)
{
  g_autoptr (RubixState) state = rubix_item_get_outcome (item);
  const RubixMethod *method;

  if (rewinds (job, item->puzzle))
    return rewind_item (job, item, state, error);
  method = rubix_method_find (item->puzzle, get_method_name (job), error);
  return method != NULL ? rubix_method_solve (method, &(RubixRequest){ state }, error) : NULL;
}

static gboolean
solve_item (RubixJob *job, const RubixItem *item, GError **error)
{
  g_autoptr (RubixSolution) solution = find_solution (job, item, error);
  g_autofree char *text = NULL;

  if (solution == NULL)
    return FALSE;
  if (job->json)
    return print_json (solution, rewinds (job, item->puzzle) ? RUBIX_REWIND : get_method_name (job),
                       item->puzzle, error);
  text = job->explain ? rubix_describe_solution (solution, item->puzzle)
                      : rubix_algorithm_to_text (rubix_solution_get_moves (solution), item->puzzle);
  return job->explain ? rubix_job_print_block (job, text, error) : rubix_job_print (text, error);
}

gboolean
rubix_verb_solve (RubixJob *job, GError **error)
{
  if (job->algorithm != NULL && job->state != NULL)
    return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("%s takes moves or --state, not both"),
                         "solve");
  return (rewinds (job, job->puzzle) ||
          rubix_method_find (job->puzzle, get_method_name (job), error) != NULL) &&
         rubix_job_for_each_item (job, solve_item, error);
}
