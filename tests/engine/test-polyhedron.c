#include "support.h"

static void
test_counts (void)
{
  static const struct {
    const char *name;
    guint faces, stickers, pieces;
  } rows[] = {
    { "pyraminx", 4, 36, 14 },    { "master-pyraminx", 4, 64, 30 },
    { "skewb", 6, 30, 14 },       { "dino", 6, 24, 12 },
    { "helicopter", 6, 48, 32 },  { "megaminx", 12, 132, 62 },
    { "gigaminx", 12, 372, 242 }, { "fto", 8, 72, 42 },
    { "c f 0.3333", 6, 54, 26 },  { "d f 0.447213595499989", 12, 120, 50 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i].name);

    g_assert_cmpuint (rubix_puzzle_count_faces (puzzle), ==, rows[i].faces);
    g_assert_cmpuint (rubix_puzzle_count_stickers (puzzle), ==, rows[i].stickers);
    g_assert_cmpuint (rubix_puzzle_count_pieces (puzzle), ==, rows[i].pieces);
  }
}

static void
test_bad_descriptions (void)
{
  static const char *const rows[][2] = {
    { "x f 0", "puzzle" },
    { "c", "puzzle" },
    { "c f", "puzzle" },
    { "c q 0.5", "puzzle" },
    { "c f half", "puzzle" },
    { "c f nan", "puzzle" },
    { "c f 1", "puzzle" },
    { "c v 9", "puzzle" },
    { "i e 0.1 e 0.2 e 0.3 f 0.1 v 0.2", "limit" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    GError *error = NULL;

    g_assert_null (rubix_catalog_open (rows[i][0], &error));
    test_assert_refusal (&error, rows[i][1], "");
  }
}

static void
test_move_names (void)
{
  static const char *const rows[][3] = {
    { "master-pyraminx", "u U'", "2U" }, { "megaminx", "R++ R--", "" },
    { "dino", "UFR", "U_R_F" },          { "dino", "UFR3", "" },
    { "helicopter", "UF FU", "" },       { "fto", "u", "U 2U" },
    { "gigaminx", "Uv", "1-5u" },        { "skewb", "(R U)45", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i][0]);
    g_autoptr (RubixState) state = test_apply (puzzle, rows[i][1]);

    test_assert_state (state, rows[i][2]);
  }
}

static void
have_their_own_letters (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (GString) letters = g_string_new ("q");

  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const char letter = rubix_puzzle_get_key (puzzle, i)->letter;

    if (letter == '\0')
      continue;
    g_assert_null (strchr (letters->str, letter));
    g_string_append_c (letters, letter);
  }
  g_assert_cmpuint (letters->len, >, 3);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/polyhedron/counts", test_counts);
  test_add ("/polyhedron/bad-descriptions", test_bad_descriptions);
  test_add ("/polyhedron/move-names", test_move_names);
  test_add_law ("/polyhedron/letters", have_their_own_letters);
  return g_test_run ();
}
