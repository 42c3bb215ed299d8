#include "scene/palette.h"
#include "support.h"

static void
law_symbols_are_added_to_the_real_colors (const RubixPuzzle *puzzle, GRand *random)
{
  const RubixPalette standard = rubix_palette_from_preset (puzzle, "standard");
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "color-blind");

  g_assert_null (palette.symbols[RUBIX_BLANK]);
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++) {
    g_assert_cmphex (palette.colors[color], ==, standard.colors[color]);
    g_assert_null (standard.symbols[color]);
    g_assert_cmpstr (palette.symbols[color]->color, ==,
                     rubix_puzzle_get_face (puzzle, color)->color);
    for (guint other = 0; other < color; other++) {
      g_assert_cmpuint (palette.symbols[color]->glyph, !=, palette.symbols[other]->glyph);
      g_assert_true (palette.symbols[color]->filled != palette.symbols[other]->filled ||
                     !g_str_equal (palette.symbols[color]->path, palette.symbols[other]->path));
    }
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_law ("/palette/symbols", law_symbols_are_added_to_the_real_colors);
  return g_test_run ();
}
