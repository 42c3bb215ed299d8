/* Compiled for each flavor, with the loops that it lists. */

#include "solve/optimal/descent.h"
#include "solve/two-phase/phase2.h"
#include "solve/two-phase/sweep.h"

const RubixFlavor RUBIX_FLAVORED (rubix_flavor) = {
  .name = G_STRINGIFY (RUBIX_FLAVOR),
  .sweep = RUBIX_FLAVORED (rubix_sweep_run),
  .fill_phase2 = RUBIX_FLAVORED (rubix_phase2_fill),
  .descend = RUBIX_FLAVORED (rubix_descent_run),
};
