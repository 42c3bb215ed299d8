#pragma once

/* An opening is plain turns that bring matching pieces together, as block building does, and so
 * leave less for the macros to do. */

#include <gio/gio.h>

#include "solve/insertion/word.h"
#include "solve/polyhedra/heuristic.h"

typedef struct {
  const RubixEncoding *encoding;
  const RubixHeuristic *heuristic;
  const GByteArray *roots; /* positions, one after another; the opening may start from any */
  guint width;             /* of the beam */
  guint seed;              /* another finds other openings */
} RubixOpeningSearch;

/* An array of words in the subpuzzle's turns: those that seem best, and the empty one. */
GPtrArray *rubix_list_openings (const RubixOpeningSearch *search, GCancellable *cancellable);
