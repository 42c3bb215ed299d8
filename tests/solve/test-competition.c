#include "solve/registry.h"
#include "solve/scramble/random-cube.h"
#include "solve/scramble/scramble.h"
#include "solve/solve.h"
#include "support.h"
#include "theory/cubies.h"

#define N_DRAWS 2400

static RubixAlgorithm *
draw (const RubixPuzzle *puzzle, GRand *random)
{
  RubixAlgorithm *moves =
      rubix_scramble_new_competition (puzzle, random, &(RubixRequest){ NULL }, NULL);

  g_assert_nonnull (moves);
  return moves;
}

/* Pearson's statistic is about its degrees of freedom, give or take the root of twice that. */
static void
assert_even_spread (const guint *counts, const double *shares, guint n)
{
  double statistic = 0, freedom = -1;

  for (guint i = 0; i < n; i++) {
    const double expected = N_DRAWS * shares[i];

    statistic += expected > 0 ? pow (counts[i] - expected, 2) / expected : 1e9 * counts[i];
    freedom += expected > 0;
  }
  g_assert_cmpfloat (statistic, <, freedom + 5 * sqrt (2 * freedom) + 5);
}

/* The shares by distance are the published counts, from the least distance that is allowed. */
static void
test_distances (void)
{
  static const struct {
    const char *name;
    double counts[12];
  } rows[] = {
    { "2x2x2", { 0, 0, 0, 0, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644 } },
    { "skewb", { 0, 0, 0, 0, 0, 0, 0, 315198, 1225483, 1455856, 81028, 90 } },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint row = 0; row < G_N_ELEMENTS (rows); row++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[row].name);
    guint counts[12] = { 0 };
    double shares[12], total = 0;

    for (guint i = 0; i < 12; i++)
      total += rows[row].counts[i];
    for (guint i = 0; i < 12; i++)
      shares[i] = rows[row].counts[i] / total;
    for (guint i = 0; i < N_DRAWS; i++) {
      g_autoptr (RubixAlgorithm) moves = draw (puzzle, random);
      g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
      g_autoptr (RubixAlgorithm) simple = rubix_algorithm_simplify (moves, puzzle);
      g_autoptr (RubixSolution) solution = NULL;

      g_assert_cmpuint (rubix_algorithm_get_length (simple), ==, 11);
      rubix_algorithm_apply (moves, state);
      solution = rubix_method_solve (rubix_method_find (puzzle, "optimal", NULL),
                                     &(RubixRequest){ state }, NULL);
      counts[rubix_algorithm_get_length (rubix_solution_get_moves (solution))]++;
    }
    assert_even_spread (counts, shares, 12);
  }
}

/* Each place holds each piece, in each orientation, equally often; and so does each parity. */
static void
test_3x3x3_is_uniform (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint counts[RUBIX_N_CORNERS + RUBIX_N_EDGES][24] = { { 0 } }, parities[2] = { 0 };
  double shares[24];

  for (guint i = 0; i < N_DRAWS; i++) {
    g_autoptr (RubixAlgorithm) moves = draw (puzzle, random);
    g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
    RubixCubies cubies;

    rubix_algorithm_apply (moves, state);
    cubies = rubix_cubies_read (state);
    for (guint place = 0; place < RUBIX_N_CORNERS; place++)
      counts[place][3 * cubies.corners[place] + cubies.twists[place]]++;
    for (guint place = 0; place < RUBIX_N_EDGES; place++)
      counts[RUBIX_N_CORNERS + place][2 * cubies.edges[place] + cubies.flips[place]]++;
    parities[rubix_cubies_are_odd (&cubies)]++;
  }
  for (guint i = 0; i < 24; i++)
    shares[i] = 1.0 / 24;
  for (guint place = 0; place < G_N_ELEMENTS (counts); place++)
    assert_even_spread (counts[place], shares, 24);
  assert_even_spread (parities, (const double[]){ 0.5, 0.5 }, 2);
}

/* Solving thousands would take minutes, so the states are tested before they are solved. */
static void
test_4x4x4_is_uniform (void)
{
  static const double shares[] = { 1 / 6.0, 1 / 6.0, 1 / 6.0, 1 / 6.0, 1 / 6.0, 1 / 6.0 };
  g_autoptr (RubixPuzzle) puzzle = test_open ("4");
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (RubixAlgorithm) scramble = draw (puzzle, random);
  guint counts[96][6] = { { 0 } };

  g_assert_cmpuint (rubix_algorithm_get_length (scramble), >, 38);
  for (guint i = 0; i < N_DRAWS; i++) {
    g_autoptr (RubixState) state = rubix_random_cube_new (puzzle, random);

    for (guint sticker = 0; sticker < 96; sticker++)
      counts[sticker][rubix_state_get_color (state, sticker)]++;
  }
  for (guint sticker = 0; sticker < 96; sticker++)
    assert_even_spread (counts[sticker], shares, 6);
}

static void
test_forms (void)
{
  static const char *const rows[][2] = {
    { "2", "^([URF][2']? ?){11}$" },
    { "3", "^([URFDLB][2']? ?){2,21}$" },
    { "5", "^(\\S+ ){59}\\S+$" },
    { "6", "^(\\S+ ){79}\\S+$" },
    { "7", "^(\\S+ ){99}\\S+$" },
    { "pyraminx", "^([ULRB]'? ?){11}([ulrb]'? ?){0,4}$" },
    { "skewb", "^([ULRB]'? ?){11}$" },
    { "megaminx", "^((R(\\+\\+|--) D(\\+\\+|--) ){4}R(\\+\\+|--) (D\\+\\+ U|D-- U') ?){7}$" },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint i = 0; i < 20 * G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i / 20][0]);
    g_autoptr (RubixAlgorithm) moves = draw (puzzle, random);
    g_autofree char *text = rubix_algorithm_to_text (moves, puzzle);

    if (!g_regex_match_simple (rows[i / 20][1], text, 0, 0))
      g_error ("%s: %s", rows[i / 20][0], text);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/competition/distances", test_distances);
  if (g_test_slow ())
    test_add ("/competition/3x3x3", test_3x3x3_is_uniform);
  test_add ("/competition/4x4x4", test_4x4x4_is_uniform);
  test_add ("/competition/forms", test_forms);
  return g_test_run ();
}
