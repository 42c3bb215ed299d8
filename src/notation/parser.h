#pragma once

/* What the parts of the parser share. */

#include "engine/error.h"
#include "notation/scan.h"
#include "notation/script-private.h"

typedef struct {
  RubixScript *script;
  const char *cursor;
  gboolean keeps_layout; /* has nodes for line ends, comments and commas */
  guint length;          /* of the units that are finished, outside all brackets */
  guint depth;
  guint n_moves; /* written on this line so far */
  RubixSpan *fault;
  GError **error;
} RubixParser;

/* Refuses the text from @start to @end. Returns FALSE. */
gboolean rubix_parser_refuse (const RubixParser *self, RubixError code, const char *start,
                              const char *end, const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Refuses whatever is at the cursor, which starts nothing, with a guess at what was meant. */
gboolean rubix_parser_refuse_stray (const RubixParser *self);

/* Reads the amount after the move or the bracket that starts at @start. Refuses one whose digits
 * could as well belong to the next move. @move is NULL for a bracket. */
gboolean rubix_parser_read_amount (RubixParser *self, const char *start, const RubixMove *move,
                                   gint32 *value);

/* Steps past a solver's note of its length, such as "(20f)", unless that could be a move. */
gboolean rubix_parser_skip_tally (RubixParser *self, gboolean *skipped);
