/* The courses, their outlines and their introductions. */

#include "game/input/move-keys.h"
#include "game/learn/outline.h"
#include "game/learn/piece-tour.h"
#include "support.h"

static void
choose (RubixGame *game, const char *course)
{
  g_autofree char *line = g_strconcat ("course ", course, NULL);

  test_run (game, line);
}

static void
test_list (void)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const RubixCourseInfo *course = rubix_courses_list (); course->id != NULL; course++)
    g_string_append_printf (ids, "%s, ", course->id);
  g_assert_cmpstr (ids->str, ==,
                   "3x3x3 beginner, 3x3x3 cfop, 3x3x3 roux, 2x2x2 beginner, 2x2x2 ortega, "
                   "4x4x4 beginner, 5x5x5 beginner, skewb beginner, pyraminx beginner, "
                   "megaminx beginner, ");
}

static void
test_choosing (void)
{
  static const char *const rows[][3] = {
    { "CFOP", "3x3x3 cfop", "3x3x3" },
    { "ortega", "2x2x2 ortega", "2x2x2" },
    { "beginner", "2x2x2 beginner", "2x2x2" },
    { "roux  3×3×3", "3x3x3 roux", "3x3x3" },
    { "6x6x6", "4x4x4 beginner", "6x6x6" },
    { "4x4x4 beginner", "4x4x4 beginner", "6x6x6" },
    { "Pyraminx", "pyraminx beginner", "pyraminx" },
  };
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_run (game, "R U");
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    choose (game, rows[i][0]);
    g_assert_cmpstr (rubix_learner_get_course (rubix_game_get_learner (game))->id, ==, rows[i][1]);
    g_assert_cmpstr (rubix_puzzle_get_name (rubix_game_get_puzzle (game)), ==, rows[i][2]);
  }
  test_refuse (game, "course cycles", "the choices are: 3x3x3 beginner");
  test_refuse (game, "course cfop skewb", "no course “cfop skewb”");
  test_refuse (game, "practice oll", "has no stage “oll”");
  test_run (game, "puzzle 3");
  test_assert_state (rubix_game_get_state (game), "R U");
}

/* Every line of the outline that shows something works, and leaves the game alone. */
static void
test_outline (gconstpointer data)
{
  g_autoptr (RubixGame) game = test_game_new ("3x3x5");
  g_autoptr (RubixCourseOutline) outline =
      rubix_course_outline_new (rubix_game_get_learner (game), data);

  g_assert_cmpstr (outline->next_label, ==, "Start the Course");
  choose (game, outline->course->id);
  for (guint i = 1; i < outline->units->len; i++) {
    const RubixUnit *unit = &g_array_index (outline->units, RubixUnit, i);

    test_run (game, unit->goal_line);
    g_assert_cmpstr (test_get_card (game)->detail, ==, unit->idea);
    for (guint j = 0; j < unit->algorithms->len; j++) {
      const RubixUnitAlgorithm *algorithm =
          &g_array_index (unit->algorithms, RubixUnitAlgorithm, j);

      test_run (game, algorithm->line);
      g_assert_cmpstr (test_get_card (game)->title, ==, algorithm->name);
      test_press (game, "end");
      g_assert_true (rubix_sticker_values_are_uniform (
          rubix_viewport_get_final_scene (rubix_game_get_viewport (game)).colors));
    }
  }
  g_assert_cmpuint (rubix_history_get_length (rubix_game_get_history (game)), ==, 0);
}

static void
test_whole_intro (gconstpointer data)
{
  const RubixCourseInfo *course = data;
  g_autoptr (RubixGame) game = test_game_new ("3");
  guint n_moves = 0;

  choose (game, course->id);
  test_run (game, "continue");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_INTRO));
  while (test_get_card (game)->moves == NULL) {
    g_assert_nonnull (rubix_viewport_get_final_scene (rubix_game_get_viewport (game)).marks);
    test_press (game, "space");
  }
  for (; test_get_card (game)->tone != RUBIX_LEARN_SUCCESS; n_moves++) {
    test_assert_says (g_strdup (test_get_card (game)->note), "Press ");
    test_make_asked_move (game);
  }
  g_assert_cmpuint (n_moves, >=, 5);
  g_assert_cmpuint (rubix_learner_find_next_stage (rubix_game_get_learner (game), course), ==, 0);
  test_press (game, "enter");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_PRACTICE));
  g_assert_cmpuint (rubix_history_get_length (rubix_game_get_history (game)), ==, 0);
}

static void
skip_to (RubixGame *game, const char *action)
{
  while (!g_str_has_prefix (test_get_card (game)->action, action)) {
    g_assert_true (test_is_in_mode (game, RUBIX_MODE_INTRO));
    test_press (game, "space");
  }
}

static void
test_mistakes (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_run (game, "intro");
  skip_to (game, "Make U:");
  test_press (game, "f");
  test_assert_says (g_strdup (test_get_card (game)->note), "That was F. Now try U.");
  g_assert_cmpint (test_get_card (game)->tone, ==, RUBIX_LEARN_MISTAKE);
  test_press (game, "U");
  test_assert_says (g_strdup (test_get_card (game)->note), "That was U', which turns the other");
  test_press (game, "backspace backspace");
  g_assert_cmpint (test_get_card (game)->tone, ==, RUBIX_LEARN_PLAIN);
  test_press (game, "u");
  test_assert_says (g_strdup (test_get_card (game)->note), "Your U was right.");

  skip_to (game, "Make U2:");
  test_press (game, "U");
  test_assert_says (g_strdup (test_get_card (game)->note), "half of it. Press Shift+U");
  test_press (game, "U");
  test_assert_says (g_strdup (test_get_card (game)->note), "Your U2 was right.");
}

static void
test_piece_kinds (void)
{
  static const char *const rows[][2] = {
    { "2", "8 " },
    { "3", "6 12 8 " },
    { "4", "24 24 8 " },
    { "5", "6 48 36 8 " },
    { "pyraminx", "4 6 4 " },
    { "skewb", "6 8 " },
    { "megaminx", "12 30 20 " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i][0]);
    g_autoptr (GArray) kinds = rubix_piece_tour_list (puzzle);
    g_autoptr (GString) counts = g_string_new (NULL);

    for (guint j = 0; j < kinds->len; j++)
      g_string_append_printf (counts, "%u ", g_array_index (kinds, RubixPieceKind, j).n_pieces);
    g_assert_cmpstr (counts->str, ==, rows[i][1]);
  }
}

static void
assert_keys (RubixGame *game, const char *move, const char *expected)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, move);
  g_autofree char *keys = rubix_key_map_spell_move (rubix_game_get_key_map (game), puzzle,
                                                    rubix_algorithm_get_move (moves, 0));

  g_assert_cmpstr (keys, ==, expected);
}

static void
test_move_keys (void)
{
  g_autoptr (RubixGame) game = test_game_new ("7");

  assert_keys (game, "R", "r");
  assert_keys (game, "L'", "Shift+L");
  assert_keys (game, "U2", "u twice");
  assert_keys (game, "Uw2", "w then u, and the same again");
  assert_keys (game, "Rw'", "w then Shift+R");
  assert_keys (game, "3Fw", "3 then w then f");
  assert_keys (game, "2R", "2 then r");
  assert_keys (game, "2-3Rw", NULL);
  test_run (game, "set keys cstimer");
  assert_keys (game, "R'", "k");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/intro/list", test_list);
  test_add ("/intro/choosing", test_choosing);
  test_add ("/intro/mistakes", test_mistakes);
  test_add ("/intro/piece-kinds", test_piece_kinds);
  test_add ("/intro/move-keys", test_move_keys);
  for (const RubixCourseInfo *course = rubix_courses_list (); course->id != NULL; course++) {
    g_autofree char *outline =
        g_strdelimit (g_strconcat ("/intro/outline/", course->id, NULL), " ", '-');
    g_autofree char *whole =
        g_strdelimit (g_strconcat ("/intro/whole/", course->id, NULL), " ", '-');

    test_add_with_data (outline, course, test_outline);
    test_add_with_data (whole, course, test_whole_intro);
  }
  return g_test_run ();
}
