#include "solve/lesson-checks.h"
#include "solve/practice.h"
#include "solve/registry.h"
#include "solve/solve.h"

static gboolean
matches (const char *name, const char *moves, const char *text)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (puzzle);
  g_autoptr (RubixState) state = test_apply (puzzle, moves);
  const RubixMask mask = rubix_mask_parse (facelets, text);
  const RubixScheme scheme = rubix_scheme_get_usual ();

  return rubix_mask_matches (&mask, facelets, state, &scheme);
}

static void
test_masks (void)
{
  g_assert_true (matches ("3", "U", "DFR FR U UF=U FU=R FU=F|R FU!=F FUL=FUR"));
  g_assert_false (matches ("3", "U", "UF"));
  g_assert_false (matches ("3", "U", "FU=F|L"));
  g_assert_false (matches ("3", "U", "UF!=U"));
  g_assert_false (matches ("3", "R", "FUL=FUR"));
  g_assert_true (matches ("4", "R", "UF=UF U"));
  g_assert_false (matches ("4", "Rw", "UF=UF"));
  g_assert_false (matches ("4", "Rw", "U"));
  g_assert_true (matches ("megaminx", "U", "FR F_R F_R_FR F_U=R"));
  g_assert_false (matches ("megaminx", "FR", "F_R_FR"));
}

/* Moves that are carried out of a grip do what they would have done in it. */
static void
law_transfer (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (GArray) grips = rubix_grips_list (puzzle);
  const RubixGrip *grip =
      &g_array_index (grips, RubixGrip, g_rand_int_range (random, 0, (gint32) grips->len));
  g_autoptr (RubixAlgorithm) moves = test_random_algorithm (puzzle, 8, random);
  g_autoptr (RubixAlgorithm) transferred = rubix_grip_transfer (grip, moves, puzzle);
  g_autoptr (RubixState) held = rubix_state_new_solved (puzzle);
  g_autoptr (RubixState) left = rubix_state_new_solved (puzzle);

  rubix_algorithm_apply (grip->rotations, held);
  rubix_algorithm_apply (moves, held);
  rubix_algorithm_apply (transferred, left);
  rubix_algorithm_apply (grip->rotations, left);
  g_assert_true (rubix_state_equal (held, left));
}

/* The lesson for an exercise begins with its stage, and finishing that is noticed in any grip. */
static void
assert_can_be_practiced (const RubixMethod *method, const RubixPuzzle *puzzle, guint stage,
                         GRand *random)
{
  const RubixCourse *course = method->course;
  g_autoptr (GArray) grips = rubix_grips_list (puzzle);
  g_autoptr (RubixState) state =
      rubix_method_make_exercise (method, puzzle, stage, 1, random, NULL);
  g_autoptr (RubixSolution) lesson =
      rubix_method_solve (method, &(RubixRequest){ state, .first_color = 1 }, NULL);

  g_assert_cmpuint (rubix_course_count_done (course, state), ==, stage);
  g_assert_cmpstr (rubix_solution_get_step (lesson, 0)->stage, ==, course->stages[stage]->name);
  for (guint i = 0; i == 0 || !rubix_solution_ends_stage (lesson, i - 1); i++)
    rubix_algorithm_apply (rubix_solution_get_step (lesson, i)->moves, state);
  rubix_algorithm_apply (
      g_array_index (grips, RubixGrip, g_rand_int_range (random, 0, (gint32) grips->len)).rotations,
      state);
  g_assert_cmpuint (rubix_course_count_done (course, state), >, stage);
}

static guint
count_colored (const RubixCourse *course, const RubixPuzzle *puzzle, guint stage)
{
  g_autoptr (RubixState) picture = rubix_course_draw_goal (course, puzzle, stage, 0);
  guint count = 0;

  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++)
    count += rubix_state_get_color (picture, i) != RUBIX_BLANK ? 1 : 0;
  return count;
}

static void
test_courses (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  g_auto (GStrv) names = rubix_method_list (puzzle);

  g_assert_true (g_strv_contains ((const char *const *) names, "beginner"));
  for (guint i = 0; names[i] != NULL; i++) {
    const RubixMethod *method = rubix_method_find (puzzle, names[i], NULL);

    for (guint stage = 0; method->course != NULL && method->course->stages[stage] != NULL;
         stage++) {
      g_assert_nonnull (method->course->stages[stage]->idea);
      g_assert_cmpuint (count_colored (method->course, puzzle, stage), >, 0);
      for (guint round = 0; round < (g_test_slow () ? 20U : 1U); round++)
        assert_can_be_practiced (method, puzzle, stage, random);
    }
  }
}

static void
test_goal_pictures (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  const RubixCourse *course = rubix_method_find (puzzle, "beginner", NULL)->course;

  g_assert_cmpuint (count_colored (course, puzzle, 0), ==, 6 + 4 * 2);
  g_assert_cmpuint (count_colored (course, puzzle, 3), ==, 6 + 8 * 2 + 4 * 3 + 4);
  g_assert_cmpuint (count_colored (course, puzzle, 6), ==, 54);
}

static char *
solve_with_own (const char *size, const char *method, const char *scramble, const char *name,
                const char *moves)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (size);
  g_autoptr (RubixState) state = test_apply (puzzle, scramble);
  g_autoptr (GHashTable) own = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (RubixSolution) lesson = NULL;

  g_hash_table_insert (own, (gpointer) name, (gpointer) moves);
  lesson = rubix_method_solve (rubix_method_find (puzzle, method, NULL),
                               &(RubixRequest){ state, .own_algorithms = own }, NULL);
  g_assert_cmpstr (rubix_solution_get_step (lesson, 0)->case_name, ==, name);
  return rubix_algorithm_to_text (rubix_solution_get_step (lesson, 0)->moves, puzzle);
}

static void
test_own_algorithms (void)
{
  const char *scramble = "z2 (R U R' U R U2 R')'";
  g_autofree char *own =
      solve_with_own ("2", "ortega", scramble, "ortega-oll-sune", "L U L' U L U2 L'");
  g_autofree char *wrong = solve_with_own ("2", "ortega", scramble, "ortega-oll-sune", "R U");
  g_autofree char *garbled =
      solve_with_own ("2", "ortega", scramble, "ortega-oll-sune", "no moves");
  g_autofree char *edges =
      solve_with_own ("3", "beginner", "z2 (M2 U M U2 M' U M2)'", "pll-ua", "M2 U M U2 M' U M2");

  g_assert_cmpstr (edges, ==, "M2 U M U2 M' U M2");
  g_assert_cmpstr (own, ==, "U2 L U L' U L U2 L'");
  g_assert_cmpstr (wrong, ==, "R U R' U R U2 R'");
  g_assert_cmpstr (garbled, ==, wrong);
}

static void
test_one_turn_from_solved (void)
{
  static const char *const names[] = { "2", "3", "4", "5", "megaminx" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i]);
    g_autoptr (RubixState) state = test_apply (puzzle, "U");
    g_autoptr (RubixSolution) lesson = test_lessons_solve (&(TestLessons){ "beginner" }, state, 0);

    g_assert_cmpuint (
        rubix_algorithm_count_turns (rubix_solution_get_moves (lesson), puzzle, G_MAXUINT), ==, 1);
  }
}

int
main (int argc, char **argv)
{
  static const char *const puzzles[] = { "2", "3", "4", "5", "pyraminx", "skewb", "megaminx" };

  test_init (&argc, &argv);
  test_add ("/course/masks", test_masks);
  test_add_law ("/course/transfer", law_transfer);
  test_add ("/course/goal-pictures", test_goal_pictures);
  test_add ("/course/one-turn-from-solved", test_one_turn_from_solved);
  test_add ("/course/own-algorithms", test_own_algorithms);
  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++) {
    g_autofree char *path = g_strconcat ("/course/practice/", puzzles[i], NULL);

    test_add_with_data (path, puzzles[i], test_courses);
  }
  return g_test_run ();
}
