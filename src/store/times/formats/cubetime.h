#pragma once

/* CubeTime's CSV of one session. Its other export is in csTimer's format. */

#include "store/times/formats/table.h"

/* Returns FALSE, and reads nothing, if the header is not this format's. */
gboolean rubix_cubetime_read (RubixTable *table);
