#pragma once

#include "solve/general/part.h"

/* For each orbit, whether it is proven that every 3-cycle of its pieces, however they are twisted,
 * can be made without disturbing the rest of the part. Takes moments, and finds no moves. */
gboolean *rubix_part_prove_freedom (const RubixPart *part);
