#include "scan/color/tint.h"

/* The degrees of freedom of the Student's t distribution that distances follow. */
#define FREEDOM 4.0

/* From here on a channel may be clipped, and says only that there was at least so much light. */
#define CLIPPED 0.97

/* How much the logarithms of exposure and of color balance vary between pictures. */
#define EXPOSURE_SPREAD 0.4
#define CAST_SPREAD 0.11

/* A light is guessed from no more stickers than this. */
#define MAX_WITNESSES 25

/* Real stickers are duller than a screen's. */
static const struct {
  const char *name;
  RubixRgb photographed;
} typical[] = {
  { "white", 0xdedee0 }, { "yellow", 0xe0d22d }, { "orange", 0xeb6928 },
  { "red", 0xc31e28 },   { "green", 0x23a046 },  { "blue", 0x1455c3 },
};

RubixTint
rubix_tint_from_rgb (RubixRgb rgb)
{
  RubixTint self;

  for (guint i = 0; i < 3; i++)
    self.channels[i] = rubix_rgb_get_channel (rgb, i) / 255.0;
  return self;
}

double
rubix_tint_get_mean (RubixTint self)
{
  return (self.channels[0] + self.channels[1] + self.channels[2]) / 3;
}

static RubixTint
guess_pigment (RubixRgb look)
{
  RubixTint tint = rubix_tint_from_rgb (look);

  for (guint i = 0; i < G_N_ELEMENTS (typical); i++)
    if (g_str_equal (rubix_rgb_cycle (look, 0), typical[i].name))
      return rubix_tint_from_rgb (typical[i].photographed);
  for (guint i = 0; i < 3; i++)
    tint.channels[i] = 0.04 + 0.85 * tint.channels[i];
  return tint;
}

RubixPigments
rubix_pigments_guess (const RubixPuzzle *puzzle, const RubixRgb *looks)
{
  RubixPigments self = { rubix_puzzle_count_faces (puzzle) };

  for (guint color = 0; color < self.n_colors; color++) {
    RubixRgb look = looks != NULL ? looks[color] : 0;

    if (looks == NULL)
      rubix_rgb_parse (rubix_puzzle_get_face (puzzle, color)->color, &look, NULL);
    self.tints[color] = guess_pigment (look);
  }
  return self;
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
  glare = MAX (glare, 0);
  shade = (along_shade - glare * shade_glare) / shade_shade;
  return (total - shade * along_shade - glare * along_glare) / (spread.noise * spread.noise);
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

double
rubix_light_get_cost (RubixTint light, RubixTint usual)
{
  double exposure, cost;

  for (guint i = 0; i < 3; i++)
    light.channels[i] = log (light.channels[i] / usual.channels[i]);
  exposure = rubix_tint_get_mean (light);
  cost = pow (exposure / EXPOSURE_SPREAD, 2) / 2;
  for (guint i = 0; i < 3; i++)
    cost += pow ((light.channels[i] - exposure) / CAST_SPREAD, 2) / 2;
  return cost;
}

guint8
rubix_pigments_find (const RubixPigments *self, RubixRgb seen, RubixTint light, double *distance)
{
  const RubixTint tint = rubix_tint_from_rgb (seen);
  double least = G_MAXDOUBLE;
  guint8 nearest = 0;

  for (guint8 color = 0; color < self->n_colors; color++) {
    const double here = rubix_tint_measure (tint, self->tints[color], light, RUBIX_WIDE_SPREAD);

    if (here < least)
      nearest = color;
    least = MIN (least, here);
  }
  if (distance != NULL)
    *distance = least;
  return nearest;
}

RubixTint
rubix_light_guess (const RubixRgb *seen, guint n_seen, const RubixPigments *pigments,
                   RubixTint usual)
{
  const guint stride = (n_seen + MAX_WITNESSES - 1) / MAX_WITNESSES;
  RubixTint best = usual;
  double least = G_MAXDOUBLE;

  for (int exposure = -8; exposure <= 4; exposure++)
    for (int warmth = -4; warmth <= 4; warmth++)
      for (int green = -1; green <= 1; green++) {
        const RubixTint light = { { usual.channels[0] * exp (0.14 * exposure + 0.09 * warmth),
                                    usual.channels[1] * exp (0.14 * exposure + 0.1 * green),
                                    usual.channels[2] * exp (0.14 * exposure - 0.09 * warmth) } };
        double cost = rubix_light_get_cost (light, usual), distance;

        for (guint i = 0; i < n_seen && cost < least; i += stride) {
          rubix_pigments_find (pigments, seen[i], light, &distance);
          cost += rubix_tint_get_cost (distance);
        }
        if (cost < least)
          best = light;
        least = MIN (least, cost);
      }
  return best;
}
