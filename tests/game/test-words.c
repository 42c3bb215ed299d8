/* What the game says about itself: the input reference, faces and progress. */

#include "game/commands/reference.h"
#include "game/describe.h"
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
  g_assert_nonnull (strstr (sidebar, "Ctrl+Z: Undo\n"));
  g_assert_null (strstr (sidebar, "Quit"));
  g_assert_nonnull (strstr (terminal, "\nBackspace: Undo\n"));
  g_assert_nonnull (strstr (terminal, "\nView: \nv  F6: Reset the view\n"));

  test_run (game, "bind r turn U'");
  rebound = list_reference (game, RUBIX_REFERENCE_SIDEBAR);
  g_assert_nonnull (strstr (rebound, "r: Turn U'\n"));
  g_assert_null (strstr (rebound, "Turn a face clockwise"));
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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/words/reference", test_reference);
  test_add ("/words/key-hints", test_key_hints);
  test_add ("/words/face-and-progress", test_face_and_progress);
  return g_test_run ();
}
