#pragma once

/* A tint is a color as a camera records it. A sticker's is that of its plastic, times that of the
 * light, somewhat shaded, and perhaps washed out by glare.
 *
 * A cost is the negative logarithm of a likelihood, so costs add, and one that is greater by 5 is
 * 150 times less likely. */

#include "base/rgb.h"

#define RUBIX_WHITE_LIGHT ((RubixTint){ { 1, 1, 1 } })

typedef struct {
  double channels[3]; /* sRGB, from 0 to 1 */
} RubixTint;

/* How far stickers usually stray from their pigment, as standard deviations. */
typedef struct {
  double noise, shade, glare;
} RubixSpread;

RubixTint rubix_tint_from_rgb (RubixRgb rgb);
RubixRgb rubix_tint_to_rgb (RubixTint self);

/* The square of how many standard deviations @seen is from @pigment in @light. */
double rubix_tint_measure (RubixTint seen, RubixTint pigment, RubixTint light, RubixSpread spread);

/* The cost of that distance. It grows slowly, since a finger or a logo can look like anything. */
double rubix_tint_get_cost (double distance);

/* How much a sticker at that distance should count in a mean, from 0 to 1. */
double rubix_tint_get_weight (double distance);

/* These are of its channels. */

static inline double
rubix_tint_get_mean (RubixTint self)
{
  return (self.channels[0] + self.channels[1] + self.channels[2]) / 3;
}

static inline double
rubix_tint_get_most (RubixTint self)
{
  return MAX (self.channels[0], MAX (self.channels[1], self.channels[2]));
}

static inline double
rubix_tint_get_least (RubixTint self)
{
  return MIN (self.channels[0], MIN (self.channels[1], self.channels[2]));
}

/* @self plus @times @other. */
static inline RubixTint
rubix_tint_add (RubixTint self, RubixTint other, double times)
{
  for (guint i = 0; i < 3; i++)
    self.channels[i] += times * other.channels[i];
  return self;
}

static inline RubixTint
rubix_tint_scale (RubixTint self, double times)
{
  return rubix_tint_add ((RubixTint){ { 0 } }, self, times);
}
