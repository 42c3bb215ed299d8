/* CFOP and Roux. The goals are checked on the stickers, without the lessons' masks. */

#include "engine/shapes/cuboid/cuboid.h"
#include "solve/lesson-checks.h"
#include "solve/lessons/speed/cases.h"
#include "solve/registry.h"
#include "solve/solve.h"
#include "theory/grips.h"

#define N_STAGES 4
#define BOTTOM RUBIX_CUBOID_D

/* Each group of stickers must have one color. A sticker is a face and a number from 1 to 9, in
 * reading order on the net. */
typedef struct {
  const char *name;
  const char *goals[N_STAGES];
  guint most_mean;
  TestStage checks[N_STAGES + 1];
} Method;

static TestGoal has_cross, has_two_layers, has_top_face, has_block, has_blocks, has_corners,
    is_solved;

static const Method cfop = {
  "cfop",
  { "D24568 F58 R58 B58 L58", "D123456789 F456789 R456789 B456789 L456789", "U123456789",
    "F1235 R1235 B1235 L1235" },
  60,
  { { "cross", has_cross },
    { "f2l", has_two_layers },
    { "oll", has_top_face },
    { "pll", is_solved } },
};

static const Method roux = {
  "roux",
  { "L456789 D147 F47 B69", "R456789 D134679 F4679 B4679", "U1379 F13 R13 B13 L13",
    "U123456789 D2458 F124578 B124578 R125 L125" },
  48,
  { { "first-block", has_block },
    { "second-block", has_blocks },
    { "cmll", has_corners },
    { "lse", is_solved } },
};

static const char *const top_turns[] = { "", "U", "U2", "U'" };

static guint
get_color (const RubixState *state, char face, char number)
{
  return rubix_state_get_color (state, 9 * rubix_cuboid_find_face (face) + (guint) (number - '1'));
}

static gboolean
shows (const RubixState *state, const char *goal)
{
  g_auto (GStrv) groups = g_strsplit (goal, " ", 0);

  for (char **group = groups; *group != NULL; group++)
    for (const char *number = *group + 2; *number != '\0'; number++)
      if (get_color (state, **group, *number) != get_color (state, **group, number[-1]))
        return FALSE;
  return TRUE;
}

static guint
count_done (const Method *method, const RubixState *state)
{
  guint n = 0;

  while (n < N_STAGES && shows (state, method->goals[n]))
    n++;
  return n;
}

/* Whether @state has @n stages behind it in some grip that has @color at the bottom. */
static gboolean
has_done (const Method *method, guint n, const RubixState *state, guint color)
{
  g_autoptr (GPtrArray) grips = rubix_grips_hold (state);

  for (guint i = 0; i < grips->len; i++)
    if (get_color (grips->pdata[i], 'D', '4') == color && count_done (method, grips->pdata[i]) >= n)
      return TRUE;
  return FALSE;
}

#define DEFINE_GOAL(name, method, n)                          \
  static gboolean name (const RubixState *state, guint color) \
  {                                                           \
    return has_done (&(method), n, state, color);             \
  }

DEFINE_GOAL (has_cross, cfop, 1)
DEFINE_GOAL (has_two_layers, cfop, 2)
DEFINE_GOAL (has_top_face, cfop, 3)
DEFINE_GOAL (is_solved, cfop, 4)
DEFINE_GOAL (has_block, roux, 1)
DEFINE_GOAL (has_blocks, roux, 2)
DEFINE_GOAL (has_corners, roux, 3)

static guint
find_stage (const Method *method, const RubixStep *step)
{
  guint stage = 0;

  while (stage < N_STAGES && !g_str_equal (method->checks[stage].name, step->stage))
    stage++;
  g_assert_cmpuint (stage, <, N_STAGES);
  return stage;
}

static guint
count_turns (const RubixAlgorithm *moves)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3x3x3");

  return rubix_algorithm_count_turns (moves, puzzle, G_MAXUINT);
}

static guint
measure (const RubixSolution *solution)
{
  return count_turns (rubix_solution_get_moves (solution));
}

/* The first step of @stage that turns a layer, or NULL. */
static const RubixStep *
find_step (const RubixSolution *solution, const char *stage)
{
  for (guint i = 0; i < rubix_solution_count_steps (solution); i++) {
    const RubixStep *step = rubix_solution_get_step (solution, i);

    if (g_str_equal (step->stage, stage) && count_turns (step->moves) > 0)
      return step;
  }
  return NULL;
}

static void
check_step (const RubixStep *step, const RubixState *state)
{
  const gboolean has_case = strstr ("f2l oll cmll", step->stage) != NULL ||
                            (g_str_equal (step->stage, "pll") && count_turns (step->moves) > 1);

  g_assert_null (strchr (step->title, '{'));
  g_assert_null (strchr (step->explanation, '{'));
  if (count_turns (step->moves) == 0)
    return;
  g_assert_nonnull (strchr (step->explanation, '\n'));
  g_assert_nonnull (step->marks);
  g_assert_cmpint (step->case_name != NULL, ==, has_case);
  if (has_case)
    g_assert_true (g_str_has_prefix (step->case_name, step->stage));
}

/* A step is in the first stage that is not done, and its stage ends at the goal. */
static void
check_lesson (const Method *method, const RubixRequest *request, const RubixSolution *solution)
{
  g_autoptr (RubixState) state = rubix_state_copy (request->state);

  for (guint i = 0; i < rubix_solution_count_steps (solution); i++) {
    const RubixStep *step = rubix_solution_get_step (solution, i);
    const guint stage = find_stage (method, step);

    check_step (step, state);
    if (count_turns (step->moves) > 0 && stage > 0)
      g_assert_cmpuint (count_done (method, state), ==, stage);
    rubix_algorithm_apply (step->moves, state);
    if (!rubix_solution_ends_stage (solution, i))
      continue;
    g_assert_cmpuint (count_done (method, state), >, stage);
    if (request->first_color != RUBIX_NONE)
      g_assert_cmpuint (get_color (state, 'D', '4'), ==, request->first_color);
  }
  g_assert_true (rubix_state_is_solved (state));
}

static const RubixMethod *
find_method (const Method *method)
{
  return rubix_method_get_info (method->name)->methods[0];
}

static RubixSolution *
solve (const Method *method, const RubixRequest *request)
{
  g_autoptr (GError) error = NULL;
  RubixSolution *solution = rubix_method_solve (find_method (method), request, &error);

  g_assert_no_error (error);
  check_lesson (method, request, solution);
  return solution;
}

static RubixSolution *
solve_on (const Method *method, const RubixState *state, guint color)
{
  return solve (method, &(RubixRequest){ state, .first_color = color });
}

static RubixState *
make_state (guint seed)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3x3x3");
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  return test_random_state (puzzle, random);
}

static void
test_means (gconstpointer data)
{
  const Method *method = data;
  const guint n = g_test_slow () ? 2000 : 40;
  guint fixed = 0, best = 0;

  for (guint i = 0; i < n; i++) {
    g_autoptr (RubixState) state = make_state (i);
    g_autoptr (RubixSolution) on_one = solve_on (method, state, i % RUBIX_CUBOID_N_FACES);
    g_autoptr (RubixSolution) on_any = solve_on (method, state, RUBIX_NONE);

    fixed += measure (on_one);
    best += measure (on_any);
  }
  g_test_message ("%.2f turns on one color, and %.2f on the best", (double) fixed / n,
                  (double) best / n);
  g_assert_cmpfloat ((double) fixed / n, <=, method->most_mean);
  g_assert_cmpfloat ((double) best / n, <=, method->most_mean);
}

static void
test_repeatable (gconstpointer data)
{
  g_autoptr (RubixState) state = make_state (1);
  g_autoptr (RubixSolution) first = solve_on (data, state, RUBIX_NONE);
  g_autoptr (RubixSolution) timed =
      solve (data, &(RubixRequest){ state, .time_ms = 50, .first_color = RUBIX_NONE });
  g_autoptr (RubixSolution) second = solve_on (data, state, RUBIX_NONE);

  g_assert_true (
      rubix_algorithm_equal (rubix_solution_get_moves (first), rubix_solution_get_moves (second)));
}

/* Where the edges of the cross are, with five bits for each: a face, and one of its four edges. */
static guint
read_cross (const RubixState *state, const guint8 *colors)
{
  static const char *const edges[] = { "U2B2", "U4L2", "U6R2", "U8F2", "D2F8", "D4L8",
                                       "D6R8", "D8B8", "F4L6", "F6R4", "B4R6", "B6L4" };
  guint index = 0;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (edges); i++) {
    const char *own = &edges[i / 2][i % 2 ? 2 : 0], *other = &edges[i / 2][i % 2 ? 0 : 2];

    for (guint arm = 0; arm < 4 && get_color (state, own[0], own[1]) == colors[4]; arm++)
      index |= get_color (state, other[0], other[1]) == colors[arm] ? i << 5 * arm : 0;
  }
  return index;
}

static guint
read_bottom_cross (const RubixState *state)
{
  guint8 colors[5];

  for (guint i = 0; i < sizeof colors; i++)
    colors[i] = (guint8) get_color (state, "FRBLD"[i], '5');
  return read_cross (state, colors);
}

/* The length of every shortest cross, plus one, by a breadth-first search. */
static guint8 *
measure_crosses (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3x3x3");
  g_autoptr (RubixState) solved = rubix_state_new_solved (puzzle);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint));
  guint8 *lengths = g_malloc0 (1 << 20);
  guint8 images[RUBIX_CUBOID_N_FACES][32] = { { 0 } };

  /* A walk at random sees what each turn does to an edge in each place. */
  g_array_append_vals (queue, &(guint){ read_bottom_cross (solved) }, 1);
  for (guint i = 0; i < 5000; i++) {
    const guint face = (guint) g_rand_int_range (random, 0, RUBIX_CUBOID_N_FACES);
    const guint before = read_bottom_cross (solved);

    rubix_state_turn (solved, rubix_cuboid_face_turn (puzzle, face, 1));
    images[face][before & 31] = read_bottom_cross (solved) & 31;
  }
  lengths[g_array_index (queue, guint, 0)] = 1;
  for (guint i = 0; i < queue->len; i++)
    for (guint face = 0; face < RUBIX_CUBOID_N_FACES; face++)
      for (guint quarters = 1, from = g_array_index (queue, guint, i), to = from; quarters < 4;
           quarters++) {
        const guint8 *image = images[face];

        to = (guint) (image[to & 31] | image[to >> 5 & 31] << 5 | image[to >> 10 & 31] << 10 |
                      image[to >> 15] << 15);
        if (lengths[to] == 0) {
          lengths[to] = lengths[from] + 1;
          g_array_append_val (queue, to);
        }
      }
  g_assert_cmpuint (queue->len, ==, 190080);
  return lengths;
}

static guint
measure_cross (const RubixState *state, guint color)
{
  g_autoptr (RubixSolution) solution = solve_on (&cfop, state, color);
  const RubixStep *step = find_step (solution, "cross");

  return step != NULL ? count_turns (step->moves) : 0;
}

static void
test_shortest_cross (void)
{
  g_autofree guint8 *lengths = measure_crosses ();

  for (guint seed = 0; seed < (g_test_slow () ? 500 : 8); seed++) {
    g_autoptr (RubixState) state = make_state (seed);
    g_autoptr (GPtrArray) grips = rubix_grips_hold (state);
    guint by_color[RUBIX_CUBOID_N_FACES] = { 0 }, least = G_MAXUINT;

    for (guint i = 0; i < grips->len; i++)
      by_color[get_color (grips->pdata[i], 'D', '5')] =
          lengths[read_bottom_cross (grips->pdata[i])] - 1U;
    for (guint color = 0; color < RUBIX_CUBOID_N_FACES; color++) {
      g_assert_cmpuint (measure_cross (state, color), ==, by_color[color]);
      least = MIN (least, by_color[color]);
    }
    g_assert_cmpuint (measure_cross (state, RUBIX_NONE), ==, least);
  }
}

typedef struct {
  const Method *method;
  const char *stage;
  const RubixCase *cases;
  guint n_cases;
  const char *angles[4]; /* what else may differ: the slot, or the middle slice */
} Set;

static const Set sets[] = {
  { &cfop, "f2l", rubix_f2l_cases, 41, { "", "y", "y2", "y'" } },
  { &cfop, "oll", rubix_oll_cases, 57, { "" } },
  { &cfop, "pll", rubix_pll_cases, 21, { "" } },
  { &roux, "cmll", rubix_cmll_cases, 42, { "", "M" } },
};

/* The state that @before, @moves and @after solve, and then @angle made on it. */
static RubixState *
make_case (const char *before, const char *moves, const char *after, const char *angle)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3x3x3");
  g_autofree char *text = g_strdup_printf ("(%s %s %s)' %s", before, moves, after, angle);

  return test_apply (puzzle, text);
}

static void
check_case (const Set *set, const RubixCase *row, const RubixState *state)
{
  g_autoptr (RubixSolution) solution = solve_on (set->method, state, BOTTOM);
  const RubixStep *step = find_step (solution, set->stage);

  g_assert_cmpstr (rubix_solution_get_step (solution, 0)->stage, ==, set->stage);
  g_assert_cmpstr (step->case_name, ==, row->name);
  g_assert_nonnull (strstr (step->title, row->title));
}

/* A row that is named from every angle is no other row's case, so the count shows that none is
 * missing. */
static void
test_cases (gconstpointer data)
{
  const Set *set = data;
  guint n = 0;

  for (const RubixCase *row = set->cases; row->moves != NULL; row++, n++)
    for (guint i = 0; i < G_N_ELEMENTS (set->angles) && set->angles[i] != NULL; i++)
      for (guint j = 0; j < 16; j++) {
        g_autoptr (RubixState) state = NULL;

        /* Only in PLL does the turn after the moves make much of a difference. */
        if (j / 4 != (n + j) % 4 && set->cases != rubix_pll_cases && !g_test_slow ())
          continue;
        state = make_case (top_turns[j % 4], row->moves, top_turns[j / 4], set->angles[i]);
        check_case (set, row, state);
      }
  g_assert_cmpuint (n, ==, set->n_cases);
}

static void
test_cues_differ (gconstpointer data)
{
  const Set *set = data;
  g_autoptr (GHashTable) cues = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const RubixCase *row = set->cases; row->moves != NULL; row++) {
    g_autoptr (RubixState) state = make_case ("", row->moves, "", "");
    g_autoptr (RubixSolution) solution = solve_on (set->method, state, BOTTOM);
    const char *words = find_step (solution, set->stage)->explanation;

    g_assert_true (g_hash_table_add (cues, g_strndup (words, strcspn (words, "\n"))));
  }
}

/* Each pair takes one step, with few regrips, and none turns the back. */
static void
test_pairs (void)
{
  guint n_regrips = 0;
  const guint n = g_test_slow () ? 1000 : 30;

  for (guint seed = 0; seed < n; seed++) {
    g_autoptr (RubixState) state = make_state (seed);
    g_autoptr (RubixSolution) solution = solve_on (&cfop, state, BOTTOM);
    guint n_pairs = 0;

    for (guint i = 0; i < rubix_solution_count_steps (solution); i++) {
      const RubixStep *step = rubix_solution_get_step (solution, i);
      g_autofree char *text = rubix_algorithm_to_text (step->moves, rubix_state_get_puzzle (state));

      if (!g_str_equal (step->stage, "f2l"))
        continue;
      n_pairs += step->case_name != NULL;
      n_regrips += step->case_name == NULL;
      g_assert_null (strpbrk (text, step->case_name != NULL ? "BDSExyz" : "UDRLFBxz"));
    }
    g_assert_cmpuint (n_pairs, <=, 4);
  }
  g_assert_cmpuint (n_regrips, <=, 3 * n / 2);
}

/* What all lessons must do, such as to light the pieces that they name. */
static void
test_words (gconstpointer data)
{
  const Method *method = data;
  /* A square that a scramble happens to leave may be two rotations away. */
  g_auto (TestLessons) lessons = { method->name, method->checks, method == &roux };

  test_lessons_measure (&lessons, "3x3x3", g_test_slow () ? 1000 : 30);
  g_assert_cmpuint (lessons.n_named_pieces / lessons.n_lessons, >=, 10);
}

/* Each hint is the first step of a new lesson, for a cube that is held in any way. */
static void
test_resuming (gconstpointer data)
{
  const Method *method = data;

  for (guint seed = 0; seed < (g_test_slow () ? 300 : 8); seed++) {
    g_autoptr (RubixState) state = make_state (seed);
    guint n_steps = 0, stage = 0;

    for (; !rubix_state_is_solved (state); n_steps++) {
      g_autoptr (GPtrArray) grips = rubix_grips_hold (state);
      const RubixState *held = grips->pdata[(seed + 7 * n_steps) % grips->len];
      g_autoptr (RubixSolution) solution = solve_on (method, held, seed % 2 ? RUBIX_NONE : BOTTOM);
      const RubixStep *first = rubix_solution_get_step (solution, 0);
      const RubixStep *step = find_step (solution, first->stage);

      g_assert_cmpuint (n_steps, <, 12);
      g_assert_cmpuint (find_stage (method, step), >=, stage);
      stage = find_stage (method, step);
      rubix_state_free (state);
      state = rubix_state_copy (held);
      rubix_algorithm_seek (rubix_solution_get_moves (solution), state, 0,
                            step->start + rubix_algorithm_get_length (step->moves));
    }
  }
}

static void
test_nearly_solved (void)
{
  static const struct {
    const Method *method;
    const char *scramble, *solution;
  } rows[] = {
    { &cfop, "", "" },
    { &cfop, "x y", "" },
    { &cfop, "U", "U'" },
    { &cfop, "R", "R'" },
    { &cfop, "R U R'", "R U' R'" },
    { &roux, "z", "" },
    { &roux, "M", "M'" },
    { &roux, "U M2", "M2 U'" },
    { &roux, "R U", "U' R'" },
    { &roux, "M' U M", "M' U' M" },
  };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3x3x3");

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixState) state = test_apply (puzzle, rows[i].scramble);
    g_autoptr (RubixSolution) solution = solve_on (rows[i].method, state, BOTTOM);
    g_autofree char *text = rubix_algorithm_to_text (rubix_solution_get_moves (solution), puzzle);

    g_assert_cmpstr (text, ==, rows[i].solution);
  }
}

/* Each row has a case, the learner's moves for it, and what the lesson must turn. */
static void
test_own_algorithms (void)
{
  static const struct {
    guint set, number;
    const char *angle, *own, *used;
  } rows[] = {
    { 0, 1, "", "R' F R F'", "R' F R F'" },
    { 0, 1, "y2", "R' F R F'", "R' F R F'" },
    { 0, 1, "x y", "R' F R F'", "R' F R F'" },
    { 0, 1, "", "R U2 R'", "R U2 R'" },
    { 0, 4, "", "R", "R U R'" },
    { 1, 27, "", "L U L' U L U2 L'", "L U L' U L U2 L'" },
    { 1, 27, "", "F R U R' U' F'", "R U R' U R U2 R'" },
    { 1, 27, "", "not moves", "R U R' U R U2 R'" },
    { 2, 17, "U", "R U' R U R U R U' R' U' R2", "R U' R U R U R U' R' U' R2" },
    { 3, 25, "M", "Rw U R' U R U2 Rw'", "Rw U R' U R U2 Rw'" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    const Set *set = &sets[rows[i].set];
    const RubixCase *row = &set->cases[rows[i].number - 1];
    g_autoptr (RubixState) state = make_case ("", row->moves, "", rows[i].angle);
    g_autoptr (GHashTable) own = g_hash_table_new (g_str_hash, g_str_equal);
    g_autoptr (RubixSolution) solution = NULL;
    const RubixStep *step;

    g_hash_table_insert (own, (gpointer) row->name, (gpointer) rows[i].own);
    solution =
        solve (set->method, &(RubixRequest){ state, .first_color = BOTTOM, .own_algorithms = own });
    step = find_step (solution, set->stage);
    g_assert_cmpstr (step->case_name, ==, row->name);
    test_assert_says (rubix_algorithm_to_text (step->moves, rubix_state_get_puzzle (state)),
                      rows[i].used);
    g_assert_nonnull (strstr (step->explanation, rows[i].used));
  }
}

/* Long algorithms of the learner's for every pair, so that they meet lifts and unfilled slots. */
static void
test_own_pairs (void)
{
  g_autoptr (GHashTable) own = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  for (const RubixCase *row = rubix_f2l_cases; row->moves != NULL; row++)
    g_hash_table_insert (own, (gpointer) row->name, g_strconcat (row->moves, " D U D'", NULL));
  for (guint seed = 0; seed < 10; seed++) {
    g_autoptr (RubixState) state = make_state (seed);
    g_autoptr (RubixSolution) solution =
        solve (&cfop, &(RubixRequest){ state, .own_algorithms = own });

    for (guint i = 0; i < rubix_solution_count_steps (solution); i++) {
      const RubixStep *step = rubix_solution_get_step (solution, i);

      if (g_str_equal (step->stage, "f2l") && step->case_name != NULL)
        test_assert_says (rubix_algorithm_to_text (step->moves, rubix_state_get_puzzle (state)),
                          "D U D'");
    }
  }
}

static void
test_time (gconstpointer data)
{
  for (guint seed = 0; seed < 4; seed++) {
    g_autoptr (RubixState) state = make_state (seed);
    const guint color = seed % 2 ? RUBIX_NONE : BOTTOM;
    g_autoptr (RubixSolution) usual = solve_on (data, state, color);
    g_autoptr (RubixSolution) timed =
        solve (data, &(RubixRequest){ state, .time_ms = 1 + 50 * seed, .first_color = color });

    g_assert_cmpuint (measure (timed), <=, measure (usual));
  }
}

/* The time is never used up, since the search stops at the length. */
static void
test_length (gconstpointer data)
{
  const Method *method = data;
  const guint length = method->most_mean * 3 / 4;
  guint n_shortened = 0;

  for (guint seed = 0; seed < 4; seed++) {
    g_autoptr (RubixState) state = make_state (seed);
    g_autoptr (RubixSolution) usual = solve_on (method, state, BOTTOM);
    const RubixRequest request = { state, .bounded = TRUE, .max_length = length, .time_ms = 1000000,
                                   .first_color = BOTTOM };
    g_autoptr (RubixSolution) shorter = solve (method, &request);

    g_assert_cmpuint (measure (shorter), <=, MIN (length, measure (usual)));
    n_shortened += measure (usual) > length;
  }
  g_assert_cmpuint (n_shortened, >, 0);
}

/* Each part of the last six edges has steps only if it is not done, however the top is turned. */
static void
test_last_edges (void)
{
  static const struct {
    const char *scramble, *title;
  } rows[] = {
    { "M' U M", "Orient the edges" },
    { "M' U M U M", "Orient the edges" },
    { "M2 U", "Finish the middle slice" },
    { "M' U2 M U' M2 U' M", "Place the left and right edges" },
    { "U M2", "Place the left and right edges" },
    { "U M' U2 M U'", "Place the left and right edges" },
    { "U M' U2 M U2", "Place the left and right edges" },
    { "U2 M' U2", "Finish the middle slice" },
    { "U'", "Turn the top layer" },
  };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3x3x3");

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixState) state = test_apply (puzzle, rows[i].scramble);
    g_autoptr (RubixSolution) solution = solve_on (&roux, state, BOTTOM);

    g_assert_cmpstr (rubix_solution_get_step (solution, 0)->title, ==, rows[i].title);
  }
}

/* What to look for is read from the cube, once it is lined up. */
static void
test_cues (void)
{
  static const struct {
    const Method *method;
    const char *stage, *solution, *cue;
  } rows[] = {
    { &cfop, "oll", "U R U R' U R U2 R'",
      "Front: the right corner. Right: the right corner. Back: the right corner.\n" },
    { &cfop, "pll", "U2 R U R' U' R' F R2 U' R' U' R U R' F' U",
      "Front: the left two. Back: the right two. Left: both corners." },
    { &cfop, "pll", "R U R' U' R' F R2 U' R' U' R U R' F' U", "U R' F'):" },
    { &cfop, "f2l", "R2 U2 R2 U2 R2", "stuck in another slot" },
    { &roux, "cmll", "F R U R' U' F'", "Left: both corners. Then" },
    { &roux, "cmll", "F R U R' U' F'", "Top: the front left corner and the back left corner." },
    { &cfop, "pll", "M2 U M U2 M' U M2",
      "Front: both corners, around an edge that belongs one side to the right." },
    { &roux, "lse", "M' U M", "4 of the six" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixState) state = make_case ("", rows[i].solution, "", "");
    g_autoptr (RubixSolution) solution = solve_on (rows[i].method, state, BOTTOM);

    test_assert_says (g_strdup (find_step (solution, rows[i].stage)->explanation), rows[i].cue);
  }
}

/* The moves that undo the scramble are no shortest cross, but they fill every slot. */
static void
test_xcross (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3x3x3");
  g_autoptr (RubixState) state = test_apply (puzzle, "R U2 F' L D2 B");
  g_autoptr (RubixSolution) solution =
      solve (&cfop, &(RubixRequest){ state, .bounded = TRUE, .max_length = 6, .time_ms = 1000000,
                                     .first_color = BOTTOM });

  g_assert_cmpuint (measure (solution), ==, 6);
  g_assert_nonnull (strstr (find_step (solution, "cross")->title, "XCross"));
}

static void
cancel_cb (const RubixProgress *progress, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_canceling (gconstpointer data)
{
  g_autoptr (RubixState) state = make_state (1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const RubixRequest request = { state, .time_ms = 1000000, .cancellable = cancellable,
                                 .progress_func = cancel_cb, .progress_data = cancellable };

  /* First while it looks for a shorter lesson, and then from the start. */
  for (guint i = 0; i < 2; i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (rubix_method_solve (find_method (data), &request, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

/* The stages also teach one by one, as those of any other course do. */
static void
test_course (gconstpointer data)
{
  for (guint seed = 0; seed < 4; seed++) {
    g_autoptr (RubixState) state = make_state (seed);
    g_autoptr (RubixSolution) solution = rubix_solution_new ();
    const RubixRequest request = { state, .first_color = seed };

    g_assert_true (rubix_course_teach (find_method (data)->course, &request, solution, NULL));
    check_lesson (data, &request, solution);
  }
}

static void
add_for_both (const char *name, GTestDataFunc func)
{
  g_autofree char *first = g_strconcat ("/cfop/", name, NULL);
  g_autofree char *second = g_strconcat ("/roux/", name, NULL);

  test_add_with_data (first, &cfop, func);
  test_add_with_data (second, &roux, func);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_for_both ("means", test_means);
  add_for_both ("words", test_words);
  add_for_both ("repeatable", test_repeatable);
  add_for_both ("resuming", test_resuming);
  add_for_both ("time", test_time);
  add_for_both ("length", test_length);
  add_for_both ("canceling", test_canceling);
  add_for_both ("course", test_course);
  test_add ("/cfop/shortest-cross", test_shortest_cross);
  test_add ("/cfop/xcross", test_xcross);
  test_add ("/cfop/pairs", test_pairs);
  test_add ("/cfop/own-pairs", test_own_pairs);
  test_add ("/roux/last-edges", test_last_edges);
  test_add ("/speed/cues", test_cues);
  test_add ("/speed/nearly-solved", test_nearly_solved);
  test_add ("/speed/own-algorithms", test_own_algorithms);
  for (guint i = 0; i < G_N_ELEMENTS (sets); i++) {
    g_autofree char *path = g_strconcat ("/speed/cases/", sets[i].stage, NULL);
    g_autofree char *cues = g_strconcat ("/speed/distinct-cues/", sets[i].stage, NULL);

    test_add_with_data (path, &sets[i], test_cases);
    /* A pair's cue says where its pieces are, and leaves their colors to the eye. */
    if (sets[i].cases != rubix_f2l_cases)
      test_add_with_data (cues, &sets[i], test_cues_differ);
  }
  return g_test_run ();
}
