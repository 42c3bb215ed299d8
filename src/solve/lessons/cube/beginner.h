#pragma once

/* The stages of the layer-by-layer method, in their order. They turn only outer layers, and so suit
 * any cube whose centers and edges are whole. The 2×2×2 needs only those for corners. */

#include "solve/lessons/stage.h"

extern const RubixStage rubix_cross_stage, rubix_first_corners_stage, rubix_middle_edges_stage,
    rubix_orient_edges_stage, rubix_orient_corners_stage, rubix_permute_corners_stage,
    rubix_permute_edges_stage;

/* The 2×2×2's own. Its first layer has no cross to go by. */
extern const RubixStage rubix_first_layer_stage, rubix_orient_pocket_stage;
