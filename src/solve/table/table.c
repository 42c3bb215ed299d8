/* Distance tables as a method. The table turns one side of each cut and accepts any grip, so its
 * answers are the shortest among all turns of outer blocks. */

#include "solve/table/table.h"

#include <glib/gi18n.h>

#include "check/faults.h"
#include "search/blocks.h"
#include "solve/table/tips.h"
#include "theory/grips.h"

/* The 1×1×128 has the most stickers of any puzzle with a table. */
#define MAX_STICKERS 514

static guint
get_cut (RubixMove block)
{
  return block.first > 0 ? block.first : block.last + 1U;
}

static gboolean
is_tip_cut (const GArray *tips, RubixMove block)
{
  for (guint i = 0; i < tips->len; i++) {
    const RubixMove tip = g_array_index (tips, RubixTip, i).move;

    if (tip.axis == block.axis && get_cut (tip) == get_cut (block))
      return TRUE;
  }
  return FALSE;
}

static RubixAlgorithm *
list_moves (const RubixPuzzle *puzzle, const GArray *tips)
{
  g_autoptr (GArray) blocks = rubix_blocks_list (puzzle);

  for (guint i = blocks->len; i-- > 0;)
    if (is_tip_cut (tips, g_array_index (blocks, RubixMove, i)))
      g_array_remove_index (blocks, i);
  return rubix_blocks_list_turns (blocks, puzzle);
}

static gboolean
joins_faces (const RubixPuzzle *puzzle)
{
  return rubix_puzzle_count_pieces (puzzle) < rubix_puzzle_count_stickers (puzzle);
}

RubixDistanceTable *
rubix_table_get_for_puzzle (const RubixPuzzle *puzzle)
{
  g_autoptr (GArray) tips = NULL;
  g_autoptr (RubixAlgorithm) moves = NULL;
  g_autofree gboolean *left_out = NULL;

  /* Where no piece joins two faces, any color can end on any face: a table has too few goals. */
  if (rubix_puzzle_count_stickers (puzzle) > MAX_STICKERS || !joins_faces (puzzle))
    return NULL;
  tips = rubix_tips_list (puzzle);
  moves = list_moves (puzzle, tips);
  left_out = rubix_tips_mark (tips, puzzle);
  return rubix_distance_table_get (puzzle, moves, left_out);
}

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return rubix_table_get_for_puzzle (puzzle) != NULL;
}

static gboolean
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  g_autoptr (RubixAlgorithm) body = rubix_distance_table_solve (rubix_table_get_for_puzzle (puzzle),
                                                                request->state, request, error);
  g_autoptr (RubixState) state = rubix_state_copy (request->state);
  g_autoptr (GArray) tips = rubix_tips_list (puzzle);
  g_autoptr (RubixAlgorithm) tip_turns = NULL;

  if (body == NULL)
    return FALSE;
  rubix_algorithm_apply (body, state);
  tip_turns = rubix_tips_align (tips, state);
  rubix_algorithm_apply (tip_turns, state);
  if (!rubix_state_is_solved (state))
    return rubix_refuse_arrangement (RUBIX_ERROR_UNREACHABLE, error);

  rubix_solution_add_step (solution, "search", _ ("Take the shortest way"),
                           _ ("This puzzle is small enough to know how far every position is from "
                              "solved. Each of these moves brings it one closer."),
                           body);
  rubix_solution_add_step (
      solution, "tips", _ ("Turn the tips"),
      _ ("Turn each piece that is a layer by itself until it matches the piece "
         "beneath it."),
      tip_turns);
  rubix_solution_set_optimal (solution, TRUE);
  return TRUE;
}

static RubixAlgorithm *
reach (const RubixRequest *request, GError **error)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  g_autoptr (GPtrArray) goals = rubix_grips_hold (request->goal);
  g_autoptr (RubixAlgorithm) moves = rubix_distance_table_connect (
      rubix_table_get_for_puzzle (puzzle), request->state, goals, request, error);
  g_autoptr (RubixState) state = rubix_state_copy (request->state);
  g_autoptr (GArray) tips = rubix_tips_list (puzzle);

  if (moves == NULL)
    return NULL;
  rubix_algorithm_apply (moves, state);
  for (guint i = 0; i < goals->len; i++) {
    g_autoptr (RubixAlgorithm) tip_turns = rubix_tips_match (tips, state, goals->pdata[i]);

    if (tip_turns != NULL) {
      rubix_algorithm_extend (moves, tip_turns);
      break;
    }
  }
  return g_steal_pointer (&moves);
}

const RubixMethod rubix_table_method = {
  .applies_to = applies_to,
  .solve = solve,
  .reach = reach,
};
