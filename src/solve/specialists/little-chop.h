#pragma once

#include "solve/method.h"

/* As for a RubixMethod. The solution is a shortest one. It builds the table first if need be. */
gboolean rubix_little_chop_solve (const RubixRequest *request, RubixSolution *solution,
                                  GError **error);
