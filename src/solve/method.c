#include "solve/method.h"

#include <glib/gi18n.h>

#include "base/error.h"

gboolean
rubix_refuse_length (guint max_length, GError **error)
{
  return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                       ngettext ("It is proven that no solution has at most %u move",
                                 "It is proven that no solution has at most %u moves", max_length),
                       max_length);
}

gboolean
rubix_refuse_scheme (GError **error)
{
  return rubix_refuse (error, RUBIX_ERROR_UNREACHABLE, _ ("The goal has another color scheme"));
}

char *
rubix_describe_table_cost (gsize size)
{
  return g_strdup_printf (
      _ ("Shorter solutions need %u MB of tables on disk, built once in under a minute."),
      (guint) ((size + 500000) / 1000000));
}

static gboolean
exceeds_bound (const RubixSolution *solution, const RubixRequest *request)
{
  return request->bounded && rubix_algorithm_count_turns (rubix_solution_get_moves (solution),
                                                          rubix_state_get_puzzle (request->state),
                                                          G_MAXUINT) > request->max_length;
}

gboolean
rubix_solution_check_bound (const RubixSolution *solution, const RubixRequest *request,
                            GError **error)
{
  return !rubix_solution_is_optimal (solution) || !exceeds_bound (solution, request) ||
         rubix_refuse_length (request->max_length, error);
}

RubixSolution *
rubix_method_run (const RubixMethod *self, const RubixRequest *request, GError **error)
{
  g_autoptr (RubixSolution) solution = rubix_solution_new ();

  if (!rubix_state_check_solvable (request->state, error) ||
      !(self->solve != NULL ? self->solve (request, solution, error)
                            : rubix_course_teach (self->course, request, solution, error)) ||
      !rubix_solution_verify (solution, request->state, error) ||
      !rubix_solution_check_bound (solution, request, error))
    return NULL;
  return g_steal_pointer (&solution);
}
