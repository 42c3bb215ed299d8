#pragma once

#include "engine/scheme.h"

/* A RubixScheme for each rotation of the whole puzzle, and if @mirrored for each reflection too:
 * where it takes each face. The first is the identity. */
GArray *rubix_symmetries_list (const RubixPuzzle *puzzle, gboolean mirrored);
