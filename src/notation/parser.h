#pragma once

/* What the parts of the parser share. */

#include "base/error.h"
#include "notation/dialect.h"
#include "notation/scan.h"
#include "notation/script-private.h"

typedef enum {
  RUBIX_PARSE_MOVES,  /* with no nodes for line ends, comments and commas */
  RUBIX_PARSE_LAYOUT, /* with those */
  RUBIX_PARSE_LIST,   /* the same, where a comma outside brackets parts two algorithms */
} RubixParseMode;

typedef struct {
  RubixScript *script; /* its text is the original with the decoration erased */
  const char *original;
  RubixParseMode mode;
  RubixReading *reading;
  RubixFamily family;
  RubixDialect *dialect;
  RubixSpan *fault;
  GError **error;

  const char *cursor;
  guint length; /* of the units that are finished, outside all brackets */
  guint depth;
  guint n_moves;    /* written on this line so far */
  GArray *inverted; /* the nodes of each ^(…), which take effect at the end */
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

/* Refuses a word at the cursor whose letters only happen to be moves. */
gboolean rubix_parser_check_word (const RubixParser *self);

/* Refuses a repeat in brackets of its own at the cursor, such as "(x3)". */
gboolean rubix_parser_check_repeat (const RubixParser *self);

/* Looks ahead over a line, or the inside of round brackets. @chained receives whether it is a
 * conjugate or a commutator without its square brackets. Refuses one that may or may not be. */
gboolean rubix_parser_find_chain (const RubixParser *self, gboolean *chained);
