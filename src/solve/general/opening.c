/* A beam search. Two neighboring pieces are bonded if their touching stickers match, and a state
 * scores its bonds. That needs no goal, so the blocks may grow in any grip. A turn changes only the
 * bonds across its cut, so children are scored without being made, and only the best are. */

#include "solve/general/opening.h"

#include "solve/general/index.h"
#include "theory/permutation.h"

/* In bonds tested for each move of the opening. */
#define WORK 1.2e6
#define MAX_WIDTH 4000
#define MAX_STICKERS 1000

/* The search ends when this many moves have brought no better score. */
#define PATIENCE 6
#define N_KEPT 6

/* Two pairs of stickers, which are the same if the pieces touch on one face only. */
typedef struct {
  guint16 stickers[2][2];
} Bond;

typedef struct {
  guint16 *sources;       /* [sticker]: where its color comes from */
  GArray *before, *after; /* the bonds across the cut, and where their stickers come from */
} Turn;

typedef struct {
  guint parent; /* among all the trails */
  guint16 turn;
  guint16 score;
} Trail;

typedef struct {
  const RubixPart *part;
  guint n_stickers, stride, width;
  GArray *bonds;
  Turn *turns;

  GArray *trails; /* the last @n_states of them are the beam */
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
  const RubixPuzzle *puzzle = beam->part->puzzle;
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();
  g_autoptr (RubixPermutation) effect = NULL;
  const Turn turn = { g_new0 (guint16, beam->n_stickers), g_array_new (FALSE, FALSE, sizeof (Bond)),
                      g_array_new (FALSE, FALSE, sizeof (Bond)) };

  rubix_algorithm_append (moves, move);
  effect = rubix_permutation_new_effect (puzzle, moves);
  for (guint sticker = 0; sticker < beam->n_stickers; sticker++)
    turn.sources[effect->images[sticker]] = (guint16) sticker;
  for (guint i = 0; i < beam->bonds->len; i++) {
    Bond bond = g_array_index (beam->bonds, Bond, i);

    if (rubix_puzzle_moves_piece (puzzle, move,
                                  rubix_puzzle_get_sticker (puzzle, bond.stickers[0][0])->piece) ==
        rubix_puzzle_moves_piece (puzzle, move,
                                  rubix_puzzle_get_sticker (puzzle, bond.stickers[0][1])->piece))
      continue;
    g_array_append_val (turn.before, bond);
    for (guint j = 0; j < 4; j++)
      bond.stickers[j / 2][j % 2] = turn.sources[bond.stickers[j / 2][j % 2]];
    g_array_append_val (turn.after, bond);
  }
  return turn;
}

static guint
count_bonds (const GArray *bonds, const guint8 *colors)
{
  guint count = 0;

  for (guint i = 0; i < bonds->len; i++) {
    const Bond *bond = &g_array_index (bonds, Bond, i);

    count += ((colors[bond->stickers[0][0]] ^ colors[bond->stickers[0][1]]) |
              (colors[bond->stickers[1][0]] ^ colors[bond->stickers[1][1]])) == 0;
  }
  return count;
}

static void
beam_init (Beam *beam, const RubixState *state)
{
  const RubixPuzzle *puzzle = beam->part->puzzle;
  guint n_crossing = 1;

  beam->n_stickers = rubix_puzzle_count_stickers (puzzle);
  beam->stride = (beam->n_stickers + 7) / 8 * 8;
  beam->bonds = g_array_new (FALSE, FALSE, sizeof (Bond));
  for (guint a = 0; a < rubix_puzzle_count_pieces (puzzle); a++)
    for (guint b = 0; b < a; b++)
      add_bond (beam->bonds, puzzle, rubix_puzzle_get_piece (puzzle, a),
                rubix_puzzle_get_piece (puzzle, b));
  beam->turns = g_new (Turn, beam->part->n_turns);
  for (guint turn = 0; turn < beam->part->n_turns; turn++) {
    beam->turns[turn] = describe_turn (beam, beam->part->turns[turn].move);
    n_crossing += beam->turns[turn].after->len;
  }
  beam->width = (guint) CLAMP (WORK / n_crossing, N_KEPT, MAX_WIDTH);
  beam->states = g_malloc0 (beam->stride);
  beam->n_states = 1;
  for (guint sticker = 0; sticker < beam->n_stickers; sticker++)
    beam->states[sticker] = (guint8) rubix_state_get_color (state, sticker);
  beam->trails = g_array_new (FALSE, FALSE, sizeof (Trail));
  g_array_append_vals (beam->trails,
                       &(Trail){ .score = (guint16) count_bonds (beam->bonds, beam->states) }, 1);
}

static void
beam_clear (Beam *beam)
{
  for (guint turn = 0; turn < beam->part->n_turns; turn++) {
    g_free (beam->turns[turn].sources);
    g_array_unref (beam->turns[turn].before);
    g_array_unref (beam->turns[turn].after);
  }
  rubix_index_clear (&beam->seen);
  g_array_unref (beam->trails);
  g_array_unref (beam->bonds);
  g_free (beam->states);
  g_free (beam->turns);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Beam, beam_clear)

/* Every child of the beam, the best first. */
static Trail *
rank_children (const Beam *beam)
{
  const guint n_turns = beam->part->n_turns, first = beam->trails->len - beam->n_states;
  const guint n_children = beam->n_states * n_turns;
  g_autofree Trail *children = g_new (Trail, n_children);
  g_autofree guint *starts = g_new0 (guint, beam->bonds->len + 2);
  Trail *ranked = g_new0 (Trail, n_children);
  guint unturned = 0;

  for (guint i = 0; i < n_children; i++) {
    const guint8 *colors = &beam->states[(gsize) (i / n_turns) * beam->stride];
    const guint16 turn = (guint16) (i % n_turns);

    if (beam->part->turns[turn].steps == 1)
      unturned = g_array_index (beam->trails, Trail, first + i / n_turns).score -
                 count_bonds (beam->turns[turn].before, colors);
    children[i] = (Trail){ first + i / n_turns, turn,
                           (guint16) (unturned + count_bonds (beam->turns[turn].after, colors)) };
    starts[beam->bonds->len - children[i].score + 1]++;
  }
  for (guint i = 0; i < beam->bonds->len; i++)
    starts[i + 1] += starts[i];
  for (guint i = 0; i < n_children; i++)
    ranked[starts[beam->bonds->len - children[i].score]++] = children[i];
  return ranked;
}

static void
advance (Beam *beam)
{
  const guint first = beam->trails->len - beam->n_states;
  g_autofree Trail *children = rank_children (beam);
  g_autofree guint8 *parents = beam->states;
  const Trail *end = children + (gsize) beam->n_states * beam->part->n_turns;

  beam->states = g_malloc0 ((gsize) beam->width * beam->stride);
  beam->n_states = 0;
  for (const Trail *child = children; child < end && beam->n_states < beam->width; child++) {
    const guint8 *parent = &parents[(gsize) (child->parent - first) * beam->stride];
    const guint16 *sources = beam->turns[child->turn].sources;
    guint8 *colors = &beam->states[(gsize) beam->n_states * beam->stride];
    guint64 key;

    for (guint sticker = 0; sticker < beam->n_stickers; sticker++)
      colors[sticker] = parent[sources[sticker]];
    key = rubix_hash_bytes (colors, beam->stride);
    if (rubix_index_find (&beam->seen, key) != RUBIX_NONE)
      continue;
    rubix_index_add (&beam->seen, key);
    g_array_append_vals (beam->trails, child, 1);
    beam->n_states++;
  }
}

static RubixWord *
retrace (const Beam *beam, guint trail)
{
  RubixWord *word = rubix_word_new ();

  for (; trail != 0; trail = g_array_index (beam->trails, Trail, trail).parent)
    g_array_prepend_val (word, g_array_index (beam->trails, Trail, trail).turn);
  return word;
}

static void
add_openings (GPtrArray *openings, const RubixPart *part, const RubixState *state,
              GCancellable *cancellable)
{
  g_auto (Beam) beam = { part };
  guint best = 0;

  beam_init (&beam, state);
  for (guint idle = 0;
       idle < PATIENCE && best < beam.bonds->len && !g_cancellable_is_cancelled (cancellable);) {
    const guint first = beam.trails->len;

    advance (&beam);
    if (beam.n_states == 0)
      break;
    for (guint i = 0; i < MIN (beam.n_states, N_KEPT); i++)
      g_ptr_array_add (openings, retrace (&beam, first + i));
    idle = g_array_index (beam.trails, Trail, first).score > best ? 0 : idle + 1;
    best = MAX (best, g_array_index (beam.trails, Trail, first).score);
  }
}

GPtrArray *
rubix_list_openings (const RubixPart *part, const RubixState *state, GCancellable *cancellable)
{
  GPtrArray *openings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  g_ptr_array_add (openings, rubix_word_new ());
  if (rubix_puzzle_count_stickers (part->puzzle) <= MAX_STICKERS)
    add_openings (openings, part, state, cancellable);
  return openings;
}
