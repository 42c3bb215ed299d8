#pragma once

/* One pass of iterative deepening: a depth-first search for the solutions of one length. */

#include "search/problem.h"

/* Called on any thread, but never on two at once. Returns FALSE if no more are wanted. */
typedef gboolean RubixPathFunc (const guint16 *path, guint n_moves, gpointer data);

typedef struct {
  const RubixProblem *problem;
  const guint8 *faces; /* of the start */
  RubixNode root;
  RubixBudget budget;
  RubixPathFunc *func;
  gpointer data;
} RubixPass;

/* Reports each canonical sequence of @length that reaches the goal at its end and not before. Their
 * order does not depend on the threads or on the tables. Returns FALSE if the budget ran out. */
gboolean rubix_pass_run (const RubixPass *self, guint length);

/* Whether some canonical sequence gets as far as @length without having reached the goal on the
 * way. If none does, there are no longer solutions either. */
gboolean rubix_pass_can_last (const RubixPass *self, guint length);
