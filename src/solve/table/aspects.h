#pragma once

/* Each orbit of pieces is seen in two ways, which together give its colors. Either changes under
 * a move without regard to the other, so each can be a coordinate. */

#include "engine/scheme.h"
#include "notation/algorithm.h"
#include "search/coordinate.h"

#define RUBIX_MAX_ASPECTS 32

/* An aspect's key has a field of this many bits for each place. */
#define RUBIX_ASPECT_FIELD_BITS 5
#define RUBIX_MAX_ASPECT_PLACES (64 / RUBIX_ASPECT_FIELD_BITS)

typedef enum {
  RUBIX_ASPECT_KINDS, /* which set of colors is in each place; look-alikes are one kind */
  RUBIX_ASPECT_MARKS, /* which sticker of each place shows the color chosen to mark its piece */
} RubixAspectType;

typedef struct {
  RubixAspectType type;
  guint n_places;
  guint n_stickers; /* on each piece */
  guint places[RUBIX_MAX_ASPECT_PLACES];

  /* For each kind, which is numbered by its first home. */
  guint32 color_sets[RUBIX_MAX_ASPECT_PLACES];
  guint8 marking_colors[RUBIX_MAX_ASPECT_PLACES];

  RubixCoordinate *coordinate;
} RubixAspect;

/* The RubixAspects of all the pieces but those @left_out, with the most stickers first. Returns
 * NULL if there are too many, or if @moves give one of them too many values. */
GArray *rubix_aspects_new (const RubixPuzzle *puzzle, const RubixAlgorithm *moves,
                           const gboolean *left_out);

/* The key of @state, whose colors belong where @scheme says. */
guint64 rubix_aspect_read (const RubixAspect *self, const RubixState *state,
                           const RubixScheme *scheme);
