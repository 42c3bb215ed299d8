/* The Hungarian method: each row in turn is given a column by the cheapest chain of exchanges. */

#include "scan/assignment.h"

#define NOBODY G_MAXUINT

typedef struct {
  double distance;
  guint row; /* from which the chain reaches it */
  gboolean is_settled;
} Column;

/* Dijkstra's search from @row. Returns the free column in which the cheapest chain ends. */
static guint
find_chain (const RubixAssignment *self, const guint *owners, guint row, Column *columns)
{
  guint nearest = NOBODY;
  double distance = 0;

  for (guint j = 0; j < self->size; j++)
    columns[j] = (Column){ G_MAXDOUBLE, row };
  for (; row != NOBODY; row = owners[nearest]) {
    nearest = NOBODY;
    for (guint j = 0; j < self->size; j++) {
      const double through =
          distance + self->costs[row][j] - self->row_prices[row] - self->column_prices[j];

      if (columns[j].is_settled)
        continue;
      if (through < columns[j].distance)
        columns[j] = (Column){ through, row };
      if (nearest == NOBODY || columns[j].distance < columns[nearest].distance)
        nearest = j;
    }
    g_assert (nearest != NOBODY);
    columns[nearest].is_settled = TRUE;
    distance = columns[nearest].distance;
  }
  return nearest;
}

double
rubix_assignment_solve (RubixAssignment *self)
{
  guint owners[RUBIX_MAX_ASSIGNMENT];
  double total = 0;

  for (guint i = 0; i < self->size; i++) {
    owners[i] = self->columns[i] = NOBODY;
    self->row_prices[i] = self->column_prices[i] = 0;
  }
  for (guint row = 0; row < self->size; row++) {
    Column columns[RUBIX_MAX_ASSIGNMENT];
    guint column = find_chain (self, owners, row, columns);
    const double length = columns[column].distance;

    self->row_prices[row] = length;
    for (guint j = 0; j < self->size; j++)
      if (columns[j].is_settled && owners[j] != NOBODY) {
        self->row_prices[owners[j]] += length - columns[j].distance;
        self->column_prices[j] -= length - columns[j].distance;
      }
    while (column != NOBODY) {
      const guint taker = columns[column].row, given_up = self->columns[taker];

      owners[column] = taker;
      self->columns[taker] = column;
      column = given_up;
    }
  }
  for (guint row = 0; row < self->size; row++)
    total += self->costs[row][self->columns[row]];
  return total;
}
