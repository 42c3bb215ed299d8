#include "game/modes/goal-editor.h"
#include "support.h"

#define SUNE "R U R' U R U2 R'"
#define T_PERMUTATION "R U R' U' R' F R2 U' R' U' R U R' F'"

static RubixFindings *
find (RubixGame *game, const char *line)
{
  test_run (game, line);
  test_settle (game);
  return rubix_game_get_findings (game);
}

static void
test_find_and_use (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  RubixFindings *findings;

  test_run (game, SUNE);
  findings = find (game, "find --using=\"R, U\" --count 2 --to oll");
  g_assert_cmpuint (rubix_findings_count (findings), ==, 2);
  g_assert_null (rubix_findings_get_remark (findings));
  test_assert_says (rubix_findings_describe (findings, 0), "1. R U2 R' U' R U' R' (7)");
  test_assert_state (rubix_game_get_state (game), SUNE);

  /* A solution is for the state that it was found for, whatever has been turned since. */
  test_run (game, "F");
  test_run (game, "use 1");
  g_assert_true (rubix_state_is_solved (rubix_game_get_state (game)));
  test_assert_says (g_strdup (test_game_get_messages (game)), "went back to the case");
  test_run (game, "undo");
  test_assert_state (rubix_game_get_state (game), SUNE " F");
  test_run (game, "puzzle 2");
  g_assert_cmpuint (rubix_findings_count (findings), ==, 0);
}

static void
test_remarks (void)
{
  static const char *const rows[][2] = {
    { "find --using R", "can never solve" },
    { "find --using R U", "put commas" },
    { "find --max-length 6", "at most 6 moves" },
    { "find --using R,U --all --max-length 25", "limit of 1000" },
  };
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_run (game, SUNE);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    test_assert_says (g_strdup (rubix_findings_get_remark (find (game, rows[i][0]))), rows[i][1]);
}

static void
test_bad_lines (void)
{
  static const char *const rows[][3] = {
    { "find R U", "input", "has no goal" },         { "find --all 3", "usage", "Usage: find" },
    { "find --threads 2", "usage", "Usage: find" }, { "find --count", "input", "--count takes" },
    { "find --metric stm", "usage", "htm or qtm" }, { "find --using R,Q", "notation", "“Q”" },
  };
  g_autoptr (RubixGame) game = test_game_new ("3");

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    GError *error = NULL;

    g_assert_false (rubix_command_run_line (game, rows[i][0], &error));
    test_assert_refusal (&error, rows[i][1], rows[i][2]);
  }
}

static void
test_cancel_keeps_findings (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  RubixFindings *findings = rubix_game_get_findings (game);

  test_run (game, T_PERMUTATION);
  test_run (game, "find --count 1000");
  while (rubix_findings_count (findings) < 20)
    g_main_context_iteration (NULL, TRUE);
  test_run (game, "dismiss");
  g_assert_false (rubix_findings_are_coming (findings));
  g_assert_cmpuint (rubix_findings_count (findings), >=, 20);
  test_assert_says (g_strdup (rubix_findings_get_remark (findings)), "may be more");
}

static void
test_goal_editor (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  RubixGoalEditor *editor = rubix_game_find_mode (game, RUBIX_TYPE_GOAL_EDITOR);
  RubixViewport *viewport = rubix_game_get_viewport (game);
  g_autoptr (RubixGoal) goal = NULL;

  test_run (game, "z2 R U R'");
  rubix_goal_editor_choose (editor, rubix_named_goal_find ("f2l"));
  rubix_mode_switch (RUBIX_MODE (editor), RUBIX_MODE_GOAL_EDITOR, NULL, NULL);
  test_assert_says (rubix_colors_to_text (rubix_viewport_get_final_scene (viewport).colors),
                    "????D???????LLLLLL???FFFFFFUUUUUUUUU");

  /* The corner and the edge of the pair that is out. A drag goes on as its click began. */
  rubix_viewport_touch (viewport, 26, FALSE);
  rubix_viewport_touch (viewport, 23, TRUE);
  rubix_viewport_touch (viewport, 23, TRUE);
  g_assert_cmpuint (rubix_goal_editor_count (editor), ==, 34 - 5);
  g_assert_null (rubix_goal_editor_get_named (editor));
  goal = rubix_goal_editor_resolve (editor);
  g_assert_true (rubix_goal_is_met (goal, rubix_game_get_state (game)));

  g_object_set (editor, "by-piece", FALSE, NULL);
  rubix_viewport_touch (viewport, 26, FALSE);
  g_assert_cmpuint (rubix_goal_editor_count (editor), ==, 34 - 4);
  rubix_goal_editor_fill (editor, TRUE);
  g_assert_cmpstr (rubix_goal_editor_get_named (editor)->name, ==, "solved");

  rubix_goal_editor_fill (editor, FALSE);
  test_run (game, "puzzle 2");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_PLAY));
  g_assert_cmpuint (rubix_goal_editor_count (editor), ==, 24);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/findings/find-and-use", test_find_and_use);
  test_add ("/findings/remarks", test_remarks);
  test_add ("/findings/bad-lines", test_bad_lines);
  test_add ("/findings/cancel-keeps-findings", test_cancel_keeps_findings);
  test_add ("/findings/goal-editor", test_goal_editor);
  return g_test_run ();
}
