#include "notation/metrics.h"
#include "solve/insertion/outer-blocks.h"
#include "support.h"
#include "theory/grips.h"

static RubixSkeleton *
make_skeleton (const RubixAlgorithm *moves)
{
  RubixSkeleton *skeleton = rubix_skeleton_new ();

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    const RubixMove move = rubix_algorithm_get_move (moves, i);

    g_array_append_val (skeleton, move);
  }
  return skeleton;
}

static RubixState *
apply (const RubixAlgorithm *moves, const RubixState *start)
{
  RubixState *state = rubix_state_copy (start);

  rubix_algorithm_apply (moves, state);
  return state;
}

static void
test_examples (void)
{
  static const struct {
    const char *puzzle, *moves, *blocks;
  } rows[] = {
    { "5", "2R", "Rw R'" },           { "5", "2R R", "Rw" },
    { "5", "3Rw U", "Lw F" },         { "5", "x U y' R", "F D" },
    { "6", "2R 3R2", "Rw' R' 3Rw2" }, { "6", "3Lw U", "3Rw B" },
    { "7", "R U 2R 2R' U' R'", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) cube = test_open (rows[i].puzzle);
    g_autoptr (RubixAlgorithm) moves = test_parse (cube, rows[i].moves);
    g_autoptr (RubixAlgorithm) expected = test_parse (cube, rows[i].blocks);
    g_autoptr (RubixSkeleton) skeleton = make_skeleton (moves);
    g_autoptr (RubixAlgorithm) blocks = rubix_skeleton_to_outer_blocks (skeleton, cube);

    g_test_message ("%s", rows[i].moves);
    g_assert_true (rubix_algorithm_equal (blocks, expected));
  }
}

static void
test_cubes (void)
{
  static const char *const names[] = { "2", "3", "4", "5", "8", "13" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 10 * G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) cube = test_open (names[i / 10]);
    g_autoptr (RubixState) start = test_random_state (cube, random);
    g_autoptr (RubixAlgorithm) moves = test_random_algorithm (cube, 40, random);
    g_autoptr (RubixSkeleton) skeleton = make_skeleton (moves);
    g_autoptr (RubixAlgorithm) blocks = rubix_skeleton_to_outer_blocks (skeleton, cube);
    g_autoptr (RubixState) expected = apply (moves, start);
    g_autoptr (RubixState) reached = apply (blocks, start);
    g_autoptr (GPtrArray) grips = rubix_grips_hold (reached);
    const RubixMetrics metrics = rubix_algorithm_measure (blocks, cube);

    g_assert_true (
        g_ptr_array_find_with_equal_func (grips, expected, (GEqualFunc) rubix_state_equal, NULL));
    g_assert_cmpuint (metrics.htm, ==, metrics.etm);
    g_assert_cmpuint (metrics.stm, ==, metrics.etm);
    g_assert_cmpuint (metrics.htm, <=, rubix_skeleton_count_outer_blocks (skeleton, cube));
  }
}

static void
sharing_cuts_keeps_the_effect (const RubixPuzzle *cuboid, GRand *random)
{
  g_autoptr (RubixState) start = test_random_state (cuboid, random);
  g_autoptr (RubixAlgorithm) moves = test_random_algorithm (cuboid, 40, random);
  g_autoptr (RubixSkeleton) skeleton = make_skeleton (moves);
  g_autoptr (RubixAlgorithm) shared = rubix_skeleton_share_cuts (skeleton, cuboid);
  g_autoptr (RubixState) expected = apply (moves, start);
  g_autoptr (RubixState) reached = apply (shared, start);

  g_assert_true (rubix_state_equal (reached, expected));
  g_assert_cmpuint (rubix_algorithm_measure (shared, cuboid).htm, <=,
                    rubix_algorithm_measure (moves, cuboid).htm);
}

static void
savings_are_exact (const RubixPuzzle *cuboid, GRand *random)
{
  g_autoptr (RubixSkeleton) skeleton = rubix_skeleton_new ();

  for (guint i = 0; i < 200; i++) {
    const RubixMove move = test_random_move (cuboid, random);
    guint expected =
        rubix_skeleton_count_outer_blocks (skeleton, cuboid) + rubix_move_count_cuts (move, cuboid);
    RubixRun run;

    if (i > 0 && g_array_index (skeleton, RubixMove, i - 1).axis == move.axis) {
      rubix_run_read (&run, skeleton, i - 1, -1, cuboid);
      expected -= rubix_run_count_saved (&run, move);
    }
    g_array_append_val (skeleton, move);
    g_assert_cmpuint (rubix_skeleton_count_outer_blocks (skeleton, cuboid), ==, expected);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/outer-blocks/examples", test_examples);
  test_add ("/outer-blocks/cubes", test_cubes);
  test_add_cuboid_law ("/outer-blocks/sharing", sharing_cuts_keeps_the_effect);
  test_add_cuboid_law ("/outer-blocks/savings", savings_are_exact);
  return g_test_run ();
}
