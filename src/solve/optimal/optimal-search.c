/* A solution has two ends, and may be built up from either: turns of the inverse cube are its last
 * turns, undone. Each end has an axis coordinate (see pruning.h) for each of the three axes, so a
 * node can be looked up in six ways.
 *
 * The look-ups give more than a lower bound. The last turn leaves the coordinate of its own axis
 * unchanged, so that coordinate must be solved a turn earlier. If the table says that it cannot be,
 * the last turn is not about that axis. Most nodes lose all three axes at one end or the other. The
 * rest go on from whichever end has fewer choices left.
 *
 * Nearly all the time goes to waiting for memory, so each look-up is prefetched for all of a node's
 * children before any answer is read, and the likeliest to prune them comes first. */

#include "solve/optimal/optimal-search.h"

/* A subtree this far beyond the horizon takes long enough to check for cancellation. */
#define POLL_HEIGHT 4

enum {
  FRONT,
  BACK
};

/* A view is the cube under a symmetry that makes one of its three axes vertical. These are the real
 * turns about that axis. */
static RubixTurnSet
get_axis_turns (const RubixCubeTables *cube_tables, guint view)
{
  return RUBIX_UD_TURNS
         << 3 * (cube_tables->real_turns[(gsize) view * RUBIX_SYMMETRIES_PER_AXIS][0] / 3 % 3);
}

typedef struct {
  RubixCube views[2][RUBIX_N_AXES]; /* of what is left to solve, and of its inverse */
  RubixTurnSet turns[2];            /* that may come next at each end */
  RubixSymmetrySet symmetries;
} Node;

typedef struct {
  const RubixOptimalSearch *task;
  RubixPruningTables pruning;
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
} Children;

static inline RubixCube
get_child_view (const Search *search, const Children *children, guint turn, guint end, guint view)
{
  const RubixCube *cube = &children->parent->views[end][view];

  return end == children->end ? rubix_cube_multiply (cube, &search->turns[view][turn])
                              : rubix_cube_multiply (&search->undos[view][turn], cube);
}

static inline guint64
prefetch (const Search *search, const RubixPruningFilter *filter, const RubixCube *cube)
{
  const RubixPruningTables *pruning = &search->pruning;
  const RubixPhase1Coord coord = rubix_phase1_coord_of (pruning->cube_tables, cube);
  const guint64 hash =
      rubix_pruning_tables_hash_in (pruning, coord, rubix_cube_get_bottom_places (cube),
                                    pruning->coordinates->classes[coord.twist].symmetry);

  __builtin_prefetch (&pruning->words[rubix_pruning_filter_locate (filter, hash)]);
  return hash;
}

static inline gboolean
may_contain (const Search *search, const RubixPruningFilter *filter, guint64 hash)
{
  return (rubix_pruning_filter_get_bits (hash) &
          ~search->pruning.words[rubix_pruning_filter_locate (filter, hash)]) == 0;
}

/* Drops the children whose axis coordinate in one view cannot be solved in time. */
static inline void
prune_by_distance (const Search *search, Children *children, const RubixPruningFilter *filter,
                   guint end, guint view)
{
  guint64 hashes[RUBIX_N_TURNS];

  for (RubixTurnSet turns = children->alive; turns != 0;) {
    const guint turn = rubix_turn_set_take (&turns);
    const RubixCube cube = get_child_view (search, children, turn, end, view);

    hashes[turn] = prefetch (search, filter, &cube);
  }
  for (RubixTurnSet turns = children->alive; turns != 0;) {
    const guint turn = rubix_turn_set_take (&turns);

    children->alive ^= (RubixTurnSet) !may_contain (search, filter, hashes[turn]) << turn;
  }
}

/* Finds the axes that each child can go on with at @end, from the coordinates of the other end. */
static inline void
prune_by_axis (const Search *search, Children *children, const RubixPruningFilter *filter,
               guint end)
{
  guint64 hashes[RUBIX_N_TURNS][RUBIX_N_AXES];

  for (RubixTurnSet turns = children->alive; turns != 0;) {
    const guint turn = rubix_turn_set_take (&turns);

    for (guint view = 0; view < RUBIX_N_AXES; view++) {
      const RubixCube cube = get_child_view (search, children, turn, !end, view);

      hashes[turn][view] = children->turns[turn][end] & search->axis_turns[view]
                               ? prefetch (search, filter, &cube)
                               : 0;
    }
  }
  for (RubixTurnSet turns = children->alive; turns != 0;) {
    const guint turn = rubix_turn_set_take (&turns);
    RubixTurnSet allowed = 0;

    for (guint view = 0; view < RUBIX_N_AXES; view++)
      allowed |= search->axis_turns[view] &
                 -(RubixTurnSet) may_contain (search, filter, hashes[turn][view]);
    children->turns[turn][end] &= allowed;
    children->alive ^= (RubixTurnSet) (children->turns[turn][end] == 0) << turn;
  }
}

/* The children are to be solved in exactly @remaining turns, which is at least one. */
static inline void
prune (const Search *search, Children *children, guint remaining)
{
  const RubixPruningTables *pruning = &search->pruning;

  for (guint i = 0; remaining <= pruning->horizon && i < 2 * RUBIX_N_AXES && children->alive != 0;
       i++)
    prune_by_distance (search, children, &pruning->within[remaining],
                       children->end ^ (i / RUBIX_N_AXES), i % RUBIX_N_AXES);
  if (remaining - 1 > pruning->horizon || children->alive == 0)
    return;
  prune_by_axis (search, children, &pruning->within[remaining - 1], children->end);
  prune_by_axis (search, children, &pruning->within[remaining - 1], !children->end);
}

static void
offer (const Search *search)
{
  RubixCandidate candidate = { search->paths[FRONT] };

  for (guint i = search->paths[BACK].length; i-- > 0;)
    rubix_path_append (&candidate.path, rubix_turn_invert (search->paths[BACK].turns[i]));
  rubix_search_progress_offer (search->task->progress, &candidate);
}

/* Symmetries prune turns at the front, and no longer hold once the back has been turned. */
static inline RubixSymmetrySet
narrow (const Search *search, const Children *children, guint turn)
{
  if (G_LIKELY (children->parent->symmetries == RUBIX_ONLY_IDENTITY) || children->end == BACK)
    return RUBIX_ONLY_IDENTITY;
  return rubix_cube_tables_narrow_symmetries (search->pruning.cube_tables,
                                              children->parent->symmetries, turn);
}

/* Returns FALSE when the search should stop. */
static gboolean
expand (Search *search, const Node *node, guint remaining)
{
  const RubixOptimalSearch *task = search->task;
  const guint depth = task->length - remaining;
  const guint end = depth >= RUBIX_PREFIX_LENGTH && __builtin_popcount (node->turns[BACK]) <
                                                        __builtin_popcount (node->turns[FRONT]);
  RubixPath *path = &search->paths[end];
  Children children;
  gboolean goes_on = remaining < search->pruning.horizon + POLL_HEIGHT ||
                     rubix_search_progress_poll (task->progress);

  children.parent = node;
  children.end = end;
  children.alive =
      node->turns[end] & (depth < RUBIX_PREFIX_LENGTH ? 1U << task->prefix[depth] : ~0U);
  for (guint turn = 0; turn < RUBIX_N_TURNS; turn++) {
    children.turns[turn][end] = rubix_turn_get_followers (turn);
    children.turns[turn][!end] = node->turns[!end];
  }
  if (remaining > 1)
    prune (search, &children, remaining - 1);

  while (goes_on && children.alive != 0) {
    const guint turn = rubix_turn_set_take (&children.alive);
    Node child;

    child.symmetries = narrow (search, &children, turn);
    memcpy (child.turns, children.turns[turn], sizeof child.turns);
    for (guint i = 0; i < 2 * RUBIX_N_AXES; i++)
      child.views[i / RUBIX_N_AXES][i % RUBIX_N_AXES] =
          get_child_view (search, &children, turn, i / RUBIX_N_AXES, i % RUBIX_N_AXES);
    path->turns[path->length++] = (guint8) turn;
    if (remaining > 1) {
      goes_on = child.symmetries == 0 || expand (search, &child, remaining - 1);
    } else if (rubix_cube_equal (&child.views[FRONT][0], &search->pruning.cube_tables->solved)) {
      offer (search);
      goes_on = FALSE;
    }
    path->length--;
  }
  return goes_on;
}

void
RUBIX_CPU_VARIANT (rubix_optimal_search_run) (const RubixOptimalSearch *task)
{
  const RubixCubeTables *cube_tables = task->pruning->cube_tables;
  const RubixCube inverse = rubix_cube_invert (&task->progress->cube);
  Search search = { task, *task->pruning };
  Node root = { .turns = { RUBIX_ALL_TURNS, RUBIX_ALL_TURNS }, .symmetries = task->symmetries };

  for (guint view = 0; view < RUBIX_N_AXES; view++) {
    const guint symmetry = view * RUBIX_SYMMETRIES_PER_AXIS;

    root.views[FRONT][view] =
        rubix_cube_tables_conjugate (cube_tables, &task->progress->cube, symmetry);
    root.views[BACK][view] = rubix_cube_tables_conjugate (cube_tables, &inverse, symmetry);
    search.axis_turns[view] = get_axis_turns (cube_tables, view);
    for (guint turn = 0; turn < RUBIX_N_TURNS; turn++) {
      search.turns[view][turn] = cube_tables->turns[cube_tables->seen_turns[symmetry][turn]];
      search.undos[view][turn] =
          cube_tables->turns[cube_tables->seen_turns[symmetry][rubix_turn_invert (turn)]];
    }
  }
  expand (&search, &root, task->length);
}
