#include "game/modes/timer/replay.h"
#include "solve/scramble/scramble.h"
#include "support.h"

#define HOUR "3600000"
#define N_CROSS_EDGES 4
#define N_STICKERS 54
#define N_FACE_TURNS 18

static void
draw_card_cb (RubixGame *game)
{
  RubixMode *mode = rubix_game_get_mode (game);

  if (RUBIX_IS_REPLAY (mode) && rubix_mode_is_active (mode))
    rubix_learn_card_free (rubix_learn_mode_dup_card (RUBIX_LEARN_MODE (mode)));
}

/* Its card is asked for whenever the window would. */
static RubixGame *
new_game (const char *puzzle)
{
  RubixGame *game = test_game_new (puzzle);

  g_signal_connect (game, "commands-changed", G_CALLBACK (draw_card_cb), NULL);
  return game;
}

static RubixTimedSolve *
new_solve (const char *scramble, const char *moves)
{
  RubixTimedSolve *solve = rubix_timed_solve_new ((RubixTiming){ 4650 }, 0, scramble, NULL);

  solve->moves = g_strdup (moves);
  return solve;
}

static gboolean
show_solve (RubixGame *game, const char *scramble, const char *moves, GError **error)
{
  g_autoptr (RubixTimedSolve) solve = new_solve (scramble, moves);

  return rubix_replay_show_solve (rubix_game_find_mode (game, RUBIX_TYPE_REPLAY), solve, 7, error);
}

static gboolean
show_cross (RubixGame *game, const char *scramble, GError **error)
{
  g_autoptr (RubixTimedSolve) solve = new_solve (scramble, NULL);

  return rubix_replay_show_cross (rubix_game_find_mode (game, RUBIX_TYPE_REPLAY), solve, 7, error);
}

static const RubixState *
get_shown (RubixGame *game)
{
  return rubix_learn_mode_get_state (RUBIX_LEARN_MODE (rubix_game_get_mode (game)));
}

static RubixPlayback
get_playback (RubixGame *game)
{
  return rubix_player_get_playback (rubix_game_get_player (game));
}

static void
play_out (RubixGame *game)
{
  test_run (game, "speed 100");
  while (get_playback (game).playing)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_card_follows_the_stages (void)
{
  g_autoptr (RubixGame) game = new_game ("3");
  const RubixLearnCard *card;

  test_run (game, "L D");
  g_assert_true (show_solve (game, "R U2 R' U' R U' R' R U' R' R' F'",
                             "F@0 R@500 R@1300 U@1400 R'@1500 "
                             "R@3500 U@3600 R'@3700 U@3800 R@3900 U2@4300 R'@4600",
                             NULL));
  g_assert_true (get_playback (game).playing);
  card = test_get_card (game);
  g_assert_cmpstr (card->place, ==, "Solve 7 · 4.65");
  g_assert_cmpstr (card->action, ==, "The cross");
  test_assert_says (g_strdup (card->detail), "(F2L): 1.00 s · 3 turns · 0.80 s in pauses");
  test_assert_says (g_strdup (card->detail), "(PLL): Skipped");

  test_run (game, "seek 3");
  card = test_get_card (game);
  g_assert_cmpstr (card->action, ==, "First two layers (F2L)");
  g_assert_cmpuint (rubix_algorithm_get_length (card->moves), ==, 3);
  g_assert_cmpuint (card->played, ==, 1);

  test_press (game, "space");
  play_out (game);
  g_assert_true (rubix_state_is_solved (get_shown (game)));
  g_assert_cmpstr (test_get_card (game)->action, ==, "Orient the last layer (OLL)");
  g_assert_cmpstr (test_get_card (game)->note, ==, "");
  test_assert_state (rubix_game_get_state (game), "L D");
}

static void
test_keeps_the_pace (void)
{
  g_autoptr (RubixGame) game = new_game ("3");

  test_run (game, "speed 100");
  g_assert_true (show_solve (game, "R U", "y@0 y'@0 U'@0 R'@" HOUR, NULL));
  while (get_playback (game).played < 3)
    g_main_context_iteration (NULL, TRUE);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_true (get_playback (game).playing);
  test_assert_state (get_shown (game), "R");
}

static void
test_puzzles_with_poses (void)
{
  static const char *const rows[][3] = {
    { "square-1", "(1,0)/ (3,0)/", "/@0 (-3,0)@1 /@2 (-1,0)@3" },
    { "clock", "UR1+ y2 D2-", "D2+@0 y2@1 UR1-@2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixGame) game = new_game (rows[i][0]);

    g_assert_true (show_solve (game, rows[i][1], rows[i][2], NULL));
    test_assert_state (get_shown (game), rows[i][1]);
    play_out (game);
    g_assert_true (rubix_state_is_solved (get_shown (game)));
  }
}

static void
test_bad_solves (void)
{
  g_autoptr (RubixGame) game = new_game ("3");
  g_autoptr (GError) error = NULL;

  g_assert_false (show_solve (game, "R", "Q@1", &error));
  test_assert_refusal (&error, "notation", "Q@1");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_PLAY));
  g_assert_true (show_solve (game, "R U", "F@0", NULL));
  g_assert_false (show_cross (game, "(1,0)/", &error));
  test_assert_refusal (&error, "notation", "cannot be read");
  test_assert_says (g_strdup (test_get_card (game)->note), "do not solve this scramble");
}

/* The check of a cross knows only where each face turn takes each sticker. */

static void
follow_stickers (const RubixPuzzle *puzzle, const char *text, guint8 images[N_STICKERS])
{
  g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, text);
  g_autoptr (RubixState) numbered = NULL;
  guint8 numbers[N_STICKERS];

  for (guint8 i = 0; i < N_STICKERS; i++)
    numbers[i] = i;
  numbered = rubix_state_new (puzzle, numbers);
  rubix_algorithm_apply (moves, numbered);
  for (guint8 i = 0; i < N_STICKERS; i++)
    images[rubix_state_get_color (numbered, i)] = i;
}

/* Where the stickers of @color's edges have gone, as the digits of a number. */
static guint
locate_cross (guint color, const guint8 images[N_STICKERS])
{
  guint code = 0;

  for (guint i = 0; i < N_CROSS_EDGES; i++)
    code = code * N_STICKERS + images[9 * color + 2 * i + 1];
  return code;
}

static guint
turn_cross (guint code, const guint8 images[N_STICKERS])
{
  guint turned = 0;

  for (guint i = 0, unit = 1; i < N_CROSS_EDGES; i++, unit *= N_STICKERS)
    turned += unit * images[code / unit % N_STICKERS];
  return turned;
}

/* By a breadth-first search: for each code, one more than the turns that it needs. */
static guint8 *
measure_crosses (const RubixPuzzle *puzzle, guint color)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint));
  guint8 *depths = g_new0 (guint8, (gsize) N_STICKERS * N_STICKERS * N_STICKERS * N_STICKERS);
  guint8 images[N_FACE_TURNS + 1][N_STICKERS];
  guint code;

  for (guint i = 0; i < N_FACE_TURNS; i++)
    follow_stickers (puzzle, (char[]){ "URFDLB"[i / 3], " 2'"[i % 3], '\0' }, images[i]);
  follow_stickers (puzzle, "", images[N_FACE_TURNS]);
  code = locate_cross (color, images[N_FACE_TURNS]);
  depths[code] = 1;
  g_array_append_val (queue, code);
  for (guint next = 0; next < queue->len; next++)
    for (guint i = 0; i < N_FACE_TURNS; i++) {
      const guint from = g_array_index (queue, guint, next);

      code = turn_cross (from, images[i]);
      if (depths[code] != 0)
        continue;
      depths[code] = depths[from] + 1;
      g_array_append_val (queue, code);
    }
  g_assert_cmpuint (queue->len, ==, 24UL * 22 * 20 * 18);
  return depths;
}

/* The bottom is the fourth face, and each side's bottom edge is its eighth sticker. */
static void
assert_cross_is_made (RubixGame *game, guint color)
{
  const RubixMarks *marks;
  const RubixState *state;

  test_run (game, "to-end");
  rubix_viewport_snap (rubix_game_get_viewport (game));
  state = get_shown (game);
  marks = rubix_viewport_get_scene (rubix_game_get_viewport (game)).marks;
  for (guint i = 0; i < N_CROSS_EDGES; i++) {
    const guint side = 9 * (guint[]){ 1, 2, 4, 5 }[i];

    g_assert_cmpuint (rubix_state_get_color (state, 28 + 2 * i), ==, color);
    g_assert_cmpuint (rubix_state_get_color (state, side + 7), ==,
                      rubix_state_get_color (state, side + 4));
    g_assert_true (rubix_marks_contain (marks, 28 + 2 * i));
    g_assert_false (rubix_marks_contain (marks, side + 1));
  }
}

static guint
count_cross_turns (RubixGame *game)
{
  return rubix_algorithm_count_turns (test_get_card (game)->moves, rubix_game_get_puzzle (game),
                                      G_MAXUINT);
}

static void
test_no_cross_is_shorter (void)
{
  g_autoptr (RubixGame) game = new_game ("3");
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  g_autoptr (GPtrArray) depths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (guint color = 0; color < 6; color++)
    g_ptr_array_add (depths, measure_crosses (puzzle, color));
  for (guint i = 0; i < (g_test_slow () ? 600 : 30); i++) {
    g_autoptr (RubixAlgorithm) moves = rubix_scramble_new (puzzle, 25, random);
    g_autofree char *turns = rubix_algorithm_to_text (moves, puzzle);
    g_autofree char *scramble = g_strconcat (turns, i % 4 == 0 ? " x y" : "", NULL);
    guint8 images[N_STICKERS];
    guint lengths[6], least = G_MAXUINT;

    follow_stickers (puzzle, turns, images);
    for (guint color = 0; color < 6; color++) {
      lengths[color] = ((const guint8 *) depths->pdata[color])[locate_cross (color, images)] - 1U;
      least = MIN (least, lengths[color]);
    }
    *rubix_learner_get_choice (rubix_game_get_learner (game)) =
        (RubixLessonChoice){ NULL, RUBIX_START_CHOSEN, i % 6 };
    g_assert_true (show_cross (game, scramble, NULL));
    g_assert_cmpuint (count_cross_turns (game), ==, lengths[i % 6]);
    g_assert_cmpint (*test_get_card (game)->note != '\0', ==, least < lengths[i % 6]);
    assert_cross_is_made (game, i % 6);
    test_press (game, "enter");
    g_assert_cmpuint (count_cross_turns (game), ==, least);
  }
}

static void
test_cross_in_words (void)
{
  g_autoptr (RubixGame) game = new_game ("3");
  const RubixLearnCard *card;

  g_assert_true (show_cross (game, "1. D R\n2. F", NULL));
  card = test_get_card (game);
  g_assert_cmpstr (card->title, ==, "Shortest cross on white: 1 turn");
  test_assert_says (g_strdup (card->detail), "Hold the puzzle with yellow on top");
  g_assert_true (rubix_puzzle_is_rotation (rubix_game_get_puzzle (game), card->next));

  g_assert_true (show_cross (game, "D", NULL));
  g_assert_cmpstr (test_get_card (game)->action, ==, "The scramble leaves this cross solved.");
  test_press (game, "space enter right");

  /* A search that is left is forgotten. */
  g_assert_true (show_cross (game, "R U F", NULL));
  g_assert_true (show_solve (game, "R", "R'@0", NULL));
  g_assert_cmpstr (test_get_card (game)->place, ==, "Solve 7 · 4.65");
  play_out (game);
  g_assert_true (rubix_state_is_solved (get_shown (game)));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/replay/card-follows-the-stages", test_card_follows_the_stages);
  test_add ("/replay/keeps-the-pace", test_keeps_the_pace);
  test_add ("/replay/puzzles-with-poses", test_puzzles_with_poses);
  test_add ("/replay/bad-solves", test_bad_solves);
  test_add ("/replay/no-cross-is-shorter", test_no_cross_is_shorter);
  test_add ("/replay/cross-in-words", test_cross_in_words);
  return g_test_run ();
}
