/* Nearly all the time goes to waiting for memory, so the tree is not walked a node at a time.
 * Nodes of one depth are gathered into a batch, and the reads for a whole batch are started before
 * any of them is used. Batches are first in, first out, so leaves still come in dictionary order.
 *
 * Far from the goal, every turn is tried. Then two filters pick the turns that stay within reach,
 * at a read for each turn. From there on, signposts name the right turns at one read for each node.
 */

#include "solve/two-phase/sweep.h"

#include "solve/two-phase/phase2.h"

#define BATCH_SIZE 32

/* A batch this near the goal is soon done, and needs no poll. */
#define POLL_DEPTH 8

/* One cache line. */
typedef struct {
  RubixCube cube;
  RubixPose pose;
  guint16 symmetries;
  RubixTurnSet turns;              /* still worth trying */
  guint8 path[RUBIX_MAX_PATH - 1]; /* the premoves, from last to first, and then phase 1 */
} Node;

/* There is room for the children of one more node until it is full. */
typedef struct {
  Node nodes[BATCH_SIZE + RUBIX_N_TURNS];
  guint length;
} Batch;

static guint
get_depth (const RubixSweep *sweep)
{
  return sweep->n_premoves + sweep->phase1_length;
}

/* The most turns that phase 2 may take. Negative if the sweep can no longer be of use. */
static gint
get_allowance (const RubixSweep *sweep)
{
  const gint left = rubix_quest_get_longest (sweep->quest) - (gint) get_depth (sweep);

  return MIN (left, (gint) sweep->longest_phase2);
}

static void
append_path (RubixPath *path, const RubixPath *other)
{
  for (guint i = 0; i < other->length; i++)
    rubix_path_append (path, other->turns[i]);
}

static void
offer (const RubixSweep *sweep, const Node *leaf, const RubixPath *phase2)
{
  const RubixProblem *problem = sweep->problem;
  const guint8 *real_turns = sweep->tables->atlas->real_turns[problem->grip];
  RubixFind find = { .phase1_length = (guint8) sweep->phase1_length, .top = real_turns[0] / 3 };
  RubixPath seen = { .length = 0 };

  for (guint i = sweep->n_premoves; i < get_depth (sweep); i++)
    rubix_path_append (&seen, leaf->path[i]);
  append_path (&seen, phase2);
  for (guint i = sweep->n_premoves; i-- > 0;)
    rubix_path_append (&seen, leaf->path[i]);

  for (guint i = 0; i < seen.length; i++)
    rubix_path_append (
        &find.path,
        real_turns[problem->inverse ? rubix_turn_invert (seen.turns[seen.length - 1 - i])
                                    : seen.turns[i]]);

  find.has_phases = !problem->inverse && seen.length == sweep->phase1_length + phase2->length &&
                    sweep->n_premoves == 0;
  rubix_quest_offer (sweep->quest, &find);
}

/* The premove next to phase 2 is always clockwise. Turning it the other way only puts a half turn
 * before the scramble, which phase 1 cannot see, so each leaf serves for both. */
static void
add_twins (const RubixSweep *sweep, const Batch *leaves, Node *twins)
{
  const guint last = sweep->n_premoves - 1;

  for (guint i = 0; i < leaves->length; i++) {
    const Node *leaf = &leaves->nodes[i];

    twins[i] = *leaf;
    twins[i].cube =
        rubix_cube_multiply (&sweep->tables->atlas->turns[leaf->path[last] + 1], &leaf->cube);
    twins[i].path[last] += 2;
  }
}

static inline void
try_phase2 (const RubixSweep *sweep, const Node *leaf, guint64 hash)
{
  const RubixTables *tables = sweep->tables;
  const gint most = get_allowance (sweep);
  RubixPath phase2;

  if (most < 0 || ((guint) most <= tables->phase2_horizon &&
                   !rubix_filter_admits (&tables->phase2_filters[most], tables->words, hash)))
    return;
  if (RUBIX_CPU_VARIANT (rubix_phase2_solve) (tables, sweep->quest, &leaf->cube, (guint) most,
                                              &phase2))
    offer (sweep, leaf, &phase2);
}

static void
finish (const RubixSweep *sweep, const Batch *leaves, guint most)
{
  const RubixTables *tables = sweep->tables;
  const RubixFilter *filter = &tables->phase2_filters[MIN (most, tables->phase2_horizon)];
  Node twins[G_N_ELEMENTS (leaves->nodes)];
  const Node *const versions[] = { leaves->nodes, twins };
  const guint n_versions = sweep->n_premoves > 0 ? 2 : 1;
  guint64 hashes[2][G_N_ELEMENTS (twins)];

  if (n_versions > 1)
    add_twins (sweep, leaves, twins);
  for (guint version = 0; version < n_versions; version++)
    for (guint i = 0; i < leaves->length; i++) {
      hashes[version][i] = rubix_phase2_hash (&versions[version][i].cube);
      __builtin_prefetch (&tables->words[rubix_filter_locate (filter, hashes[version][i])]);
    }
  for (guint i = 0; i < leaves->length; i++)
    for (guint version = 0; version < n_versions; version++)
      try_phase2 (sweep, &versions[version][i], hashes[version][i]);
}

/* Keeps the turns that lead to a pose in @filter. */
static void
sift_turns (const RubixTables *tables, Batch *batch, RubixFilter filter)
{
  const RubixCoordinates *coordinates = tables->coordinates;
  const guint64 *words = tables->words;
  guint64 hashes[G_N_ELEMENTS (batch->nodes)][RUBIX_N_TURNS];

  for (guint i = 0; i < batch->length; i++) {
    const RubixPose pose = batch->nodes[i].pose;

    for (RubixTurnSet turns = batch->nodes[i].turns; turns != 0;) {
      const guint turn = rubix_turn_set_take (&turns);
      const RubixPose next = rubix_coordinates_turn (coordinates, pose, turn);

      hashes[i][turn] = rubix_hash (rubix_coordinates_get_key (coordinates, next));
      __builtin_prefetch (&words[rubix_filter_locate (&filter, hashes[i][turn])]);
    }
  }
  for (guint i = 0; i < batch->length; i++) {
    RubixTurnSet kept = 0;

    for (RubixTurnSet turns = batch->nodes[i].turns; turns != 0;) {
      const guint turn = rubix_turn_set_take (&turns);

      kept |= (RubixTurnSet) rubix_filter_admits (&filter, words, hashes[i][turn]) << turn;
    }
    batch->nodes[i].turns = kept;
  }
}

static void
follow_signposts (const RubixTables *tables, Batch *batch, RubixSignposts signposts)
{
  guint32 keys[G_N_ELEMENTS (batch->nodes)];

  for (guint i = 0; i < batch->length; i++) {
    keys[i] = rubix_coordinates_get_key (tables->coordinates, batch->nodes[i].pose);
    __builtin_prefetch (&tables->words[rubix_signposts_locate (&signposts, keys[i])]);
  }
  for (guint i = 0; i < batch->length; i++)
    batch->nodes[i].turns &= rubix_coordinates_get_real_turns (
        tables->coordinates, batch->nodes[i].pose,
        rubix_signposts_get_turns (&signposts, tables->words, keys[i]));
}

static inline guint16
narrow (const RubixAtlas *atlas, guint16 symmetries, guint turn)
{
  return G_LIKELY (symmetries == RUBIX_NO_SYMMETRY)
             ? symmetries
             : (guint16) rubix_atlas_narrow (atlas, symmetries, turn);
}

static inline void
add_children (const RubixTables *tables, const Node *node, guint depth, Batch *children)
{
  guint length = children->length;

  for (RubixTurnSet turns = node->turns; turns != 0;) {
    const guint turn = rubix_turn_set_take (&turns);
    Node *child = &children->nodes[length];

    child->symmetries = narrow (tables->atlas, node->symmetries, turn);
    child->cube = rubix_cube_multiply (&node->cube, &tables->atlas->turns[turn]);
    child->pose = rubix_coordinates_turn (tables->coordinates, node->pose, turn);
    child->turns = rubix_turn_get_followers (turn);
    memcpy (child->path, node->path, sizeof child->path);
    child->path[depth] = (guint8) turn;
    length += child->symmetries != 0;
  }
  children->length = length;
}

/* Empties @batch, whose nodes are to complete phase 1 in @remaining turns. This and the functions
 * below return FALSE when the sweep should stop. */
static gboolean
descend (const RubixSweep *sweep, Batch *batch, guint remaining)
{
  const RubixTables *tables = sweep->tables;
  const gint most = get_allowance (sweep);
  Batch children;

  if (most < 0 || (remaining >= POLL_DEPTH && !rubix_quest_poll (sweep->quest)))
    return FALSE;
  if (remaining == 0)
    finish (sweep, batch, (guint) most);
  else if (remaining < tables->phase1_horizon)
    follow_signposts (tables, batch, tables->signposts[remaining]);
  else if (remaining - 1 <= tables->phase1_horizon)
    sift_turns (tables, batch, tables->phase1_filters[remaining - 1]);

  children.length = 0;
  for (guint i = 0; remaining > 0 && i < batch->length; i++) {
    add_children (tables, &batch->nodes[i], get_depth (sweep) - remaining, &children);
    if (children.length >= BATCH_SIZE && !descend (sweep, &children, remaining - 1))
      return FALSE;
  }
  batch->length = 0;
  return children.length == 0 || descend (sweep, &children, remaining - 1);
}

static gboolean
add_root (const RubixSweep *sweep, const Node *node, Batch *roots)
{
  const RubixTables *tables = sweep->tables;
  const guint length = sweep->phase1_length;
  const RubixPose pose = rubix_pose_of (tables->atlas, &node->cube);
  const guint32 key = rubix_coordinates_get_key (tables->coordinates, pose);
  const RubixPose goal = rubix_pose_of (tables->atlas, &tables->atlas->solved);
  Node *root = &roots->nodes[roots->length];

  if (length == 0 ? memcmp (&pose, &goal, sizeof goal) != 0
                  : length == tables->phase1_horizon &&
                        !rubix_filter_admits (&tables->phase1_filters[length], tables->words,
                                              rubix_hash (key)))
    return TRUE;
  *root = *node;
  root->pose = pose;
  root->turns = sweep->n_premoves > 0 ? RUBIX_ALL_TURNS : sweep->openers;
  return ++roots->length < BATCH_SIZE || descend (sweep, roots, length);
}

static gboolean
add_premoves (const RubixSweep *sweep, const Node *node, guint count, Batch *roots)
{
  const RubixAtlas *atlas = sweep->tables->atlas;
  const gboolean is_last = count + 1 == sweep->n_premoves;
  RubixTurnSet turns = node->turns;

  if (count == sweep->n_premoves)
    return add_root (sweep, node, roots);

  /* The one next to phase 2 must be a turn that phase 2 could not have made itself. It stands for
   * its twin too, and so is as symmetric as a half turn. */
  if (is_last)
    turns &= RUBIX_CLOCKWISE_TURNS & ~RUBIX_PHASE2_TURNS;
  while (turns != 0) {
    const guint turn = rubix_turn_set_take (&turns);
    Node longer = *node;

    longer.symmetries = narrow (atlas, node->symmetries, is_last ? turn + 1 : turn);
    longer.cube = rubix_cube_multiply (&atlas->turns[turn], &node->cube);
    longer.turns = rubix_turn_get_followers (turn);
    longer.path[count] = (guint8) turn;
    if (longer.symmetries != 0 && !add_premoves (sweep, &longer, count + 1, roots))
      return FALSE;
  }
  return TRUE;
}

void
RUBIX_CPU_VARIANT (rubix_sweep_run) (const RubixSweep *sweep)
{
  const Node start = { sweep->problem->cube, .symmetries = sweep->problem->symmetries,
                       .turns = sweep->openers };
  Batch roots;

  roots.length = 0;
  if (add_premoves (sweep, &start, 0, &roots) && roots.length > 0)
    descend (sweep, &roots, sweep->phase1_length);
}
