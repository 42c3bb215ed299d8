#pragma once

/* Finds the running program, and the files that were installed with it. */

#include <glib.h>

/* The folder of the running program, or NULL if the system does not say. */
char *rubix_installation_get_folder (void);

/* Sets the locale, and finds the translations whether or not the program is installed. */
void rubix_installation_set_up_translations (void);
