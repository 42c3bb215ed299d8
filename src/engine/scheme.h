#pragma once

/* A color scheme says on which face each color belongs. Real puzzles differ in this, so it has to
 * be worked out from a state. */

#include "engine/state.h"

typedef struct {
  guint8 faces[RUBIX_MAX_FACES]; /* by color */
} RubixScheme;

/* Each color on the face that shows it on a new puzzle. */
static inline RubixScheme
rubix_scheme_get_usual (void)
{
  RubixScheme self;

  for (guint8 color = 0; color < RUBIX_MAX_FACES; color++)
    self.faces[color] = color;
  return self;
}

/* @self, with each color carried on to where @symmetry takes its face. */
static inline RubixScheme
rubix_scheme_transform (const RubixScheme *self, const RubixScheme *symmetry)
{
  RubixScheme result;

  for (guint color = 0; color < RUBIX_MAX_FACES; color++)
    result.faces[color] = symmetry->faces[self->faces[color]];
  return result;
}

/* The scheme that most of the corners agree with, and the usual one if that is as good. The
 * state must have the right counts of colors. */
RubixScheme rubix_scheme_deduce (const RubixState *state);

/* Whether all the corners agree on one. This is far quicker to deny than a majority is to find. */
gboolean rubix_scheme_is_unanimous (const RubixState *state);

/* The scheme that the middle stickers of the faces show. Fails unless every color is on one. */
gboolean rubix_scheme_read_centers (const RubixState *state, RubixScheme *scheme);

/* Refuses a piece that does not exist under @scheme, or that is there too often. */
gboolean rubix_scheme_check_pieces (const RubixScheme *self, const RubixState *state,
                                    GError **error);
