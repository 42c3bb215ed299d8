#pragma once

/* A tint is a color as a camera records it. A sticker's is that of its plastic, times that of the
 * light, somewhat shaded, and perhaps washed out by glare.
 *
 * A cost is the negative logarithm of a likelihood, so costs add, and one that is greater by 5 is
 * 150 times less likely. */

#include "base/rgb.h"
#include "engine/puzzle.h"

typedef struct {
  double channels[3]; /* sRGB, from 0 to 1 */
} RubixTint;

/* What each of a puzzle's colors looks like in white light. */
typedef struct {
  guint n_colors;
  RubixTint tints[RUBIX_MAX_FACES];
} RubixPigments;

/* How far stickers usually stray from their pigment, as standard deviations. */
typedef struct {
  double noise, shade, glare;
} RubixSpread;

/* For pigments that are only a guess. */
#define RUBIX_WIDE_SPREAD ((RubixSpread){ 0.075, 0.16, 0.2 })

RubixTint rubix_tint_from_rgb (RubixRgb rgb);
double rubix_tint_get_mean (RubixTint self);

/* Those of a typical puzzle whose colors a screen shows as @looks, or with NULL as usual. */
RubixPigments rubix_pigments_guess (const RubixPuzzle *puzzle, const RubixRgb *looks);

/* The square of how many standard deviations @seen is from @pigment in @light. */
double rubix_tint_measure (RubixTint seen, RubixTint pigment, RubixTint light, RubixSpread spread);

/* The cost of that distance. It grows slowly, since a finger or a logo can look like anything. */
double rubix_tint_get_cost (double distance);

/* How much a sticker at that distance should count in a mean, from 0 to 1. */
double rubix_tint_get_weight (double distance);

/* The cost of @light where one like @usual is expected. */
double rubix_light_get_cost (RubixTint light, RubixTint usual);

/* The likeliest light on @n_seen stickers of any of @pigments. */
RubixTint rubix_light_guess (const RubixRgb *seen, guint n_seen, const RubixPigments *pigments,
                             RubixTint usual);

/* The likeliest color of @seen, where @pigments are only a guess. @distance may be NULL. */
guint8 rubix_pigments_find (const RubixPigments *self, RubixRgb seen, RubixTint light,
                            double *distance);
