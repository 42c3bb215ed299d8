#include "scan/assignment.h"
#include "support.h"

/* The least cost of the rows from @row on, by trying every way. */
static double
try_all (const RubixAssignment *problem, guint row, guint taken)
{
  double least = row < problem->size ? G_MAXDOUBLE : 0;

  for (guint column = 0; column < problem->size; column++)
    if (!(taken >> column & 1)) {
      const double cost =
          problem->costs[row][column] + try_all (problem, row + 1, taken | 1U << column);

      least = MIN (least, cost);
    }
  return least;
}

/* Small whole costs make many ties. */
static void
test_is_cheapest (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 300; round++) {
    RubixAssignment problem = { .size = 1 + round % 7 };
    double total, prices = 0;
    guint taken = 0;

    for (guint i = 0; i < problem.size * problem.size; i++)
      problem.costs[i / problem.size][i % problem.size] = g_rand_int_range (random, 0, 6);
    total = rubix_assignment_solve (&problem);
    g_assert_cmpfloat (total, ==, try_all (&problem, 0, 0));
    for (guint i = 0; i < problem.size; i++) {
      taken |= 1U << problem.columns[i];
      prices += problem.row_prices[i] + problem.column_prices[i];
      for (guint j = 0; j < problem.size; j++)
        g_assert_cmpfloat (problem.costs[i][j], >=,
                           problem.row_prices[i] + problem.column_prices[j]);
    }
    g_assert_cmpuint (taken, ==, (1U << problem.size) - 1);
    g_assert_cmpfloat (prices, ==, total);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/assignment/cheapest", test_is_cheapest);
  return g_test_run ();
}
