#pragma once

#include "solve/specialists/specialist.h"

/* Solves a reduced cube of any size as a 3×3×3. */
extern const RubixFinish rubix_reduced_cube_finish;
