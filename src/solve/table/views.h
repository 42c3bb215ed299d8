#pragma once

/* Each orbit of pieces is seen in two ways, which together give its colors. Either changes under
 * a move without regard to the other, so each can be a coordinate. */

#include "engine/scheme.h"
#include "notation/algorithm.h"
#include "solve/table/coordinate.h"

#define RUBIX_MAX_VIEWS 32

/* A view's key has a field of this many bits for each place. */
#define RUBIX_VIEW_FIELD_BITS 5
#define RUBIX_MAX_VIEW_PLACES (64 / RUBIX_VIEW_FIELD_BITS)

typedef enum {
  RUBIX_VIEW_KINDS, /* which set of colors is in each place; look-alikes are one kind */
  RUBIX_VIEW_MARKS, /* which sticker of each place shows the color chosen to mark its piece */
} RubixViewType;

typedef struct {
  RubixViewType type;
  guint n_places;
  guint n_stickers; /* on each piece */
  guint places[RUBIX_MAX_VIEW_PLACES];

  /* For each kind, which is numbered by its first home. */
  guint32 color_sets[RUBIX_MAX_VIEW_PLACES];
  guint8 marking_colors[RUBIX_MAX_VIEW_PLACES];

  RubixCoordinate *coordinate;
} RubixView;

/* The RubixViews of all the pieces but those @left_out, with the most stickers first. Returns NULL
 * if there are too many, or if @moves give one of them too many values. */
GArray *rubix_views_new (const RubixPuzzle *puzzle, const RubixAlgorithm *moves,
                         const gboolean *left_out);

/* The key of @state, whose colors belong where @scheme says. */
guint64 rubix_view_read (const RubixView *self, const RubixState *state, const RubixScheme *scheme);

static inline guint
rubix_key_get_field (guint64 key, guint place)
{
  return (guint) (key >> place * RUBIX_VIEW_FIELD_BITS) % (1U << RUBIX_VIEW_FIELD_BITS);
}

static inline guint64
rubix_key_with_field (guint64 key, guint place, guint value)
{
  return key ^ (guint64) (rubix_key_get_field (key, place) ^ value)
                   << place * RUBIX_VIEW_FIELD_BITS;
}
