#pragma once

/* Turns the text of an algorithm into a syntax tree. Annotations are erased first. The dialect
 * reads each move's name, and text that could mean two things is checked in ambiguities.c. */

#include "notation/parser/node.h"
#include "notation/parser/source.h"

typedef enum {
  RUBIX_PARSE_MOVES,  /* with no nodes for line ends, comments and commas */
  RUBIX_PARSE_LAYOUT, /* with those */
  RUBIX_PARSE_LIST,   /* the same, where a comma outside brackets separates two algorithms */
} RubixParseMode;

/* Fills @nodes, an array of RubixNode, and erases the annotations in the source's text. */
gboolean rubix_parse (const RubixSource *source, RubixParseMode mode, GArray *nodes);
