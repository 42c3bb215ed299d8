#include "search/phases/batch.h"

/* Where each state's score is in the term's table. */
static void
locate_scores (const RubixBatch *self, const RubixTerm *term, guint32 *restrict places)
{
  const RubixScoreTable table = term->table;
  const guint32 *first = self->values[term->first], *second = self->values[term->second];
  const guint length = self->length;
  guint32 images[RUBIX_BATCH_SIZE];

  if (table.entries == NULL) {
    for (guint i = 0; i < length; i++)
      __builtin_prefetch (&table.scores[places[i] = first[i]]);
    return;
  }
  for (guint i = 0; i < length; i++) {
    const guint32 entry = table.entries[first[i]];

    places[i] = rubix_entry_get_class (entry) * table.row_length;
    images[i] = rubix_entry_get_automorphism (entry) * table.row_length + second[i];
    __builtin_prefetch (&table.images[images[i]]);
  }
  for (guint i = 0; i < length; i++) {
    places[i] += table.images[images[i]];
    __builtin_prefetch (&table.scores[places[i]]);
  }
}

void
rubix_batch_score (RubixBatch *self, const RubixPhase *phase)
{
  const guint length = self->length;
  guint32 places[RUBIX_MAX_TABLES][RUBIX_BATCH_SIZE];

  for (guint t = 0; t < phase->n_terms; t++)
    locate_scores (self, &phase->terms[t], places[t]);
  memset (self->scores, 0, length * sizeof *self->scores);
  for (guint t = 0; t < phase->n_terms; t++) {
    const guint8 *scores = phase->terms[t].table.scores;
    const guint16 *costs = phase->terms[t].costs;

    for (guint i = 0; i < length; i++)
      self->scores[i] += costs[scores[places[t][i]]];
  }
  for (guint i = 0; i < length; i++)
    self->scores[i] += self->scores[i] > 0 ? RUBIX_PERIMETER_DISTANCES : 0;
}

void
rubix_batch_apply_perimeter (RubixBatch *self, const RubixPhase *phase)
{
  const RubixPerimeter perimeter = phase->perimeter;
  const guint length = self->length;
  guint64 hashes[RUBIX_BATCH_SIZE];

  if (perimeter.slots == NULL)
    return;
  for (guint i = 0; i < length; i++) {
    guint64 hash = 0;

    for (guint c = 0; c < phase->n_coordinates; c++)
      hash = rubix_hash_add_value (hash, self->values[c][i]);
    hashes[i] = hash;
    __builtin_prefetch (rubix_perimeter_locate (&perimeter, hash));
  }
  for (guint i = 0; i < length; i++) {
    const guint match =
        rubix_perimeter_match (*rubix_perimeter_locate (&perimeter, hashes[i]), hashes[i]);

    if (match < RUBIX_PERIMETER_DISTANCES && self->scores[i] > 0)
      self->scores[i] = match;
  }
}
