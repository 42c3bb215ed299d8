#include "solve/completion.h"

#include "check/solvable.h"
#include "search/blocks.h"
#include "search/placement.h"

/* A 3×3×3 that is put together at random can be solved one time in twelve. */
#define N_TRIES 500

/* [place]: the points to which turns can take the piece there, and at which it meets the goal. */
typedef struct {
  RubixPointSet points[RUBIX_MAX_ORBIT];
} Targets;

static RubixPointSet
list_reachable (const RubixOrbit *orbit, guint point, const RubixPuzzle *puzzle,
                const GPtrArray *generators)
{
  RubixPointSet reached = (RubixPointSet) 1 << point, done = 0;

  while (reached != done) {
    const guint from = (guint) __builtin_ctzll (reached & ~done);

    done |= (RubixPointSet) 1 << from;
    for (guint i = 0; i < generators->len; i++)
      reached |= (RubixPointSet) 1 << rubix_orbit_turn (
                     orbit, from, puzzle, rubix_algorithm_get_move (generators->pdata[i], 0));
  }
  return reached;
}

static Targets
list_targets (const RubixOrbit *orbit, const RubixGoal *goal, const RubixState *state,
              const GPtrArray *generators)
{
  Targets targets = { { 0 } };

  for (guint place = 0; place < orbit->n_places; place++) {
    const guint from = place * orbit->n_orientations;

    targets.points[place] =
        list_reachable (orbit, from, rubix_state_get_puzzle (state), generators);
    for (guint i = 0; i < orbit->n_stickers; i++) {
      const guint color = rubix_state_get_color (state, rubix_orbit_get_stickers (orbit, from)[i]);

      for (guint to = 0; to < orbit->n_points; to++)
        if ((goal->pattern[rubix_orbit_get_stickers (orbit, to)[i]] >> goal->scheme.faces[color] &
             1) == 0)
          targets.points[place] &= ~((RubixPointSet) 1 << to);
    }
  }
  return targets;
}

static gboolean
deal (const RubixOrbit *orbit, const Targets *targets, const RubixState *state, GRand *random,
      guint8 *colors)
{
  const guint n_orientations = orbit->n_orientations;
  guint64 choices[RUBIX_MAX_ORBIT];
  guint8 occupants[RUBIX_MAX_ORBIT];

  for (guint place = 0; place < orbit->n_places; place++)
    choices[place] = rubix_orbit_get_places (orbit, targets->points[place]);
  if (!rubix_match_places (choices, orbit->n_places, random, occupants))
    return FALSE;
  for (guint place = 0; place < orbit->n_places; place++) {
    const guint *from = rubix_orbit_get_stickers (orbit, occupants[place] * n_orientations);
    guint to;

    do
      to = place * n_orientations + g_rand_int (random) % n_orientations;
    while ((targets->points[occupants[place]] >> to & 1) == 0);
    for (guint i = 0; i < orbit->n_stickers; i++)
      colors[rubix_orbit_get_stickers (orbit, to)[i]] =
          (guint8) rubix_state_get_color (state, from[i]);
  }
  return TRUE;
}

RubixState *
rubix_goal_complete (const RubixGoal *goal, const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
  g_autoptr (GPtrArray) generators = rubix_blocks_list_generators (puzzle, TRUE);
  g_autofree Targets *targets = g_new0 (Targets, rubix_orbits_count (orbits));
  g_autofree guint8 *colors = rubix_state_dup_colors (state);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < rubix_orbits_count (orbits); i++)
    targets[i] = list_targets (rubix_orbits_get_orbit (orbits, i), goal, state, generators);
  for (guint attempt = 0; attempt < N_TRIES; attempt++) {
    g_autoptr (RubixState) whole = NULL;

    for (guint i = 0; i < rubix_orbits_count (orbits); i++)
      if (!deal (rubix_orbits_get_orbit (orbits, i), &targets[i], state, random, colors))
        return NULL;
    whole = rubix_state_new (puzzle, colors);
    if (rubix_state_check_solvable (whole, NULL))
      return g_steal_pointer (&whole);
  }
  return NULL;
}
