#include "solve/general/general.h"
#include "solve/registry.h"
#include "solve/solve.h"
#include "solve/table/table.h"
#include "support.h"

/* Through state text, so that nothing but the colors can help. Returns the length. */
static guint
assert_solves (const RubixMethod *method, const RubixState *scrambled, const RubixRequest *options)
{
  g_autofree char *text = rubix_state_to_text (scrambled, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (RubixState) state =
      rubix_state_parse (rubix_state_get_puzzle (scrambled), text, NULL, &error);
  g_autoptr (RubixSolution) solution = NULL;
  RubixRequest request = *options;

  g_assert_no_error (error);
  request.state = state;
  solution = rubix_method_solve (method, &request, &error);
  g_assert_no_error (error);
  for (guint i = 0; i < rubix_solution_count_steps (solution); i++)
    rubix_algorithm_apply (rubix_solution_get_step (solution, i)->moves, state);
  g_assert_true (rubix_state_is_solved (state));
  return rubix_algorithm_count_turns (rubix_solution_get_moves (solution),
                                      rubix_state_get_puzzle (state), G_MAXUINT);
}

/* The stickers of a piece that has three, each moved on by one. NULL if there is no such piece. */
static RubixState *
twist_a_corner (const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autofree guint8 *colors = rubix_state_dup_colors (state);

  for (guint i = 0; i < rubix_puzzle_count_pieces (puzzle); i++) {
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, i);

    for (guint j = 0; j < 3 && piece->n_stickers == 3; j++)
      colors[piece->stickers[j]] =
          (guint8) rubix_state_get_color (state, piece->stickers[(j + 1) % 3]);
    if (piece->n_stickers == 3)
      return rubix_state_new (puzzle, colors);
  }
  return NULL;
}

static RubixState *
exchange_stickers (const RubixState *state, GRand *random)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  const guint a = (guint) g_rand_int_range (random, 0, (int) n_stickers);
  g_autofree guint8 *colors = rubix_state_dup_colors (state);
  guint b;

  do
    b = (guint) g_rand_int_range (random, 0, (int) n_stickers);
  while (rubix_puzzle_get_sticker (puzzle, a)->orbit !=
         rubix_puzzle_get_sticker (puzzle, b)->orbit);
  colors[a] = (guint8) rubix_state_get_color (state, b);
  colors[b] = (guint8) rubix_state_get_color (state, a);
  return rubix_state_new (puzzle, colors);
}

/* Whatever the check lets through has to be solved. */
static void
try_puzzle (const char *name, GRand *random)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (RubixState) state = test_random_state (puzzle, random);
  g_autoptr (RubixState) spoiled = exchange_stickers (state, random);
  g_autoptr (RubixState) twisted = twist_a_corner (state);
  const RubixMethod *method = rubix_method_find (puzzle, "fast", NULL);

  g_test_message ("%s", name);
  assert_solves (method, state, &(RubixRequest){ NULL });
  if (rubix_state_check_solvable (spoiled, NULL))
    assert_solves (method, spoiled, &(RubixRequest){ NULL });
  if (twisted != NULL && g_ascii_isdigit (*name))
    g_assert_false (rubix_state_check_solvable (twisted, NULL));
}

static void
try_cuboid (int x, int y, int z, GRand *random)
{
  g_autofree char *name = g_strdup_printf ("%dx%dx%d", x, y, z);

  try_puzzle (name, random);
}

/* Each set of sizes comes in one order of its axes, and the orders take turns. */
static void
test_cuboids (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int turn = 0;

  for (int i = 0; i < 216; i++) {
    const int sizes[] = { i / 36 + 1, i / 6 % 6 + 1, i % 6 + 1 };

    if (sizes[0] > sizes[1] || sizes[1] > sizes[2])
      continue;
    if (g_test_slow () || turn % 4 == 0)
      try_cuboid (sizes[turn % 3], sizes[(turn + 1 + turn / 3 % 2) % 3],
                  sizes[(turn + 2 - turn / 3 % 2) % 3], random);
    turn++;
  }
  for (int i = 0; i < (g_test_slow () ? 8 : 2); i++) {
    const int side = g_rand_int_range (random, 7, 12), other = g_rand_int_range (random, 1, 14);

    try_cuboid (i % 2 ? side : other, side, i % 4 == 1 ? side + 1 : i % 2 ? other : side, random);
  }
  try_cuboid (1, 128, 1, random);
  try_cuboid (2, 2, 40, random);
}

static void
test_other_shapes (void)
{
  static const char *const names[] = {
    "pyraminx", "master-pyraminx", "skewb",           "dino",    "helicopter", "megaminx",    "fto",
    "t e 0",    "c e 0",           "c f 0 v 0.57735", "o v 0.4", "c f 0.2",    "o f 0 v 0.9",
  };
  static const char *const slow_names[] = { "gigaminx", "c v 0.275", "d f 0",
                                            "d f 0.447213595499989", "i v 0.73" };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    try_puzzle (names[i], random);
  for (guint i = 0; i < G_N_ELEMENTS (slow_names) && g_test_slow (); i++)
    try_puzzle (slow_names[i], random);
}

/* A table knows every position, so it is an independent test of the check. */
static void
test_check_agrees_with_tables (void)
{
  static const char *const names[] = { "2x2x2", "2x2x3", "1x3x3", "1x2x5", "pyraminx", "skewb" };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  guint counts[2] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i]);

    for (guint j = 0; j < 300; j++) {
      g_autoptr (RubixState) state = test_random_state (puzzle, random);
      g_autoptr (RubixState) once = exchange_stickers (state, random);
      g_autoptr (RubixState) twice = exchange_stickers (once, random);
      const RubixState *spoiled = j % 2 ? once : twice;
      g_autoptr (RubixSolution) solution = rubix_solution_new ();
      const gboolean sound = rubix_table_method.solve (&(RubixRequest){ spoiled }, solution, NULL);

      g_assert_cmpint (rubix_state_check_solvable (spoiled, NULL), ==, sound);
      counts[sound]++;
    }
  }
  g_assert_true (counts[FALSE] > 100 && counts[TRUE] > 100);
}

/* After the step for the edges, every piece with several stickers matches the corners. */
static void
test_steps (void)
{
  static const char *const stages[] = { "core", "edges", "centers" };
  g_autoptr (RubixPuzzle) puzzle = test_open ("6x6x8");
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (RubixState) state = test_random_state (puzzle, random);
  g_autoptr (RubixSolution) solution =
      rubix_method_solve (&rubix_general_method, &(RubixRequest){ state }, NULL);
  const guint woven = assert_solves (&rubix_general_method, state, &(RubixRequest){ .time_ms = 1 });

  g_assert_cmpuint (woven, <, rubix_algorithm_get_length (rubix_solution_get_moves (solution)));
  g_assert_cmpuint (rubix_solution_count_steps (solution), ==, G_N_ELEMENTS (stages));
  for (guint i = 0; i < G_N_ELEMENTS (stages); i++)
    g_assert_cmpstr (rubix_solution_get_step (solution, i)->stage, ==, stages[i]);
  rubix_algorithm_seek (rubix_solution_get_moves (solution), state, 0,
                        rubix_solution_get_step (solution, 2)->start);
  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);
    const guint corner = rubix_puzzle_get_face (puzzle, sticker->face)->first_sticker;

    if (rubix_puzzle_get_piece (puzzle, sticker->piece)->n_stickers > 1)
      g_assert_cmpuint (rubix_state_get_color (state, i), ==,
                        rubix_state_get_color (state, corner));
  }
}

/* Only a shorter solution than the first ones can end these searches. */
static void
test_time (void)
{
  static const char *const names[] = { "3x3x5", "4x6x4" };
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i]);
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    RubixRequest request = { .bounded = TRUE, .threads = 2 };

    request.max_length = assert_solves (&rubix_general_method, state, &request) - 1;
    request.time_ms = 60000;
    g_assert_cmpuint (assert_solves (&rubix_general_method, state, &request), <=,
                      request.max_length);
  }
}

static void
cancel_cb (const RubixProgress *progress, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  static const char *const names[] = { "30", "teraminx" };
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i]);
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    g_autoptr (GError) error = NULL;
    const RubixRequest request = { state, .cancellable = cancellable, .progress_func = cancel_cb,
                                   .progress_data = cancellable };

    g_assert_null (rubix_method_solve (&rubix_general_method, &request, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/general/cuboids", test_cuboids);
  test_add ("/general/other-shapes", test_other_shapes);
  test_add ("/general/check", test_check_agrees_with_tables);
  test_add ("/general/steps", test_steps);
  test_add ("/general/time", test_time);
  test_add ("/general/cancel", test_cancel);
  return g_test_run ();
}
