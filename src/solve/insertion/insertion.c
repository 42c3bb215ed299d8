/* A beam search over insertions. A macro spares all that is solved wherever it is put, but what it
 * does to the final arrangement depends on the moves after it. So each gap between two moves gives
 * every macro another effect, without setup moves, and often a move or two cancels as well.
 *
 * Disorder counts the wrong pieces. For each amount of it the beam keeps the few shortest
 * skeletons, and it works its way down to zero, taking only macros that lessen the disorder.
 * Macros are tried in sixteen gaps at once, one in each lane of a vector. */

#include "solve/insertion/insertion.h"

#include "search/index.h"
#include "solve/insertion/lanes.h"
#include "solve/insertion/outer-blocks.h"

/* Each end of a macro can cancel a move, or the two turns of outer blocks that a slice is. */
#define MAX_SAVED 8

#define UNBOUNDED (G_MAXINT / 2)

#define LEAST_SLOPE 4

/* Two twisted pieces must count for more than the three misplaced ones that a 3-cycle makes of
 * them, and an odd swap for more than the 3-cycle that a slice turn makes of it. */
#define MISPLACED 3
#define TWISTED 5
#define ODD_PIECES 2

typedef guint8 Points[RUBIX_MACRO_POINTS];

typedef struct {
  const RubixSkeleton *parent;
  guint gap, macro; /* what is yet to be inserted in it, unless the macro is RUBIX_NONE */
  int length;
  gboolean odd;
  guint64 key;
  Points homes; /* at the end of the moves */
} Node;

typedef struct {
  Points layers;
  Points images[RUBIX_MAX_PERIOD]; /* by amount, for a point that is in the layers */
  int order;
  guint n_turns;
  const guint16 *turns;
} Axis;

typedef struct {
  const RubixSubpuzzle *sub;
  const guint8 *goal;
  const RubixMacroTable *table;
  const RubixEffort *effort;
  Axis *axes;
  guint16 *turns_by_axis;
  Points n_orientations, next_orientation, pieces; /* by point; the last is by home */
  gint8 misplaced;
  int most_saved;
  gboolean counts_outer_blocks;

  GPtrArray *skeletons;
  Node *nodes;   /* [disorder][width], the shortest first */
  guint *counts; /* [disorder] */
  int *limits;   /* [disorder]: a new node is of use only if it is shorter than this */
  int n_disorders;

  /* The node whose gaps are being tried, sixteen at a time. */
  Node node;
  int disorder;
  guint gaps[RUBIX_N_LANES];
  Points ends[RUBIX_N_LANES]; /* where the moves after the gap take each point */
  RubixLanes gains[RUBIX_MACRO_POINTS * RUBIX_MACRO_POINTS];
  RubixLanes *saved_before, *saved_after; /* [turn] */
} Beam;

static Node *
get_nodes (const Beam *beam, int disorder)
{
  return &beam->nodes[(gsize) disorder * beam->effort->width];
}

static guint64
hash_home (guint point, guint8 home)
{
  return rubix_hash_thoroughly (point * RUBIX_MACRO_POINTS + home);
}

/* Lowers the limits for a node of this @length. One with more disorder must be shorter still. */
static void
tighten (Beam *beam, int disorder, int length)
{
  const int slope = MAX (LEAST_SLOPE, (int) beam->effort->slope);

  for (int more = disorder; more < beam->n_disorders; more++) {
    const int limit = length - (more - disorder) * slope / (8 * beam->misplaced);

    beam->limits[more] = MIN (beam->limits[more], limit);
  }
}

static void
keep (Beam *beam, int disorder, const Node *node)
{
  const guint width = disorder == 0 ? 1 : beam->effort->width;
  Node *nodes = get_nodes (beam, disorder);
  guint *count = &beam->counts[disorder];
  guint place = 0;

  while (place < *count && nodes[place].key != node->key)
    place++;
  if (place < *count && nodes[place].length <= node->length)
    return;
  if (place == *count && *count < width)
    ++*count;
  for (place = MIN (place, width - 1); place > 0 && nodes[place - 1].length > node->length; place--)
    nodes[place] = nodes[place - 1];
  nodes[place] = *node;
  if (*count == width)
    tighten (beam, disorder, nodes[width - 1].length);
}

static Node
make_child (const Beam *beam, const RubixMacroGroup *group, guint index, guint lane, int length)
{
  const RubixPieceMove *piece_moves = &group->piece_moves[(gsize) index * group->n_moved];
  Node child = beam->node;

  child.gap = beam->gaps[lane];
  child.macro = group->macros[index];
  child.length = length;
  child.odd ^= group->odd;
  for (guint i = 0; i < group->n_moved; i++) {
    guint from = beam->ends[lane][piece_moves[i] / RUBIX_MACRO_POINTS];
    guint to = beam->ends[lane][piece_moves[i] % RUBIX_MACRO_POINTS];

    for (guint twist = beam->n_orientations[to]; twist > 0; twist--) {
      child.key += hash_home (to, beam->node.homes[from]) - hash_home (to, child.homes[to]);
      child.homes[to] = beam->node.homes[from];
      from = beam->next_orientation[from];
      to = beam->next_orientation[to];
    }
  }
  return child;
}

/* The disorder that a macro from @group would leave if it gained nothing. */
static int
find_baseline (const Beam *beam, const RubixMacroGroup *group)
{
  return beam->disorder + group->odd * (beam->node.odd ? -1 : 1) * ODD_PIECES * beam->misplaced;
}

/* For each number of moves saved, the greatest gain that is still too little, in every lane. */
static void
find_thresholds (const Beam *beam, const RubixMacroGroup *group, RubixLanes *thresholds)
{
  const int baseline = find_baseline (beam, group);
  int disorder = beam->disorder - 1;

  for (int saved = beam->most_saved; saved >= 0; saved--) {
    while (disorder >= 0 &&
           beam->node.length + (int) group->length - saved >= beam->limits[disorder])
      disorder--;
    thresholds[saved] =
        (RubixLanes){ 0 } +
        (gint8) (disorder < 0 ? G_MAXINT8 : MIN (baseline - disorder - 1, G_MAXINT8));
  }
}

static inline RubixLanes
sum_gains (const Beam *beam, const RubixPieceMove *piece_moves, guint n_moved)
{
  RubixLanes gain = beam->gains[piece_moves[0]];

  if (n_moved == 3)
    return gain + beam->gains[piece_moves[1]] + beam->gains[piece_moves[2]];
  for (guint i = 1; i < n_moved; i++)
    gain += beam->gains[piece_moves[i]];
  return gain;
}

/* Tells whether any child was offered to the beam, in which case @thresholds may be out of date. */
static gboolean
try_group (Beam *beam, const RubixMacroGroup *group, const RubixLanes *thresholds)
{
  const RubixLanes saved =
      beam->saved_before[group->first_turn] + beam->saved_after[group->last_turn];
  const int most = group->n_moved * (beam->misplaced == 1 ? 1 : TWISTED);
  const RubixPieceMove *piece_moves = group->piece_moves;
  RubixLanes threshold = { 0 };
  gboolean offered = FALSE;

#pragma GCC unroll 9
  for (gint8 i = 0; i <= MAX_SAVED; i++)
    threshold |= (saved == i) & thresholds[i];
  if (!rubix_lanes_any (threshold < (gint8) MIN (most, G_MAXINT8)))
    return FALSE;
  for (guint index = 0; index < group->n_macros; index++, piece_moves += group->n_moved) {
    const RubixLanes gain = sum_gains (beam, piece_moves, group->n_moved);

    if (G_LIKELY (!rubix_lanes_any (gain > threshold)))
      continue;
    for (guint lane = 0; lane < RUBIX_N_LANES; lane++) {
      const int disorder = find_baseline (beam, group) - gain[lane];
      const int length = beam->node.length + (int) group->length - saved[lane];

      if (gain[lane] > threshold[lane] && length < beam->limits[disorder]) {
        const Node child = make_child (beam, group, index, lane, length);

        keep (beam, disorder, &child);
        offered = TRUE;
      }
    }
  }
  return offered;
}

static void
try_table (Beam *beam)
{
  guint n_groups;
  const RubixMacroGroup *groups = rubix_macro_table_get_groups (beam->table, &n_groups);
  RubixLanes thresholds[MAX_SAVED + 1] = { { 0 } };
  gboolean stale = TRUE;

  for (const RubixMacroGroup *group = groups; group < groups + n_groups; group++) {
    if (stale || group->length != group[-1].length || group->odd != group[-1].odd)
      find_thresholds (beam, group, thresholds);
    if (thresholds[beam->most_saved][0] == G_MAXINT8)
      return;
    stale = try_group (beam, group, thresholds);
  }
}

/* How much less disorder each piece move leaves in the place where it ends. */
static void
weigh_piece_moves (Beam *beam, const RubixSuborbit *orbit)
{
  const gint8 twisted = orbit->n_orientations > 1 ? TWISTED : 0;
  const guint8 *goal = beam->goal;
  const guint end = orbit->first + orbit->n_points;
  RubixLanes has[RUBIX_MACRO_POINTS], wants[RUBIX_MACRO_POINTS];
  RubixLanes has_piece[RUBIX_MACRO_POINTS], wants_piece[RUBIX_MACRO_POINTS];

  for (guint point = orbit->first; point < end; point++) {
    for (guint lane = 0; lane < RUBIX_N_LANES; lane++) {
      has[point][lane] = (gint8) beam->node.homes[beam->ends[lane][point]];
      wants[point][lane] = (gint8) goal[beam->ends[lane][point]];
    }
    has_piece[point] = has[point];
    wants_piece[point] = wants[point];
    for (guint lane = 0; lane < RUBIX_N_LANES && twisted != 0; lane++) {
      has_piece[point][lane] = (gint8) beam->pieces[orbit->first + (guint8) has[point][lane]];
      wants_piece[point][lane] = (gint8) beam->pieces[orbit->first + (guint8) wants[point][lane]];
    }
  }
  for (guint to = orbit->first; to < end; to += orbit->n_orientations) {
    const gint8 extra = (gint8) (twisted - beam->misplaced);
    const RubixLanes before =
        ((has_piece[to] == wants_piece[to]) & extra) - ((has[to] == wants[to]) & twisted);

    for (guint from = orbit->first; from < end; from++)
      beam->gains[from * RUBIX_MACRO_POINTS + to] = before -
                                                    ((has_piece[from] == wants_piece[to]) & extra) +
                                                    ((has[from] == wants[to]) & twisted);
  }
}

/* Notes what each turn would save by joining the parallel moves from @start on, going by @step. */
typedef void WeighFunc (const Beam *beam, guint start, int step, guint lane, RubixLanes *savings);

static void
weigh_neighbors (const Beam *beam, guint start, int step, guint lane, RubixLanes *savings)
{
  const RubixSkeleton *skeleton = beam->node.parent;
  const RubixMove *moves = (const RubixMove *) (gconstpointer) skeleton->data;

  for (guint i = start; i < skeleton->len && moves[i].axis == moves[start].axis;
       i += (guint) step) {
    const Axis *axis = &beam->axes[moves[i].axis];

    for (const guint16 *turn = axis->turns; turn < axis->turns + axis->n_turns; turn++) {
      RubixMove joined;
      const gint8 saved =
          (gint8) rubix_moves_join (moves[i], beam->sub->turns[*turn].move, axis->order, &joined);

      if (saved > savings[*turn][lane])
        savings[*turn][lane] = saved;
    }
  }
}

static void
weigh_neighboring_cuts (const Beam *beam, guint start, int step, guint lane, RubixLanes *savings)
{
  const RubixSkeleton *skeleton = beam->node.parent;
  const Axis *axis;
  RubixRun run;

  if (start >= skeleton->len)
    return;
  rubix_run_read (&run, skeleton, start, step, beam->sub->puzzle);
  axis = &beam->axes[g_array_index (skeleton, RubixMove, start).axis];
  for (const guint16 *turn = axis->turns; turn < axis->turns + axis->n_turns; turn++)
    savings[*turn][lane] = (gint8) rubix_run_count_saved (&run, beam->sub->turns[*turn].move);
}

static int
measure (const Beam *beam, const RubixSkeleton *skeleton)
{
  return (int) (beam->counts_outer_blocks
                    ? rubix_skeleton_count_outer_blocks (skeleton, beam->sub->puzzle)
                    : skeleton->len);
}

/* Takes @ends from just after @move to just before it. */
static void
step_back (const Beam *beam, RubixMove move, guint8 *ends)
{
  const Axis *axis = &beam->axes[move.axis];
  const guint8 *images = axis->images[move.amount < 0 ? move.amount + axis->order : move.amount];
  const guint8 span = (guint8) (move.last - move.first);
  Points sources, later;

  for (guint8 point = 0; point < RUBIX_MACRO_POINTS; point++)
    sources[point] = (guint8) (axis->layers[point] - move.first) <= span ? images[point] : point;
  memcpy (later, ends, sizeof later);
  for (guint point = 0; point < beam->sub->n_points; point++)
    ends[point] = later[sources[point]];
}

static RubixSkeleton *
build_skeleton (Beam *beam, const Node *node)
{
  RubixSkeleton *skeleton = rubix_skeleton_new ();

  g_array_append_vals (skeleton, node->parent->data, node->gap);
  if (node->macro != RUBIX_NONE)
    rubix_macro_table_append_moves (beam->table, node->macro, beam->sub, skeleton);
  rubix_skeleton_append (skeleton, beam->sub->puzzle, node->parent, node->gap);
  g_ptr_array_add (beam->skeletons, skeleton);
  return skeleton;
}

static void
expand (Beam *beam, const Node *node)
{
  const RubixSubpuzzle *sub = beam->sub;
  const RubixSkeleton *skeleton = build_skeleton (beam, node);
  WeighFunc *const weigh = beam->counts_outer_blocks ? weigh_neighboring_cuts : weigh_neighbors;
  guint gap = skeleton->len;
  Points ends;

  beam->node = *node;
  beam->node.parent = skeleton;
  beam->node.length = measure (beam, skeleton);
  for (guint8 point = 0; point < RUBIX_MACRO_POINTS; point++)
    ends[point] = point;
  do {
    const guint first_gap = gap - MIN (gap, RUBIX_N_LANES - 1);

    memset (beam->saved_before, 0, 2 * sizeof (RubixLanes) * sub->n_turns);
    /* Spare lanes repeat a gap. */
    for (guint lane = RUBIX_N_LANES; lane-- > 0;) {
      for (; gap > first_gap + lane; gap--)
        step_back (beam, g_array_index (skeleton, RubixMove, gap - 1), ends);
      memcpy (beam->ends[lane], ends, sizeof ends);
      beam->gaps[lane] = gap;
      weigh (beam, gap - 1, -1, lane, beam->saved_before);
      weigh (beam, gap, 1, lane, beam->saved_after);
    }
    for (guint i = 0; i < sub->n_orbits; i++)
      weigh_piece_moves (beam, &sub->orbits[i]);
    try_table (beam);
    if (gap > 0)
      step_back (beam, g_array_index (skeleton, RubixMove, gap - 1), ends);
  } while (gap-- > 0 && skeleton->len - gap < beam->effort->window);
}

static void
describe_axes (Beam *beam)
{
  const RubixSubpuzzle *sub = beam->sub;
  guint16 *next_turn = beam->turns_by_axis = g_new (guint16, sub->n_turns);

  beam->axes = g_new0 (Axis, rubix_puzzle_count_axes (sub->puzzle));
  for (guint i = 0; i < rubix_puzzle_count_axes (sub->puzzle); i++) {
    Axis *axis = &beam->axes[i];

    axis->order = (int) rubix_puzzle_get_axis (sub->puzzle, i)->order;
    axis->turns = next_turn;
    /* A point that no turn about this axis moves is in none of the skeleton's layers. */
    memset (axis->layers, G_MAXUINT8, sizeof axis->layers);
    for (guint16 turn = 0; turn < sub->n_turns; turn++) {
      const RubixMove move = sub->turns[turn].move;
      const RubixPoint *images = rubix_subpuzzle_get_images (sub, turn);

      if (move.axis != i)
        continue;
      next_turn[axis->n_turns++] = turn;
      for (guint point = 0; point < sub->n_points && move.first == move.last; point++)
        if (images[point] != point) {
          axis->layers[point] = move.first;
          axis->images[(move.amount + axis->order) % axis->order][point] = (guint8) images[point];
        }
    }
    next_turn += axis->n_turns;
  }
}

static Beam *
beam_new (const RubixSubpuzzle *sub, const RubixMacroTable *table, const RubixEffort *effort)
{
  Beam *beam = g_aligned_alloc (1, sizeof *beam, RUBIX_N_LANES);

  beam->sub = sub;
  beam->table = table;
  beam->effort = effort;
  beam->counts_outer_blocks = rubix_macro_table_counts_outer_blocks (table);
  beam->most_saved = beam->counts_outer_blocks ? MAX_SAVED : MAX_SAVED / 2;
  beam->misplaced = 1;
  for (const RubixSuborbit *orbit = sub->orbits; orbit < sub->orbits + sub->n_orbits; orbit++)
    for (guint point = 0; point < orbit->n_points; point++) {
      const guint twist = point % orbit->n_orientations;

      beam->n_orientations[orbit->first + point] = (guint8) orbit->n_orientations;
      beam->pieces[orbit->first + point] = (guint8) (point / orbit->n_orientations);
      beam->next_orientation[orbit->first + point] =
          (guint8) (orbit->first + point - twist + (twist + 1) % orbit->n_orientations);
      if (orbit->n_orientations > 1)
        beam->misplaced = MISPLACED;
    }
  beam->n_disorders = ((int) sub->n_points + ODD_PIECES) * beam->misplaced + 1;
  beam->nodes = g_new (Node, (gsize) beam->n_disorders * effort->width);
  beam->counts = g_new0 (guint, (gsize) beam->n_disorders);
  beam->limits = g_new0 (int, (gsize) beam->n_disorders);
  beam->skeletons = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  beam->saved_before =
      g_aligned_alloc (2 * (gsize) sub->n_turns, sizeof (RubixLanes), RUBIX_N_LANES);
  beam->saved_after = beam->saved_before + sub->n_turns;
  describe_axes (beam);
  return beam;
}

static void
beam_free (Beam *beam)
{
  g_aligned_free (beam->saved_before);
  g_ptr_array_unref (beam->skeletons);
  g_free (beam->limits);
  g_free (beam->counts);
  g_free (beam->nodes);
  g_free (beam->axes);
  g_free (beam->turns_by_axis);
  g_aligned_free (beam);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Beam, beam_free)

static int
measure_disorder (const Beam *beam, const Node *node)
{
  const RubixSubpuzzle *sub = beam->sub;
  int disorder = node->odd ? ODD_PIECES * beam->misplaced : 0;

  for (const RubixSuborbit *orbit = sub->orbits; orbit < sub->orbits + sub->n_orbits; orbit++)
    for (guint point = orbit->first; point < orbit->first + orbit->n_points;
         point += orbit->n_orientations) {
      if (node->homes[point] / orbit->n_orientations != beam->goal[point] / orbit->n_orientations)
        disorder += beam->misplaced;
      else if (node->homes[point] != beam->goal[point])
        disorder += TWISTED;
    }
  return disorder;
}

/* Returns the least disorder that was reached. */
static int
descend (Beam *beam, const Node *root, int bound, GCancellable *cancellable)
{
  int least = measure_disorder (beam, root);

  for (int disorder = 0; disorder < beam->n_disorders; disorder++) {
    beam->counts[disorder] = 0;
    beam->limits[disorder] = UNBOUNDED;
  }
  tighten (beam, 0, bound);
  keep (beam, least, root);
  for (beam->disorder = least; beam->disorder > 0; beam->disorder--)
    for (guint i = 0; i < beam->counts[beam->disorder]; i++) {
      const Node *node = &get_nodes (beam, beam->disorder)[i];

      least = beam->disorder;
      if (node->length <= beam->limits[least] && !g_cancellable_is_cancelled (cancellable))
        expand (beam, node);
    }
  return beam->counts[0] > 0 ? 0 : least;
}

/* 3-cycles always find a way down, but from an odd arrangement there may be none. */
static gboolean
make_even (Beam *beam, const Node *stuck, Node *even)
{
  guint n_groups;
  const RubixMacroGroup *groups = rubix_macro_table_get_groups (beam->table, &n_groups);

  for (guint i = 0; i < n_groups && stuck->odd; i++)
    if (groups[i].odd) {
      beam->node = *stuck;
      beam->node.parent = build_skeleton (beam, stuck);
      beam->gaps[0] = beam->node.parent->len;
      for (guint8 point = 0; point < RUBIX_MACRO_POINTS; point++)
        beam->ends[0][point] = point;
      *even = make_child (beam, &groups[i], 0, 0, stuck->length + (int) groups[i].length);
      return TRUE;
    }
  return FALSE;
}

gboolean
rubix_insert_macros (RubixSkeleton *skeleton, const RubixSubpuzzle *sub, const guint8 *homes,
                     const guint8 *goal, const RubixMacroTable *table, const RubixEffort *effort,
                     GCancellable *cancellable)
{
  const guint start = skeleton->len - MIN (skeleton->len, effort->window);
  const int bound = (int) MIN (effort->bound, UNBOUNDED) - (int) start;
  g_autoptr (RubixSkeleton) tail = NULL;
  g_autoptr (Beam) beam = NULL;
  Node root = { .macro = RUBIX_NONE, .length = (int) (skeleton->len - start) };
  int least;

  if (memcmp (homes, goal, sub->n_points) == 0)
    return root.length < bound;
  beam = beam_new (sub, table, effort);
  beam->goal = goal;
  root.parent = tail = rubix_skeleton_new ();
  rubix_skeleton_append (tail, sub->puzzle, skeleton, start);
  root.length = measure (beam, tail);
  root.odd = sub->orbits[0].distinct && rubix_suborbit_is_odd (&sub->orbits[0], homes) !=
                                            rubix_suborbit_is_odd (&sub->orbits[0], goal);
  memcpy (root.homes, homes, sub->n_points);

  least = descend (beam, &root, bound, cancellable);
  if (least > 0 && make_even (beam, get_nodes (beam, least), &root))
    least = descend (beam, &root, bound, cancellable);
  if (least > 0)
    return FALSE;
  g_array_set_size (skeleton, start);
  rubix_skeleton_append (skeleton, sub->puzzle, build_skeleton (beam, get_nodes (beam, 0)), 0);
  return TRUE;
}
