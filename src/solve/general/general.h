#pragma once

/* The method for any puzzle at all. It solves a few orbits with plain turns, and the rest by
 * inserting short macros among them. docs/solvers.md tells how the files of this folder fit
 * together. */

#include "solve/method.h"

extern const RubixMethod rubix_general_method;

/* Its solve() and its reach(). */
gboolean rubix_general_solve (const RubixRequest *request, RubixSolution *solution, GError **error);

/* The same with this multiple of the usual work on a cuboid. */
gboolean rubix_general_solve_with_effort (const RubixRequest *request, double effort,
                                          RubixSolution *solution, GError **error);
