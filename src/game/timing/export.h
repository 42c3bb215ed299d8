#pragma once

/* Writes all of the times to a file. */

#include "game/timing/times.h"

/* As CSV if @path ends in ".csv", and otherwise as csTimer's JSON. Unsaved solves go along, since
 * another disk may be the way to keep them. The only file that it replaces is one of times that
 * has no solve of its own, such as an earlier export. */
gboolean rubix_export_times (RubixTimes *times, const char *path, GError **error);
