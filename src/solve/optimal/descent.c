/* A solution has two ends, and may be built up from either: turns of the inverse cube are its last
 * turns, undone. Each end has an outline about each axis, so six sieve tests apply to a node.
 *
 * They say more than how far away it is. The last turn leaves the outline about its own axis as it
 * was, so that outline must be solved a turn earlier. If the sieve says that it cannot be, the last
 * turn is not about that axis. Most nodes lose all three axes at one end or the other. The rest go
 * on from whichever end has fewer turns left.
 *
 * Nearly all the time goes to waiting for memory, so each test is started for all of a node's
 * children before any answer is read, and the likeliest to rule them out comes first. */

#include "solve/optimal/descent.h"

/* A subtree this far beyond the horizon takes long enough to be worth a poll. */
#define POLL_HEIGHT 4

enum {
  FRONT,
  BACK
};

/* The turns about the axis that each of the three views has on top. */
static RubixTurnSet
get_axis_turns (const RubixAtlas *atlas, guint view)
{
  return RUBIX_UD_TURNS << 3 * (atlas->real_turns[(gsize) view * RUBIX_SYMMETRIES_PER_AXIS][0] / 3 %
                                3);
}

typedef struct {
  RubixCube views[2][RUBIX_N_AXES]; /* of what is left to solve, and of its inverse */
  RubixTurnSet turns[2];            /* that may come next at each end */
  RubixSymmetries symmetries;
} Node;

typedef struct {
  const RubixDescent *descent;
  RubixSieves sieves;
  RubixCube turns[RUBIX_N_AXES][RUBIX_N_TURNS], undos[RUBIX_N_AXES][RUBIX_N_TURNS]; /* by view */
  RubixTurnSet axis_turns[RUBIX_N_AXES];
  RubixPath paths[2];
} Search;

/* The children of a node, made by turns at one @end. */
typedef struct {
  const Node *parent;
  guint end;
  RubixTurnSet alive;
  RubixTurnSet turns[RUBIX_N_TURNS][2];
} Brood;

static inline RubixCube
get_child_view (const Search *search, const Brood *brood, guint turn, guint end, guint view)
{
  const RubixCube *cube = &brood->parent->views[end][view];

  return end == brood->end ? rubix_cube_multiply (cube, &search->turns[view][turn])
                           : rubix_cube_multiply (&search->undos[view][turn], cube);
}

static inline guint64
ask (const Search *search, const RubixSieve *sieve, const RubixCube *cube)
{
  const RubixSieves *sieves = &search->sieves;
  const RubixPose pose = rubix_pose_of (sieves->atlas, cube);
  const guint64 hash = rubix_sieves_hash_in (sieves, pose, rubix_cube_get_bottom_places (cube),
                                             sieves->coordinates->classes[pose.twist].grip);

  __builtin_prefetch (&sieves->words[rubix_sieve_locate (sieve, hash)]);
  return hash;
}

static inline gboolean
admits (const Search *search, const RubixSieve *sieve, guint64 hash)
{
  return (rubix_sieve_get_bits (hash) & ~search->sieves.words[rubix_sieve_locate (sieve, hash)]) ==
         0;
}

/* Drops the children whose outline in one view cannot be solved in time. */
static inline void
test_reach (const Search *search, Brood *brood, const RubixSieve *sieve, guint end, guint view)
{
  guint64 hashes[RUBIX_N_TURNS];

  for (RubixTurnSet turns = brood->alive; turns != 0;) {
    const guint turn = rubix_turn_set_take (&turns);
    const RubixCube cube = get_child_view (search, brood, turn, end, view);

    hashes[turn] = ask (search, sieve, &cube);
  }
  for (RubixTurnSet turns = brood->alive; turns != 0;) {
    const guint turn = rubix_turn_set_take (&turns);

    brood->alive ^= (RubixTurnSet) !admits (search, sieve, hashes[turn]) << turn;
  }
}

/* Finds the axes that each child can go on with at @end, from the outlines of the other end. */
static inline void
test_axes (const Search *search, Brood *brood, const RubixSieve *sieve, guint end)
{
  guint64 hashes[RUBIX_N_TURNS][RUBIX_N_AXES];

  for (RubixTurnSet turns = brood->alive; turns != 0;) {
    const guint turn = rubix_turn_set_take (&turns);

    for (guint view = 0; view < RUBIX_N_AXES; view++) {
      const RubixCube cube = get_child_view (search, brood, turn, !end, view);

      hashes[turn][view] =
          brood->turns[turn][end] & search->axis_turns[view] ? ask (search, sieve, &cube) : 0;
    }
  }
  for (RubixTurnSet turns = brood->alive; turns != 0;) {
    const guint turn = rubix_turn_set_take (&turns);
    RubixTurnSet allowed = 0;

    for (guint view = 0; view < RUBIX_N_AXES; view++)
      allowed |=
          search->axis_turns[view] & -(RubixTurnSet) admits (search, sieve, hashes[turn][view]);
    brood->turns[turn][end] &= allowed;
    brood->alive ^= (RubixTurnSet) (brood->turns[turn][end] == 0) << turn;
  }
}

/* The children are to be solved in exactly @remaining turns, which is at least one. */
static inline void
thin_out (const Search *search, Brood *brood, guint remaining)
{
  const RubixSieves *sieves = &search->sieves;

  for (guint i = 0; remaining <= sieves->horizon && i < 2 * RUBIX_N_AXES && brood->alive != 0; i++)
    test_reach (search, brood, &sieves->within[remaining], brood->end ^ (i / RUBIX_N_AXES),
                i % RUBIX_N_AXES);
  if (remaining - 1 > sieves->horizon || brood->alive == 0)
    return;
  test_axes (search, brood, &sieves->within[remaining - 1], brood->end);
  test_axes (search, brood, &sieves->within[remaining - 1], !brood->end);
}

static void
offer (const Search *search)
{
  RubixFind find = { search->paths[FRONT] };

  for (guint i = search->paths[BACK].length; i-- > 0;)
    rubix_path_append (&find.path, rubix_turn_invert (search->paths[BACK].turns[i]));
  rubix_quest_offer (search->descent->quest, &find);
}

/* Symmetries single out first turns, and say nothing once the other end has been used. */
static inline RubixSymmetries
narrow (const Search *search, const Brood *brood, guint turn)
{
  if (G_LIKELY (brood->parent->symmetries == RUBIX_NO_SYMMETRY) || brood->end == BACK)
    return RUBIX_NO_SYMMETRY;
  return rubix_atlas_narrow (search->sieves.atlas, brood->parent->symmetries, turn);
}

/* Returns FALSE when the search should stop. */
static gboolean
expand (Search *search, const Node *node, guint remaining)
{
  const RubixDescent *descent = search->descent;
  const guint depth = descent->length - remaining;
  const guint end = depth >= RUBIX_N_OPENERS && __builtin_popcount (node->turns[BACK]) <
                                                    __builtin_popcount (node->turns[FRONT]);
  RubixPath *path = &search->paths[end];
  Brood brood;
  gboolean goes_on =
      remaining < search->sieves.horizon + POLL_HEIGHT || rubix_quest_poll (descent->quest);

  brood.parent = node;
  brood.end = end;
  brood.alive = node->turns[end] & (depth < RUBIX_N_OPENERS ? 1U << descent->openers[depth] : ~0U);
  for (guint turn = 0; turn < RUBIX_N_TURNS; turn++) {
    brood.turns[turn][end] = rubix_turn_get_followers (turn);
    brood.turns[turn][!end] = node->turns[!end];
  }
  if (remaining > 1)
    thin_out (search, &brood, remaining - 1);

  while (goes_on && brood.alive != 0) {
    const guint turn = rubix_turn_set_take (&brood.alive);
    Node child;

    child.symmetries = narrow (search, &brood, turn);
    memcpy (child.turns, brood.turns[turn], sizeof child.turns);
    for (guint i = 0; i < 2 * RUBIX_N_AXES; i++)
      child.views[i / RUBIX_N_AXES][i % RUBIX_N_AXES] =
          get_child_view (search, &brood, turn, i / RUBIX_N_AXES, i % RUBIX_N_AXES);
    path->turns[path->length++] = (guint8) turn;
    if (remaining > 1) {
      goes_on = child.symmetries == 0 || expand (search, &child, remaining - 1);
    } else if (rubix_cube_equal (&child.views[FRONT][0], &search->sieves.atlas->solved)) {
      offer (search);
      goes_on = FALSE;
    }
    path->length--;
  }
  return goes_on;
}

void
RUBIX_CPU_VARIANT (rubix_descent_run) (const RubixDescent *descent)
{
  const RubixAtlas *atlas = descent->sieves->atlas;
  const RubixCube inverse = rubix_cube_invert (&descent->quest->cube);
  Search search = { descent, *descent->sieves };
  Node root = { .turns = { RUBIX_ALL_TURNS, RUBIX_ALL_TURNS }, .symmetries = descent->symmetries };

  for (guint view = 0; view < RUBIX_N_AXES; view++) {
    const guint grip = view * RUBIX_SYMMETRIES_PER_AXIS;

    root.views[FRONT][view] = rubix_atlas_regrip (atlas, &descent->quest->cube, grip);
    root.views[BACK][view] = rubix_atlas_regrip (atlas, &inverse, grip);
    search.axis_turns[view] = get_axis_turns (atlas, view);
    for (guint turn = 0; turn < RUBIX_N_TURNS; turn++) {
      search.turns[view][turn] = atlas->turns[atlas->seen_turns[grip][turn]];
      search.undos[view][turn] = atlas->turns[atlas->seen_turns[grip][rubix_turn_invert (turn)]];
    }
  }
  expand (&search, &root, descent->length);
}
