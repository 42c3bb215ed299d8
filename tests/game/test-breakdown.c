#include "game/timing/breakdown.h"
#include "solve/registry.h"
#include "support.h"

#define T_PERM "R U R' U' R' F R2 U' R' U' R U R' F'"
#define SUNE "R U R' U R U2 R'"
#define STEP 100

/* Takes the puzzle to where @solution solves it. */
static char *
invert (const RubixPuzzle *puzzle, const char *solution)
{
  g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, solution);

  rubix_algorithm_invert (moves);
  return rubix_algorithm_to_text (moves, puzzle);
}

static RubixTimedSolve *
new_solve (const char *scramble, const char *moves, guint32 time)
{
  RubixTimedSolve *solve = rubix_timed_solve_new ((RubixTiming){ time }, 0, scramble, NULL);

  solve->moves = g_strdup (moves);
  return solve;
}

/* As the timer keeps it, with a move every STEP milliseconds. */
static RubixTimedSolve *
record (const RubixPuzzle *puzzle, const char *scramble, const RubixAlgorithm *moves)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    rubix_move_print (rubix_algorithm_get_move (moves, i), puzzle, text);
    g_string_append_printf (text, "@%u ", STEP * (i + 1));
  }
  return new_solve (scramble, text->str, STEP * rubix_algorithm_get_length (moves));
}

/* "title time turns pauses|…", after checking what holds for every breakdown. */
static char *
summarize (const RubixPuzzle *puzzle, const RubixTimedSolve *solve)
{
  g_autoptr (RubixBreakdown) breakdown = rubix_breakdown_new (puzzle, solve);
  GString *text = g_string_new (NULL);
  guint total = 0, next = 0;

  for (guint i = 0; i < breakdown->stages->len; i++) {
    const RubixSolveStage *stage = &g_array_index (breakdown->stages, RubixSolveStage, i);

    g_assert_cmpuint (stage->first_move, ==, next);
    g_assert_cmpuint (stage->pauses, <=, stage->time);
    next += stage->n_moves;
    total += stage->time;
    g_string_append_printf (text, "%s %u %u %u|", stage->title, stage->time, stage->n_turns,
                            stage->pauses);
  }
  g_assert_cmpuint (total, ==, breakdown->stages->len > 0 ? solve->timing.time : 0);
  g_assert_cmpint (breakdown->has_moves, ==, next > 0);
  return g_string_free (text, FALSE);
}

static void
assert_stages (const char *name, const RubixTimedSolve *solve, const char *expected)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autofree char *summary = summarize (puzzle, solve);

  g_assert_cmpstr (summary, ==, expected);
}

static RubixTimedSolve *
record_text (const char *name, const char *solution)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, solution);
  g_autofree char *scramble = invert (puzzle, solution);

  return record (puzzle, scramble, moves);
}

static void
law_moves_read_back (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (RubixAlgorithm) moves = test_random_algorithm (puzzle, 150, random);
  g_autofree char *scramble = rubix_algorithm_to_text (moves, puzzle);
  g_autoptr (RubixTimedSolve) solve = NULL;
  g_autoptr (RubixTimedMoves) timed = NULL;
  g_autoptr (GError) error = NULL;

  if (rubix_algorithm_get_length (moves) == 0)
    return;
  rubix_algorithm_invert (moves);
  solve = record (puzzle, scramble, moves);
  timed = rubix_timed_moves_read (solve, puzzle, &error);
  g_assert_no_error (error);
  g_assert_true (timed->ends_solved);
  g_assert_cmpuint (timed->times->len, ==, rubix_algorithm_get_length (moves));
  for (guint i = 0; i < timed->times->len; i++) {
    g_assert_cmpuint (g_array_index (timed->times, guint32, i), ==, (guint32) (STEP * (i + 1)));
    g_assert_true (
        rubix_puzzle_is_undone_by (puzzle, rubix_move_invert (rubix_algorithm_get_move (moves, i)),
                                   rubix_algorithm_get_move (timed->moves, i)));
  }
  g_free (summarize (puzzle, solve));
}

static void
test_other_timers (void)
{
  static const struct {
    const char *puzzle, *scramble, *moves;
    guint n_moves;
  } rows[] = {
    { "3", " R U M", "y@0 y'@0 2-2Lw'@0 U'@700 R'@1500", 5 },
    { "3", "R2\nU", "U'@-3\tR@90 R@80\n", 3 },
    { "3", "1. R U\n2. F D", "U'@0 R'@10", 2 },
    { "3", "1) R Uw\n2) F D", "Uw'@0 R'@10", 2 },
    { "clock", "UR1+ y2 ALL2- UR DL", "ALL2+@0 y2@5 UR1-@9", 3 },
    { "megaminx", "R++ D--\nU", "U'@0 D++@1 R--@2", 3 },
    { "megaminx", "FR", "DR'@0", 1 },
    { "pyraminx", "U l", "[u]@0 [u']@0 l'@0 U'@5", 4 },
    { "skewb", "UL UR", "r'@0 l'@5", 2 },
    { "square-1", " (1,0)/ (-3,0)/", "/'@0 (3,0)@1 /@2 (-1,0)@3", 4 },
    /* A slice that was blocked, and each rotation that y2 stands for. */
    { "square-1", "/ (-1,0)", "/@0 (1,0)@1 /@2", 2 },
    { "square-1", "/ (3,0)/ (1,0)", "y2@0 (0,-1)@0 /@1 (0,-3)@2 /@3", 4 },
    { "square-1", "/ (3,0)/ (1,0)", "y'2@0 (-1,0)@0 /@1 (0,-3)@2 /@3", 4 },
    { "square-1", "/ (3,0)/ (1,0)", "(-1,0)@0 y2@1 y2@1 /@2 (-3,0)@2 /@3", 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i].puzzle);
    g_autoptr (RubixTimedSolve) solve = new_solve (rows[i].scramble, rows[i].moves, 2000);
    g_autoptr (RubixTimedMoves) timed = rubix_timed_moves_read (solve, puzzle, NULL);

    g_test_message ("%s", rows[i].moves);
    g_assert_true (timed != NULL && timed->ends_solved);
    g_assert_cmpuint (timed->times->len, ==, rows[i].n_moves);
    g_free (summarize (puzzle, solve));
  }
}

static void
test_refusals (void)
{
  static const char *const rows[][5] = {
    { "3", "", "R@0", "input", "no scramble" },
    { "3", "R Q", "R@0", "notation", "scramble of this solve cannot be read" },
    { "square-1", "(-1,0)/", "/@0", "blocked", "scramble of this solve cannot be read" },
    { "square-1", "/ (-1,0)", "/@0", "blocked", "“/@0” is blocked" },
    { "3", "R", NULL, "input", "No moves" },
    { "3", "R", " ", "input", "No moves" },
    { "3", "R", "U@1 R", "notation", "“R”" },
    { "3", "R", "@5", "notation", "“@5”" },
    { "3", "R", "R@soon", "notation", "“R@soon”" },
    { "3", "R", "R@99999999999", "notation", "“R@9" },
    { "3", "R", "(RU)9@5", "notation", "“(RU)9@5”" },
    { "clock", "UR1+", "mUR-1@5", "notation", "not a move of the Clock" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i][0]);
    g_autoptr (RubixTimedSolve) solve = new_solve (rows[i][1], rows[i][2], 2000);
    g_autoptr (GError) error = NULL;

    g_assert_null (rubix_timed_moves_read (solve, puzzle, &error));
    test_assert_refusal (&error, rows[i][3], rows[i][4]);
    assert_stages (rows[i][0], solve, "");
  }
}

static void
test_phases (void)
{
  g_autoptr (RubixTimedSolve) solve = new_solve ("R", "nonsense", 14000);

  solve->splits = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_array_append_vals (solve->splits, (guint32[]){ 2000, 8500, 8500 }, 3);
  assert_stages ("3", solve, "Phase 1 2000 0 0|Phase 2 6500 0 0|Phase 3 0 0 0|Phase 4 5500 0 0|");
  solve->timing.time = 5000;
  assert_stages ("3", solve, "Phase 1 2000 0 0|Phase 2 3000 0 0|Phase 3 0 0 0|Phase 4 0 0 0|");
}

static void
test_times_and_pauses (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autofree char *scramble = invert (puzzle, "y L B D F R y' R U R' " SUNE);
  g_autoptr (RubixTimedSolve) solve =
      new_solve (scramble,
                 "y@0 L@0 B@100 D@200 F@300 R@500 y'@900 R@1300 U@1400 R'@1500 "
                 "R@3500 U@3600 R'@3700 U@3800 R@3900 U@4401 U@4500 R'@4600",
                 4650);

  assert_stages ("3", solve,
                 "The cross 500 5 0|First two layers (F2L) 1000 3 800|"
                 "Orient the last layer (OLL) 3150 8 2501|Permute the last layer (PLL) 0 0 0|");
  solve->timing.time = 1400;
  assert_stages ("3", solve,
                 "The cross 500 5 0|First two layers (F2L) 900 3 800|"
                 "Orient the last layer (OLL) 0 8 0|Permute the last layer (PLL) 0 0 0|");
  *strstr (solve->moves, " U@3800") = '\0';
  solve->timing = (RubixTiming){ 9000, RUBIX_PENALTY_DNF };
  assert_stages ("3", solve,
                 "The cross 500 5 0|First two layers (F2L) 1000 3 800|"
                 "Orient the last layer (OLL) (not finished) 7500 3 2000|");
}

static void
test_one_stage (void)
{
  g_autoptr (RubixTimedSolve) computed = record_text ("3", "R U2 F' L2 D B' R2 U' F2 D2 L B2 U R");
  g_autoptr (RubixTimedSolve) trained = record_text ("3", T_PERM);
  g_autoptr (RubixTimedSolve) tips_last = record_text ("pyraminx", "R U L' B R' L U B' u l");
  g_autoptr (RubixTimedSolve) untaught = record_text ("square-1", "(1,0) / (3,0) /");
  g_autoptr (RubixTimedSolve) undone =
      record_text ("megaminx", "R++ D++ R-- D++ U R++ D-- R++ D++ R-- D-- U'");

  trained->case_name = g_strdup ("pll-t");
  assert_stages ("3", computed, "The whole solve 1400 14 0|");
  assert_stages ("3", trained, "T perm 1400 14 0|");
  assert_stages ("pyraminx", tips_last, "The whole solve 1000 10 0|");
  assert_stages ("megaminx", undone, "The whole solve 1200 12 0|");
  assert_stages ("square-1", untaught, "The whole solve 400 4 0|");
}

static void
test_stages_done_together (void)
{
  g_autoptr (RubixTimedSolve) solve = record_text ("2", "F R' " SUNE);

  assert_stages ("2", solve,
                 "The first layer 200 2 0|"
                 "Orient the last corners + Place the last corners 700 7 0|");
}

/* A lesson's own steps say where its stages end, though one may be reached sooner in passing. */
static void
test_lessons (gconstpointer data)
{
  g_auto (GStrv) words = g_strsplit (data, " ", 2);
  g_autoptr (RubixPuzzle) puzzle = test_open (words[0]);
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (RubixAlgorithm) mixing = test_random_algorithm (puzzle, 200, random);
  g_autofree char *scramble = rubix_algorithm_to_text (mixing, puzzle);
  g_autoptr (RubixState) start = test_apply (puzzle, scramble);
  const RubixMethod *method = rubix_method_find (puzzle, words[1], NULL);
  g_autoptr (RubixSolution) lesson =
      rubix_method_run (method, &(RubixRequest){ start, .first_color = 2 }, NULL);
  g_autoptr (RubixTimedSolve) solve = record (puzzle, scramble, rubix_solution_get_moves (lesson));
  g_autoptr (RubixBreakdown) breakdown = rubix_breakdown_new (puzzle, solve);

  g_assert_cmpuint (breakdown->stages->len, >=, 3);
  for (guint i = 0; i < breakdown->stages->len; i++) {
    const RubixSolveStage *stage = &g_array_index (breakdown->stages, RubixSolveStage, i);
    const RubixStep *step = rubix_solution_get_step (
        lesson, rubix_solution_find_step (lesson, stage->first_move + stage->n_moves - 1));

    if (stage->n_moves > 0)
      test_assert_says (g_strdup (stage->title), step->stage_title);
  }
  g_free (summarize (puzzle, solve));
}

int
main (int argc, char **argv)
{
  static const char *const lessons[] = {
    "3 cfop",     "3 roux",         "2 beginner",        "2 ortega",          "4 beginner",
    "5 beginner", "skewb beginner", "pyraminx beginner", "megaminx beginner",
  };

  test_init (&argc, &argv);
  test_add_universal_law ("/breakdown/moves-read-back", law_moves_read_back);
  test_add ("/breakdown/other-timers", test_other_timers);
  test_add ("/breakdown/refusals", test_refusals);
  test_add ("/breakdown/phases", test_phases);
  test_add ("/breakdown/times-and-pauses", test_times_and_pauses);
  test_add ("/breakdown/one-stage", test_one_stage);
  test_add ("/breakdown/stages-done-together", test_stages_done_together);
  for (guint i = 0; i < G_N_ELEMENTS (lessons); i++) {
    g_autofree char *path = g_strconcat ("/breakdown/lessons/", lessons[i], NULL);

    test_add_with_data (g_strdelimit (path, " ", '-'), lessons[i], test_lessons);
  }
  return g_test_run ();
}
