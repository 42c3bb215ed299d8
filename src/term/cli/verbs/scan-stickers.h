#pragma once

/* Names the stickers of an assembly by where they lie in the photos, since those may have been
 * taken in any order and any way up. */

#include <json-glib/json-glib.h>

#include "scan/recognition.h"

/* @photos are of RubixScanPhoto, and @stickers of guint. */
JsonArray *rubix_scan_stickers_to_json (const GArray *photos, const RubixAssembly *assembly,
                                        const GArray *stickers);

/* "a.jpg, row 1, column 3 (red); b.jpg, …". A long list is cut short. */
char *rubix_scan_stickers_describe (const GArray *photos, const RubixAssembly *assembly,
                                    const GArray *stickers);
