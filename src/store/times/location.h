#pragma once

/* Where the database of times and its dated copies are. */

#include <glib.h>

char *rubix_location_dup_database (void);
char *rubix_location_dup_backups (void);

/* The path of the copy for the day of @date, whether or not there is one. */
char *rubix_location_dup_backup (GDateTime *date);

/* The paths of the copies that there are, latest first. */
GPtrArray *rubix_location_list_backups (void);
