#pragma once

/* Extracts the state or the moves from Rubix's own output, so that it can be pasted back. */

#include <glib.h>

/* The state, the net or the moves in one line of --json output, or NULL if @text is not that. */
char *rubix_printed_unwrap_json (const char *text);

/* The moves of a solution in explained steps, a line each, or NULL if @text is not that. */
char *rubix_printed_unwrap_steps (const char *text);

/* Refuses a picture in colored blocks, whose colors are lost when it is copied. */
gboolean rubix_printed_check_picture (const char *text, GError **error);
