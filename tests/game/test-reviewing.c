/* Reviewing a solve in the game: from the history and from text, and playing its parts. */

#include "support.h"

/* A cross, a pair, a Sune and a T perm; and the scramble that undoes them. */
#define CROSS "F2 L'"
#define PAIR "R U R'"
#define OLL "R U R' U R U2 R'"
#define PLL "R U R' U' R' F R2 U' R' U' R U R' F'"
#define SOLUTION CROSS " " PAIR " " OLL " " PLL
#define SCRAMBLE "F R U' R' U R U R2 F' R U R U' R' R U2 R' U' R U' R' R U' R' L F2"

static void
assert_reviewed (RubixGame *game, const char *scramble, const char *solution)
{
  const RubixReconstruction *solve = rubix_learner_get_solve (rubix_game_get_learner (game));
  g_autofree char *moves =
      rubix_algorithm_to_text (solve->moves, rubix_state_get_puzzle (solve->start));

  test_assert_state (solve->start, scramble);
  g_assert_cmpstr (moves, ==, solution);
}

static void
test_text (void)
{
  static const char *const texts[] = {
    SCRAMBLE " | " SOLUTION,
    SCRAMBLE "; " SOLUTION,
    "cfop " SCRAMBLE "\n" SOLUTION,
    "Scramble: " SCRAMBLE " Solution: " SOLUTION,
    "Jane Doe, 9.87 at home\r\n" SCRAMBLE "\r\n\r\n" CROSS " // cross | easy\r\n" PAIR
    " // 1st pair\r\n" OLL " // OLL\r\n" PLL " // PLL\r\n",
    "// Scramble\n" SCRAMBLE "\n// Solve\n" CROSS "\n\n" PAIR "\n" OLL "\n" PLL,
    SCRAMBLE "\n" CROSS " // cross\n" PAIR "\n\n" OLL "\n" PLL "\n\n",
    "F R U' R' U R U R2 F' R U R U' R'\nR U2 R' U' R U' R' R U' R' L F2\n\n" SOLUTION,
    "https://alg.cubing.net/"
    "?setup=F_R_U-_R-_U_R_U_R2_F-_R_U_R_U-_R-_R_U2_R-_U-_R_U-_R-_R_U-_R-_L_F2"
    "&alg=F2_L-_R_U_R-_R_U_R-_U_R_U2_R-_R_U_R-_U-_R-_F_R2_U-_R-_U-_R_U_R-_F-",
  };
  g_autoptr (RubixGame) game = test_game_new ("megaminx");

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autofree char *line = g_strconcat ("review ", texts[i], NULL);

    g_assert_true (rubix_command_review (game, "R", "R'", NULL, NULL));
    g_test_message ("%s", line);
    test_run (game, line);
    assert_reviewed (game, SCRAMBLE, SOLUTION);
  }
  test_refuse (game, "review R U F", "needs both");
  test_refuse (game, "review R U Q | R", "Scramble: ");
  test_refuse (game, "review R U F Q\nR\nU", "Scramble: ");
  test_refuse (game, "review R U | R Q", "Solution: ");
  test_refuse (game, "review ortega R | R'", "ortega");
  assert_reviewed (game, SCRAMBLE, SOLUTION);
}

static void
test_history (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autoptr (RubixState) state = test_apply (rubix_game_get_puzzle (game), "R U");
  g_autofree char *colors = rubix_state_to_text (state, NULL);

  test_refuse (game, "review", "no solve to review");
  test_refuse (game, "replay", "Review a solve first");
  test_run (game, "scramble");
  test_refuse (game, "review", "no solve to review");
  test_run (game, colors);
  test_press (game, "U f backspace R");
  test_run (game, "review");
  assert_reviewed (game, "R U", "U' R'");

  test_run (game, SCRAMBLE);
  test_run (game, CROSS);
  test_run (game, PAIR " " OLL " " PLL);
  test_run (game, "review");
  assert_reviewed (game, SCRAMBLE, SOLUTION);
  test_run (game, "seek 3");
  test_run (game, "review");
  assert_reviewed (game, SCRAMBLE, CROSS " " PAIR);
}

static void
test_replay (void)
{
  g_autoptr (RubixGame) game = test_game_new ("2");
  RubixViewport *viewport = rubix_game_get_viewport (game);
  const RubixReviewOutline *review;
  g_autofree char *text = NULL;

  g_assert_true (rubix_command_review (game, SCRAMBLE, SOLUTION, "cfop", NULL));
  review = rubix_learner_get_review (rubix_game_get_learner (game));
  text = rubix_review_outline_to_text (review);
  test_assert_says (g_strdup (text), "Solved by CFOP in 26 turns, starting on yellow.");
  test_assert_says (g_strdup (text), "\n   " PLL "\n5. Shortest cross on yellow: 2 turns");

  test_run (game, "replay 3");
  test_assert_says (g_strdup (test_get_card (game)->detail), "7 turns · ");
  test_assert_colors (rubix_viewport_get_final_scene (viewport).colors,
                      SCRAMBLE " " CROSS " " PAIR);
  test_press (game, "enter end");
  test_assert_colors (rubix_viewport_get_final_scene (viewport).colors, "");
  test_press (game, "enter");
  g_assert_cmpstr (test_get_card (game)->title, ==, "Shortest cross on yellow");
  test_assert_colors (rubix_viewport_get_final_scene (viewport).colors, SCRAMBLE);
  test_run (game, "replay");
  g_assert_cmpuint (rubix_player_get_playback (rubix_game_get_player (game)).length, ==, 26);
  test_refuse (game, "replay 9", "from 1 to");

  test_run (game, "review " SCRAMBLE " | " CROSS " " PAIR " R U");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_PLAY));
  test_assert_says (
      rubix_review_outline_to_text (rubix_learner_get_review (rubix_game_get_learner (game))),
      "Left over: 2 moves\n   R U");
  g_assert_cmpuint (rubix_history_get_length (rubix_game_get_history (game)), ==, 0);
}

static void
test_halves_count_once (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autofree char *text = NULL;

  test_run (game, "R2 U' F2");
  test_press (game, "f f u r r");
  test_run (game, "review");
  text = rubix_algorithm_to_text (rubix_learner_get_solve (rubix_game_get_learner (game))->moves,
                                  rubix_game_get_puzzle (game));
  g_assert_cmpstr (text, ==, "F2 U R2");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/reviewing/text", test_text);
  test_add ("/reviewing/history", test_history);
  test_add ("/reviewing/replay", test_replay);
  test_add ("/reviewing/halves", test_halves_count_once);
  return g_test_run ();
}
