#pragma once

/* The solves of one session as they are listed, with their statistics and those that are selected.
 */

#include "store/times/database.h"
#include "store/times/statistics.h"

typedef struct {
  guint first, count; /* the count is 0 in an empty session */
} RubixSelection;

/* In the terms of a list model, and with the solves whose averages have changed. */
typedef struct {
  guint first, n_removed, n_added;
  guint bests;             /* a bit for each RubixAverage whose best the last added has beaten */
  gboolean lost_selection; /* a selected solve is gone, or others have come between them */
} RubixListChange;

typedef struct RubixSolveList RubixSolveList;

RubixSolveList *rubix_solve_list_new (void);
void rubix_solve_list_free (RubixSolveList *self);

/* Takes over @solves, which are RubixListedSolves; NULL is none. The selection stays on its solves
 * if it can. If there was none, it goes to the latest. */
RubixListChange rubix_solve_list_replace (RubixSolveList *self, GArray *solves);

/* NULL past the end. */
const RubixListedSolve *rubix_solve_list_get (const RubixSolveList *self, guint index);
const RubixStatistics *rubix_solve_list_get_statistics (const RubixSolveList *self);

RubixSelection rubix_solve_list_get_selection (const RubixSolveList *self);
void rubix_solve_list_select (RubixSolveList *self, RubixSelection selection);

/* A gint64 for each selected solve. */
GArray *rubix_solve_list_dup_selected_ids (const RubixSolveList *self);
