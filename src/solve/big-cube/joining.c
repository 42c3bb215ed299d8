/* Brackets for one link and its mirror image leave the other links as they are, so each such pair
 * has a beam search of its own. A step adds one bracket that mends some breaks, and keeps the nodes
 * that promise the fewest turns in all. Brackets are tried on sixteen nodes at once, one in each
 * lane of a vector. */

#include "solve/big-cube/joining.h"

#include "solve/big-cube/brackets.h"
#include "solve/insertion/lanes.h"

/* What a turn and a break add to a node's estimate. */
#define TURN_COST 8
#define BREAK_COST 10

#define UNBOUNDED (G_MAXINT / 2)

typedef struct {
  const RubixBracket *bracket; /* that led here; NULL in the root */
  guint parent;
  int length, estimate;
} Node;

typedef struct {
  const RubixBracketTable *table;
  guint n_links, width;
  GArray *nodes, *links; /* of all steps so far */
  GArray *children;
  int limit; /* a child is of use only if its estimate is less */
  Node best;
} Beam;

/* Up to sixteen nodes. */
typedef struct {
  guint first, n_nodes;
  RubixLanes n_breaks;
  RubixLanes gains[RUBIX_N_JOINS];
} Batch;

static int
compare_nodes (gconstpointer a, gconstpointer b)
{
  return ((const Node *) a)->estimate - ((const Node *) b)->estimate;
}

static void
narrow (Beam *beam)
{
  g_array_sort (beam->children, compare_nodes);
  if (beam->children->len < beam->width)
    return;
  g_array_set_size (beam->children, beam->width);
  beam->limit = g_array_index (beam->children, Node, beam->width - 1).estimate;
}

static void
keep (Beam *beam, const RubixBracket *bracket, guint parent, int n_turns, int n_breaks)
{
  const int length = g_array_index (beam->nodes, Node, parent).length + n_turns;
  const Node child = { bracket, parent, length, TURN_COST * length + BREAK_COST * n_breaks };

  if (n_breaks > 0)
    g_array_append_val (beam->children, child);
  else if (length < beam->best.length)
    beam->best = child;
  if (beam->children->len == 2 * beam->width)
    narrow (beam);
}

static void
weigh_joins (const Beam *beam, Batch *batch)
{
  const RubixLinks *links = &g_array_index (beam->links, RubixLinks, batch->first);
  RubixLanes *gain = batch->gains;

  batch->n_breaks = (RubixLanes){ 0 };
  for (guint link = 0; link < beam->n_links; link++) {
    RubixLanes colors[2][RUBIX_N_BARS] = { { { 0 } } };

    for (guint lane = 0; lane < batch->n_nodes; lane++)
      for (guint side = 0; side < 2; side++)
        for (guint bar = 0; bar < RUBIX_N_BARS; bar++)
          colors[side][bar][lane] = (gint8) links[lane].colors[link][side][bar];
    /* A comparison gives -1 in the lanes where it holds. */
    for (guint bar = 0; bar < RUBIX_N_BARS; bar++) {
      batch->n_breaks -= colors[0][bar] != colors[1][bar];
      for (guint other = 0; other < RUBIX_N_BARS; other++)
        *gain++ = (colors[0][bar] == colors[1][bar]) - (colors[0][bar] == colors[1][other]);
    }
  }
}

/* The greatest gain that is still too little for @n_turns more. Returns FALSE if all are. */
static gboolean
find_threshold (const Beam *beam, const Batch *batch, int n_turns, RubixLanes *threshold)
{
  *threshold = (RubixLanes){ 0 } + RUBIX_BRACKET_JOINS;
  for (guint lane = 0; lane < batch->n_nodes; lane++) {
    const Node *node = &g_array_index (beam->nodes, Node, batch->first + lane);
    const int excess = (node->estimate + TURN_COST * n_turns - beam->limit) / BREAK_COST;

    if (node->length + n_turns < beam->best.length)
      (*threshold)[lane] = (gint8) CLAMP (excess, 0, batch->n_breaks[lane] - 1);
  }
  return rubix_lanes_any (*threshold < RUBIX_BRACKET_JOINS);
}

static void
try_brackets (Beam *beam, const Batch *batch, int n_turns)
{
  const RubixLanes *gains = batch->gains;
  guint n_brackets;
  const RubixBracket *brackets =
      rubix_bracket_table_list (beam->table, (guint) n_turns, &n_brackets);
  RubixLanes threshold;

  if (!find_threshold (beam, batch, n_turns, &threshold))
    return;
  for (const RubixBracket *bracket = brackets; bracket < brackets + n_brackets; bracket++) {
    const RubixJoin *joins = bracket->joins;
    const RubixLanes gain = gains[joins[0]] + gains[joins[1]] + gains[joins[2]] + gains[joins[3]] +
                            gains[joins[4]] + gains[joins[5]] + gains[joins[6]] + gains[joins[7]];

    if (G_LIKELY (!rubix_lanes_any (gain > threshold)))
      continue;
    for (guint lane = 0; lane < batch->n_nodes; lane++)
      if (gain[lane] > threshold[lane])
        keep (beam, bracket, batch->first + lane, n_turns, batch->n_breaks[lane] - gain[lane]);
    if (!find_threshold (beam, batch, n_turns, &threshold))
      return;
  }
}

/* Expands the nodes from @first on, and adds their best children. */
static void
take_step (Beam *beam, guint first, GCancellable *cancellable)
{
  beam->limit = UNBOUNDED;
  for (; first < beam->nodes->len && !g_cancellable_is_cancelled (cancellable);
       first += RUBIX_N_LANES) {
    Batch batch = { first, MIN (beam->nodes->len - first, RUBIX_N_LANES) };

    weigh_joins (beam, &batch);
    for (int n_turns = 1; n_turns <= RUBIX_BRACKET_TURNS; n_turns++)
      try_brackets (beam, &batch, n_turns);
  }
  narrow (beam);
  for (guint i = 0; i < beam->children->len; i++) {
    const Node *child = &g_array_index (beam->children, Node, i);
    RubixLinks links = g_array_index (beam->links, RubixLinks, child->parent);

    rubix_bracket_table_apply (beam->table, child->bracket, &links);
    g_array_append_vals (beam->nodes, child, 1);
    g_array_append_val (beam->links, links);
  }
  g_array_set_size (beam->children, 0);
}

/* Returns how many breaks it has. */
static int
add_root (Beam *beam, const RubixBars *bars, const RubixState *state, guint link)
{
  const guint positions[2] = { link, bars->length - 2 - link };
  RubixLinks links = { { { { 0 } } } };
  int n_breaks = 0;

  for (guint i = 0; i < beam->n_links; i++)
    for (guint bar = 0; bar < RUBIX_N_BARS; bar++) {
      for (guint side = 0; side < 2; side++)
        links.colors[i][side][bar] =
            rubix_bars_get_color (bars, state, (positions[i] + side) * RUBIX_N_BARS + bar);
      n_breaks += links.colors[i][0][bar] != links.colors[i][1][bar];
    }
  g_array_append_vals (beam->nodes, &(Node){ .estimate = BREAK_COST * n_breaks }, 1);
  g_array_append_val (beam->links, links);
  return n_breaks;
}

static void
append_path (const Beam *beam, const Node *node, const RubixBars *bars, guint link,
             RubixSkeleton *moves)
{
  if (node->bracket == NULL)
    return;
  append_path (beam, &g_array_index (beam->nodes, Node, node->parent), bars, link, moves);
  rubix_bracket_table_append_moves (beam->table, node->bracket, bars, link, moves);
}

static void
join_link (const RubixBars *bars, guint link, const RubixState *state, RubixSkeleton *moves,
           guint width, GCancellable *cancellable)
{
  const guint n_links = 2 * link + 2 == bars->length ? 1 : 2;
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (RubixLinks));
  g_autoptr (GArray) children = g_array_new (FALSE, FALSE, sizeof (Node));
  Beam beam = { rubix_bracket_table_get (n_links), n_links, width, nodes, links, children,
                .best.length = UNBOUNDED };

  if (add_root (&beam, bars, state, link) == 0)
    return;
  for (guint first = 0, end; first < nodes->len; first = end) {
    end = nodes->len;
    take_step (&beam, first, cancellable);
  }
  append_path (&beam, &beam.best, bars, link, moves);
}

void
rubix_bars_join (const RubixBars *bars, RubixState *state, RubixSkeleton *moves, guint width,
                 GCancellable *cancellable)
{
  for (guint link = 0; link < bars->length / 2; link++) {
    g_autoptr (RubixSkeleton) turns = rubix_skeleton_new ();

    join_link (bars, link, state, turns, width, cancellable);
    rubix_skeleton_apply (turns, state);
    rubix_skeleton_append (moves, bars->puzzle, turns, 0);
  }
}
