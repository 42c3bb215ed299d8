#include "notation/metrics.h"
#include "solve/solve.h"
#include "solve/table/table.h"
#include "support.h"

static const RubixRequest plain_request;

static void
assert_counts (RubixDistanceTable *table, const char *wanted)
{
  g_autoptr (GArray) counts = rubix_distance_table_count (table, &plain_request, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < counts->len; i++)
    g_string_append_printf (text, i == 0 ? "%u" : " %u", g_array_index (counts, guint, i));
  g_assert_cmpstr (text->str, ==, wanted);
}

static void
test_counts (void)
{
  static const char tower[] =
      "1 8 35 157 678 2527 7442 17088 31568 44704 47216 49792 29024 11104 576";
  static const char *const rows[][2] = {
    { "1x1x1", "1" },
    { "1x2x3", "1 3 5 8 13 13 5" },
    { "3x1x2", "1 3 5 8 13 13 5" },
    { "1x3x3", "1 4 10 24 53 64 31 4 1" },
    { "3x3x1", "1 4 10 24 53 64 31 4 1" },
    { "2x2x3", tower },
    { "2x3x2", tower },
    { "3x2x2", tower },
    { "2x2x2", "1 9 54 321 1847 9992 50136 227536 870072 1887748 623800 2644" },
    { "pyraminx", "1 8 48 288 1728 9896 51808 220111 480467 166276 2457 32" },
    { "skewb", "1 8 48 288 1728 10248 59304 315198 1225483 1455856 81028 90" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i][0]);

    assert_counts (rubix_table_get_for_puzzle (puzzle), rows[i][1]);
  }
}

static void
test_chosen_moves (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixAlgorithm) halves = test_parse (puzzle, "R2 L2 U2 D2 F2 B2");
  g_autoptr (RubixAlgorithm) quarters = test_parse (puzzle, "R R' U U' F F'");
  g_autoptr (RubixState) inside = test_apply (puzzle, "y R2 U2 F2 D2 L2");
  g_autoptr (RubixState) outside = test_apply (puzzle, "R2 U");
  RubixDistanceTable *table = rubix_distance_table_get (puzzle, halves, NULL);
  g_autoptr (RubixAlgorithm) moves =
      rubix_distance_table_solve (table, inside, &plain_request, NULL);
  g_autoptr (GError) error = NULL;

  /* The published counts for the group of half turns. */
  assert_counts (table, "1 6 27 120 519 1932 6484 20310 55034 113892 178495 179196 89728 16176 "
                        "1488 144");
  g_assert_cmpuint (rubix_algorithm_get_length (moves), ==, 5);
  rubix_algorithm_apply (moves, inside);
  g_assert_true (rubix_state_is_solved (inside));
  g_assert_null (rubix_distance_table_solve (table, outside, &plain_request, &error));
  g_assert_nonnull (error);
  g_assert_null (rubix_distance_table_get (puzzle, quarters, NULL));
}

static void
test_applies (void)
{
  static const char *const small[] = { "1", "2", "1x128x1", "1x2x9", "4x1x4", "1x3x5", "5x4x1" };
  static const char *const large[] = { "3", "4", "2x3x3", "2x2x4", "1x2x60", "1x9x9", "40" };

  for (guint i = 0; i < G_N_ELEMENTS (small); i++) {
    g_autoptr (RubixPuzzle) yes = test_open (small[i]);
    g_autoptr (RubixPuzzle) no = test_open (large[i]);

    g_assert_true (rubix_table_method.applies_to (yes));
    g_assert_false (rubix_table_method.applies_to (no));
  }
}

static RubixState *
repaint (const RubixState *state, GRand *random)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autofree guint8 *colors = rubix_state_dup_colors (state);
  guint8 paints[RUBIX_MAX_FACES] = { 0 };

  for (guint8 i = 0; i < rubix_puzzle_count_faces (puzzle); i++) {
    const int other = g_rand_int_range (random, 0, i + 1);

    paints[i] = paints[other];
    paints[other] = i;
  }
  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++)
    colors[i] = paints[colors[i]];
  return rubix_state_new (puzzle, colors);
}

static guint
measure_solution (const RubixState *state)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RubixSolution) solution =
      rubix_method_solve (&rubix_table_method, &(RubixRequest){ state }, &error);

  g_assert_no_error (error);
  g_assert_true (rubix_solution_is_optimal (solution));
  return rubix_algorithm_measure (rubix_solution_get_moves (solution),
                                  rubix_state_get_puzzle (state))
      .htm;
}

/* A distance is 0 when solved, and no move changes it by more than the move's own length. */
static void
law_shortest (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  guint before = 0;

  for (guint i = 0; i < 40 && rubix_table_method.applies_to (puzzle); i++) {
    g_autoptr (RubixAlgorithm) move = test_random_algorithm (puzzle, 1, random);
    g_autoptr (RubixState) repainted = NULL;
    guint after;

    rubix_algorithm_apply (move, state);
    repainted = repaint (state, random);
    after = measure_solution (repainted);
    g_assert_cmpuint (MAX (before, after) - MIN (before, after), <=,
                      rubix_algorithm_measure (move, puzzle).htm);
    before = after;
  }
}

static void
test_other_puzzles (void)
{
  static const char *const names[] = { "1x1x128", "7x1x1", "1x2x7", "3x5x1", "pyraminx", "skewb" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i]);

    g_assert_true (rubix_table_method.applies_to (puzzle));
    law_shortest (puzzle, random);
  }
}

static void
test_refusals (void)
{
  static const char *const rows[][3] = {
    { "2x2x2", "UUUF URRR FRFF DDDD LLLL BBBB", "twist" },
    { "2x3x2", "UUUF URRRRR FRFFFF DDDD LLLLLL BBBBBB", "twist" },
    { "2x3x2", "UUUU RRFRRR FFFRFF DDDD LLLLLL BBBBBB", "flip" },
    { "3x1x3", "UUUUUUUDU RRR FFF DUDDDDDDD LLL BBB", "flip" },
    { "3x1x3", "UUUUUUUUU RFR FRF DDDDDDDDD LLL BBB", "unreachable" },
    { "1x3x1", "U RLR FFF D LRL BBB", "flip" },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i][0]);
    g_autoptr (GError) error = NULL;
    g_autoptr (RubixState) state = rubix_state_parse (puzzle, rows[i][1], NULL, &error);

    g_assert_no_error (error);
    for (guint round = 0; round < 30; round++) {
      g_autoptr (RubixState) repainted = repaint (state, random);

      g_test_message ("%s, round %u", rows[i][1], round);
      g_assert_false (rubix_state_check_solvable (repainted, &error));
      test_assert_refusal (&error, rows[i][2], "turns");
      rubix_state_turn (state, test_random_move (puzzle, random));
    }
  }
}

static void
cancel_cb (const RubixProgress *progress, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("2");
  g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, "R R' R2 U U' U2");
  g_autoptr (RubixState) state = test_apply (puzzle, "R U R'");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const RubixRequest request = {
    .cancellable = cancellable,
    .progress_func = cancel_cb,
    .progress_data = cancellable,
  };
  RubixDistanceTable *table = rubix_distance_table_get (puzzle, moves, NULL);
  g_autoptr (RubixAlgorithm) solution = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (rubix_distance_table_solve (table, state, &request, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  solution = rubix_distance_table_solve (table, state, &plain_request, NULL);
  g_assert_cmpuint (rubix_algorithm_get_length (solution), ==, 3);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/table/counts", test_counts);
  test_add ("/table/chosen-moves", test_chosen_moves);
  test_add ("/table/applies", test_applies);
  test_add_law ("/table/shortest", law_shortest);
  test_add ("/table/other-puzzles", test_other_puzzles);
  test_add ("/table/refusals", test_refusals);
  test_add ("/table/cancel", test_cancel);
  return g_test_run ();
}
