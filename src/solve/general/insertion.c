/* A macro spares all that is solved wherever it is put, but what it does to the final arrangement
 * depends on the moves after it. So each gap between two moves offers the whole library anew, with
 * the setup moves for free, and often a move or two cancels as well.
 *
 * Disorder counts the wrong pieces. For each amount of it the beam keeps the few shortest
 * skeletons, and it works its way down to zero, taking only macros that lessen the disorder.
 * Macros are tried in sixteen gaps at once, one in each lane of a vector. */

#include "solve/general/insertion.h"

#include "search/index.h"

#define N_LANES 16
#define MAX_SAVED 4
#define UNBOUNDED (G_MAXINT / 2)

/* In eighths of a move: the least that putting one more piece right is taken to cost. */
#define SLOPE 4

/* Two twisted pieces must count for more than the three misplaced ones that a 3-cycle makes of
 * them, and an odd swap for more than the 3-cycle that a slice turn makes of it. */
#define MISPLACED 3
#define TWISTED 5
#define ODD_PIECES 2

typedef gint8 Lanes __attribute__ ((vector_size (N_LANES)));
typedef guint8 Points[RUBIX_HOP_STRIDE];

typedef struct {
  const RubixSkeleton *parent;
  guint gap, macro; /* what is yet to be inserted in it, unless the macro is RUBIX_NONE */
  int length;
  gboolean odd;
  guint64 key;
  Points labels; /* at the end of the moves */
} Node;

typedef struct {
  Points layers;
  Points images[RUBIX_MAX_PERIOD]; /* by amount, for a point that is in the layers */
  int order;
  guint n_turns;
  const guint16 *turns;
} Axis;

typedef struct {
  const RubixPart *part;
  const RubixLibrary *library;
  const RubixEffort *effort;
  Axis *axes;
  guint16 *turns_by_axis;
  Points n_sides, next_side, pieces; /* by point; the last is by label */
  gint8 misplaced;

  GPtrArray *skeletons;
  Node *nodes;   /* [disorder][width], the shortest first */
  guint *counts; /* [disorder] */
  int *limits;   /* [disorder]: a new node is of use only if it is shorter than this */
  int n_disorders;

  /* The node whose gaps are being tried, sixteen at a time. */
  Node node;
  int disorder;
  guint gaps[N_LANES];
  Points ends[N_LANES]; /* where the moves after the gap take each point */
  Lanes gains[RUBIX_HOP_STRIDE * RUBIX_HOP_STRIDE];
  Lanes *saved_before, *saved_after; /* [turn] */
} Beam;

static Node *
get_nodes (const Beam *beam, int disorder)
{
  return &beam->nodes[(gsize) disorder * beam->effort->width];
}

static guint64
hash_label (guint point, guint8 label)
{
  return rubix_hash_thoroughly (point * RUBIX_HOP_STRIDE + label);
}

/* A node with more disorder must be shorter to be worth as much. */
static void
tighten (Beam *beam, int disorder, int length)
{
  for (int more = disorder; more < beam->n_disorders; more++) {
    const int limit = length - (more - disorder) * SLOPE / (8 * beam->misplaced);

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
make_child (const Beam *beam, const RubixShelf *shelf, guint index, guint lane, int length)
{
  const RubixHop *hops = &shelf->hops[(gsize) index * shelf->n_hops];
  Node child = beam->node;

  child.gap = beam->gaps[lane];
  child.macro = shelf->macros[index];
  child.length = length;
  child.odd ^= shelf->odd;
  for (guint i = 0; i < shelf->n_hops; i++) {
    guint from = beam->ends[lane][hops[i] / RUBIX_HOP_STRIDE];
    guint to = beam->ends[lane][hops[i] % RUBIX_HOP_STRIDE];

    for (guint side = beam->n_sides[to]; side > 0; side--) {
      child.key += hash_label (to, beam->node.labels[from]) - hash_label (to, child.labels[to]);
      child.labels[to] = beam->node.labels[from];
      from = beam->next_side[from];
      to = beam->next_side[to];
    }
  }
  return child;
}

static gboolean
any (Lanes lanes)
{
  guint64 halves[2];

  memcpy (halves, &lanes, sizeof halves);
  return (halves[0] | halves[1]) != 0;
}

/* The disorder that a macro from @shelf would leave if it gained nothing. */
static int
find_baseline (const Beam *beam, const RubixShelf *shelf)
{
  return beam->disorder + shelf->odd * (beam->node.odd ? -1 : 1) * ODD_PIECES * beam->misplaced;
}

/* For each number of moves saved, the greatest gain that is still too little. */
static void
find_hurdles (const Beam *beam, const RubixShelf *shelf, gint8 *hurdles)
{
  const int baseline = find_baseline (beam, shelf);
  int disorder = beam->disorder - 1;

  for (int saved = MAX_SAVED; saved >= 0; saved--) {
    while (disorder >= 0 &&
           beam->node.length + (int) shelf->length - saved >= beam->limits[disorder])
      disorder--;
    hurdles[saved] = (gint8) (disorder < 0 ? G_MAXINT8 : MIN (baseline - disorder - 1, G_MAXINT8));
  }
}

static inline Lanes
sum_gains (const Beam *beam, const RubixHop *hops, guint n_hops)
{
  Lanes gain = beam->gains[hops[0]];

  if (n_hops == 3)
    return gain + beam->gains[hops[1]] + beam->gains[hops[2]];
  for (guint i = 1; i < n_hops; i++)
    gain += beam->gains[hops[i]];
  return gain;
}

/* Tells whether anything was offered, in which case @hurdles may be out of date. */
static gboolean
try_shelf (Beam *beam, const RubixShelf *shelf, const gint8 *hurdles)
{
  const Lanes saved = beam->saved_before[shelf->first_turn] + beam->saved_after[shelf->last_turn];
  const int most = shelf->n_hops * (beam->misplaced == 1 ? 1 : TWISTED);
  const RubixHop *hops = shelf->hops;
  Lanes hurdle = { 0 };
  gboolean offered = FALSE;

  for (gint8 i = 0; i <= MAX_SAVED; i++)
    hurdle |= (saved == i) & hurdles[i];
  if (!any (hurdle < (gint8) MIN (most, G_MAXINT8)))
    return FALSE;
  for (guint index = 0; index < shelf->n_macros; index++, hops += shelf->n_hops) {
    const Lanes gain = sum_gains (beam, hops, shelf->n_hops);

    if (G_LIKELY (!any (gain > hurdle)))
      continue;
    for (guint lane = 0; lane < N_LANES; lane++) {
      const int disorder = find_baseline (beam, shelf) - gain[lane];
      const int length = beam->node.length + (int) shelf->length - saved[lane];

      if (gain[lane] > hurdle[lane] && length < beam->limits[disorder]) {
        const Node child = make_child (beam, shelf, index, lane, length);

        keep (beam, disorder, &child);
        offered = TRUE;
      }
    }
  }
  return offered;
}

static void
try_library (Beam *beam)
{
  guint n_shelves;
  const RubixShelf *shelves = rubix_library_get_shelves (beam->library, &n_shelves);
  gint8 hurdles[MAX_SAVED + 1];
  gboolean stale = TRUE;

  for (const RubixShelf *shelf = shelves; shelf < shelves + n_shelves; shelf++) {
    if (stale || shelf->length != shelf[-1].length || shelf->odd != shelf[-1].odd)
      find_hurdles (beam, shelf, hurdles);
    if (hurdles[MAX_SAVED] == G_MAXINT8)
      return;
    stale = try_shelf (beam, shelf, hurdles);
  }
}

/* How much less disorder each hop leaves in the place where it ends. */
static void
weigh_hops (Beam *beam, const RubixOrbit *orbit)
{
  const gint8 twisted = orbit->n_sides > 1 ? TWISTED : 0;
  const guint8 *goal = beam->part->goal;
  const guint end = orbit->first + orbit->n_points;
  Lanes has[RUBIX_HOP_STRIDE], wants[RUBIX_HOP_STRIDE];
  Lanes has_piece[RUBIX_HOP_STRIDE], wants_piece[RUBIX_HOP_STRIDE];

  for (guint point = orbit->first; point < end; point++) {
    for (guint lane = 0; lane < N_LANES; lane++) {
      has[point][lane] = (gint8) beam->node.labels[beam->ends[lane][point]];
      wants[point][lane] = (gint8) goal[beam->ends[lane][point]];
    }
    has_piece[point] = has[point];
    wants_piece[point] = wants[point];
    for (guint lane = 0; lane < N_LANES && twisted != 0; lane++) {
      has_piece[point][lane] = (gint8) beam->pieces[orbit->first + (guint8) has[point][lane]];
      wants_piece[point][lane] = (gint8) beam->pieces[orbit->first + (guint8) wants[point][lane]];
    }
  }
  for (guint to = orbit->first; to < end; to += orbit->n_sides) {
    const gint8 extra = (gint8) (twisted - beam->misplaced);
    const Lanes before =
        ((has_piece[to] == wants_piece[to]) & extra) - ((has[to] == wants[to]) & twisted);

    for (guint from = orbit->first; from < end; from++)
      beam->gains[from * RUBIX_HOP_STRIDE + to] = before -
                                                  ((has_piece[from] == wants_piece[to]) & extra) +
                                                  ((has[from] == wants[to]) & twisted);
  }
}

/* Notes what each turn would save by meeting the parallel moves from @start on, going by @step. */
static void
weigh_neighbors (const Beam *beam, guint start, int step, guint lane, Lanes *savings)
{
  const RubixSkeleton *skeleton = beam->node.parent;
  const RubixMove *moves = (const RubixMove *) (gconstpointer) skeleton->data;

  for (guint i = start; i < skeleton->len && moves[i].axis == moves[start].axis;
       i += (guint) step) {
    const Axis *axis = &beam->axes[moves[i].axis];

    for (const guint16 *turn = axis->turns; turn < axis->turns + axis->n_turns; turn++) {
      RubixMove joined;
      const gint8 saved =
          (gint8) rubix_moves_join (moves[i], beam->part->turns[*turn].move, axis->order, &joined);

      if (saved > savings[*turn][lane])
        savings[*turn][lane] = saved;
    }
  }
}

/* Takes @ends from just after @move to just before it. */
static void
step_back (const Beam *beam, RubixMove move, guint8 *ends)
{
  const Axis *axis = &beam->axes[move.axis];
  const guint8 *images = axis->images[move.amount < 0 ? move.amount + axis->order : move.amount];
  const guint8 span = (guint8) (move.last - move.first);
  Points sources, later;

  for (guint8 point = 0; point < RUBIX_HOP_STRIDE; point++)
    sources[point] = (guint8) (axis->layers[point] - move.first) <= span ? images[point] : point;
  memcpy (later, ends, sizeof later);
  for (guint point = 0; point < beam->part->n_points; point++)
    ends[point] = later[sources[point]];
}

static RubixSkeleton *
realize (Beam *beam, const Node *node)
{
  RubixSkeleton *skeleton = rubix_skeleton_new ();

  g_array_append_vals (skeleton, node->parent->data, node->gap);
  if (node->macro != RUBIX_NONE)
    rubix_library_spell (beam->library, node->macro, beam->part, skeleton);
  rubix_skeleton_append (skeleton, beam->part->puzzle, node->parent, node->gap);
  g_ptr_array_add (beam->skeletons, skeleton);
  return skeleton;
}

static void
expand (Beam *beam, const Node *node)
{
  const RubixPart *part = beam->part;
  const RubixSkeleton *skeleton = realize (beam, node);
  guint gap = skeleton->len;
  Points ends;

  beam->node = *node;
  beam->node.parent = skeleton;
  beam->node.length = (int) skeleton->len;
  for (guint8 point = 0; point < RUBIX_HOP_STRIDE; point++)
    ends[point] = point;
  do {
    const guint first_gap = gap - MIN (gap, N_LANES - 1);

    memset (beam->saved_before, 0, 2 * sizeof (Lanes) * part->n_turns);
    /* Spare lanes repeat a gap. */
    for (guint lane = N_LANES; lane-- > 0;) {
      for (; gap > first_gap + lane; gap--)
        step_back (beam, g_array_index (skeleton, RubixMove, gap - 1), ends);
      memcpy (beam->ends[lane], ends, sizeof ends);
      beam->gaps[lane] = gap;
      weigh_neighbors (beam, gap - 1, -1, lane, beam->saved_before);
      weigh_neighbors (beam, gap, 1, lane, beam->saved_after);
    }
    for (guint i = 0; i < part->n_orbits; i++)
      weigh_hops (beam, &part->orbits[i]);
    try_library (beam);
    if (gap > 0)
      step_back (beam, g_array_index (skeleton, RubixMove, gap - 1), ends);
  } while (gap-- > 0 && skeleton->len - gap < beam->effort->window);
}

static void
describe_axes (Beam *beam)
{
  const RubixPart *part = beam->part;
  guint16 *next_turn = beam->turns_by_axis = g_new (guint16, part->n_turns);

  beam->axes = g_new0 (Axis, rubix_puzzle_count_axes (part->puzzle));
  for (guint i = 0; i < rubix_puzzle_count_axes (part->puzzle); i++) {
    Axis *axis = &beam->axes[i];

    axis->order = (int) rubix_puzzle_get_axis (part->puzzle, i)->order;
    axis->turns = next_turn;
    /* A point that no turn about this axis moves is in none of the skeleton's layers. */
    memset (axis->layers, G_MAXUINT8, sizeof axis->layers);
    for (guint16 turn = 0; turn < part->n_turns; turn++) {
      const RubixMove move = part->turns[turn].move;
      const RubixPoint *images = rubix_part_get_images (part, turn);

      if (move.axis != i)
        continue;
      next_turn[axis->n_turns++] = turn;
      for (guint point = 0; point < part->n_points && move.first == move.last; point++)
        if (images[point] != point) {
          axis->layers[point] = move.first;
          axis->images[(move.amount + axis->order) % axis->order][point] = (guint8) images[point];
        }
    }
    next_turn += axis->n_turns;
  }
}

static Beam *
beam_new (const RubixPart *part, const RubixLibrary *library, const RubixEffort *effort)
{
  Beam *beam = g_aligned_alloc (1, sizeof *beam, N_LANES);

  beam->part = part;
  beam->library = library;
  beam->effort = effort;
  beam->misplaced = 1;
  for (const RubixOrbit *orbit = part->orbits; orbit < part->orbits + part->n_orbits; orbit++)
    for (guint point = 0; point < orbit->n_points; point++) {
      const guint side = point % orbit->n_sides;

      beam->n_sides[orbit->first + point] = (guint8) orbit->n_sides;
      beam->pieces[orbit->first + point] = (guint8) (point / orbit->n_sides);
      beam->next_side[orbit->first + point] =
          (guint8) (orbit->first + point - side + (side + 1) % orbit->n_sides);
      if (orbit->n_sides > 1)
        beam->misplaced = MISPLACED;
    }
  beam->n_disorders = ((int) part->n_points + ODD_PIECES) * beam->misplaced + 1;
  beam->nodes = g_new (Node, (gsize) beam->n_disorders * effort->width);
  beam->counts = g_new0 (guint, (gsize) beam->n_disorders);
  beam->limits = g_new0 (int, (gsize) beam->n_disorders);
  beam->skeletons = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  beam->saved_before = g_aligned_alloc (2 * (gsize) part->n_turns, sizeof (Lanes), N_LANES);
  beam->saved_after = beam->saved_before + part->n_turns;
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
  const RubixPart *part = beam->part;
  int disorder = node->odd ? ODD_PIECES * beam->misplaced : 0;

  for (const RubixOrbit *orbit = part->orbits; orbit < part->orbits + part->n_orbits; orbit++)
    for (guint point = orbit->first; point < orbit->first + orbit->n_points;
         point += orbit->n_sides) {
      if (node->labels[point] / orbit->n_sides != part->goal[point] / orbit->n_sides)
        disorder += beam->misplaced;
      else if (node->labels[point] != part->goal[point])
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
  guint n_shelves;
  const RubixShelf *shelves = rubix_library_get_shelves (beam->library, &n_shelves);

  for (guint i = 0; i < n_shelves && stuck->odd; i++)
    if (shelves[i].odd) {
      beam->node = *stuck;
      beam->node.parent = realize (beam, stuck);
      beam->gaps[0] = beam->node.parent->len;
      for (guint8 point = 0; point < RUBIX_HOP_STRIDE; point++)
        beam->ends[0][point] = point;
      *even = make_child (beam, &shelves[i], 0, 0, stuck->length + (int) shelves[i].length);
      return TRUE;
    }
  return FALSE;
}

gboolean
rubix_insert_macros (RubixSkeleton *skeleton, const RubixPart *part, const guint8 *labels,
                     const RubixLibrary *library, const RubixEffort *effort,
                     GCancellable *cancellable)
{
  const guint start = skeleton->len - MIN (skeleton->len, effort->window);
  const int bound = (int) MIN (effort->bound, UNBOUNDED) - (int) start;
  g_autoptr (RubixSkeleton) tail = NULL;
  g_autoptr (Beam) beam = NULL;
  Node root = { .macro = RUBIX_NONE, .length = (int) (skeleton->len - start) };
  int least;

  if (memcmp (labels, part->goal, part->n_points) == 0)
    return root.length < bound;
  beam = beam_new (part, library, effort);
  root.parent = tail = rubix_skeleton_new ();
  rubix_skeleton_append (tail, part->puzzle, skeleton, start);
  root.odd = part->orbits[0].distinct && rubix_orbit_is_odd (&part->orbits[0], labels);
  memcpy (root.labels, labels, part->n_points);

  least = descend (beam, &root, bound, cancellable);
  if (least > 0 && make_even (beam, get_nodes (beam, least), &root))
    least = descend (beam, &root, bound, cancellable);
  if (least > 0)
    return FALSE;
  g_array_set_size (skeleton, start);
  rubix_skeleton_append (skeleton, part->puzzle, realize (beam, get_nodes (beam, 0)), 0);
  return TRUE;
}
