#include "notation/effort.h"
#include "support.h"

static void
test_easier_first (void)
{
  static const char *const rows[][3] = {
    { "3", "R U R' U'", "B U B' U'" },
    { "3", "R U R'", "R U2 R'" },
    { "3", "R U R' U R U2 R'", "R U R U R U2 R" },
    { "3", "L U L' U'", "R U L' U'" },
    { "3", "R U R'", "y R U R'" },
    { "3", "R2 U R2 U' R2", "R2 D R2 D' R2" },
    { "4", "Rw U", "2R U" },
    { "megaminx", "R U R'", "BR U BR'" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i][0]);
    g_autoptr (RubixAlgorithm) easier = test_parse (puzzle, rows[i][1]);
    g_autoptr (RubixAlgorithm) harder = test_parse (puzzle, rows[i][2]);

    g_assert_cmpuint (rubix_algorithm_rate_effort (easier, puzzle), <,
                      rubix_algorithm_rate_effort (harder, puzzle));
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/effort/easier-first", test_easier_first);
  return g_test_run ();
}
