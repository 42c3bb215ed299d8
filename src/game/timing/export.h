#pragma once

/* Writes all of the times to a file. */

#include "game/timing/times.h"
#include "store/times/formats/formats.h"

/* Unsaved solves go along, since another disk may be the way to keep them. The only file that it
 * replaces is an unchanged export whose solves the database has had. */
gboolean rubix_export_times (RubixTimes *times, const char *path, RubixTimesFormat format,
                             GError **error);
