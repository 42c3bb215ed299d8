#pragma once

/* The stages of CFOP and Roux. */

#include <glib/gi18n.h>

#include "solve/lessons/speed/choice.h"

/* In Roux the top and front centers keep changing, so they cannot say how to hold the cube. */
#define RUBIX_ROUX_HOLD N_ ("Keep the first block at the bottom left, with {bottom} underneath.")

extern const RubixSpeedStage rubix_shortest_cross_stage, rubix_f2l_stage, rubix_oll_stage,
    rubix_pll_stage;
extern const RubixSpeedStage rubix_first_block_stage, rubix_second_block_stage, rubix_cmll_stage,
    rubix_lse_stage;
