/* A cuboid's layers come in families, which turns can take to one another: those at one depth, on
 * the axes that a quarter turn exchanges. A piece stays in the same families for ever. Those in no
 * inner family, the middle apart, are the core. The rest fall into clusters by their families.
 *
 * A cluster is moved only by its own slices and by the core's layers, and looks the same at any
 * depth. So there are only a few different ones, however large the cuboid is. */

#include "check/clusters.h"

#define N_AXES 3
#define OUTER 0

/* As depth * N_AXES + the lowest axis, or OUTER. */
typedef guint16 Family;

typedef struct {
  const RubixPuzzle *puzzle;
  guint sizes[N_AXES];
  guint lowest_axes[N_AXES];
  gboolean halves_only;
  GArray *core, *clusters, *prototypes;
} Divider;

typedef struct {
  RubixClusterType type;
  Family families[2]; /* the first is not a middle one */
  guint piece;
} Member;

static void
measure (Divider *divider)
{
  const RubixPuzzle *puzzle = divider->puzzle;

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
        get_family (divider, axis, rubix_puzzle_get_layer (divider->puzzle, piece, axis));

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

  if (a->type != b->type)
    return (int) a->type - (int) b->type;
  return a->families[0] != b->families[0] ? a->families[0] - b->families[0]
                                          : a->families[1] - b->families[1];
}

/* Returns how many turns the added layers have. */
static guint
add_family (const Divider *divider, Family family, GArray *blocks)
{
  guint n_turns = 0;

  for (guint8 axis = 0; axis < N_AXES; axis++) {
    const RubixAxis *known = rubix_puzzle_get_axis (divider->puzzle, axis);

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

static GArray *
list_pieces (const Member *members, guint n_members)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < n_members; i++)
    g_array_append_val (pieces, members[i].piece);
  return pieces;
}

static RubixSubpuzzle *
find_edges (const Divider *divider, const GArray *members, Family family, const GArray *blocks)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (guint));

  for (const Member *member = &g_array_index (members, Member, 0);
       member->type == RUBIX_CLUSTER_EDGES; member++)
    if (member->families[0] == family)
      g_array_append_val (pieces, member->piece);
  return rubix_subpuzzle_new (divider->puzzle, pieces, blocks);
}

static guint
find_prototype (Divider *divider, const RubixCluster *cluster)
{
  for (guint i = 0; i < divider->prototypes->len; i++) {
    const RubixCluster *known = &g_array_index (divider->clusters, RubixCluster,
                                                g_array_index (divider->prototypes, guint, i));

    if (known->type == cluster->type && known->n_turns[0] == cluster->n_turns[0] &&
        known->n_turns[1] == cluster->n_turns[1] &&
        rubix_subpuzzle_is_like (known->sub, cluster->sub) &&
        rubix_subpuzzle_is_like (known->checked, cluster->checked))
      return known->prototype;
  }
  g_array_append_val (divider->prototypes, divider->clusters->len);
  return divider->clusters->len;
}

static void
add_cluster (Divider *divider, const GArray *members, guint start, guint end)
{
  const Member *member = &g_array_index (members, Member, start);
  g_autoptr (GArray) pieces = list_pieces (member, end - start);
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));
  RubixCluster cluster = { .type = member->type };

  cluster.n_turns[0] = add_family (divider, member->families[0], blocks);
  if (cluster.type == RUBIX_CLUSTER_CENTERS)
    cluster.n_turns[1] = add_family (divider, member->families[1], blocks);
  add_family (divider, OUTER, blocks);
  if (cluster.type == RUBIX_CLUSTER_EDGES && divider->halves_only)
    add_middles (divider, blocks);
  cluster.checked = cluster.sub = rubix_subpuzzle_new (divider->puzzle, pieces, blocks);

  if (cluster.type == RUBIX_CLUSTER_EDGES) {
    g_array_append_vals (pieces, divider->core->data, divider->core->len);
    if (!divider->halves_only)
      add_middles (divider, blocks);
    cluster.checked = rubix_subpuzzle_new (divider->puzzle, pieces, blocks);
  } else if (cluster.type == RUBIX_CLUSTER_DIAGONALS) {
    cluster.spared = find_edges (divider, members, member->families[0], blocks);
  }
  cluster.prototype = find_prototype (divider, &cluster);
  if (cluster.prototype == divider->clusters->len)
    cluster.membership = rubix_membership_new (cluster.checked, NULL, NULL);
  g_array_append_val (divider->clusters, cluster);
}

/* The middle layer is held still, or the last if there is none. */
static RubixSubpuzzle *
make_core (const Divider *divider)
{
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));

  for (guint8 axis = 0; axis < N_AXES; axis++) {
    const guint8 last = (guint8) (divider->sizes[axis] - 1);

    if (last > 0)
      g_array_append_vals (blocks, &(RubixMove){ axis, 0, 0 }, 1);
    if (last > 0 && last % 2 == 0)
      g_array_append_vals (blocks, &(RubixMove){ axis, last, last }, 1);
  }
  return rubix_subpuzzle_new (divider->puzzle, divider->core, blocks);
}

static void
cluster_clear (gpointer data)
{
  RubixCluster *cluster = data;

  g_clear_pointer (&cluster->membership, rubix_membership_free);
  if (cluster->checked != cluster->sub)
    rubix_subpuzzle_free (cluster->checked);
  g_clear_pointer (&cluster->spared, rubix_subpuzzle_free);
  rubix_subpuzzle_free (cluster->sub);
}

GArray *
rubix_clusters_list (const RubixPuzzle *cuboid, RubixSubpuzzle **core)
{
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (Member));
  g_autoptr (GArray) core_pieces = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) prototypes = g_array_new (FALSE, FALSE, sizeof (guint));
  Divider divider = { cuboid, .core = core_pieces, .prototypes = prototypes,
                      .clusters = g_array_new (FALSE, FALSE, sizeof (RubixCluster)) };

  g_array_set_clear_func (divider.clusters, cluster_clear);
  measure (&divider);
  for (guint piece = 0; piece < rubix_puzzle_count_pieces (cuboid); piece++) {
    Member member;

    if (classify (&divider, piece, &member))
      g_array_append_val (members, member);
    else
      g_array_append_val (core_pieces, piece);
  }
  *core = make_core (&divider);
  g_array_sort (members, compare_clusters);
  for (guint start = 0, end = 1; start < members->len; end++)
    if (end == members->len || compare_clusters (&g_array_index (members, Member, start),
                                                 &g_array_index (members, Member, end)) != 0) {
      add_cluster (&divider, members, start, end);
      start = end;
    }
  return divider.clusters;
}
