/* Two steps alternate until they agree: the stickers are shared out among the colors, and the
 * pigments and lights are fitted to that. Where that ends depends on where it starts, so it starts
 * in several ways. */

#include "scan/color/evidence.h"

#include "scan/assignment.h"
#include "scan/color/pigments.h"

#define N_ROUNDS 6
#define MAX_CLEAR_STRANGENESS 7.0

/* For pigments that were fitted, until their own spread is measured. */
#define FITTED_SPREAD ((RubixSpread){ 0.045, 0.12, 0.12 })

/* How many stickers' worth of weight holds a pigment to its guess, and a light to the usual. */
#define PIGMENT_INERTIA 0.15
#define EXPOSURE_INERTIA 0.05
#define CAST_INERTIA 0.12

/* Whatever a camera does to hues, orange stays lighter than red. */
#define LUMA_SPREAD 0.06
#define MAX_LUMA_DISTANCE 9

typedef struct {
  RubixTint tint;
  guint shot;
  guint orbit; /* which is the same however the shot is turned */
  RubixSighting *sighting;
} Sample;

/* The samples of all the shots, in order of orbit. */
typedef struct {
  const RubixPuzzle *puzzle;
  guint n_colors, n_samples;
  const Sample *samples;
  RubixPigments guess;
  RubixTint usual_light;
} Data;

typedef struct {
  RubixPigments pigments;
  RubixTint lights[RUBIX_MAX_FACES]; /* by shot */
  gboolean is_rough;                 /* the pigments are still mostly a guess */
  RubixSpread spread;                /* once they are not */
} Model;

static double
model_measure (const Model *self, const Sample *sample, guint color)
{
  if (self->is_rough)
    return rubix_pigments_measure (&self->pigments, color, sample->tint,
                                   self->lights[sample->shot]);
  return rubix_tint_measure (sample->tint, self->pigments.tints[color], self->lights[sample->shot],
                             self->spread);
}

/* Whether the @n samples from @first are a whole orbit that has as many of each color. */
static gboolean
is_even_orbit (const Data *data, guint first, guint n)
{
  guint counts[RUBIX_MAX_FACES] = { 0 };

  for (guint i = 0; i < rubix_puzzle_count_stickers (data->puzzle); i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (data->puzzle, i);

    counts[sticker->face] += sticker->orbit == data->samples[first].orbit;
  }
  for (guint color = 0; color < data->n_colors; color++)
    if (counts[color] * data->n_colors != n)
      return FALSE;
  return n <= RUBIX_MAX_ASSIGNMENT;
}

static void
balance (const Data *data, guint first, guint n)
{
  RubixAssignment assignment;

  assignment.size = n;
  g_assert (data->n_colors > 0);
  for (guint i = 0; i < n; i++)
    for (guint j = 0; j < n; j++)
      assignment.costs[i][j] = data->samples[first + i].sighting->costs[j % data->n_colors];
  rubix_assignment_solve (&assignment);
  for (guint i = 0; i < n; i++)
    data->samples[first + i].sighting->balanced = (guint8) (assignment.columns[i] % data->n_colors);
}

static void
sight (const Model *model, const Sample *sample)
{
  RubixSighting *sighting = sample->sighting;

  sighting->likeliest = 0;
  for (guint8 color = 0; color < model->pigments.n_colors; color++) {
    sighting->costs[color] = rubix_tint_get_cost (model_measure (model, sample, color));
    if (sighting->costs[color] < sighting->costs[sighting->likeliest])
      sighting->likeliest = color;
  }
  sighting->balanced = sighting->likeliest;
  sighting->strangeness = sighting->costs[sighting->likeliest];
  sighting->is_clear = sighting->strangeness < MAX_CLEAR_STRANGENESS &&
                       !rubix_pigments_is_gray (&model->pigments, sighting->likeliest);
  for (guint color = 0; color < model->pigments.n_colors; color++)
    sighting->costs[color] -= sighting->strangeness;
}

/* Fills in the sightings. Returns the cost of it all. */
static double
share_out (const Data *data, const Model *model)
{
  double cost = 0;

  for (guint i = 0, first = 0; i < data->n_samples; i++) {
    sight (model, &data->samples[i]);
    if (i + 1 < data->n_samples && data->samples[i + 1].orbit == data->samples[i].orbit)
      continue;
    if (is_even_orbit (data, first, i + 1 - first))
      balance (data, first, i + 1 - first);
    first = i + 1;
  }
  for (guint i = 0; i < data->n_samples; i++)
    cost += data->samples[i].sighting->strangeness +
            data->samples[i].sighting->costs[data->samples[i].sighting->balanced];
  for (guint shot = 0; shot < data->n_colors; shot++)
    cost += rubix_light_get_cost (model->lights[shot], data->usual_light);
  return cost;
}

static double
weigh (const Data *data, const Model *model, guint sample)
{
  return rubix_tint_get_weight (
      model_measure (model, &data->samples[sample], data->samples[sample].sighting->balanced));
}

static void
fit_pigment (const Data *data, Model *model, guint color)
{
  RubixTint sum = { { 0 } };
  double total = 0;

  for (guint i = 0; i < data->n_samples; i++) {
    const Sample *sample = &data->samples[i];
    const double weight = data->samples[i].sighting->balanced == color ? weigh (data, model, i) : 0;

    total += weight;
    for (guint k = 0; k < 3; k++)
      sum.channels[k] +=
          weight * sample->tint.channels[k] / model->lights[sample->shot].channels[k];
  }
  for (guint k = 0; k < 3; k++)
    model->pigments.tints[color].channels[k] =
        (sum.channels[k] + PIGMENT_INERTIA * data->guess.tints[color].channels[k]) /
        (total + PIGMENT_INERTIA);
  model->pigments.variants[color] = model->pigments.tints[color];
}

static void
fit_light (const Data *data, Model *model, guint shot)
{
  RubixTint seen = { { 0 } }, expected = { { 0 } };
  double exposure;

  for (guint i = 0; i < data->n_samples; i++) {
    const RubixTint *pigment = &model->pigments.tints[data->samples[i].sighting->balanced];
    const double weight = data->samples[i].shot == shot ? weigh (data, model, i) : 0;

    for (guint k = 0; k < 3; k++) {
      seen.channels[k] += weight * pigment->channels[k] * data->samples[i].tint.channels[k] /
                          data->usual_light.channels[k];
      expected.channels[k] += weight * pigment->channels[k] * pigment->channels[k];
    }
  }
  exposure = (rubix_tint_get_mean (seen) + EXPOSURE_INERTIA / 3) /
             (rubix_tint_get_mean (expected) + EXPOSURE_INERTIA / 3);
  for (guint k = 0; k < 3; k++)
    model->lights[shot].channels[k] = data->usual_light.channels[k] *
                                      (seen.channels[k] + CAST_INERTIA * exposure) /
                                      (expected.channels[k] + CAST_INERTIA);
}

/* Returns the cost of the model that it ends with. */
static double
settle (const Data *data, Model *model)
{
  for (guint round = 0; round < N_ROUNDS; round++) {
    model->is_rough = round < N_ROUNDS / 2;
    model->spread = FITTED_SPREAD;
    share_out (data, model);
    for (guint pass = 0; pass < 2; pass++) {
      for (guint color = 0; color < data->n_colors; color++)
        fit_pigment (data, model, color);
      for (guint shot = 0; shot < data->n_colors; shot++)
        fit_light (data, model, shot);
    }
  }
  return share_out (data, model);
}

static double
get_luma (RubixTint tint)
{
  return 0.3 * tint.channels[0] + 0.59 * tint.channels[1] + 0.11 * tint.channels[2];
}

/* Fitting may have exchanged two colors. Each pigment gets the number of the guess that suits it.
 */
static void
renumber_pigments (const Data *data, Model *model)
{
  const RubixPigments fitted = model->pigments;
  RubixAssignment assignment;

  assignment.size = data->n_colors;
  for (guint i = 0; i < data->n_colors; i++)
    for (guint j = 0; j < data->n_colors; j++)
      assignment.costs[i][j] =
          rubix_pigments_measure (&data->guess, j, fitted.tints[i], RUBIX_WHITE_LIGHT) +
          fmin (
              pow ((get_luma (fitted.tints[i]) - get_luma (data->guess.tints[j])) / LUMA_SPREAD, 2),
              MAX_LUMA_DISTANCE);
  rubix_assignment_solve (&assignment);
  for (guint i = 0; i < data->n_colors; i++)
    model->pigments.tints[assignment.columns[i]] = fitted.tints[i];
}

/* The cost of the samples' colors under the model's spread. A wide one pays for its width. */
static double
judge_spread (const Data *data, const Model *model)
{
  const RubixSpread spread = model->spread;
  double cost = 0;

  for (const Sample *sample = data->samples; sample < data->samples + data->n_samples; sample++) {
    const guint color = sample->sighting->balanced;
    const double shading = spread.shade * rubix_tint_get_most (model->pigments.tints[color]);

    cost += rubix_tint_get_cost (model_measure (model, sample, color)) + log (spread.noise) +
            log (hypot (spread.noise, shading)) + log (hypot (spread.noise, spread.glare / 2));
  }
  return cost;
}

/* Fitting uses up some samples for each pigment and light, which makes the rest look closer. */
static void
fit_spread (const Data *data, Model *model)
{
  static const double noises[] = { 0.018, 0.025, 0.035, 0.05, 0.07, 0.1 };
  static const double shades[] = { 0.05, 0.08, 0.12, 0.18 };
  const double allowance = sqrt (1 + 3.0 * data->n_colors / data->n_samples);
  RubixSpread best = model->spread;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < G_N_ELEMENTS (noises) * G_N_ELEMENTS (shades); i++) {
    double cost;

    model->spread.noise = noises[i / G_N_ELEMENTS (shades)];
    model->spread.shade = shades[i % G_N_ELEMENTS (shades)];
    cost = judge_spread (data, model);
    if (cost < least)
      best = model->spread;
    least = MIN (least, cost);
  }
  model->spread = (RubixSpread){ best.noise * allowance, best.shade * allowance, best.glare };
}

static int
compare_orbits (gconstpointer a, gconstpointer b)
{
  const Sample *first = a, *second = b;

  return (first->orbit > second->orbit) - (first->orbit < second->orbit);
}

static GArray *
list_samples (const RubixEvidence *self)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  for (guint number = 0; number < rubix_puzzle_count_faces (self->puzzle); number++) {
    const RubixShot *shot = self->shots[number];
    const guint first = rubix_puzzle_get_face (self->puzzle, shot->tracing.face)->first_sticker;

    for (guint i = 0; i < shot->n_stickers; i++) {
      const Sample sample = { rubix_tint_from_rgb (shot->samples[i]), number,
                              rubix_puzzle_get_sticker (self->puzzle, first + i)->orbit,
                              &self->sightings[number][i] };

      g_array_append_val (samples, sample);
    }
  }
  g_array_sort (samples, compare_orbits);
  return samples;
}

/* Every color is there, so the mean of all samples shows the light. */
static RubixTint
find_usual_light (const Data *data)
{
  RubixTint light;

  for (guint k = 0; k < 3; k++) {
    double seen = 0.01, expected = 0;

    for (guint i = 0; i < data->n_samples; i++)
      seen += data->samples[i].tint.channels[k] / data->n_samples;
    for (guint color = 0; color < data->n_colors; color++)
      expected += data->guess.tints[color].channels[k] / data->n_colors;
    light.channels[k] = seen / expected;
  }
  return light;
}

static Model
fit_model (const Data *data, RubixShot *const *shots)
{
  Model steady = { data->guess }, changing = { data->guess }, refitted;
  double steady_cost, changing_cost;

  for (guint shot = 0; shot < data->n_colors; shot++) {
    steady.lights[shot] = data->usual_light;
    changing.lights[shot] = rubix_light_guess (shots[shot]->samples, shots[shot]->n_stickers,
                                               &data->guess, data->usual_light);
  }
  steady_cost = settle (data, &steady);
  changing_cost = settle (data, &changing);
  refitted = steady_cost < changing_cost ? steady : changing;
  for (guint shot = 0; shot < data->n_colors; shot++)
    refitted.lights[shot] = rubix_light_guess (shots[shot]->samples, shots[shot]->n_stickers,
                                               &refitted.pigments, data->usual_light);
  if (settle (data, &refitted) < MIN (steady_cost, changing_cost))
    return refitted;
  return steady_cost < changing_cost ? steady : changing;
}

RubixEvidence *
rubix_evidence_new (RubixShot *const *shots, const RubixRgb *looks)
{
  const RubixPuzzle *puzzle = shots[0]->puzzle;
  RubixEvidence *self = g_new (RubixEvidence, 1);
  Data data = { puzzle, rubix_puzzle_count_faces (puzzle),
                .guess = rubix_pigments_guess (puzzle, looks) };
  g_autoptr (GArray) samples = NULL;
  Model model;

  *self = (RubixEvidence){ puzzle, shots };
  for (guint shot = 0; shot < data.n_colors; shot++)
    self->sightings[shot] = g_new0 (RubixSighting, shots[shot]->n_stickers);
  samples = list_samples (self);
  data.samples = (const Sample *) samples->data;
  data.n_samples = samples->len;
  data.usual_light = find_usual_light (&data);
  model = fit_model (&data, shots);
  renumber_pigments (&data, &model);
  share_out (&data, &model);
  fit_spread (&data, &model);
  share_out (&data, &model);
  return self;
}

void
rubix_evidence_free (RubixEvidence *self)
{
  for (guint shot = 0; shot < RUBIX_MAX_FACES; shot++)
    g_free (self->sightings[shot]);
  g_free (self);
}
