#pragma once

#include <glib.h>

/* Where the program is, and so what was installed with it. */

/* The folder of the running program, or NULL if the system does not say. */
char *rubix_installation_get_folder (void);

/* Sets the locale, and finds the translations whether or not the program is installed. */
void rubix_installation_set_up_translations (void);
