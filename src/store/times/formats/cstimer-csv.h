#pragma once

/* csTimer's CSV of one session. */

#include "store/times/formats/table.h"

/* Returns FALSE, and reads nothing, if the header is not this format's. */
gboolean rubix_cstimer_csv_read (RubixTable *table);
