#include "support.h"

static void
test_names (void)
{
  static const char *const names[][2] = {
    { "3x3x5", "3x3x5" }, { "3X3X5", "3x3x5" },
    { "3×3×5", "3x3x5" }, { "4x4", "4x4x4" },
    { "4", "4x4x4" },     { "cube4", "4x4x4" },
    { "Cube2", "2x2x2" }, { " 1 x 2 x 128 ", "1x2x128" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i][0]);

    g_assert_cmpstr (rubix_puzzle_get_name (puzzle), ==, names[i][1]);
  }
}

static void
test_bad_names (void)
{
  static const char *const names[][3] = {
    { "0", "limit", "1 to 128" },       { "3x129x3", "limit", "1 to 128" },
    { "3x-1x3", "limit", "1 to 128" },  { "4294967299", "limit", "1 to 128" },
    { "3x4", "puzzle", "three" },       { "3x3x3x3", "puzzle", "not a size" },
    { "3x3x", "puzzle", "not a size" }, { "2.5", "puzzle", "not a size" },
    { "", "puzzle", "no puzzle" },      { "ball\033[2J", "puzzle", "ball\ufffd[2J" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    GError *error = NULL;

    g_assert_null (rubix_catalog_open (names[i][0], &error));
    test_assert_refusal (&error, names[i][1], names[i][2]);
  }
}

static guint
layers (const RubixPuzzle *puzzle, guint axis)
{
  return rubix_puzzle_get_axis (puzzle, axis % 3)->n_layers;
}

static void
law_counts (const RubixPuzzle *puzzle, GRand *random)
{
  const guint64 x = layers (puzzle, 0), y = layers (puzzle, 1), z = layers (puzzle, 2);

  g_assert_cmpuint (rubix_puzzle_count_stickers (puzzle), ==, 2 * (x * y + y * z + z * x));
  g_assert_cmpuint (rubix_puzzle_count_pieces (puzzle), ==,
                    x * y * z - (MAX (x, 2) - 2) * (MAX (y, 2) - 2) * (MAX (z, 2) - 2));
}

static void
law_oblong_layers_turn_by_halves (const RubixPuzzle *puzzle, GRand *random)
{
  for (guint8 axis = 0; axis < 3; axis++) {
    g_assert_cmpint (rubix_puzzle_is_legal (puzzle, (RubixMove){ axis, 0, 0, 1 }), ==,
                     layers (puzzle, axis + 1U) == layers (puzzle, axis + 2U));
    g_assert_true (rubix_puzzle_is_legal (puzzle, (RubixMove){ axis, 0, 0, 2 }));
  }
}

static void
law_neighbors (const RubixPuzzle *puzzle, GRand *random)
{
  const guint piece =
      (guint) g_rand_int_range (random, 0, (int) rubix_puzzle_count_pieces (puzzle));

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const RubixVector direction = rubix_puzzle_get_face (puzzle, face)->normal;
    const RubixVector beyond =
        rubix_vector_add (rubix_puzzle_get_piece (puzzle, piece)->position, direction);
    guint wanted = RUBIX_NONE;

    for (guint other = 0; other < rubix_puzzle_count_pieces (puzzle); other++)
      if (rubix_vector_near (rubix_puzzle_get_piece (puzzle, other)->position, beyond))
        wanted = other;
    g_assert_cmpuint (rubix_puzzle_find_neighbor (puzzle, piece, direction), ==, wanted);
  }
}

static void
test_piece_colors (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = test_apply (puzzle, "R");
  const guint corner = rubix_puzzle_get_sticker (puzzle, 8)->piece;

  g_assert_cmpuint (rubix_state_get_piece_color (state, corner, (RubixVector){ 0, 1, 0 }), ==, 2);
  g_assert_cmpuint (rubix_state_get_piece_color (state, corner, (RubixVector){ 0, 0, 1 }), ==, 3);
  g_assert_cmpuint (rubix_state_get_piece_color (state, corner, (RubixVector){ 1, 0, 0 }), ==, 1);
  g_assert_cmpuint (rubix_state_get_piece_color (state, corner, (RubixVector){ -1, 0, 0 }), ==,
                    RUBIX_NONE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/puzzle/names", test_names);
  test_add ("/puzzle/bad-names", test_bad_names);
  test_add ("/puzzle/piece-colors", test_piece_colors);
  test_add_cuboid_law ("/puzzle/counts", law_counts);
  test_add_cuboid_law ("/puzzle/oblong-layers", law_oblong_layers_turn_by_halves);
  test_add_cuboid_law ("/puzzle/neighbors", law_neighbors);
  return g_test_run ();
}
