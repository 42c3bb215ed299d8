#pragma once

/* Solves a cube of six or more layers from the inside out. */

#include "solve/method.h"

/* Adds the steps for a solvable cube, in turns of outer blocks. With @tables, it uses those of the
 * 4×4×4 and 5×5×5 that are ready. */
gboolean rubix_solve_by_layers (const RubixRequest *request, gboolean tables,
                                RubixSolution *solution, GError **error);
