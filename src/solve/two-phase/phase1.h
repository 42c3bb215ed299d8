#pragma once

#include "solve/two-phase/tables.h"

/* Fills the signposts and filters of phase 1 in @bytes, which already start with the coordinates.
 */
gboolean rubix_phase1_fill (const RubixTables *layout, guint8 *bytes, GCancellable *cancellable,
                            GError **error);
