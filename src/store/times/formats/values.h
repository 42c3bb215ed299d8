#pragma once

/* Times and dates, as timers write them and as spreadsheets write them again. */

#include <glib.h>

/* "8", "12.34", "12,34", "1:02:03.45" or "1h 2:03.45", cut off at whole milliseconds. Unlike in a
 * time that is typed, digits alone are seconds. */
gboolean rubix_duration_parse (const char *text, guint32 *time);

/* "2026-01-31 13:00:00", with any ISO 8601 fraction and offset, and with AM or PM; also with the
 * day as "2026/01/31" or "31.01.2026". It is in @zone if it has no offset, and with a NULL zone it
 * must have one. Gives milliseconds since 1970, and sets *@is_local if it used @zone. */
gboolean rubix_date_parse (const char *text, GTimeZone *zone, gint64 *date, gboolean *is_local);
