#pragma once

/* Dated copies of the database of times, in a folder beside it. */

#include <glib.h>

/* Checks the database and copies it, unless today's copy is there, and removes all but the latest
 * few. Today's is refreshed if it is over an hour old and the database has changed, or if that has
 * grown by a quarter. A damaged database is refused, and pushes out no copy. Any thread may call
 * this. */
gboolean rubix_backups_make (GError **error);

/* Only for a damaged database: gives it another name, and puts the latest sound copy in its place,
 * if there is one. Returns a sentence on what was done. */
char *rubix_backups_restore (GError **error);
