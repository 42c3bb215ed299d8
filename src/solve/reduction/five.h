#pragma once

#include "solve/specialists/specialist.h"

/* Reduces the 5×5×5 to a 3×3×3 in five phases. */
extern const RubixSpecialist rubix_five_specialist;
