#pragma once

/* Makes the macro table of one orbit of a polyhedral puzzle from the words in a pool. */

#include "solve/insertion/macro-table.h"
#include "solve/polyhedra/commutators.h"

/* The length of the pool's shortest 3-cycle in @orbit that spares the other pending orbits, or
 * G_MAXUINT. */
guint rubix_orbit_measure_cycle (const RubixCommutatorSearch *search, guint orbit);

/* A table for @alone, which is @orbit by itself. Its macros keep every orbit's parity and sum of
 * twists. NULL if canceled, or unless it comes to have every 3-cycle. */
RubixMacroTable *rubix_orbit_collect_macros (const RubixCommutatorSearch *search, guint orbit,
                                             const RubixSubpuzzle *alone);
