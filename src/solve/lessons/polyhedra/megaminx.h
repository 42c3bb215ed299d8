#pragma once

/* The Megaminx's stages, in their order. */

#include <glib/gi18n.h>

#include "solve/lessons/stage.h"

/* Fields of a RubixCase, for an algorithm that two stages use. */
#define RUBIX_MEGAMINX_EDGE_FLIP                                                                \
  .moves = "F R U R' U' F'", .algorithm = N_ ("Edge flip"),                                     \
  .why = N_ ("It is the algorithm that makes the cross on top of a cube. F tips the finished "  \
             "pieces aside, R U R' U' stirs three edges, and F' tips everything back. The top " \
             "edges at the front and the back right come out flipped.")

extern const RubixStage rubix_megaminx_star, rubix_megaminx_first_corners,
    rubix_megaminx_lower_edges, rubix_megaminx_lower_corners, rubix_megaminx_middle_edges,
    rubix_megaminx_upper_corners, rubix_megaminx_upper_edges;

extern const RubixStage rubix_megaminx_orient_edges, rubix_megaminx_orient_corners,
    rubix_megaminx_permute_edges, rubix_megaminx_permute_corners;
