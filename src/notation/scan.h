#pragma once

/* The small pieces of the language, as people really type them. Each function that finds its
 * piece at *@cursor steps past it; the text is valid UTF-8. */

#include <glib.h>

/* Spaces of any kind and pauses, but not the end of a line. */
void rubix_scan_spaces (const char **cursor);

/* Where @text goes on after any spaces on the same line. */
const char *rubix_scan_past_gap (const char *text);

gboolean rubix_scan_newline (const char **cursor);
gboolean rubix_scan_prime (const char **cursor);

/* A scramble's number, as in "12." or "#3", which only the start of a line may have. */
gboolean rubix_scan_label (const char **cursor);

/* A solver's note of a length, as in "(20f*)", "(18f, 24q)", "(13 HTM)" or "(12)". */
gboolean rubix_scan_tally (const char **cursor, guint *number);

typedef struct {
  gint64 value;
  const char *digits; /* where a count in plain digits ends the amount, or NULL */
} RubixAmount;

/* A prime and a count in either order, each optional. Only after a bracket may "*3" stand apart,
 * since after a move it would look as if it repeated the whole line. */
RubixAmount rubix_scan_amount (const char **cursor, gboolean after_bracket);

/* The line and column of @place in @text, in characters and from 1. */
void rubix_scan_locate (const char *text, const char *place, guint *line, guint *column);
