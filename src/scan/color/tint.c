#include "scan/color/tint.h"

#include <math.h>

/* The degrees of freedom of the Student's t distribution that distances follow. */
#define FREEDOM 4.0

/* From here on a channel may be clipped, and says only that there was at least so much light. */
#define CLIPPED 0.97

/* A camera's contrast deepens colors in the shade, as the opposite of this much glare would. */
#define MAX_DEEPENING 0.12

RubixTint
rubix_tint_from_rgb (RubixRgb rgb)
{
  RubixTint self;

  for (guint i = 0; i < 3; i++)
    self.channels[i] = rubix_rgb_get_channel (rgb, i) / 255.0;
  return self;
}

RubixRgb
rubix_tint_to_rgb (RubixTint self)
{
  RubixRgb rgb = 0;

  for (guint i = 0; i < 3; i++)
    rgb = rgb << 8 | (RubixRgb) lround (255 * CLAMP (self.channels[i], 0, 1));
  return rgb;
}

/* Finds the shade and the glare that explain the difference best, by least squares. */
double
rubix_tint_measure (RubixTint seen, RubixTint pigment, RubixTint light, RubixSpread spread)
{
  double shade_shade = pow (spread.noise / spread.shade, 2), shade_glare = 0;
  double glare_glare = pow (spread.noise / spread.glare, 2);
  double along_shade = 0, along_glare = 0, total = 0, glare, shade;

  for (guint i = 0; i < 3; i++) {
    const double value = pigment.channels[i], washed = 1 - value;
    const double error = seen.channels[i] / light.channels[i] - value;

    if (seen.channels[i] > CLIPPED && error < 0)
      continue;
    shade_shade += value * value;
    shade_glare += value * washed;
    glare_glare += washed * washed;
    along_shade += error * value;
    along_glare += error * washed;
    total += error * error;
  }
  glare = (along_glare * shade_shade - along_shade * shade_glare) /
          (shade_shade * glare_glare - shade_glare * shade_glare);
  glare = MAX (glare, -MAX_DEEPENING);
  shade = (along_shade - glare * shade_glare) / shade_shade;
  total +=
      glare * (glare * glare_glare + shade * shade_glare - 2 * along_glare) - shade * along_shade;
  return total / (spread.noise * spread.noise);
}

double
rubix_tint_get_cost (double distance)
{
  return (FREEDOM + 3) / 2 * log1p (distance / FREEDOM);
}

double
rubix_tint_get_weight (double distance)
{
  return FREEDOM / (FREEDOM + distance);
}
