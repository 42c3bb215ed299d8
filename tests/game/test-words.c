/* What the game says about itself: the input reference, faces and progress. */

#include "game/commands/reference.h"
#include "game/describe.h"
#include "solve/registry.h"
#include "support.h"

static char *
list_reference (RubixGame *game, RubixReferenceStyle style)
{
  g_autoptr (GArray) rows = rubix_reference_list (game, style);
  GString *text = g_string_new ("\n");

  for (guint i = 0; i < rows->len; i++) {
    const RubixReferenceRow *row = &g_array_index (rows, RubixReferenceRow, i);

    g_string_append_printf (text, "%s: %s\n", row->input, row->meaning != NULL ? row->meaning : "");
  }
  return g_string_free (text, FALSE);
}

static void
test_reference (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autofree char *sidebar = list_reference (game, RUBIX_REFERENCE_SIDEBAR);
  g_autofree char *terminal = list_reference (game, RUBIX_REFERENCE_TERMINAL);
  g_autofree char *rebound = NULL;

  g_assert_nonnull (strstr (sidebar, "\nr l u d f b : Turn a face clockwise\n"));
  g_assert_nonnull (strstr (sidebar, "\nBackspace or Ctrl+Z: Undo\n"));
  g_assert_null (strstr (sidebar, "Quit"));
  g_assert_nonnull (strstr (terminal, "\nBackspace: Undo\n"));
  g_assert_nonnull (strstr (terminal, "\nView: \nv or F6: Reset the view\n"));

  test_run (game, "bind r turn U'");
  rebound = list_reference (game, RUBIX_REFERENCE_SIDEBAR);
  g_assert_nonnull (strstr (rebound, "r: Turn U'\n"));
  g_assert_null (strstr (rebound, "Turn a face clockwise"));
}

/* In the dialog and in the terminal, Solving comes first and has @row. */
static void
assert_solving_first (RubixGame *game, const char *row)
{
  static const RubixReferenceStyle styles[] = { RUBIX_REFERENCE_DIALOG, RUBIX_REFERENCE_TERMINAL };

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++) {
    g_autofree char *text = list_reference (game, styles[i]);
    const char *found = strstr (text, row);

    g_assert_true (g_str_has_prefix (text, "\nSolving: \n"));
    g_assert_true (found != NULL && found < strstr (text, "\nGame: \n"));
    g_assert_null (strstr (text, "Layer number"));
  }
}

static void
test_reference_in_modes (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_press (game, "r u g");
  assert_solving_first (game, "\nSpace or Enter: Next move, or yes\n");
  test_run (game, "enter-colors");
  assert_solving_first (game, "\nPgDn: Next face\n");
}

static void
test_reference_digits (void)
{
  g_autoptr (RubixGame) game = test_game_new ("4");
  g_autofree char *text = NULL;

  test_run (game, "bind r turn U'");
  test_run (game, "bind j layer 2");
  text = list_reference (game, RUBIX_REFERENCE_TERMINAL);
  g_assert_nonnull (strstr (text, "\nTurns: \n0–9: Choose an inner layer for the next turn\n"
                                  "2 or j: Layer number: 2\nw or /: "));
}

/* Whatever the puzzle, no two keys' turns are described alike, and none by an odd name. */
static void
test_turns_in_words (void)
{
  static const char *const names[] = { "3",          "pyraminx", "skewb", "dino",
                                       "helicopter", "megaminx", "fto",   "chopasaurus",
                                       "big-chop",   "icosaminx" };
  g_autoptr (RubixPuzzle) dino = test_open ("dino");
  g_autofree char *corner = rubix_reference_describe (dino, "turn UFR'");
  g_autoptr (RubixPuzzle) megaminx = test_open ("megaminx");
  g_autofree char *rotation = rubix_reference_describe (megaminx, "turn R_DRv'");

  g_assert_cmpstr (corner, ==, "Turn the corner at the upper front right, counterclockwise");
  g_assert_cmpstr (rotation, ==, "Tip the puzzle toward you");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i]);
    g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    for (guint key = 0; key < rubix_puzzle_count_keys (puzzle); key++) {
      g_autofree char *line = g_strdup_printf ("turn %s", rubix_puzzle_get_key (puzzle, key)->move);
      char *words = rubix_reference_describe (puzzle, line);

      g_assert_null (strchr (words, '_'));
      g_assert_false (g_str_has_suffix (words, "v"));
      g_assert_true (g_hash_table_add (seen, words));
    }
  }
}

static void
test_key_hints (void)
{
  g_autoptr (RubixGame) game = test_game_new ("megaminx");
  const RubixView view = rubix_viewport_get_view (rubix_game_get_viewport (game), 600, 600);
  RubixKeyHint hints[2 * RUBIX_MAX_AXES];
  const guint n_hints = rubix_reference_list_hints (game, &view, hints);

  g_assert_cmpuint (n_hints, >=, 3);
  for (guint i = 0; i < n_hints; i++) {
    const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
    RubixVector point;
    const guint sticker = rubix_view_pick (&view, puzzle, hints[i].x, hints[i].y, &point);
    const RubixFace *face =
        rubix_puzzle_get_face (puzzle, rubix_puzzle_get_sticker (puzzle, sticker)->face);

    g_assert_cmpint (hints[i].letter, ==, g_ascii_tolower (face->symbol));
  }
  test_run (game, "set key-hints off");
  g_assert_cmpuint (rubix_reference_list_hints (game, &view, hints), ==, 0);
}

static void
test_face_and_progress (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("2");
  g_autoptr (RubixState) state = test_apply (puzzle, "F");
  g_autoptr (RubixAlgorithm) best = test_parse (puzzle, "R U'");
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "standard");
  g_autofree char *face = rubix_describe_face (rubix_state_get_colors (state), &palette, 0);
  g_autofree char *progress =
      rubix_describe_progress (&(RubixProgress){ "Searching", 0.25, best }, puzzle);

  g_assert_cmpstr (face, ==, "Row 1: white, white\nRow 2: orange, orange");
  g_assert_cmpstr (progress, ==, "Searching, 25% · best so far, 2 moves: R U'");
}

static char *
describe_total (const char *name, const char *text, const char *method)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, text);
  g_autoptr (RubixSolution) solution = rubix_solution_new ();

  rubix_solution_add_step (solution, "all", "All", "", moves);
  return rubix_describe_total (solution, puzzle, rubix_method_get_info (method));
}

static void
test_outer_block_turns (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("6");
  g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, "2R x 3Uw 2-3Fw2");

  test_assert_says (describe_total ("6", "2R x 3Uw 2-3Fw2", "fast"),
                    "Total: 5 outer-block turns, written as 3 moves.");
  test_assert_says (describe_total ("6", "R x 3Uw", "fast"), "Total: 2 moves");
  test_assert_says (describe_total ("6", "2R U", "beginner"), "Total: 2 moves");
  test_assert_says (describe_total ("6", "2R U", "rewind"), "Total: 2 moves");
  test_assert_says (describe_total ("gigaminx", "2R U", "fast"), "Total: 2 moves");
  test_assert_says (rubix_describe_progress (&(RubixProgress){ "Searching", -1, moves }, puzzle),
                    "best so far, 5 outer-block turns: ");
  test_assert_says (
      rubix_describe_edit (&(RubixEdit){ .type = RUBIX_EDIT_SOLVE, .moves = moves }, puzzle),
      "Solution, 5 outer-block turns");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/words/reference", test_reference);
  test_add ("/words/reference-in-modes", test_reference_in_modes);
  test_add ("/words/reference-digits", test_reference_digits);
  test_add ("/words/turns-in-words", test_turns_in_words);
  test_add ("/words/key-hints", test_key_hints);
  test_add ("/words/face-and-progress", test_face_and_progress);
  test_add ("/words/outer-block-turns", test_outer_block_turns);
  return g_test_run ();
}
