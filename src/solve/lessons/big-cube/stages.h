#pragma once

/* The stages that a big cube has beyond those of a 3×3×3. */

#include "solve/lessons/stage.h"

extern const RubixStage rubix_centers_stage, rubix_edges_stage;

/* Only for even cubes. */
extern const RubixStage rubix_flip_parity_stage, rubix_swap_parity_stage;
