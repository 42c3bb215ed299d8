#pragma once

/* The cases that only the library has, since no lesson uses them. */

#include "solve/lessons/case.h"

/* The first look of two-look OLL, which turns the top edges over. */
extern const RubixCase rubix_edge_orientation_cases[];

/* The 2×2×2's last layer in one look. The cases have the names of CMLL's. */
extern const RubixCase rubix_cll_cases[];
