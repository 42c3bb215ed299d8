#include "support.h"
#include "term/draw/diagram.h"

/* The panel beside a list at 80×24, below a case's name and moves. */
#define WIDTH 35
#define HEIGHT 15

/* The letters of the view from the top, row by row, with the bottom layer beside the top one. */
static char *
spell (const RubixCaseDiagram *diagram)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (diagram->state);
  const guint n = diagram->n_rows, n_columns = diagram->shows_bottom ? 2 * n : n;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n * n_columns; i++) {
    const guint color = rubix_case_diagram_get_color (
        diagram, (RubixDiagramCell){ i / n_columns, i % n }, i % n_columns >= n);

    if (color != RUBIX_NONE && color != RUBIX_BLANK)
      g_string_append_c (text, (char) rubix_puzzle_get_face (puzzle, color)->symbol);
  }
  return g_string_free (text, FALSE);
}

static char *
read_letters (const RubixCanvas *canvas)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < canvas->width * canvas->height; i++)
    if (g_unichar_isupper (canvas->cells[i].glyph))
      g_string_append_unichar (text, canvas->cells[i].glyph);
  return g_string_free (text, FALSE);
}

static void
check_diagram (const RubixCaseDiagram *diagram, RubixColorDepth depth)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (diagram->state);
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "standard");
  const RubixTermColors inks =
      rubix_term_colors_from_palette (depth, &palette, rubix_puzzle_count_faces (puzzle));
  g_autoptr (RubixCanvas) canvas = rubix_diagram_draw (diagram, &inks, TRUE, WIDTH, HEIGHT);
  g_autofree char *wanted = NULL;
  g_autofree char *shown = NULL;

  g_assert_nonnull (canvas);
  g_assert_cmpint (canvas->width, <=, WIDTH);
  g_assert_cmpint (canvas->height, <=, HEIGHT);
  if (diagram->n_rows == 0)
    return;
  wanted = spell (diagram);
  shown = read_letters (canvas);
  g_assert_cmpstr (shown, ==, wanted);
}

static void
test_every_case_fits_and_shows_its_stickers (void)
{
  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++)
    for (guint i = 0; i < rubix_case_set_count (set); i++) {
      const RubixCase *row = rubix_case_set_get_case (set, i);
      g_autoptr (RubixAlgorithm) moves = rubix_case_set_dup_moves (set, row, NULL, NULL);
      g_autoptr (RubixCaseDiagram) diagram = rubix_case_diagram_new (set, row, moves, 0);

      check_diagram (diagram, RUBIX_DEPTH_NONE);
      check_diagram (diagram, RUBIX_DEPTH_TRUECOLOR);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  test_add ("/diagram/every-case", test_every_case_fits_and_shows_its_stickers);
  return g_test_run ();
}
