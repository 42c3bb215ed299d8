/* The library in the game: showing and drilling cases, marks, own algorithms and sheets. */

#include <glib/gstdio.h>

#include "game/learn/outline.h"
#include "support.h"

#define OWN_SUNE "L U L' U L U2 L'"

static void
run_on (RubixGame *game, const char *command, const char *argument)
{
  g_autofree char *line = g_strjoin (" ", command, argument, NULL);

  test_run (game, line);
}

static const RubixCase *
find_case (const char *name)
{
  const RubixCase *row = NULL;

  g_assert_nonnull (rubix_library_find (name, &row, NULL));
  return row;
}

static void
test_set (gconstpointer data)
{
  const RubixCaseSet *set = data;
  g_autoptr (RubixGame) game = test_game_new ("skewb");

  g_random_set_seed (1);
  run_on (game, "case", set->name);
  g_assert_cmpstr (rubix_puzzle_get_name (rubix_game_get_puzzle (game)), ==, set->puzzle);
  for (guint i = 0; i < rubix_case_set_count (set); i++) {
    g_assert_true (test_get_card (game)->row == rubix_case_set_get_case (set, i));
    test_press (game, "end");
    g_assert_true (rubix_sticker_values_are_uniform (
        rubix_viewport_get_final_scene (rubix_game_get_viewport (game)).colors));
    test_press (game, "enter");
  }
  test_press (game, "t");
  g_assert_true (test_get_card (game)->row == rubix_case_set_get_case (set, 0));
  test_follow_hints (game);
  run_on (game, "drill", set->name);
  for (guint i = 0; i < 3; i++) {
    test_settle (game);
    test_run (game, i == 0 ? "y" : "x z'");
    test_follow_hints (game);
    test_press (game, "space");
  }
  g_assert_cmpuint (rubix_history_get_length (rubix_game_get_history (game)), ==, 0);
}

static void
test_lost_case (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_run (game, "drill T perm");
  test_settle (game);
  test_press (game, "r f h");
  test_assert_says (g_strdup (test_get_card (game)->note), "no longer shows");
  test_press (game, "ctrl+r h");
  g_assert_cmpstr (test_get_card (game)->title, ==, find_case ("pll-t")->title);
}

static void
test_marks (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autoptr (RubixGame) later = NULL;
  const RubixCase *row = NULL;
  const RubixCaseSet *pll = rubix_library_find ("pll", &row, NULL);

  test_refuse (game, "learned", "Name a case");
  test_refuse (game, "learned pll", "whole set");
  test_run (game, "learned T perm");
  test_run (game, "learned pll-y");
  test_run (game, "case pll-h");
  test_press (game, "k");
  test_assert_says (g_strdup (test_get_card (game)->note), "learned");
  test_run (game, "unlearned pll-y");
  later = test_game_new ("2");
  test_assert_says (rubix_outline_describe_set (rubix_game_get_learner (later), pll, NULL),
                    "2 of 21 learned");
}

static char *
dup_solution (RubixGame *game, const char *scramble)
{
  rubix_game_leave_mode (game);
  test_run (game, "reset");
  test_run (game, scramble);
  test_run (game, "solve cfop");
  test_settle (game);
  return rubix_algorithm_to_text (rubix_history_get_latest (rubix_game_get_history (game))->moves,
                                  rubix_game_get_puzzle (game));
}

static void
test_own_algorithm (void)
{
  static const char *const spellings[] = {
    "oll-27 L U L' U L U2 L'",
    "OLL 27: (L U L’ U) (L U2 L’)",
    "oll 27\nL U L' U // out\nL U2 L' // and in",
  };
  g_autoptr (RubixGame) game = test_game_new ("pyraminx");
  RubixLearner *learner = rubix_game_get_learner (game);
  const RubixCase *sune = find_case ("oll-27");
  g_autofree char *usual = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    test_run (game, "usual oll-27");
    g_assert_cmpstr (rubix_learner_get_moves (learner, sune), ==, sune->moves);
    run_on (game, "own", spellings[i]);
    g_assert_cmpstr (rubix_learner_get_moves (learner, sune), ==, OWN_SUNE);
  }
  test_refuse (game, "own oll-27 R U", "first two layers");
  test_refuse (game, "own oll-27 R Q", "Q");
  test_refuse (game, "own oll-27", "Usage");
  test_refuse (game, "own oll-99 R U", "oll-99");
  g_assert_cmpstr (rubix_learner_get_moves (learner, sune), ==, OWN_SUNE);

  test_run (game, "drill oll-27");
  test_settle (game);
  test_press (game, "h h h");
  test_assert_says (
      rubix_algorithm_to_text (test_get_card (game)->moves, rubix_game_get_puzzle (game)),
      OWN_SUNE);
  test_assert_says (dup_solution (game, "R U2 R' U' R U' R'"), OWN_SUNE);
  test_run (game, "case oll-27");
  test_assert_says (g_strdup (test_get_card (game)->note), "your own");
  test_run (game, "usual");
  test_assert_says (
      rubix_algorithm_to_text (test_get_card (game)->moves, rubix_game_get_puzzle (game)),
      sune->moves);
  usual = dup_solution (game, "R U2 R' U' R U' R'");
  g_assert_null (strstr (usual, OWN_SUNE));
}

static void
test_sheets (void)
{
  static const char *const rows[][2] = { { "cfop", "F2L" },
                                         { "cmll", "CMLL" },
                                         { "pyraminx beginner", "Pyraminx" } };
  g_autoptr (RubixGame) game = test_game_new ("2");
  g_autofree char *path = g_build_filename (g_get_home_dir (), "my sheet.svg", NULL);

  g_assert_cmpint (g_mkdir_with_parents (g_get_home_dir (), 0700), ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *line = g_strjoin (" ", "sheet", rows[i][0], path, NULL);
    char *svg = NULL;

    test_run (game, line);
    g_assert_true (g_file_get_contents (path, &svg, NULL, NULL));
    test_assert_says (svg, rows[i][1]);
  }
  test_refuse (game, "sheet cycles x.svg", "no sheet for “cycles”");
  test_refuse (game, "sheet cfop", "Usage");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/library/lost-case", test_lost_case);
  test_add ("/library/marks", test_marks);
  test_add ("/library/own-algorithm", test_own_algorithm);
  test_add ("/library/sheets", test_sheets);
  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++) {
    g_autofree char *path = g_strconcat ("/library/set/", set->name, NULL);

    test_add_with_data (path, set, test_set);
  }
  return g_test_run ();
}
