/* Scrambles by the regulations of the World Cube Association, of January 2024.
 *
 * Where they ask for a random state, the scramble is that state's solution played backward. One
 * that comes out too near to solved is drawn again, which leaves the rest equally likely. */

#include "notation/parse.h"
#include "solve/reduction/reduction.h"
#include "solve/scramble/random-cube.h"
#include "solve/scramble/scramble.h"
#include "solve/table/table.h"
#include "solve/table/tips.h"
#include "solve/two-phase/two-phase.h"

#define MEGAMINX_LINES 7
#define MEGAMINX_PAIRS 5

typedef RubixAlgorithm *DrawFunc (const RubixPuzzle *puzzle, GRand *random,
                                  const RubixRequest *request, GError **error);

typedef struct {
  const char *puzzle;
  DrawFunc *draw;
  guint min_distance;
} Rule;

static RubixAlgorithm *
draw_from_table (const RubixPuzzle *puzzle, GRand *random, const RubixRequest *request,
                 GError **error)
{
  g_autoptr (GArray) tips = rubix_tips_list (puzzle);
  RubixAlgorithm *scramble =
      rubix_distance_table_draw (rubix_table_get_for_puzzle (puzzle), random, request, error);

  for (guint i = 0; scramble != NULL && i < tips->len; i++) {
    const RubixMove tip = g_array_index (tips, RubixTip, i).move;
    const int amount =
        g_rand_int_range (random, 0, (int) rubix_puzzle_get_axis (puzzle, tip.axis)->order);

    if (amount != 0)
      rubix_algorithm_append (scramble, rubix_puzzle_with_amount (puzzle, tip, amount));
  }
  return scramble;
}

static RubixAlgorithm *
reverse (RubixAlgorithm *solution)
{
  if (solution != NULL)
    rubix_algorithm_invert (solution);
  return solution;
}

static RubixAlgorithm *
draw_3x3x3 (const RubixPuzzle *puzzle, GRand *random, const RubixRequest *request, GError **error)
{
  g_autoptr (RubixState) state = rubix_random_cube_new (puzzle, &rubix_two_phase_method, random);

  return reverse (rubix_two_phase_solve_repeatably (state, request->cancellable, error));
}

static RubixAlgorithm *
draw_4x4x4 (const RubixPuzzle *puzzle, GRand *random, const RubixRequest *request, GError **error)
{
  g_autoptr (RubixState) state = rubix_random_cube_new (puzzle, &rubix_reduction_method, random);

  return reverse (rubix_reduction_solve_repeatably (state, request, error));
}

static RubixAlgorithm *
draw_megaminx (const RubixPuzzle *puzzle, GRand *random, const RubixRequest *request,
               GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint line = 0; line < MEGAMINX_LINES; line++) {
    gboolean clockwise = FALSE;

    for (guint pair = 0; pair < MEGAMINX_PAIRS; pair++) {
      g_string_append (text, g_rand_boolean (random) ? "R++ " : "R-- ");
      clockwise = g_rand_boolean (random);
      g_string_append (text, clockwise ? "D++ " : "D-- ");
    }
    g_string_append (text, clockwise ? "U " : "U' ");
  }
  return rubix_algorithm_parse (puzzle, text->str, error);
}

/* The regulations leave out the 1×2×2, but a fixed number of its turns has only two outcomes. */
static const Rule rules[] = {
  { "2x2x2", draw_from_table, 4 }, { "3x3x3", draw_3x3x3, 2 },
  { "4x4x4", draw_4x4x4, 2 },      { "pyraminx", draw_from_table, 6 },
  { "skewb", draw_from_table, 7 }, { "megaminx", draw_megaminx },
  { "1x2x2", draw_from_table, 2 }, { "2x1x2", draw_from_table, 2 },
  { "2x2x1", draw_from_table, 2 },
};

RubixAlgorithm *
rubix_scramble_new_competition (const RubixPuzzle *puzzle, GRand *random,
                                const RubixRequest *request, GError **error)
{
  for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS (rules); rule++)
    while (g_str_equal (rule->puzzle, rubix_puzzle_get_name (puzzle))) {
      g_autoptr (RubixAlgorithm) scramble = rule->draw (puzzle, random, request, error);

      if (scramble == NULL || rubix_algorithm_get_length (scramble) >= rule->min_distance)
        return g_steal_pointer (&scramble);
    }
  /* For cubes of five layers and more, this is just what the regulations ask. */
  return rubix_scramble_new (puzzle, rubix_scramble_get_usual_length (puzzle), random);
}
