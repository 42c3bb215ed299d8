#include "game/game-entry.h"
#include "game/game-guide.h"
#include "game/modes/coaching.h"
#include "support.h"

#define SCRAMBLE "R U F2 D' L B2 U' R2 F D2 L' B"

static void
settle (RubixGame *game)
{
  while (rubix_task_is_running (rubix_game_get_task (game)))
    g_main_context_iteration (NULL, TRUE);
}

static void
press (RubixGame *game, const char *key)
{
  g_autofree char *line = g_strdup (rubix_key_map_lookup (rubix_game_get_mode_keys (game), key));

  g_assert_nonnull (line);
  test_run (game, line);
  settle (game);
}

/* Types the first @n stickers, in reading order. */
static void
type_colors (RubixGame *game, const char *moves, guint n)
{
  static const guint faces[] = { 0, 4, 2, 1, 5, 3 };
  g_autoptr (RubixState) state = test_apply (rubix_game_get_puzzle (game), moves);

  for (guint i = 0; i < n; i++)
    press (game, (char[]){ "wrgyob"[rubix_state_get_color (state, 9 * faces[i / 9] + i % 9)], 0 });
}

static void
assert_says (char *text, const char *words)
{
  if (strstr (text, words) == NULL)
    g_error ("“%s” lacks “%s”", text, words);
  g_free (text);
}

static RubixGame *
start_guide (void)
{
  RubixGame *game = test_game_new ("3");

  test_run (game, SCRAMBLE);
  press (game, "g");
  return game;
}

static void
test_whole_journey (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  guint n_questions = 0;

  press (game, "c");
  assert_says (rubix_coach_reading (game), "white center toward you, with the blue center on top");
  type_colors (game, SCRAMBLE, 45);
  assert_says (rubix_coach_reading (game),
               "yellow center toward you, with the green center on top");
  g_assert_cmpuint (rubix_draft_editor_count_offers (rubix_game_get_draft (game)), >=, 4);
  press (game, "ctrl+n");
  type_colors (game, SCRAMBLE, 54);
  press (game, "d");
  test_assert_state (rubix_game_get_state (game), SCRAMBLE);
  while (rubix_game_get_mode (game) == RUBIX_MODE_GUIDE) {
    n_questions += rubix_game_get_guidance (game).asking ? 1 : 0;
    press (game, "space");
  }
  g_assert_true (rubix_state_is_solved (rubix_game_get_state (game)));
  g_assert_cmpuint (n_questions, >=, 5);
  g_assert_nonnull (strstr (test_game_get_messages (game), "Solved"));
}

static void
test_offers_and_repair (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autoptr (RubixState) state = test_apply (rubix_game_get_puzzle (game), SCRAMBLE);
  const RubixDraftEditor *draft;

  press (game, "c");
  draft = rubix_game_get_draft (game);
  type_colors (game, SCRAMBLE, 53);
  g_assert_cmpuint (rubix_draft_editor_get_offer (draft, 35), ==,
                    rubix_state_get_color (state, 35));
  g_assert_cmpint (rubix_draft_editor_count_missing (draft, rubix_state_get_color (state, 35)), ==,
                   1);
  press (game, "w");
  press (game, "enter");
  assert_says (rubix_coach_draft (game), "Is sticker D9 really green");
  g_assert_true (rubix_marks_contain (rubix_viewport_get_final_scene (rubix_game_get_viewport (game)).marks, 35));
  g_assert_true (rubix_state_is_solved (rubix_game_get_state (game)));
  press (game, "space");
  g_assert_true (rubix_labels_equal (rubix_draft_get_colors (rubix_draft_editor_get_draft (draft)),
                                     rubix_state_get_colors (state)));
  press (game, "backspace");
  press (game, "backspace");
  g_assert_cmpuint (rubix_draft_editor_count_blanks (draft), ==, 1);
}

static void
test_painting (void)
{
  static const guint rainbow[] = { 1, 4, 3, 2, 5, 0, 1 };
  g_autoptr (RubixGame) game = test_game_new ("3");
  const RubixDraftEditor *draft;
  GError *error = NULL;

  test_run (game, "enter-colors");
  draft = rubix_game_get_draft (game);
  for (guint i = 0; i < G_N_ELEMENTS (rainbow); i++) {
    rubix_viewport_touch (rubix_game_get_viewport (game), 0, FALSE);
    g_assert_cmpuint (rubix_draft_get_color (rubix_draft_editor_get_draft (draft), 0), ==,
                      rainbow[i]);
  }
  test_run (game, "brush blue");
  for (guint sticker = 3; sticker < 6; sticker++)
    rubix_viewport_touch (rubix_game_get_viewport (game), sticker, sticker > 3);
  g_assert_cmpint (rubix_draft_editor_count_missing (draft, 5), ==, 6);
  press (game, "left");
  rubix_command_run_line (game, "paint red", &error);
  test_assert_refusal (&error, "input", "This is the center");
  press (game, "ctrl+u");
  press (game, "r");
  g_assert_cmpuint (rubix_draft_get_color (rubix_draft_editor_get_draft (draft), 4), ==, 1);
  press (game, "backspace");
  press (game, "backspace");
  g_assert_cmpint (rubix_draft_editor_count_missing (draft, 5), ==, 8);
}

static void
test_keys_are_safe (void)
{
  g_autoptr (RubixGame) game = start_guide ();

  for (guint i = 0; i < 2; i++) {
    const RubixKeyMap *keys = rubix_game_get_mode_keys (game);

    g_assert_null (rubix_key_map_lookup (keys, "q"));
    g_assert_null (rubix_key_map_lookup (keys, "f2"));
    g_assert_cmpstr (rubix_key_map_lookup (keys, "escape"), ==, "dismiss");
    g_assert_cmpstr (rubix_key_map_lookup (keys, "ctrl+q"), ==, "quit");
    test_run (game, "enter-colors");
  }
}

static RubixMove
get_next_move (RubixGame *game)
{
  const RubixGuidance guidance = rubix_game_get_guidance (game);

  return rubix_algorithm_get_move (rubix_solution_get_moves (guidance.plan), guidance.played);
}

static void
perform (RubixGame *game, RubixMove move)
{
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();

  rubix_algorithm_append (moves, move);
  rubix_game_perform (game, moves);
  settle (game);
}

static void
test_moves_on_screen (void)
{
  g_autoptr (RubixGame) game = start_guide ();
  const guint length = rubix_player_get_playback (rubix_game_get_player (game)).length;
  RubixMove move = get_next_move (game);

  g_assert_cmpint (ABS (move.amount), ==, 2);
  g_assert_cmpint (rubix_viewport_get_scene (rubix_game_get_viewport (game)).arrow.amount, ==, move.amount);
  move.amount = 1;
  perform (game, move);
  perform (game, move);
  perform (game, get_next_move (game));
  g_assert_cmpuint (rubix_player_get_playback (rubix_game_get_player (game)).length, ==, length + 1);
  g_assert_cmpuint (rubix_game_get_guidance (game).played, ==, 3);

  press (game, "l");
  g_assert_cmpuint (rubix_game_get_guidance (game).played, ==, 0);
  press (game, "backspace");
  g_assert_cmpuint (rubix_game_get_mode (game), ==, RUBIX_MODE_GUIDE);
  press (game, "end");
  g_assert_true (rubix_state_is_solved (rubix_game_get_state (game)));
}

static void
test_answering_no (void)
{
  g_autoptr (RubixGame) game = start_guide ();

  while (!rubix_game_get_guidance (game).asking)
    press (game, "space");
  assert_says (rubix_coach_action (game), "Does yours look like this?");
  assert_says (rubix_coach_grip (game), "Top: yellow");
  press (game, "n");
  g_assert_true (rubix_state_equal (
      (const RubixState *) rubix_draft_editor_get_draft (rubix_game_get_draft (game)),
      rubix_game_get_state (game)));
  press (game, "enter");
  g_assert_cmpstr (rubix_game_get_guidance (game).step->stage, ==, "first-layer-corners");
}

static void
test_hint (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_run (game, "z2 R U R'");
  press (game, "h");
  g_assert_cmpuint (rubix_solution_count_steps (rubix_game_get_guidance (game).plan), <=, 2);
  while (rubix_game_get_mode (game) == RUBIX_MODE_GUIDE)
    press (game, "space");
  g_assert_cmpuint (rubix_history_get_length (rubix_game_get_history (game)), ==, 2);
}

static void
test_resuming (void)
{
  g_autoptr (RubixGame) game = start_guide ();
  g_autofree char *place = NULL;

  test_run (game, "cross green");
  settle (game);
  test_run (game, "seek 20");
  place = rubix_coach_place (game);
  g_clear_object (&game);
  game = test_game_new ("3");
  assert_says (rubix_coach_place (game), place);
  g_assert_cmpuint (rubix_game_get_guidance (game).played, ==, 20);
  g_assert_cmpuint (rubix_game_get_first_color (game), ==, 2);

  test_run (game, "enter-colors blank");
  type_colors (game, SCRAMBLE, 12);
  g_clear_object (&game);
  game = test_game_new ("3");
  g_assert_cmpuint (rubix_draft_editor_count_blanks (rubix_game_get_draft (game)), ==, 48 - 11);
  g_assert_cmpuint (rubix_draft_editor_get_cursor (rubix_game_get_draft (game)), ==, 36 + 3);
  test_run (game, "undo");
  g_assert_cmpuint (rubix_draft_editor_count_blanks (rubix_game_get_draft (game)), ==, 48 - 11);
}

static void
test_moves_in_words (void)
{
  static const char *const rows[][3] = {
    { "3", "R", "Give the right face a quarter turn, so that its front goes up." },
    { "3", "L", "the left face a quarter turn, so that its front goes down" },
    { "3", "U'", "the top face a quarter turn, so that its front goes right" },
    { "3", "B", "the back face a quarter turn, so that its top goes left" },
    { "3", "y2", "the whole puzzle a half turn" },
    { "5", "2D", "layer 2 from the bottom" },
    { "5", "Fw", "layers 1 to 2 from the front" },
    { "megaminx", "BR'", "Make the move BR'" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i][0]);
    g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, rows[i][1]);

    assert_says (rubix_coach_move (puzzle, rubix_algorithm_get_move (moves, 0)), rows[i][2]);
  }
}

/* Typing in the order that the cursor takes gives every sticker its color, on any puzzle. */
static void
can_be_entered (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (RubixDraftEditor) draft = NULL;
  g_autoptr (RubixState) state = test_random_state (puzzle, random);
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "standard");

  if (rubix_puzzle_count_stickers (puzzle) > 200)
    return;
  draft = rubix_draft_editor_new (puzzle);
  rubix_draft_editor_set_own_scheme (draft, TRUE);
  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++)
    rubix_draft_editor_type (draft,
                             rubix_state_get_color (state, rubix_draft_editor_get_cursor (draft)));
  g_assert_true (rubix_labels_equal (rubix_draft_get_colors (rubix_draft_editor_get_draft (draft)),
                                     rubix_state_get_colors (state)));
  g_assert_true (rubix_draft_editor_check (draft, &palette));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/guide/whole-journey", test_whole_journey);
  test_add ("/guide/offers-and-repair", test_offers_and_repair);
  test_add ("/guide/painting", test_painting);
  test_add ("/guide/keys", test_keys_are_safe);
  test_add ("/guide/moves-on-screen", test_moves_on_screen);
  test_add ("/guide/answering-no", test_answering_no);
  test_add ("/guide/hint", test_hint);
  test_add ("/guide/resuming", test_resuming);
  test_add ("/guide/words", test_moves_in_words);
  test_add_law ("/guide/any-puzzle", can_be_entered);
  return g_test_run ();
}
