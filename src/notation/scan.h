#pragma once

/* The small pieces of the language, as people really type them. Each function that finds its
 * piece at *@cursor steps past it; the text is valid UTF-8. */

#include <glib.h>

/* The hyphen, and what word processors make of it. */
#define RUBIX_DASHES "-‐‑‒–—−"

/* One of the characters in @set. Returns its index there, or -1. */
int rubix_scan_one_of (const char **cursor, const char *set);
gboolean rubix_scan_is_one_of (const char *text, const char *set);

/* Spaces of any kind and pauses, but not the end of a line. */
void rubix_scan_spaces (const char **cursor);

/* Where @text goes on after any spaces on the same line. */
const char *rubix_scan_past_gap (const char *text);

const char *rubix_scan_to_line_end (const char *text);
gboolean rubix_scan_newline (const char **cursor);
gboolean rubix_scan_prime (const char **cursor);

/* Letters, digits and primes with no space among them. */
void rubix_scan_run (const char **cursor);

/* Whether @text is in the rest of the @line. */
gboolean rubix_scan_has (const char *line, const char *text);

/* A comment of either kind. One that is never closed runs to the end of the text. */
gboolean rubix_scan_comment (const char **cursor);

/* What a timer writes beside a scramble: a result with its penalty and comment, a date, or the
 * "@120" that says when a move was made. */
gboolean rubix_scan_time (const char **cursor);

/* An arrow, a bar or a bullet between moves, or asterisks that are no repeat. */
gboolean rubix_scan_mark (const char **cursor);
gboolean rubix_scan_lone_dash (const char **cursor);

/* Whether the line has turns such as R1 and U3, as some solvers write them. */
gboolean rubix_scan_has_numbered_quarters (const char *text);

/* A scramble's number, as in "12." or "#3", which only the start of a line may have. */
gboolean rubix_scan_label (const char **cursor);

/* A solver's note of a length, as in "(20f*)", "(18f, 24q)", "(13 HTM)" or "(12)". */
gboolean rubix_scan_tally (const char **cursor, guint *number);

/* The same without its brackets, as in "13 HTM" or "20 moves". */
gboolean rubix_scan_bare_tally (const char **cursor);

/* "(x3)", "(3x)" or "(3 times)", from the opening bracket on. */
gboolean rubix_scan_bracketed_repeat (const char **cursor, guint *count);

typedef struct {
  gint64 value;
  const char *digits; /* where a count in plain digits ends the amount, or NULL */
} RubixAmount;

/* A prime and a count in either order, each optional. Only after a bracket may "*3" stand apart,
 * since after a move it would look as if it repeated the whole line. */
RubixAmount rubix_scan_amount (const char **cursor, gboolean after_bracket);

/* The line and column of @place in @text, in characters and from 1. */
void rubix_scan_locate (const char *text, const char *place, guint *line, guint *column);
