/* Two breadth-first searches, from the state and from the goal in every grip, take turns to go one
 * move deeper until they meet. They compare nothing but colors, so look-alikes are no trouble. */

#include "solve/shortcut.h"

#include "search/blocks.h"
#include "search/index.h"
#include "theory/grips.h"

/* How many stickers are looked at before giving up. */
#define WORK (1U << 25)

/* A position, as the move that made it from another. */
typedef struct {
  guint parent; /* RUBIX_NONE if it is the root with the same number */
  RubixMove move;
} Node;

typedef struct {
  GPtrArray *roots; /* of RubixState */
  GArray *nodes;
  RubixIndex index;
  guint n_expanded;
} Side;

typedef struct {
  const RubixAlgorithm *moves;
  GCancellable *cancellable;
  guint n_left;  /* positions to look at */
  Side sides[2]; /* the state's and the goal's */
  guint met[2];  /* the node of each at which they met, or RUBIX_NONE */
} Search;

static guint64
hash_colors (const RubixState *state)
{
  const guint n_stickers = rubix_puzzle_count_stickers (rubix_state_get_puzzle (state));
  guint64 hash = 0, chunk = 0;

  for (guint sticker = 0; sticker < n_stickers; sticker++) {
    chunk = chunk << 8 | rubix_state_get_color (state, sticker);
    if (sticker % sizeof chunk == 0)
      hash = rubix_hash_thoroughly (hash ^ chunk);
  }
  return rubix_hash_thoroughly (hash ^ chunk);
}

/* Returns whether @state is new to the side. */
static gboolean
visit (Search *search, guint which, const RubixState *state, Node node)
{
  Side *side = &search->sides[which];
  const guint64 hash = hash_colors (state);

  if (rubix_index_find (&side->index, hash) != RUBIX_NONE)
    return FALSE;
  g_array_append_val (side->nodes, node);
  rubix_index_add (&side->index, hash);
  if (search->met[!which] == RUBIX_NONE) {
    search->met[!which] = rubix_index_find (&search->sides[!which].index, hash);
    search->met[which] = search->met[!which] != RUBIX_NONE ? side->nodes->len - 1 : RUBIX_NONE;
  }
  return TRUE;
}

static void
add_root (Search *search, guint which, const RubixState *state)
{
  if (visit (search, which, state, (Node){ RUBIX_NONE }))
    g_ptr_array_add (search->sides[which].roots, rubix_state_copy (state));
}

/* Appends the moves that lead from @node back to its root, and returns that. */
static const RubixState *
retrace (const Side *side, guint node, RubixAlgorithm *way)
{
  const Node *nodes = (const Node *) side->nodes->data;

  for (; nodes[node].parent != RUBIX_NONE; node = nodes[node].parent)
    rubix_algorithm_append (way, rubix_move_invert (nodes[node].move));
  return side->roots->pdata[node];
}

static gboolean
goes_on (const Search *search)
{
  return search->met[0] == RUBIX_NONE && search->n_left > 0 &&
         !g_cancellable_is_cancelled (search->cancellable);
}

static void
expand (Search *search, guint which, guint node)
{
  g_autoptr (RubixAlgorithm) way = rubix_algorithm_new ();
  g_autoptr (RubixState) state = rubix_state_copy (retrace (&search->sides[which], node, way));

  rubix_algorithm_seek (way, state, rubix_algorithm_get_length (way), 0);
  for (guint i = 0; i < rubix_algorithm_get_length (search->moves) && goes_on (search); i++) {
    const RubixMove move = rubix_algorithm_get_move (search->moves, i);

    rubix_state_turn (state, move);
    visit (search, which, state, (Node){ node, move });
    rubix_state_turn (state, rubix_move_invert (move));
    search->n_left--;
  }
}

static void
run (Search *search)
{
  while (goes_on (search)) {
    const guint which = search->sides[1].nodes->len < search->sides[0].nodes->len;
    Side *side = &search->sides[which];
    const guint end = side->nodes->len;

    if (side->n_expanded == end)
      return;
    while (side->n_expanded < end && goes_on (search))
      expand (search, which, side->n_expanded++);
  }
}

static RubixAlgorithm *
find (const RubixRequest *request, const GArray *blocks)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  g_autoptr (RubixAlgorithm) moves = rubix_blocks_list_turns (blocks, puzzle);
  g_autoptr (GPtrArray) goals = rubix_grips_hold (request->goal);
  Search search = { moves, request->cancellable, WORK / rubix_puzzle_count_stickers (puzzle),
                    .met = { RUBIX_NONE, RUBIX_NONE } };
  RubixAlgorithm *way = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (search.sides); i++)
    search.sides[i] = (Side){ g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_state_free),
                              g_array_new (FALSE, FALSE, sizeof (Node)) };
  add_root (&search, 0, request->state);
  for (guint i = 0; i < goals->len; i++)
    add_root (&search, 1, goals->pdata[i]);
  run (&search);
  if (search.met[0] != RUBIX_NONE) {
    way = rubix_algorithm_new ();
    retrace (&search.sides[0], search.met[0], way);
    rubix_algorithm_invert (way);
    retrace (&search.sides[1], search.met[1], way);
  }
  for (guint i = 0; i < G_N_ELEMENTS (search.sides); i++) {
    g_ptr_array_unref (search.sides[i].roots);
    g_array_unref (search.sides[i].nodes);
    rubix_index_clear (&search.sides[i].index);
  }
  return way;
}

RubixAlgorithm *
rubix_shortcut_find_outer (const RubixRequest *request)
{
  g_autoptr (GArray) blocks = rubix_blocks_list (rubix_state_get_puzzle (request->state));

  return find (request, blocks);
}

RubixAlgorithm *
rubix_shortcut_find (const RubixRequest *request)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  g_autoptr (GArray) blocks = rubix_blocks_list (puzzle);

  for (guint axis = 0; axis < rubix_puzzle_count_axes (puzzle); axis++)
    for (guint last = 1; last + 1 < rubix_puzzle_get_axis (puzzle, axis)->n_layers; last++)
      for (guint first = 1; first <= last; first++)
        g_array_append_vals (blocks, &(RubixMove){ (guint8) axis, (guint8) first, (guint8) last },
                             1);
  return find (request, blocks);
}
