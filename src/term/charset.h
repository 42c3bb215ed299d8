#pragma once

#include <glib.h>

/* Whether the terminal is said to speak UTF-8, even if this system lacks the locale named. */
gboolean rubix_charset_is_utf8 (void);

/* @text as the terminal can show it: free of control characters, and in ASCII if need be. */
char *rubix_charset_adapt (const char *text);

/* The columns that a character or a text takes. */
int rubix_charset_get_width (gunichar c);
int rubix_charset_measure (const char *text);

/* Writes "rubix-term: @message" to standard error. */
void rubix_charset_complain (const char *message);
