#pragma once

#include "solve/specialists/specialist.h"

extern const RubixSpecialist rubix_master_tetraminx_specialist;

/* As for a RubixMethod. The Master Pyraminx is the same puzzle with tips. */
gboolean rubix_master_pyraminx_solve (const RubixRequest *request, RubixSolution *solution,
                                      GError **error);
