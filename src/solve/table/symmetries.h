#pragma once

#include "engine/scheme.h"

/* The RubixSchemes that differ from the usual one only by how the puzzle is held. Mirror images
 * are among them if no piece has the three stickers that it takes to tell. */
GArray *rubix_symmetries_list (const RubixPuzzle *puzzle);
