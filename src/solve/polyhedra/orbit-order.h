#pragma once

/* The order in which a polyhedral puzzle's orbits are solved, with the macros for each. */

#include "check/decomposition.h"
#include "search/request.h"
#include "solve/insertion/macro-table.h"
#include "solve/polyhedra/factorizer.h"
#include "solve/polyhedra/heuristic.h"

typedef struct {
  guint orbit;         /* of the decomposition's core */
  RubixSubpuzzle *sub; /* that orbit alone, with the same turns */
  RubixMacroTable *table;
  guint cost; /* of each piece that its macros must put right; see RUBIX_COST_OF_MOVE */
} RubixOrderedOrbit;

typedef struct {
  RubixFactorizer *factorizer; /* goes first, for the orbits that have no macros */
  GArray *orbits;              /* of RubixOrderedOrbit; the macros of each spare those before it */

  /* For the opening, which works on the first orbits. */
  guint *opening_costs; /* as rubix_encoding_new() takes them */
  RubixEncoding *encoding;
  RubixHeuristic *heuristic;
} RubixOrbitOrder;

/* Borrows @decomposition. Returns NULL if canceled. */
RubixOrbitOrder *rubix_orbit_order_new (const RubixDecomposition *decomposition,
                                        const RubixRequest *request);
void rubix_orbit_order_free (RubixOrbitOrder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixOrbitOrder, rubix_orbit_order_free)
