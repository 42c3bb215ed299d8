#pragma once

/* The moves that a search may make. A generator is a turn or a whole algorithm, and each of its
 * powers is one move: R, R2 and R' are the powers of R.
 *
 * Searches make only canonical sequences. In these no generator follows itself, not even across
 * others that commute with it, and generators that commute come in the order of the list. */

#include "theory/permutation.h"

#define RUBIX_MAX_GENERATORS 256
#define RUBIX_MAX_POWERS 4096

/* The length of the longest sequence that a search looks at. */
#define RUBIX_MAX_DEPTH 250

typedef enum {
  RUBIX_METRIC_HTM, /* each power counts 1 */
  RUBIX_METRIC_QTM, /* each step of a turn counts 1, and so does each time through an algorithm */
} RubixMetric;

/* Reads "htm" or "qtm", in any case. */
gboolean rubix_metric_parse (const char *name, RubixMetric *metric, GError **error);

/* A bit for each generator. */
typedef struct {
  guint64 words[RUBIX_MAX_GENERATORS / 64];
} RubixGeneratorSet;

typedef struct {
  RubixAlgorithm *moves;
  guint16 first_power, n_powers;
  RubixGeneratorSet allows; /* after it: those that do not commute with it */
  RubixGeneratorSet keeps;  /* allowed, if they were before it: the later ones that commute */
} RubixGenerator;

typedef struct {
  RubixPermutation *effect;
  guint16 generator;
  guint16 inverse; /* the number of that power */
  guint16 length;  /* in the metric */
  gint16 exponent;
} RubixPower;

/* It never changes, so any thread may read it. */
typedef struct {
  RubixPuzzle *puzzle;
  guint n_generators, n_powers;
  RubixGenerator *generators;
  RubixPower *powers;
  RubixGeneratorSet all;
  guint *sticker_orbits; /* [sticker]: the first sticker that it can be taken to */
  double n_sequences[RUBIX_MAX_DEPTH + 1]; /* [length]: an estimate */
} RubixGenerators;

/* Leaves out those of the RubixAlgorithms in @list that do nothing, or that are a power of another.
 * Refuses too many, and a list whose effects would take more than @max_bytes. */
RubixGenerators *rubix_generators_new (const RubixPuzzle *puzzle, const GPtrArray *list,
                                       RubixMetric metric, gsize max_bytes, GError **error);
void rubix_generators_free (RubixGenerators *self);

gsize rubix_generators_count_bytes (const RubixGenerators *self);
const RubixPermutation *rubix_generators_get_effect (const RubixGenerators *self, guint generator);
gboolean rubix_generators_move_sticker (const RubixGenerators *self, guint sticker);
gboolean rubix_generators_move_piece (const RubixGenerators *self, guint piece);

/* The turns that @n powers stand for. */
RubixAlgorithm *rubix_generators_spell (const RubixGenerators *self, const guint16 *powers,
                                        guint n);

static inline gboolean
rubix_generator_set_contains (const RubixGeneratorSet *self, guint generator)
{
  return (self->words[generator / 64] >> generator % 64 & 1) != 0;
}

/* The generators that may follow @power, in a place where those in @allowed could stand. */
static inline RubixGeneratorSet
rubix_generators_follow (const RubixGenerators *self, const RubixGeneratorSet *allowed, guint power)
{
  const RubixGenerator *generator = &self->generators[self->powers[power].generator];
  RubixGeneratorSet next;

  for (guint i = 0; i < G_N_ELEMENTS (next.words); i++)
    next.words[i] = generator->allows.words[i] | (generator->keeps.words[i] & allowed->words[i]);
  return next;
}

/* Writes the powers of the @allowed generators that are no longer than @most into @powers, which
 * has room for all. Returns how many there are. */
static inline guint
rubix_generators_list_powers (const RubixGenerators *self, const RubixGeneratorSet *allowed,
                              guint most, guint16 *powers)
{
  const guint n_powers = self->n_powers;
  guint n = 0;

  for (guint i = 0; i < n_powers; i++) {
    const RubixPower *power = &self->powers[i];

    powers[n] = (guint16) i;
    n += (guint) (rubix_generator_set_contains (allowed, power->generator) &
                  (power->length <= most));
  }
  return n;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixGenerators, rubix_generators_free)
