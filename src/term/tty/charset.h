#pragma once

/* Fits text to the characters that the terminal can show, and measures it in columns. */

#include <glib.h>

/* Whether the locale is UTF-8, or is named so although this system lacks it. */
gboolean rubix_charset_is_utf8 (void);

/* Unicode leaves the width of some characters, such as × and the half blocks, to the terminal. They
 * count as one column until it is found to give them two. */
void rubix_charset_widen_ambiguous (void);

/* @text as the terminal can show it: free of control characters, and in ASCII if need be. */
char *rubix_charset_adapt (const char *text);

/* The columns that a character or a text takes. */
int rubix_charset_get_width (gunichar c);
int rubix_charset_measure (const char *text);

/* @text, adapted, with its end replaced by an ellipsis if it takes more than @width columns. */
char *rubix_charset_shorten (const char *text, int width);

/* Writes "rubix-term: @message" to standard error. */
void rubix_charset_complain (const char *message);
