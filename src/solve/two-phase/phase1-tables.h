#pragma once

/* Builds the ending tables and the filters of phase 1. */

#include <gio/gio.h>

#include "solve/two-phase/table-layout.h"

/* @bytes must already start with the coordinate tables. */
gboolean rubix_phase1_tables_fill (const RubixPhaseTables *layout, guint8 *bytes,
                                   GCancellable *cancellable, GError **error);
