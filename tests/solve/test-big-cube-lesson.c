/* The beginner's method on the 4×4×4 and up. The goals are read from the pieces' faces alone. */

#include "solve/lesson-checks.h"
#include "solve/lessons/big-cube/parity.h"
#include "solve/practice.h"
#include "solve/registry.h"
#include "solve/solve.h"
#include "theory/scheme.h"

enum {
  U,
  R,
  F,
  D,
  L,
  B,
  N_FACES
};

/* A cube whose centers are built. */
typedef struct {
  const RubixState *state;
  const RubixPuzzle *puzzle;
  guint colors[N_FACES]; /* by face */
  guint bottom, top;     /* the faces of the first and the last color */
} Cube;

static guint
get_size (const RubixPuzzle *puzzle)
{
  return rubix_puzzle_count_most_layers (puzzle);
}

/* The color of one piece of the center of @face. */
static guint
get_center_color (const RubixState *state, guint face)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);

  return rubix_state_get_color (state, rubix_puzzle_get_face (puzzle, face)->first_sticker +
                                           get_size (puzzle) + 1);
}

static Cube
look_at (const RubixState *state, guint first_color)
{
  Cube cube = { state, rubix_state_get_puzzle (state) };

  for (guint face = 0; face < N_FACES; face++) {
    cube.colors[face] = get_center_color (state, face);
    if (cube.colors[face] == first_color)
      cube.bottom = face;
  }
  cube.top = (cube.bottom + 3) % N_FACES;
  return cube;
}

static const RubixPiece *
get_piece (const Cube *cube, guint sticker)
{
  return rubix_puzzle_get_piece (cube->puzzle,
                                 rubix_puzzle_get_sticker (cube->puzzle, sticker)->piece);
}

static guint
get_face (const Cube *cube, guint sticker)
{
  return rubix_puzzle_get_sticker (cube->puzzle, sticker)->face;
}

/* Counts the wrong stickers on the pieces with @n_sides that touch the face @on but not @off. With
 * @only_there, just those on that face count. */
static guint
count_wrong (const Cube *cube, guint n_sides, guint on, guint off, gboolean only_there)
{
  guint n = 0;

  for (guint i = 0; i < rubix_puzzle_count_stickers (cube->puzzle); i++) {
    const RubixPiece *piece = get_piece (cube, i);

    if (piece->n_stickers == n_sides && (on == RUBIX_NONE || (piece->faces >> on & 1) != 0) &&
        (off == RUBIX_NONE || (piece->faces >> off & 1) == 0) &&
        (!only_there || get_face (cube, i) == on))
      n += rubix_state_get_color (cube->state, i) != cube->colors[get_face (cube, i)];
  }
  return n;
}

/* The centers must also be in an order that the corners can match. */
static gboolean
has_centers (const RubixState *state, guint color)
{
  const Cube cube = look_at (state, color);
  RubixScheme scheme = rubix_scheme_get_usual ();

  if (count_wrong (&cube, 1, RUBIX_NONE, RUBIX_NONE, FALSE) > 0)
    return FALSE;
  for (guint face = 0; face < N_FACES; face++)
    scheme.faces[cube.colors[face]] = (guint8) face;
  return rubix_scheme_check_pieces (&scheme, state, NULL);
}

static gboolean
has_edges (const RubixState *state, guint color)
{
  const Cube cube = look_at (state, color);
  guint seen[N_FACES][1 << N_FACES] = { { 0 } };

  for (guint i = 0; i < rubix_puzzle_count_stickers (cube.puzzle); i++)
    if (get_piece (&cube, i)->n_stickers == 2) {
      guint *colors = &seen[get_face (&cube, i)][get_piece (&cube, i)->faces];

      *colors |= 1U << rubix_state_get_color (state, i);
      if (__builtin_popcount (*colors) > 1)
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_cross (const RubixState *state, guint color)
{
  const Cube cube = look_at (state, color);

  return count_wrong (&cube, 2, cube.bottom, RUBIX_NONE, FALSE) == 0;
}

static gboolean
has_first_corners (const RubixState *state, guint color)
{
  const Cube cube = look_at (state, color);

  return count_wrong (&cube, 3, cube.bottom, RUBIX_NONE, FALSE) == 0;
}

static gboolean
has_middle_edges (const RubixState *state, guint color)
{
  const Cube cube = look_at (state, color);

  return count_wrong (&cube, 2, RUBIX_NONE, cube.top, FALSE) == 0;
}

static guint
count_flipped_edges (const RubixState *state, guint color)
{
  const Cube cube = look_at (state, color);

  return count_wrong (&cube, 2, cube.top, RUBIX_NONE, TRUE) / (get_size (cube.puzzle) - 2);
}

static gboolean
has_even_flips (const RubixState *state, guint color)
{
  return count_flipped_edges (state, color) % 2 == 0;
}

static gboolean
has_oriented_edges (const RubixState *state, guint color)
{
  return count_flipped_edges (state, color) == 0;
}

static gboolean
has_oriented_corners (const RubixState *state, guint color)
{
  const Cube cube = look_at (state, color);

  return count_wrong (&cube, 3, cube.top, RUBIX_NONE, TRUE) == 0;
}

static gboolean
has_corners (const RubixState *state, guint color)
{
  const Cube cube = look_at (state, color);

  return count_wrong (&cube, 3, RUBIX_NONE, RUBIX_NONE, FALSE) == 0;
}

/* Sorts the colors of the top edges onto their faces, and counts the swaps. */
static gboolean
has_even_swaps (const RubixState *state, guint color)
{
  const Cube cube = look_at (state, color);
  guint shown[N_FACES], n_swaps = 0;

  memcpy (shown, cube.colors, sizeof shown);
  for (guint i = 0; i < rubix_puzzle_count_stickers (cube.puzzle); i++)
    if (get_piece (&cube, i)->n_stickers == 2 && (get_piece (&cube, i)->faces >> cube.top & 1) != 0)
      shown[get_face (&cube, i)] = rubix_state_get_color (state, i);
  for (guint face = 0; face < N_FACES; face++)
    for (guint other = face + 1; other < N_FACES; other++)
      if (shown[other] == cube.colors[face]) {
        shown[other] = shown[face];
        n_swaps++;
      }
  return n_swaps % 2 == 0;
}

static gboolean
is_solved (const RubixState *state, guint color)
{
  return rubix_state_is_solved (state);
}

/* An odd cube never has the parities, so its lessons pass those stages with no step. */
static const TestStage stages[] = {
  { "centers", has_centers },
  { "edges", has_edges },
  { "cross", has_cross },
  { "first-layer-corners", has_first_corners },
  { "middle-edges", has_middle_edges },
  { "flip-parity", has_even_flips },
  { "orient-edges", has_oriented_edges },
  { "orient-corners", has_oriented_corners },
  { "permute-corners", has_corners },
  { "swap-parity", has_even_swaps },
  { "permute-edges", is_solved },
  { NULL },
};

static void
test_means (void)
{
  g_auto (TestLessons) lessons = { "beginner", stages };
  g_auto (TestLessons) small = { "beginner", stages + 2 };
  const guint n_states = g_test_slow () ? 2000 : 100;
  GHashTableIter iter;
  gpointer name;

  g_assert_cmpfloat (test_lessons_measure (&lessons, "4x4x4", n_states), <=, 260);
  g_assert_cmpfloat (test_lessons_measure (&lessons, "5x5x5", n_states), <=, 420);
  g_assert_cmpfloat ((double) lessons.n_regrips / lessons.n_steps, <, 0.15);
  g_assert_true (g_hash_table_contains (lessons.cases, "parity-oll"));
  g_assert_true (g_hash_table_contains (lessons.cases, "parity-pll"));
  g_assert_true (g_hash_table_contains (lessons.cases, "parity-edge"));

  test_lessons_measure (&small, "3x3x3", n_states);
  g_hash_table_iter_init (&iter, small.algorithms);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    g_hash_table_remove (lessons.algorithms, name);
  g_assert_cmpuint (g_hash_table_size (lessons.algorithms), <=, 6);
}

static void
test_sizes (void)
{
  g_auto (TestLessons) lessons = { "beginner", stages };

  test_lessons_measure (&lessons, "6", g_test_slow () ? 300 : 6);
  test_lessons_measure (&lessons, "7", g_test_slow () ? 300 : 6);
  for (guint size = 8; size <= (g_test_slow () ? 40 : 11); size++) {
    g_autofree char *name = g_strdup_printf ("%u", size);

    test_lessons_measure (&lessons, name, 1);
  }
}

/* A huge cube's steps are whole bars and rounds, or their marks would not fit in memory. */
static void
test_huge (void)
{
  const char *size = g_test_slow () ? "128" : "34";
  g_auto (TestLessons) lessons = { "beginner", stages };

  test_lessons_measure (&lessons, size, 1);
  g_assert_cmpuint (lessons.n_steps, <, 12 * g_ascii_strtoull (size, NULL, 10));
}

static void
test_resume (void)
{
  g_auto (TestLessons) lessons = { "beginner", stages };

  test_lessons_resume (&lessons, "4", g_test_slow () ? 100 : 4);
  test_lessons_resume (&lessons, "5", g_test_slow () ? 50 : 2);
  if (g_test_slow ()) {
    test_lessons_resume (&lessons, "6", 10);
    test_lessons_resume (&lessons, "7", 6);
    test_lessons_resume (&lessons, "10", 2);
  }
}

/* States near the end have the cases that well-mixed ones seldom show. */
static void
test_nearly_solved (void)
{
  g_auto (TestLessons) lessons = { "beginner", stages };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (guint i = 0; i < (g_test_slow () ? 4000U : 80U); i++) {
    g_autofree char *name = g_strdup_printf ("%u", 4 + i % 4);
    g_autoptr (RubixPuzzle) puzzle = test_open (name);
    g_autoptr (RubixAlgorithm) moves = test_random_algorithm (puzzle, i / 4 % 5, random);
    g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);

    rubix_algorithm_apply (moves, state);
    test_lessons_teach (&lessons, state, i % 7 % N_FACES);
  }
}

static guint
count_lit (const RubixStep *step, const RubixState *state, guint n_sides, guint *colors)
{
  const Cube cube = look_at (state, 0);
  guint n = 0;

  for (guint i = 0; i < rubix_puzzle_count_stickers (cube.puzzle); i++)
    if (rubix_marks_contain (step->marks, i)) {
      g_assert_cmpuint (get_piece (&cube, i)->n_stickers, ==, n_sides);
      *colors |= 1U << rubix_state_get_color (state, i);
      n++;
    }
  return n / n_sides;
}

/* A step lights just the center pieces or edge pieces with the colors in its title. The last two
 * edges add the stray wing, and parity's title has no colors. */
static void
check_lights (const RubixStep *step, const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const guint n_sides = g_str_equal (step->stage, "centers") ? 1 : 2;
  const gboolean has_stray = strstr (step->explanation, "Only two edges") != NULL ||
                             g_str_has_prefix (step->title, "The last two edges");
  guint lit = 0, named = 0;

  g_assert_cmpuint (count_lit (step, state, n_sides, &lit), >=, n_sides);
  for (guint color = 0; color < N_FACES; color++)
    if (strstr (step->title, rubix_puzzle_get_face (puzzle, color)->color) != NULL)
      named |= 1U << color;
  if (step->case_name != NULL)
    g_assert_cmpint (__builtin_popcount (lit), ==, 2);
  else
    g_assert_cmpuint (has_stray ? lit & named : lit, ==, named);
}

static void
test_lights (void)
{
  const TestLessons lessons = { "beginner", stages };
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (guint size = 4; size <= 7; size++) {
    g_autofree char *name = g_strdup_printf ("%u", size);
    g_autoptr (RubixPuzzle) puzzle = test_open (name);
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autoptr (RubixSolution) lesson = test_lessons_solve (&lessons, state, size % N_FACES);

    for (guint i = 0; !has_centers (state, 0) || !has_edges (state, 0); i++) {
      const RubixStep *step = rubix_solution_get_step (lesson, i);

      if (!g_str_has_prefix (step->title, "Turn the"))
        check_lights (step, state);
      rubix_algorithm_apply (step->moves, state);
    }
  }
}

/* Six whole centers are not enough on an even cube: two of these are swapped. */
static void
test_center_order (void)
{
  g_auto (TestLessons) lessons = { "beginner", stages };
  g_autoptr (RubixPuzzle) puzzle = test_open ("4");
  g_autoptr (RubixState) state = test_apply (puzzle, "Rw2 U2 D2 Lw2");
  const Cube cube = look_at (state, U);
  g_autoptr (RubixSolution) lesson = test_lessons_solve (&lessons, state, U);
  guint n_steps = 0;

  g_assert_cmpuint (count_wrong (&cube, 1, RUBIX_NONE, RUBIX_NONE, FALSE), ==, 0);
  g_assert_false (has_centers (state, U));
  test_lessons_check (&lessons, lesson, state, U);
  while (g_str_equal (rubix_solution_get_step (lesson, n_steps)->stage, "centers"))
    n_steps++;
  g_assert_cmpuint (n_steps, <=, 4);
}

static const RubixStep *
find_case (const RubixSolution *lesson, const char *name)
{
  for (guint i = 0; i < rubix_solution_count_steps (lesson); i++)
    if (g_strcmp0 (rubix_solution_get_step (lesson, i)->case_name, name) == 0)
      return rubix_solution_get_step (lesson, i);
  g_error ("The lesson has no step for %s", name);
}

/* Each algorithm is its own inverse, and changes only the wings that it is for. */
static void
check_case (const char *name, const RubixCase *row, guint n_wrong_stickers)
{
  g_auto (TestLessons) lessons = { "beginner", stages };
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (RubixState) state = test_apply (puzzle, row->moves);
  g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, row->moves);
  g_autoptr (RubixSolution) lesson = test_lessons_solve (&lessons, state, D);
  const Cube cube = look_at (state, D);

  g_assert_true (has_centers (state, D) && has_middle_edges (state, D) && has_corners (state, D));
  g_assert_cmpuint (count_wrong (&cube, 2, U, RUBIX_NONE, FALSE), ==, n_wrong_stickers);
  test_lessons_check (&lessons, lesson, state, D);
  g_assert_cmpuint (rubix_solution_count_steps (lesson), ==, 1);
  g_assert_true (rubix_algorithm_equal (find_case (lesson, row->name)->moves, moves));
}

static void
test_cases (void)
{
  for (const RubixCase *row = rubix_parity_cases; row->moves != NULL; row++)
    check_case ("4", row, 4);
  for (const RubixCase *row = rubix_edge_parity_cases; row->moves != NULL; row++)
    check_case ("5", row, 4);
}

/* The lesson for the state that @setup makes, when the learner has @own for the case @name, must
 * have a step for that case with the moves @expected. */
static void
check_own (const char *size, const char *setup, const char *name, const char *own,
           const char *expected)
{
  g_auto (TestLessons) lessons = { "beginner", stages };
  g_autoptr (RubixPuzzle) puzzle = test_open (size);
  g_autoptr (RubixState) state = test_apply (puzzle, setup);
  g_autoptr (GHashTable) table = g_hash_table_new (g_str_hash, g_str_equal);
  const RubixRequest request = { state, .first_color = D, .own_algorithms = table };
  g_autoptr (RubixSolution) lesson = NULL;
  g_autofree char *used = NULL;

  g_hash_table_insert (table, (char *) name, (char *) own);
  lesson = rubix_method_solve (rubix_method_find (puzzle, "beginner", NULL), &request, NULL);
  test_lessons_check (&lessons, lesson, state, D);
  used = rubix_algorithm_to_text (find_case (lesson, name)->moves, puzzle);
  g_assert_cmpstr (used, ==, expected);
}

static void
test_own_algorithms (void)
{
  const char *flip = rubix_parity_cases[0].moves, *swap = rubix_parity_cases[1].moves;
  const char *wide = "Rw2 B2 U2 Lw U2 Rw' U2 Rw U2 F2 Rw F2 Lw' B2 Rw2";

  check_own ("4", flip, "parity-oll", wide, wide);
  check_own ("5", flip, "parity-edge", wide, wide);
  check_own ("4", swap, "parity-pll", "2F2 U2 2F2 Uw2 2F2 Uw2", "U 2F2 U2 2F2 Uw2 2F2 Uw2");
  check_own ("6", "2-3Rw2 U2 2-3Rw2 3Uw2 2-3Rw2 2-3Uw2", "parity-pll", "2L2 U2 2L2 Uw2 2L2 Uw2",
             "2-3Lw2 U2 2-3Lw2 3Uw2 2-3Lw2 3Uw2");
  check_own ("4", flip, "parity-oll", "R U R'", flip);
  check_own ("5", flip, "parity-edge", "Rw U2", flip);
}

/* An exercise has the earlier stages behind it, and work in its own. */
static void
test_exercises (void)
{
  const TestLessons lessons = { "beginner", stages };
  g_autoptr (GRand) random = g_rand_new_with_seed (9);

  for (guint size = 4; size <= 5; size++) {
    g_autofree char *name = g_strdup_printf ("%u", size);
    g_autoptr (RubixPuzzle) puzzle = test_open (name);
    const RubixMethod *method = rubix_method_find (puzzle, "beginner", NULL);

    for (guint i = 0; i < rubix_course_count_stages (method->course); i++) {
      const guint color = i % N_FACES;
      g_autoptr (RubixState) state =
          rubix_method_make_exercise (method, puzzle, i, color, random, NULL);
      g_autoptr (RubixSolution) lesson = test_lessons_solve (&lessons, state, color);

      g_assert_cmpstr (rubix_solution_get_step (lesson, 0)->stage, ==,
                       method->course->stages[i]->name);
    }
  }
}

static void
test_cancel (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("8");
  g_autoptr (RubixState) state = test_apply (puzzle, "Rw 3Uw 4Fw");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const RubixRequest request = { state, .cancellable = cancellable };
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      rubix_method_solve (rubix_method_find (puzzle, "beginner", NULL), &request, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/big-cube/means", test_means);
  test_add ("/big-cube/sizes", test_sizes);
  test_add ("/big-cube/huge", test_huge);
  test_add ("/big-cube/resume", test_resume);
  test_add ("/big-cube/nearly-solved", test_nearly_solved);
  test_add ("/big-cube/lights", test_lights);
  test_add ("/big-cube/center-order", test_center_order);
  test_add ("/big-cube/cases", test_cases);
  test_add ("/big-cube/own-algorithms", test_own_algorithms);
  test_add ("/big-cube/exercises", test_exercises);
  test_add ("/big-cube/cancel", test_cancel);
  return g_test_run ();
}
