#pragma once

#include "solve/general/dossier.h"
#include "solve/method.h"

/* Solves a puzzle that is no cuboid, toward whichever of the @goals (RubixScheme) is nearest.
 * Fails if canceled. */
gboolean rubix_solve_solid (RubixDossier *dossier, const RubixRequest *request, const GArray *goals,
                            RubixSolution *solution);
