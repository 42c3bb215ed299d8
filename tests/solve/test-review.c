#include "solve/lesson-checks.h"
#include "solve/review/review.h"

static RubixReview *
review (const char *scramble, const char *solution, const char *method, GError **error)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) start = test_apply (puzzle, scramble);
  g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, solution);

  return rubix_review_new (start, moves, method, error);
}

/* Reviews @solution from the state that it solves. */
static RubixReview *
review_backward (const char *solution, const char *method)
{
  g_autofree char *scramble = g_strdup_printf ("z2 (%s)'", solution);

  return review (scramble, solution, method, NULL);
}

/* As in "cross 3; f2l 7 f2l-1". */
static void
assert_stages (const RubixReview *found, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < found->stages->len; i++) {
    const RubixReviewedStage *stage = &g_array_index (found->stages, RubixReviewedStage, i);

    g_string_append_printf (text, "%s%s %u", i > 0 ? "; " : "", stage->stage->name, stage->n_turns);
    for (guint j = 0; j < stage->cases->len; j++)
      g_string_append_printf (text, " %s", ((const RubixCase *) stage->cases->pdata[j])->name);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

#define T_PERM "R U R' U' R' F R2 U' R' U' R U R' F'"

static void
test_cfop (void)
{
  g_autoptr (RubixReview) found =
      review_backward ("x F R' D2 y U R U' R' U r U R' U R U2 r' " T_PERM " U' z", NULL);

  assert_stages (found, "cross 3; f2l 4 f2l-1; oll 8 oll-7; pll 15 pll-t");
  g_assert_cmpstr (found->method, ==, "cfop");
  g_assert_true (found->is_solved && found->follows_method);
  g_assert_cmpuint (found->n_left_over, ==, 0);
}

static void
test_skips_and_unfinished (void)
{
  g_autoptr (RubixReview) skipped = review_backward (T_PERM, NULL);
  g_autoptr (RubixReview) unfinished =
      review ("z2 (F R' D2 U R U' R' " T_PERM ")'", "F R' D2 U R U' R' R U", "cfop", NULL);
  g_autoptr (RubixReview) empty = review ("R U F D L B R U F", "", NULL, NULL);

  assert_stages (skipped, "cross 0; f2l 0; oll 0; pll 14 pll-t");
  assert_stages (unfinished, "cross 3; f2l 4 f2l-1; oll 0");
  g_assert_cmpuint (unfinished->n_left_over, ==, 2);
  g_assert_false (unfinished->is_solved);
  assert_stages (empty, "");
}

static void
test_computer_solution (void)
{
  g_autoptr (RubixReview) found =
      review_backward ("D2 F' L2 B U2 R' D F2 L' U B2 D' R2 F L D2 B' U R F", "cfop");

  g_assert_true (found->is_solved);
  g_assert_false (found->follows_method);
}

static void
test_shortest_cross (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixReview) found = review_backward ("F F R R' L' D2 U R U' R' " T_PERM, "cfop");

  g_assert_cmpuint (found->color, ==, 0);
  g_assert_cmpuint (rubix_algorithm_count_turns (found->cross, puzzle, G_MAXUINT), ==, 3);
  g_assert_cmpuint (g_array_index (found->stages, RubixReviewedStage, 0).n_turns, ==, 6);
  g_assert_cmpuint (rubix_algorithm_count_turns (found->best_cross, puzzle, G_MAXUINT), <=, 3);
}

static guint
count_stage_turns (const RubixSolution *lesson, const RubixPuzzle *puzzle, const char *stage,
                   const char **case_name)
{
  guint n_turns = 0;

  for (guint i = 0; i < rubix_solution_count_steps (lesson); i++) {
    const RubixStep *step = rubix_solution_get_step (lesson, i);

    if (!g_str_equal (step->stage, stage))
      continue;
    n_turns += rubix_algorithm_count_turns (step->moves, puzzle, G_MAXUINT);
    *case_name = step->case_name != NULL ? step->case_name : *case_name;
  }
  return n_turns;
}

/* A lesson, reviewed, gives back its method, color, stages and last-layer cases. */
static void
test_own_lessons (gconstpointer method)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (guint i = 0; i < (g_test_slow () ? 500U : 18U); i++) {
    g_autoptr (RubixState) start = test_random_state (puzzle, random);
    g_autoptr (RubixSolution) lesson = test_lessons_solve (&(TestLessons){ method }, start, i % 6);
    g_autoptr (RubixReview) found =
        rubix_review_new (start, rubix_solution_get_moves (lesson), NULL, NULL);

    g_assert_cmpstr (found->method, ==, method);
    g_assert_cmpuint (found->color, ==, i % 6);
    g_assert_cmpuint (found->stages->len, ==, 4);
    for (guint j = 0; j < 4; j++) {
      const RubixReviewedStage *stage = &g_array_index (found->stages, RubixReviewedStage, j);
      const char *name = NULL;

      g_assert_cmpuint (stage->n_turns, ==,
                        count_stage_turns (lesson, puzzle, stage->stage->name, &name));
      if (j >= 2 && name != NULL)
        g_assert_cmpstr (((const RubixCase *) stage->cases->pdata[0])->name, ==, name);
    }
  }
}

static void
test_refusals (void)
{
  g_autoptr (RubixPuzzle) other = test_open ("4");
  g_autoptr (RubixState) start = rubix_state_new_solved (other);
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (rubix_review_new (start, moves, NULL, &error));
  test_assert_refusal (&error, "method", "3×3×3");
  g_assert_null (review ("R", "R'", "beginner", &error));
  test_assert_refusal (&error, "method", "beginner");
  g_assert_null (review ("R", "(R U)1001", NULL, &error));
  test_assert_refusal (&error, "limit", "2000");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/review/cfop", test_cfop);
  test_add ("/review/skips-and-unfinished", test_skips_and_unfinished);
  test_add ("/review/computer-solution", test_computer_solution);
  test_add ("/review/shortest-cross", test_shortest_cross);
  test_add_with_data ("/review/own-cfop", "cfop", test_own_lessons);
  test_add_with_data ("/review/own-roux", "roux", test_own_lessons);
  test_add ("/review/refusals", test_refusals);
  return g_test_run ();
}
