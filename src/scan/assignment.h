#pragma once

/* The assignment problem: give each row a column of its own, at the least total cost. */

#include <glib.h>

#define RUBIX_MAX_ASSIGNMENT 60

typedef struct {
  guint size;
  double costs[RUBIX_MAX_ASSIGNMENT][RUBIX_MAX_ASSIGNMENT];

  /* The solution. No cost is less than the prices of its row and column together, and any other
   * assignment is dearer by as much as its costs exceed them. */
  guint columns[RUBIX_MAX_ASSIGNMENT];
  double row_prices[RUBIX_MAX_ASSIGNMENT], column_prices[RUBIX_MAX_ASSIGNMENT];
} RubixAssignment;

/* Returns the total cost. */
double rubix_assignment_solve (RubixAssignment *self);
