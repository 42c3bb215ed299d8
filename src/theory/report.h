#pragma once

/* An analysis in words. */

#include "theory/analysis.h"

/* A piece's faces by rank, and then the layers, apart from middle ones, that tell it from others
 * with those faces: "UFR", "UF(2R)". */
char *rubix_piece_get_name (const RubixPuzzle *puzzle, guint piece);

/* "corners", "edges", "centers" or "pieces", by their stickers. Untranslated. */
const char *rubix_orbit_effect_get_kind (const RubixOrbitEffect *orbit, const RubixPuzzle *puzzle);

/* The analysis in translated lines. Orbits past @most_orbits are only counted. */
char *rubix_analysis_to_text (const RubixAnalysis *self, guint most_orbits);
