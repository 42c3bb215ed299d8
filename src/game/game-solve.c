/* Solving and rewinding. Any change of state cancels the search, so a result always belongs to the
 * present state. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "game/game-guide.h"
#include "game/game-private.h"
#include "solve/registry.h"
#include "solve/rewind.h"

void
rubix_game_cancel_search (RubixGame *self)
{
  if (self->search != NULL)
    rubix_game_note_ending (self);
  g_clear_pointer (&self->search, rubix_search_free);
  self->planning = FALSE;
}

gboolean
rubix_game_is_searching (RubixGame *self)
{
  return self->search != NULL;
}

const RubixSolution *
rubix_game_get_solution (RubixGame *self)
{
  return self->solution;
}

/* Takes over @solution. */
static void
push_solution (RubixGame *self, RubixEditType type, RubixSolution *solution)
{
  g_clear_pointer (&self->solution, rubix_solution_free);
  self->solution = solution;
  rubix_game_push (
      self, rubix_edit_new (type, rubix_algorithm_copy (rubix_solution_get_moves (solution))));
}

static gboolean
check_unsolved (RubixGame *self, GError **error)
{
  return !rubix_state_is_solved (rubix_game_get_state (self)) ||
         rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("The puzzle is already solved"));
}

gboolean
rubix_game_rewind (RubixGame *self, GError **error)
{
  RubixSolution *solution;
  gboolean from_solved = FALSE;
  g_autoptr (RubixAlgorithm) moves = rubix_history_trace (self->record->history, &from_solved);

  if (!check_unsolved (self, error))
    return FALSE;
  if (!from_solved)
    return rubix_refuse (error, RUBIX_ERROR_METHOD,
                         _ ("Cannot rewind: the history does not reach back to a solved puzzle"));
  if (rubix_algorithm_get_length (moves) > RUBIX_MAX_MOVES)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("Cannot rewind: the limit is %d moves"),
                         RUBIX_MAX_MOVES);
  solution = rubix_rewind (rubix_game_get_state (self), moves, error);
  if (solution != NULL)
    push_solution (self, RUBIX_EDIT_REWIND, solution);
  return solution != NULL;
}

static void
progressed_cb (gpointer self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
finished_cb (RubixSolution *solution, const GError *error, gpointer user_data)
{
  RubixGame *self = user_data;
  const gboolean planning = self->planning;

  rubix_game_cancel_search (self);
  if (solution == NULL) {
    rubix_game_set_mode (self, RUBIX_MODE_PLAY);
    g_signal_emit_by_name (self, "message", error->message);
  } else if (planning) {
    rubix_game_take_plan (self, solution);
  } else {
    push_solution (self, self->sought, solution);
  }
}

static void
start (RubixGame *self, const RubixMethod *method, gboolean planning)
{
  static const RubixSearchCallbacks callbacks = { progressed_cb, finished_cb };
  RubixRequest request = { rubix_game_get_state (self),
                           .first_color = rubix_game_get_first_color (self) };
  g_autofree char *cost = NULL;

  rubix_palette_name_colors (rubix_game_get_palette (self), request.color_names);
  if (method != NULL && method->describe_cost != NULL)
    cost = method->describe_cost (&request);
  if (!planning)
    rubix_game_leave_mode (self);
  rubix_game_stop_playback (self);
  rubix_game_cancel_search (self);
  self->search = rubix_search_start (method, &request, &callbacks, self);
  self->sought = method != NULL ? RUBIX_EDIT_SOLVE : RUBIX_EDIT_SCRAMBLE;
  self->planning = planning;
  g_signal_emit_by_name (self, "changed");
  if (cost != NULL)
    g_signal_emit_by_name (self, "message", cost);
}

gboolean
rubix_game_start_search (RubixGame *self, const char *method, gboolean planning, GError **error)
{
  const RubixMethod *found = rubix_method_find (rubix_game_get_puzzle (self), method, error);

  if (found == NULL || !check_unsolved (self, error))
    return FALSE;
  start (self, found, planning);
  return TRUE;
}

gboolean
rubix_game_solve (RubixGame *self, const char *method, GError **error)
{
  if (g_strcmp0 (method, RUBIX_REWIND) == 0)
    return rubix_game_rewind (self, error);
  return rubix_game_start_search (self, method != NULL ? method : RUBIX_DEFAULT_METHOD, FALSE,
                                  error);
}

void
rubix_game_scramble_for_competition (RubixGame *self)
{
  start (self, NULL, FALSE);
}
