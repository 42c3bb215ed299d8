#include "search/goal/goal-text.h"
#include "search/goal/named-goals.h"
#include "support.h"
#include "theory/bad-edges.h"
#include "theory/grips.h"

#define CROSS "????U????????R??R?????F??F??D?DDD?D?????L??L?????B??B?"

static RubixGoal *
parse (const RubixState *state, const char *text)
{
  g_autoptr (GError) error = NULL;
  RubixGoal *goal;

  rubix_goal_parse (text, state, NULL, NULL, &goal, &error);
  g_assert_no_error (error);
  return goal;
}

static void
test_same_patterns (void)
{
  static const char *const rows[][2] = {
    { "cross", CROSS },
    { " Cross\r\n", CROSS },
    { "X-Cross", "????U???????RR?RR?????FF?FF?DDDDD?D?????L??L?????B??B?" },
    { "OLL", "UUUUUUUUU???RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB" },
    { "f2l", "????U???????RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB" },
    { "first block", "?????????????????????F??F??D??D??D?????LLLLLL?????B??B" },
    { CROSS, "????w????????r??r?????g??g??y?yyy?y?????o??o?????b??b?" },
    { CROSS, "\357\273\277\"????U???? ????R??R? ????F??F? ?D?DDD?D? ????L??L? ????B??B？\"\n" },
    { CROSS, "D: ?D?DDD?D?\nU: ????U????\nF: ????F??F?\nB: ????B??B?\nR: ????R??R?\nL: ????L??L?" },
    { CROSS, "    ???\n    ?U?\n    ???\n??? ??? ??? ???\n?L? ?F? ?R? ?B?\n?L? ?F? ?R? ?B?\n"
             "    ?D?\n    DDD\n    ?D?" },
  };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = test_apply (puzzle, "R U F");

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixGoal) first = parse (state, rows[i][0]);
    g_autoptr (RubixGoal) second = parse (state, rows[i][1]);

    for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
      g_assert_cmphex (first->pattern[sticker], ==, second->pattern[sticker]);
  }
}

static void
test_meanings (void)
{
  static const struct {
    const char *puzzle, *goal, *meets, *misses;
  } rows[] = {
    { "3", "cross", "z2 y R U R'", "z2 D" },
    { "3", "first-layer", "E U E'", "R U R'" },
    { "3", "domino", "U R2 D' F2", "R" },
    { "3", "corners", "M2 U2 M2 U2", "R" },
    { "3", "first-block", "R U M' U2 r U", "L" },
    { "3", "first-block", "y M2", "M' F" },
    { "3", "corners", "M'", "M' U M' R U R' U R U2 R'" },
    { "2", "oll", "x U", "R U R' U R U2 R'" },
    { "4", "centers", "y R U F", "Rw" },
    { "megaminx", "f2l", "R U R' U R U2' R'", "R U R'" },
    { "megaminx", "cross", "R U F", "D" },
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i / 2].puzzle);
    g_autoptr (RubixState) state =
        test_apply (puzzle, i % 2 == 0 ? rows[i / 2].meets : rows[i / 2].misses);
    g_autoptr (RubixGoal) goal = parse (state, rows[i / 2].goal);

    g_assert_cmpint (rubix_goal_is_met (goal, state), ==, i % 2 == 0);
  }
}

static void
test_edge_orientation (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_met = 0;

  for (guint i = 0; i < 500; i++) {
    g_autoptr (RubixAlgorithm) moves = test_random_algorithm (puzzle, 4, random);
    g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
    g_autoptr (RubixGoal) goal = NULL;
    guint n_bad = 0;

    rubix_algorithm_apply (moves, state);
    goal = parse (state, "eo");
    for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++)
      n_bad += rubix_is_bad_edge (state, piece, 0) != 0;
    g_assert_cmpint (rubix_goal_is_met (goal, state), ==, n_bad == 0);
    n_met += n_bad == 0;
  }
  g_assert_cmpuint (n_met, >, 20);
}

static void
test_shared_symbols (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("2");
  RubixAlphabet alphabet;
  g_autoptr (RubixState) state =
      rubix_state_parse (puzzle, "111122223333444455556666", &alphabet, NULL);
  g_autoptr (RubixGoal) goal = NULL;

  g_assert_true (
      rubix_goal_parse ("????????3333????????????", state, &alphabet, NULL, &goal, NULL));
  g_assert_true (rubix_goal_is_met (goal, state));
}

static void
test_refusals (void)
{
  static const char *const rows[][4] = {
    { "3", "crosss", "input", "solved, cross, xcross" },
    { "3", "", "input", "no goal" },
    { "3", "UUU", "length", "this state has 3" },
    { "2", "xcross", "input", "A 2x2x2 has no goal “xcross”" },
    { "2", "cross", "input", "solved, first-layer, f2l, oll, corners" },
    { "3", CROSS "?", "length", "In the goal: A 3x3x3 has 54 stickers, but this state has 55" },
    { "2", "????????????????????X???", "input", "“X” stands for no color; use U R F D L B ?" },
    { "2", "UUUURRRRFFFFDDDDLLLLBBBU", "count", "does not matter, write ?" },
    { "2", "\377?", "input", "UTF-8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i][0]);
    g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
    RubixGoal *goal;
    GError *error = NULL;

    g_assert_false (rubix_goal_parse (rows[i][1], state, NULL, NULL, &goal, &error));
    test_assert_refusal (&error, rows[i][2], rows[i][3]);
  }
}

static void
law_solved_meets_all (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (RubixState) solved = rubix_state_new_solved (puzzle);
  g_autoptr (GPtrArray) grips = rubix_grips_hold (solved);
  const RubixState *held = grips->pdata[g_rand_int (random) % grips->len];

  for (const RubixNamedGoal *named = rubix_named_goals_list (); named->name != NULL; named++)
    if (rubix_named_goal_applies_to (named, puzzle)) {
      g_autoptr (RubixGoal) goal = parse (held, named->name);

      g_assert_true (rubix_goal_is_met (goal, held));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/goal-text/same-patterns", test_same_patterns);
  test_add ("/goal-text/meanings", test_meanings);
  test_add ("/goal-text/edge-orientation", test_edge_orientation);
  test_add ("/goal-text/shared-symbols", test_shared_symbols);
  test_add ("/goal-text/refusals", test_refusals);
  test_add_law ("/goal-text/solved-meets-all", law_solved_meets_all);
  return g_test_run ();
}
