/* A cuboid's layers come in families, which turns can take to one another: those at one depth, on
 * the axes that a quarter turn exchanges. A piece stays in the same families for ever. Those in no
 * inner family, the middle apart, are the core. The rest fall into clusters by their families.
 *
 * A cluster is moved only by its own slices and by the core's layers, and looks the same at any
 * depth. So there are only a handful of kinds, however large the cuboid is. */

#include "solve/general/layout.h"

#define N_AXES 3
#define OUTER 0

/* As depth * N_AXES + the lowest axis, or OUTER. */
typedef guint16 Family;

typedef struct {
  RubixLayout *layout;
  guint sizes[N_AXES];
  guint lowest_axes[N_AXES];
  gboolean halves_only;
  GArray *core, *kinds;
} Divider;

typedef struct {
  RubixClusterStage stage;
  Family families[2]; /* the first is not a middle one */
  guint piece;
} Member;

static void
measure (Divider *divider)
{
  const RubixPuzzle *puzzle = divider->layout->puzzle;

  divider->halves_only = TRUE;
  for (guint axis = 0; axis < N_AXES; axis++) {
    divider->sizes[axis] = rubix_puzzle_get_axis (puzzle, axis)->n_layers;
    divider->lowest_axes[axis] = axis;
  }
  for (guint axis = N_AXES; axis-- > 0;)
    /* The only layer of an axis is no turn, but a rotation. */
    if (divider->sizes[axis] > 1 && rubix_puzzle_get_axis (puzzle, axis)->step == 1) {
      divider->lowest_axes[axis == 2 ? 1 : 2] = divider->lowest_axes[axis == 0 ? 1 : 0];
      divider->halves_only = FALSE;
    }
}

static Family
get_family (const Divider *divider, guint axis, guint layer)
{
  const guint depth = MIN (layer, divider->sizes[axis] - 1 - layer);

  return depth == 0 ? OUTER : (Family) (depth * N_AXES + divider->lowest_axes[axis]);
}

static gboolean
is_inner (const Divider *divider, Family family)
{
  return family != OUTER && 2U * (family / N_AXES) + 1 != divider->sizes[family % N_AXES];
}

/* Returns FALSE for a piece of the core. */
static gboolean
classify (const Divider *divider, guint piece, Member *member)
{
  Family first = OUTER, second = OUTER;

  for (guint axis = 0; axis < N_AXES; axis++) {
    const Family family =
        get_family (divider, axis, rubix_puzzle_get_layer (divider->layout->puzzle, piece, axis));

    if (is_inner (divider, family) && family > first) {
      second = first != OUTER ? first : second;
      first = family;
    } else if (family != OUTER) {
      second = family;
    }
  }
  /* With half turns only, the centers in a middle row have no short macros of their own. */
  if (divider->halves_only && !is_inner (divider, second))
    second = OUTER;
  *member = (Member){ second == OUTER   ? RUBIX_CLUSTER_EDGES
                      : second == first ? RUBIX_CLUSTER_DIAGONALS
                                        : RUBIX_CLUSTER_CENTERS,
                      { first, second },
                      piece };
  return first != OUTER;
}

static int
compare_clusters (gconstpointer first, gconstpointer second)
{
  const Member *a = first, *b = second;

  if (a->stage != b->stage)
    return (int) a->stage - (int) b->stage;
  return a->families[0] != b->families[0] ? a->families[0] - b->families[0]
                                          : a->families[1] - b->families[1];
}

/* Returns how many turns the added layers have. */
static guint
add_family (const Divider *divider, Family family, GArray *blocks)
{
  guint n_turns = 0;

  for (guint8 axis = 0; axis < N_AXES; axis++) {
    const RubixAxis *known = rubix_puzzle_get_axis (divider->layout->puzzle, axis);

    for (guint8 layer = 0; layer < known->n_layers && known->n_layers > 1; layer++)
      if (get_family (divider, axis, layer) == family) {
        g_array_append_vals (blocks, &(RubixMove){ axis, layer, layer }, 1);
        n_turns += known->order / known->step - 1;
      }
  }
  return n_turns;
}

static void
add_middles (const Divider *divider, GArray *blocks)
{
  for (guint8 axis = 0; axis < N_AXES; axis++) {
    const guint8 middle = (guint8) (divider->sizes[axis] / 2);

    if (divider->sizes[axis] % 2 == 1 && middle > 0)
      g_array_append_vals (blocks, &(RubixMove){ axis, middle, middle }, 1);
  }
}

static RubixPart *
make_part (const Divider *divider, const GArray *pieces, const GArray *blocks)
{
  return rubix_part_new (divider->layout->puzzle, divider->layout->rotations, pieces, blocks);
}

static GArray *
list_pieces (const Member *members, guint n_members)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < n_members; i++)
    g_array_append_val (pieces, members[i].piece);
  return pieces;
}

static RubixPart *
find_edges (const Divider *divider, const GArray *members, Family family, const GArray *blocks)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (guint));

  for (const Member *member = &g_array_index (members, Member, 0);
       member->stage == RUBIX_CLUSTER_EDGES; member++)
    if (member->families[0] == family)
      g_array_append_val (pieces, member->piece);
  return make_part (divider, pieces, blocks);
}

static guint
find_kind (Divider *divider, const RubixCluster *cluster)
{
  for (guint i = 0; i < divider->kinds->len; i++) {
    const RubixCluster *known =
        rubix_layout_get_cluster (divider->layout, g_array_index (divider->kinds, guint, i));

    if (known->stage == cluster->stage && known->n_turns[0] == cluster->n_turns[0] &&
        known->n_turns[1] == cluster->n_turns[1] &&
        rubix_part_is_like (known->part, cluster->part) &&
        rubix_part_is_like (known->checked, cluster->checked))
      return known->kind;
  }
  g_array_append_val (divider->kinds, divider->layout->clusters->len);
  return divider->layout->clusters->len;
}

static void
add_cluster (Divider *divider, const GArray *members, guint start, guint end)
{
  const Member *member = &g_array_index (members, Member, start);
  g_autoptr (GArray) pieces = list_pieces (member, end - start);
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));
  RubixCluster cluster = { .stage = member->stage };

  cluster.n_turns[0] = add_family (divider, member->families[0], blocks);
  if (cluster.stage == RUBIX_CLUSTER_CENTERS)
    cluster.n_turns[1] = add_family (divider, member->families[1], blocks);
  add_family (divider, OUTER, blocks);
  if (cluster.stage == RUBIX_CLUSTER_EDGES && divider->halves_only)
    add_middles (divider, blocks);
  cluster.checked = cluster.part = make_part (divider, pieces, blocks);

  if (cluster.stage == RUBIX_CLUSTER_EDGES) {
    g_array_append_vals (pieces, divider->core->data, divider->core->len);
    if (!divider->halves_only)
      add_middles (divider, blocks);
    cluster.checked = make_part (divider, pieces, blocks);
  } else if (cluster.stage == RUBIX_CLUSTER_DIAGONALS) {
    cluster.spared = find_edges (divider, members, member->families[0], blocks);
  }
  cluster.kind = find_kind (divider, &cluster);
  g_array_append_val (divider->layout->clusters, cluster);
}

/* The middle layer is held still, or the last if there is none. */
static void
add_core (const Divider *divider)
{
  RubixLayout *layout = divider->layout;

  for (guint8 axis = 0; axis < N_AXES; axis++) {
    const guint8 last = (guint8) (divider->sizes[axis] - 1);

    if (last > 0)
      g_array_append_vals (layout->base_blocks, &(RubixMove){ axis, 0, 0 }, 1);
    if (last > 0 && last % 2 == 0)
      g_array_append_vals (layout->base_blocks, &(RubixMove){ axis, last, last }, 1);
  }
  layout->base = make_part (divider, divider->core, layout->base_blocks);
}

void
rubix_layout_divide_cuboid (RubixLayout *self)
{
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (Member));
  g_autoptr (GArray) core = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) kinds = g_array_new (FALSE, FALSE, sizeof (guint));
  Divider divider = { .layout = self, .core = core, .kinds = kinds };

  measure (&divider);
  for (guint piece = 0; piece < rubix_puzzle_count_pieces (self->puzzle); piece++) {
    Member member;

    if (classify (&divider, piece, &member))
      g_array_append_val (members, member);
    else
      g_array_append_val (core, piece);
  }
  add_core (&divider);
  g_array_sort (members, compare_clusters);
  for (guint start = 0, end = 1; start < members->len; end++)
    if (end == members->len || compare_clusters (&g_array_index (members, Member, start),
                                                 &g_array_index (members, Member, end)) != 0) {
      add_cluster (&divider, members, start, end);
      start = end;
    }
}
