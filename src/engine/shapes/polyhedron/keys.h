#pragma once

/* Chooses the keyboard's letters for the moves of a cut polyhedron. */

#include "engine/shapes/polyhedron/move-names.h"

/* Adds a RubixShapeKey for each end of an axis that has cuts, and three that rotate the puzzle. */
void rubix_polyhedron_add_keys (const RubixCutSolid *cut, const RubixMoveNames *names,
                                GArray *keys);
