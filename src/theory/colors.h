#pragma once

/* What colors mean. A color scheme says on which face each color belongs. */

#include "engine/state.h"

/* The color of a sticker that has not been entered yet. */
#define RUBIX_BLANK (RUBIX_MAX_FACES - 1)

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

static inline guint
rubix_scheme_find_color (const RubixScheme *self, guint face)
{
  guint color = 0;

  while (self->faces[color] != face)
    color++;
  return color;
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
