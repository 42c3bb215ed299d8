#pragma once

/* The stages of CFOP and Roux. */

#include "solve/lessons/speed/choice.h"

extern const RubixSpeedStage rubix_shortest_cross_stage, rubix_f2l_stage, rubix_oll_stage,
    rubix_pll_stage;
extern const RubixSpeedStage rubix_first_block_stage, rubix_second_block_stage, rubix_cmll_stage,
    rubix_lse_stage;
