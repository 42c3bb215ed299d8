#pragma once

#include "search/request.h"
#include "solve/general/dossier.h"
#include "solve/solution.h"

/* Adds the steps that take the request's state to @goal, which it can reach. Fails if canceled. */
gboolean rubix_solve_cuboid (RubixDossier *dossier, const RubixRequest *request,
                             const RubixScheme *goal, RubixSolution *solution);
