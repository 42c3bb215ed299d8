#include "solve/general/cuboid-core.h"

#include "base/memo.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "search/blocks.h"
#include "search/finder.h"
#include "solve/relative.h"
#include "solve/two-phase/inner-cube.h"

#define N_FINDERS_KEPT 2
#define CORE_MEMORY_MIB 64

static gboolean
is_odd_cube (const RubixPuzzle *puzzle)
{
  const guint side = rubix_puzzle_count_most_layers (puzzle);

  return side > 1 && side % 2 == 1 && rubix_cuboid_has_size (puzzle, side, side, side);
}

/* Its answer is in face turns, which leave the centers where they are. */
static RubixAlgorithm *
solve_as_cube (const RubixRequest *request, const RubixEnd *end)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  g_autoptr (RubixState) core = rubix_inner_cube_read (request->state);
  g_autoptr (RubixState) whole = end->colors != NULL ? rubix_state_new (puzzle, end->colors) : NULL;
  g_autoptr (RubixState) goal = whole != NULL ? rubix_inner_cube_read (whole) : NULL;
  g_autoptr (RubixState) relative = goal != NULL ? rubix_state_relate (core, goal) : NULL;
  g_autoptr (RubixAlgorithm) moves = rubix_two_phase_solve_repeatably (
      relative != NULL ? relative : core, request->cancellable, NULL);

  return moves != NULL ? rubix_inner_cube_widen (moves, puzzle) : NULL;
}

static gpointer
build_finder (gconstpointer data, GError **error)
{
  const RubixSubpuzzle *core = data;
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));
  g_autoptr (GPtrArray) generators = NULL;

  for (guint turn = 0; turn < core->n_turns; turn++)
    if (core->turns[turn].steps == 1)
      g_array_append_val (blocks, core->turns[turn].move);
  generators = rubix_blocks_to_generators (blocks, core->puzzle);
  return rubix_finder_new (core->puzzle, generators, RUBIX_METRIC_HTM, CORE_MEMORY_MIB, error);
}

static RubixGoal *
make_goal (const RubixSubpuzzle *core, const RubixEnd *end)
{
  RubixGoal *goal = rubix_goal_new_pattern (core->puzzle, &end->scheme);

  for (const RubixSuborbit *sub = core->orbits; sub < core->orbits + core->n_orbits; sub++)
    for (guint point = 0; point < sub->n_points; point++)
      for (guint i = 0; i < sub->orbit->n_stickers; i++) {
        const guint sticker = rubix_orbit_get_stickers (sub->orbit, sub->points[point])[i];

        goal->pattern[sticker] =
            1U << (end->colors != NULL ? end->scheme.faces[end->colors[sticker]]
                                       : rubix_puzzle_get_sticker (core->puzzle, sticker)->face);
      }
  return goal;
}

static RubixAlgorithm *
search (const RubixSubpuzzle *core, const RubixRequest *request, const RubixEnd *end)
{
  static RubixMemo finders = RUBIX_FINDER_MEMO (N_FINDERS_KEPT);
  g_autoptr (RubixFinder) finder = rubix_memo_get (&finders, rubix_puzzle_get_name (core->puzzle),
                                                   build_finder, core, NULL, NULL);
  g_autoptr (RubixGoal) goal = make_goal (core, end);

  return rubix_finder_try (finder,
                           &(RubixRequest){ request->state, goal, .threads = request->threads,
                                            .cancellable = request->cancellable });
}

RubixAlgorithm *
rubix_solve_cuboid_core (const RubixSubpuzzle *core, const RubixRequest *request,
                         const RubixEnd *end)
{
  return is_odd_cube (core->puzzle) ? solve_as_cube (request, end) : search (core, request, end);
}
