#include <glib/gi18n.h>

#include "engine/error.h"
#include "notation/print.h"
#include "solve/method.h"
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
print_json (const RubixSolution *solution, const RubixPuzzle *puzzle, GError **error)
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
  json_object_set_string_member (object, "method", rubix_solution_get_method (solution));
  json_object_set_boolean_member (object, "optimal", rubix_solution_is_optimal (solution));
  json_object_set_array_member (object, "steps", steps);
  return rubix_job_print_json (object, error);
}

static gboolean
print_steps (const RubixJob *job, const RubixSolution *solution, GError **error)
{
  const guint total = count_turns (solution, job->puzzle);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < rubix_solution_count_steps (solution); i++) {
    const RubixStep *step = rubix_solution_get_step (solution, i);
    g_autofree char *moves = rubix_algorithm_to_text (step->moves, job->puzzle);

    g_string_append_printf (text, "%u. %s\n   %s\n   %s\n", i + 1, step->title, step->explanation,
                            moves);
  }
  g_string_append_printf (text, ngettext ("Total: %u move", "Total: %u moves", total), total);
  g_string_append (text, rubix_job_is_batch (job) ? "\n" : "");
  return rubix_job_print (text->str, error);
}

static gboolean
rewinds (const RubixJob *job)
{
  return job->method != NULL ? g_str_equal (job->method, RUBIX_REWIND)
                             : rubix_method_find (job->puzzle, RUBIX_DEFAULT_METHOD, NULL) == NULL;
}

static const RubixMethod *
find_method (const RubixJob *job, GError **error)
{
  return rubix_method_find (job->puzzle, job->method != NULL ? job->method : RUBIX_DEFAULT_METHOD,
                            error);
}

static RubixSolution *
rewind_item (RubixJob *job, const RubixItem *item, GError **error)
{
  g_autofree char *notice = NULL;

  if (item->moves == NULL && rubix_state_is_solved (item->state))
    return rubix_solution_new (RUBIX_REWIND);
  if (item->moves == NULL) {
    if (job->method != NULL || find_method (job, error) != NULL)
      rubix_refuse (error, RUBIX_ERROR_METHOD,
                    _ ("Rewinding needs the moves that were made, not a state"));
    return NULL;
  }
  if (job->method == NULL && !job->json && !job->told_rewind) {
    notice = g_strdup_printf (
        _ ("No method solves a %s from its colors, so this is Rewind: the moves undone"),
        rubix_puzzle_get_name (job->puzzle));
    rubix_charset_complain (notice);
    job->told_rewind = TRUE;
  }
  return rubix_rewind (item->state, item->moves, error);
}

static gboolean
solve_item (RubixJob *job, const RubixItem *item, GError **error)
{
  g_autoptr (RubixSolution) solution =
      rewinds (job) ? rewind_item (job, item, error)
                    : rubix_method_solve (find_method (job, NULL), item->state, NULL, error);
  g_autofree char *moves = NULL;

  if (solution == NULL)
    return FALSE;
  if (job->json)
    return print_json (solution, job->puzzle, error);
  if (job->explain)
    return print_steps (job, solution, error);
  moves = rubix_algorithm_to_text (rubix_solution_get_moves (solution), job->puzzle);
  return rubix_job_print (moves, error);
}

gboolean
rubix_verb_solve (RubixJob *job, GError **error)
{
  if (job->algorithm != NULL && job->state != NULL)
    return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("solve takes moves or --state, not both"));
  return (rewinds (job) || find_method (job, error) != NULL) &&
         rubix_job_for_each_item (job, solve_item, error);
}
