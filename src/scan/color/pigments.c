#include "scan/color/pigments.h"

/* How much the logarithms of exposure and of color balance vary between pictures. */
#define EXPOSURE_SPREAD 0.4
#define CAST_SPREAD 0.11

/* A light is guessed from no more stickers than this. */
#define MAX_WITNESSES 25

/* For pigments that are only a guess. */
#define WIDE_SPREAD ((RubixSpread){ 0.07, 0.18, 0.28 })

/* White varies less between makers than any color does. This is by how much. */
#define WHITE_NOISE 0.6

/* Real stickers are duller than a screen's, and come in classic and in fluorescent shades. */
static const struct {
  const char *name;
  RubixRgb classic, fluorescent;
} typical[] = {
  { "white", 0xdedee0, 0xdedee0 },  { "yellow", 0xe6c823, 0xd7e646 },
  { "orange", 0xeb7828, 0xeb5028 }, { "red", 0xb91932, 0xd72328 },
  { "green", 0x149655, 0x3cb941 },  { "blue", 0x1450b9, 0x1e78dc },
};

static void
guess_pigment (RubixPigments *self, guint color, RubixRgb look)
{
  self->tints[color] = self->variants[color] =
      rubix_tint_add (rubix_tint_scale (RUBIX_WHITE_LIGHT, 0.04), rubix_tint_from_rgb (look), 0.85);
  for (guint i = 0; i < G_N_ELEMENTS (typical); i++)
    if (g_str_equal (rubix_rgb_cycle (look, 0), typical[i].name)) {
      self->tints[color] = rubix_tint_from_rgb (typical[i].classic);
      self->variants[color] = rubix_tint_from_rgb (typical[i].fluorescent);
    }
}

RubixPigments
rubix_pigments_guess (const RubixPuzzle *puzzle, const RubixRgb *looks)
{
  RubixPigments self = { rubix_puzzle_count_faces (puzzle) };

  for (guint color = 0; color < self.n_colors; color++) {
    RubixRgb look = looks != NULL ? looks[color] : 0;

    if (looks == NULL)
      rubix_rgb_parse (rubix_puzzle_get_face (puzzle, color)->color, &look, NULL);
    guess_pigment (&self, color, look);
  }
  return self;
}

gboolean
rubix_pigments_is_gray (const RubixPigments *self, guint color)
{
  return rubix_tint_get_most (self->tints[color]) - rubix_tint_get_least (self->tints[color]) <
         0.15;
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

double
rubix_pigments_measure (const RubixPigments *self, guint color, RubixTint seen, RubixTint light)
{
  const RubixTint tint = self->tints[color];
  RubixSpread spread = WIDE_SPREAD;

  if (rubix_pigments_is_gray (self, color))
    spread.noise *= WHITE_NOISE;
  return fmin (rubix_tint_measure (seen, tint, light, spread),
               rubix_tint_measure (seen, self->variants[color], light, spread));
}

guint8
rubix_pigments_find (const RubixPigments *self, RubixRgb seen, RubixTint light, double *distance)
{
  const RubixTint tint = rubix_tint_from_rgb (seen);
  double least = G_MAXDOUBLE;
  guint8 nearest = 0;

  for (guint8 color = 0; color < self->n_colors; color++) {
    const double here = rubix_pigments_measure (self, color, tint, light);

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
