#pragma once

/* Twisty Timer's backup, and its export of one session. */

#include "store/times/formats/table.h"

/* Returns FALSE, and reads nothing, if the header is not this format's. */
gboolean rubix_twisty_read_backup (RubixTable *table);

/* This one has no header, and returns FALSE if the first row is not one of its own. */
gboolean rubix_twisty_read_session (RubixTable *table);
