#pragma once

/* A pigment is what one of a puzzle's colors looks like in white light. */

#include "engine/puzzle.h"
#include "scan/color/tint.h"

typedef struct {
  guint n_colors;
  RubixTint tints[RUBIX_MAX_FACES];
  RubixTint variants[RUBIX_MAX_FACES]; /* what other makers use instead, or the same again */
} RubixPigments;

/* Those of a typical puzzle whose colors a screen shows as @looks, or with NULL as usual. */
RubixPigments rubix_pigments_guess (const RubixPuzzle *puzzle, const RubixRgb *looks);

/* White is gray too. */
gboolean rubix_pigments_is_gray (const RubixPigments *self, guint color);

/* The cost of @light where one like @usual is expected. */
double rubix_light_get_cost (RubixTint light, RubixTint usual);

/* The likeliest light on @n_seen stickers of any of @pigments. */
RubixTint rubix_light_guess (const RubixRgb *seen, guint n_seen, const RubixPigments *pigments,
                             RubixTint usual);

/* As rubix_tint_measure(), from the nearer variant of @color, which is only a guess. */
double rubix_pigments_measure (const RubixPigments *self, guint color, RubixTint seen,
                               RubixTint light);

/* The color that is nearest by that measure. @distance may be NULL. */
guint8 rubix_pigments_find (const RubixPigments *self, RubixRgb seen, RubixTint light,
                            double *distance);
