#include "solve/big-cube/annealing.h"
#include "solve/big-cube/brackets.h"
#include "solve/big-cube/joining.h"
#include "solve/insertion/outer-blocks.h"
#include "support.h"

/* Of 24 things: 24 * 23 * 22 / 3. */
#define N_CYCLES 4048

static const struct {
  const char *cube;
  guint depth;
} samples[] = { { "6", 1 }, { "7", 1 }, { "8", 1 }, { "9", 2 }, { "12", 4 }, { "15", 3 } };

static guint
count_breaks (const RubixBars *bars, const RubixState *state)
{
  guint n_breaks = 0;

  for (guint piece = RUBIX_N_BARS; piece < bars->n_pieces; piece++)
    n_breaks += rubix_bars_get_color (bars, state, piece) !=
                rubix_bars_get_color (bars, state, piece - RUBIX_N_BARS);
  return n_breaks;
}

static gboolean
is_inside (const RubixBars *bars, guint line)
{
  return line > bars->depth && line <= bars->depth + bars->length;
}

/* Each face's square of centers inside the bars has one color, and so has each edge beside it. */
static void
assert_reduced_inside (const RubixBars *bars, const RubixState *state)
{
  const guint side = rubix_puzzle_count_most_layers (bars->puzzle);

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (bars->puzzle); sticker++) {
    const guint row = sticker / side % side, column = sticker % side;
    const guint color = rubix_state_get_color (state, sticker);

    if (is_inside (bars, column) && is_inside (bars, column + 1) &&
        (is_inside (bars, row) || row % (side - 1) == 0))
      g_assert_cmpuint (rubix_state_get_color (state, sticker + 1), ==, color);
    if (is_inside (bars, row) && is_inside (bars, row + 1) &&
        (is_inside (bars, column) || column % (side - 1) == 0))
      g_assert_cmpuint (rubix_state_get_color (state, sticker + side), ==, color);
  }
}

/* Returns a mixed state that @moves leave reduced inside the bars, with those bars mixed. */
static RubixState *
mix (const RubixBars *bars, GRand *random, RubixSkeleton *moves)
{
  RubixState *state = rubix_state_new_solved (bars->puzzle);

  for (guint i = 0; i < 300; i++) {
    const guint8 axis = (guint8) g_rand_int_range (random, 0, 3);
    const guint8 last =
        (guint8) (bars->depth + (guint) g_rand_int_range (random, 0, 2) *
                                    (guint) g_rand_int_range (random, 0, (int) bars->length));
    const RubixMove move = { axis, 0, last, 1 };

    rubix_state_turn (state, rubix_move_invert (move));
    rubix_state_turn (state, (RubixMove){ axis, (guint8) bars->depth, (guint8) bars->depth, 1 });
    g_array_prepend_val (moves, move);
  }
  return state;
}

static void
test_turns (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 20 * G_N_ELEMENTS (samples); i++) {
    g_autoptr (RubixPuzzle) cube = test_open (samples[i / 20].cube);
    g_autoptr (RubixState) before = test_random_state (cube, random);
    g_autoptr (RubixState) after = rubix_state_copy (before);
    const RubixMove move = test_random_move (cube, random);
    RubixBars bars;

    rubix_bars_init (&bars, cube, samples[i / 20].depth);
    rubix_state_turn (after, move);
    for (guint piece = 0; piece < bars.n_pieces; piece++)
      g_assert_cmpuint (rubix_bars_get_color (&bars, after, rubix_bars_turn (&bars, piece, move)),
                        ==, rubix_bars_get_color (&bars, before, piece));
  }
}

/* Without them, a search could get stuck. */
static void
test_every_cycle (void)
{
  for (guint n_links = 1; n_links <= 2; n_links++) {
    guint n_cycles = 0;

    for (guint length = 1; length <= RUBIX_BRACKET_TURNS; length++) {
      guint n_brackets;
      const RubixBracket *brackets =
          rubix_bracket_table_list (rubix_bracket_table_get (n_links), length, &n_brackets);

      for (guint i = 0; i < n_brackets; i++)
        n_cycles += brackets[i].joins[2] != 0 && brackets[i].joins[3] == 0;
    }
    g_assert_cmpuint (n_cycles, ==, n_links == 1 ? N_CYCLES : N_CYCLES + N_CYCLES);
  }
}

static void
test_joining (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autoptr (RubixPuzzle) cube = test_open (samples[i].cube);
    g_autoptr (RubixSkeleton) moves = rubix_skeleton_new ();
    g_autoptr (RubixState) start = NULL;
    g_autoptr (RubixState) state = NULL;
    guint before;
    RubixBars bars;

    rubix_bars_init (&bars, cube, samples[i].depth);
    start = mix (&bars, random, moves);
    state = rubix_state_copy (start);
    rubix_skeleton_apply (moves, state);
    before = rubix_skeleton_count_outer_blocks (moves, cube);
    g_assert_cmpuint (count_breaks (&bars, state), >, (guint64) 12 * (bars.length - 1));

    rubix_bars_join (&bars, state, moves, 16, NULL);
    rubix_skeleton_apply (moves, start);
    g_assert_true (rubix_state_equal (start, state));
    g_assert_cmpuint (count_breaks (&bars, state), ==, 0);
    assert_reduced_inside (&bars, state);
    g_assert_cmpuint (rubix_skeleton_count_outer_blocks (moves, cube), <=,
                      before + 31 * (bars.length - 1));
  }
}

static void
test_annealing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autoptr (RubixPuzzle) cube = test_open (samples[i].cube);
    g_autoptr (RubixSkeleton) moves = rubix_skeleton_new ();
    g_autoptr (RubixState) start = NULL;
    g_autoptr (RubixState) state = NULL;
    guint before;
    RubixBars bars;

    rubix_bars_init (&bars, cube, samples[i].depth);
    start = mix (&bars, random, moves);
    state = rubix_state_copy (start);
    rubix_skeleton_apply (moves, state);
    before = rubix_skeleton_count_outer_blocks (moves, cube) + count_breaks (&bars, state);

    rubix_bars_anneal (&bars, state, moves, 2e6, random, NULL);
    rubix_skeleton_apply (moves, start);
    g_assert_true (rubix_state_equal (start, state));
    assert_reduced_inside (&bars, state);
    g_assert_cmpuint (rubix_skeleton_count_outer_blocks (moves, cube) + count_breaks (&bars, state),
                      <, before - 2 * bars.length);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/bars/turns", test_turns);
  test_add ("/bars/every-cycle", test_every_cycle);
  test_add ("/bars/joining", test_joining);
  test_add ("/bars/annealing", test_annealing);
  return g_test_run ();
}
