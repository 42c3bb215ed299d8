#pragma once

/* The command line of rubix-term. */

#include <glib.h>

/* Runs rubix-term with @arguments, the first of which is its own name. Returns the exit status. */
int rubix_cli_run (const char *const *arguments);
