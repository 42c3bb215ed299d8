#pragma once

/* The cases that speedcubers learn by heart. Each is whatever its moves solve. */

#include "solve/lessons/case.h"

/* The last pair of the first two layers, for the front right slot. The numbers are those that the
 * Speedsolving wiki made common. */
extern const RubixCase rubix_f2l_cases[];

/* The last layer of CFOP: its orientation, and then its permutation. */
extern const RubixCase rubix_oll_cases[];
extern const RubixCase rubix_pll_cases[];

/* The top corners in Roux. The moves keep both blocks, and may move the middle slice. */
extern const RubixCase rubix_cmll_cases[];
