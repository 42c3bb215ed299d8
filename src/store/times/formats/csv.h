#pragma once

/* Rubix's own CSV, which follows RFC 4180 and is safe to open in a spreadsheet. */

#include "store/times/formats/table.h"

/* Returns FALSE, and reads nothing, if the header is not this format's. */
gboolean rubix_csv_read (RubixTable *table);

void rubix_csv_write (GString *text, const GPtrArray *logs);
