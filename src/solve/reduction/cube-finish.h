#pragma once

#include "solve/specialists/specialist.h"

/* Solves a reduced cube of any size as a 3×3×3. */
RubixFinishFunc rubix_finish_reduced_cube;
