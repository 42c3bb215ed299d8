/* A beam search. Two neighboring pieces are bonded if their touching stickers match, and a state
 * scores its bonds. That needs no goal, so the blocks may grow in any grip. A turn changes only the
 * bonds across its cut, so children are scored without being made, and only the best are.
 * Sixteen states are scored at once, one in each lane of a vector. */

#include "solve/bonds.h"

#include "check/decomposition.h"
#include "search/index.h"
#include "theory/permutation.h"

/* Up to this size, the bonds across one cut can be counted in a byte. */
#define MAX_STICKERS 1000

/* At least one in this many of the best children is a new state. */
#define CHILDREN_PER_STATE 4
#define N_LANES 16

typedef guint8 Lanes __attribute__ ((vector_size (N_LANES)));

/* Two pairs of stickers, which are the same if the pieces touch on one face only. */
typedef struct {
  guint16 stickers[2][2];
} Bond;

typedef struct {
  guint16 from, to;
} StickerMove;

typedef struct {
  GArray *moved;          /* of StickerMove */
  GArray *before, *after; /* the bonds across the cut, and where their stickers come from */
} Turn;

/* A state, as the turn that made it from another. */
typedef struct {
  guint parent; /* among all the nodes */
  guint16 turn;
  guint16 score;
} Node;

typedef struct {
  const RubixSubpuzzle *sub;
  guint n_stickers, stride, width;
  GArray *bonds;
  Turn *turns;
  guint most_crossing; /* the most bonds that one turn can make */

  GArray *nodes;  /* the last @n_states of them are the beam */
  guint8 *states; /* [state][stride] */
  guint n_states;
  RubixIndex seen;
} Beam;

static gboolean
touch (const RubixPuzzle *puzzle, guint a, guint b)
{
  guint n_shared = 0;

  for (guint i = 0; i < rubix_puzzle_get_sticker (puzzle, a)->n_corners; i++)
    for (guint j = 0; j < rubix_puzzle_get_sticker (puzzle, b)->n_corners; j++)
      n_shared += rubix_vector_near (rubix_puzzle_get_outline (puzzle, a)[i],
                                     rubix_puzzle_get_outline (puzzle, b)[j]) != 0;
  return n_shared >= 2;
}

static void
add_bond (GArray *bonds, const RubixPuzzle *puzzle, const RubixPiece *a, const RubixPiece *b)
{
  Bond bond;
  guint n_pairs = 0;

  for (guint i = 0; i < a->n_stickers; i++)
    for (guint j = 0; j < b->n_stickers; j++)
      if (rubix_puzzle_get_sticker (puzzle, a->stickers[i])->face ==
              rubix_puzzle_get_sticker (puzzle, b->stickers[j])->face &&
          touch (puzzle, a->stickers[i], b->stickers[j]))
        for (guint pair = n_pairs++ > 0; pair < 2; pair++) {
          bond.stickers[pair][0] = (guint16) a->stickers[i];
          bond.stickers[pair][1] = (guint16) b->stickers[j];
        }
  if (n_pairs > 0)
    g_array_append_val (bonds, bond);
}

static Turn
describe_turn (const Beam *beam, RubixMove move)
{
  const RubixPuzzle *puzzle = beam->sub->puzzle;
  g_autoptr (RubixPermutation) effect = rubix_permutation_new_move (puzzle, move);
  guint16 sources[MAX_STICKERS] = { 0 };
  const Turn turn = { g_array_new (FALSE, FALSE, sizeof (StickerMove)),
                      g_array_new (FALSE, FALSE, sizeof (Bond)),
                      g_array_new (FALSE, FALSE, sizeof (Bond)) };

  for (guint sticker = 0; sticker < beam->n_stickers; sticker++) {
    const StickerMove step = { (guint16) sticker, (guint16) effect->images[sticker] };

    sources[step.to] = step.from;
    if (step.to != step.from)
      g_array_append_val (turn.moved, step);
  }
  for (guint i = 0; i < beam->bonds->len; i++) {
    Bond bond = g_array_index (beam->bonds, Bond, i);

    if (rubix_puzzle_moves_piece (puzzle, move,
                                  rubix_puzzle_get_sticker (puzzle, bond.stickers[0][0])->piece) ==
        rubix_puzzle_moves_piece (puzzle, move,
                                  rubix_puzzle_get_sticker (puzzle, bond.stickers[0][1])->piece))
      continue;
    g_array_append_val (turn.before, bond);
    for (guint j = 0; j < 4; j++)
      bond.stickers[j / 2][j % 2] = sources[bond.stickers[j / 2][j % 2]];
    g_array_append_val (turn.after, bond);
  }
  return turn;
}

static inline Lanes
test_bond (const Bond *bond, const Lanes *colors)
{
  return (Lanes) (((colors[bond->stickers[0][0]] ^ colors[bond->stickers[0][1]]) |
                   (colors[bond->stickers[1][0]] ^ colors[bond->stickers[1][1]])) == 0) &
         1;
}

static inline Lanes
count_bonds (const GArray *bonds, const Lanes *colors)
{
  Lanes count = { 0 };

  for (guint i = 0; i < bonds->len; i++)
    count += test_bond (&g_array_index (bonds, Bond, i), colors);
  return count;
}

/* Spare lanes repeat the last state. */
static void
load_lanes (const Beam *beam, guint first, Lanes *colors)
{
  for (guint lane = 0; lane < N_LANES; lane++) {
    const guint8 *state =
        &beam->states[(gsize) MIN (first + lane, beam->n_states - 1) * beam->stride];

    for (guint sticker = 0; sticker < beam->n_stickers; sticker++)
      colors[sticker][lane] = state[sticker];
  }
}

static guint16
score_first_state (const Beam *beam)
{
  Lanes colors[MAX_STICKERS] = { { 0 } };
  guint16 score = 0;

  load_lanes (beam, 0, colors);
  for (guint i = 0; i < beam->bonds->len; i++)
    score += test_bond (&g_array_index (beam->bonds, Bond, i), colors)[0];
  return score;
}

static void
beam_init (Beam *beam, const RubixState *state)
{
  const RubixPuzzle *puzzle = beam->sub->puzzle;

  beam->n_stickers = rubix_puzzle_count_stickers (puzzle);
  beam->stride = (beam->n_stickers + 7) / 8 * 8;
  beam->bonds = g_array_new (FALSE, FALSE, sizeof (Bond));
  for (guint a = 0; a < rubix_puzzle_count_pieces (puzzle); a++)
    for (guint b = 0; b < a; b++)
      add_bond (beam->bonds, puzzle, rubix_puzzle_get_piece (puzzle, a),
                rubix_puzzle_get_piece (puzzle, b));
  beam->turns = g_new (Turn, beam->sub->n_turns);
  for (guint turn = 0; turn < beam->sub->n_turns; turn++) {
    beam->turns[turn] = describe_turn (beam, beam->sub->turns[turn].move);
    beam->most_crossing = MAX (beam->most_crossing, beam->turns[turn].after->len);
  }
  beam->states = g_malloc0 (beam->stride);
  beam->n_states = 1;
  for (guint sticker = 0; sticker < beam->n_stickers; sticker++)
    beam->states[sticker] = (guint8) rubix_state_get_color (state, sticker);
  beam->nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_array_append_vals (beam->nodes, &(Node){ .score = score_first_state (beam) }, 1);
}

static void
beam_clear (Beam *beam)
{
  for (guint turn = 0; turn < beam->sub->n_turns; turn++) {
    g_array_unref (beam->turns[turn].moved);
    g_array_unref (beam->turns[turn].before);
    g_array_unref (beam->turns[turn].after);
  }
  rubix_index_clear (&beam->seen);
  g_array_unref (beam->nodes);
  g_array_unref (beam->bonds);
  g_free (beam->states);
  g_free (beam->turns);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Beam, beam_clear)

/* How many bonds each child lacks, by parent and turn. @counts receives a histogram of that. */
static guint16 *
score_children (const Beam *beam, guint *counts)
{
  const guint n_turns = beam->sub->n_turns;
  const Node *parents = &g_array_index (beam->nodes, Node, beam->nodes->len - beam->n_states);
  guint16 *lacks = g_new0 (guint16, (gsize) beam->n_states * n_turns);
  Lanes colors[MAX_STICKERS] = { { 0 } }, before = { 0 };

  for (guint first = 0; first < beam->n_states; first += N_LANES) {
    load_lanes (beam, first, colors);
    for (guint turn = 0; turn < n_turns; turn++) {
      const Lanes after = count_bonds (beam->turns[turn].after, colors);

      if (beam->sub->turns[turn].steps == 1)
        before = count_bonds (beam->turns[turn].before, colors);
      for (guint lane = 0; lane < MIN (N_LANES, beam->n_states - first); lane++) {
        const guint lack =
            beam->bonds->len - parents[first + lane].score + before[lane] - after[lane];

        lacks[(first + lane) * n_turns + turn] = (guint16) lack;
        counts[lack]++;
      }
    }
  }
  return lacks;
}

/* The best children, in order. Returns how many in @n_ranked. */
static Node *
rank_children (const Beam *beam, guint *n_ranked)
{
  const guint first = beam->nodes->len - beam->n_states;
  g_autofree guint *starts = g_new0 (guint, beam->bonds->len + 2);
  g_autofree guint16 *lacks = score_children (beam, starts + 1);
  const guint16 *lack = lacks;
  guint end = 0;
  Node *ranked;

  for (; end <= beam->bonds->len && starts[end] < CHILDREN_PER_STATE * beam->width; end++)
    starts[end + 1] += starts[end];
  *n_ranked = starts[end];
  ranked = g_new0 (Node, *n_ranked);
  for (guint parent = first; parent < beam->nodes->len; parent++)
    for (guint16 turn = 0; turn < beam->sub->n_turns; turn++, lack++)
      if (*lack < end)
        ranked[starts[*lack]++] = (Node){ parent, turn, (guint16) (beam->bonds->len - *lack) };
  return ranked;
}

static void
advance (Beam *beam)
{
  const guint first = beam->nodes->len - beam->n_states;
  guint n_children;
  g_autofree Node *children = rank_children (beam, &n_children);
  g_autofree guint8 *parents = beam->states;
  const Node *end = children + n_children;

  beam->states = g_malloc0 ((gsize) beam->width * beam->stride);
  beam->n_states = 0;
  for (const Node *child = children; child < end && beam->n_states < beam->width; child++) {
    const guint8 *parent = &parents[(gsize) (child->parent - first) * beam->stride];
    const StickerMove *moved = &g_array_index (beam->turns[child->turn].moved, StickerMove, 0);
    const StickerMove *last = moved + beam->turns[child->turn].moved->len;
    guint8 *colors = &beam->states[(gsize) beam->n_states * beam->stride];
    guint64 key;

    memcpy (colors, parent, beam->stride);
    for (const StickerMove *step = moved; step < last; step++)
      colors[step->to] = parent[step->from];
    key = rubix_hash_bytes (colors, beam->stride);
    if (rubix_index_find (&beam->seen, key) != RUBIX_NONE)
      continue;
    rubix_index_add (&beam->seen, key);
    g_array_append_vals (beam->nodes, child, 1);
    beam->n_states++;
  }
}

static RubixWord *
retrace (const Beam *beam, guint node)
{
  RubixWord *word = rubix_word_new ();

  for (; node != 0; node = g_array_index (beam->nodes, Node, node).parent)
    g_array_prepend_val (word, g_array_index (beam->nodes, Node, node).turn);
  return word;
}

/* Returns the node with the most bonds. It gives up once too few moves are left to make them all.
 */
static guint
search (Beam *beam, guint max_length, GCancellable *cancellable)
{
  guint best = 0;

  for (guint n_left = max_length; beam->n_states > 0; n_left--) {
    const guint first = beam->nodes->len - beam->n_states;
    const guint score = g_array_index (beam->nodes, Node, first).score;
    const guint lack = beam->bonds->len - score;

    if (score > g_array_index (beam->nodes, Node, best).score)
      best = first;
    if (lack == 0 || lack > n_left * beam->most_crossing ||
        g_cancellable_is_cancelled (cancellable))
      break;
    advance (beam);
  }
  return best;
}

RubixWord *
rubix_bonds_build (const RubixSubpuzzle *core, const RubixState *state, guint max_length,
                   guint width, GCancellable *cancellable)
{
  if (rubix_puzzle_count_stickers (core->puzzle) > MAX_STICKERS)
    return rubix_word_new ();

  g_auto (Beam) beam = { core, .width = width };

  beam_init (&beam, state);
  return retrace (&beam, search (&beam, max_length, cancellable));
}

RubixAlgorithm *
rubix_bonds_solve (const RubixRequest *request, guint max_length, guint width)
{
  g_autoptr (RubixDecomposition) decomposition =
      rubix_decomposition_get (rubix_state_get_puzzle (request->state));
  g_autoptr (RubixWord) word = rubix_bonds_build (decomposition->core, request->state, max_length,
                                                  width, request->cancellable);
  g_autoptr (RubixSkeleton) moves = rubix_skeleton_new ();
  g_autoptr (RubixState) outcome = rubix_state_copy (request->state);

  rubix_skeleton_append_word (moves, decomposition->core, word);
  rubix_skeleton_apply (moves, outcome);
  return rubix_state_is_solved (outcome) ? rubix_skeleton_to_algorithm (moves) : NULL;
}
