#include "solve/reduction/edge-goals.h"

#include "search/phases/beam.h"

#define N_EDGES 12
#define N_CHOSEN 4

/* Flips concern the high wings and the middle edges. Pairing concerns the low wings too. */
#define N_FLIPPED_KINDS 2
#define N_KINDS 3

/* Numbers the edges from 0, as they are met. */
typedef struct {
  guint8 numbers[64]; /* by a bit for each face, and plus one */
  guint8 n_met;
} Numbering;

static guint
number_edge (Numbering *self, const RubixModel *model, guint home)
{
  guint8 *number = &self->numbers[rubix_model_get_faces (model, home)];

  if (*number == 0)
    *number = ++self->n_met;
  return *number - 1U;
}

void
rubix_offer_any_flips (const RubixPhase *phase, const RubixArrangement *arrangement,
                       RubixOffers *offers)
{
  guint64 keys[N_FLIPPED_KINDS] = { 0 },
          changes[N_FLIPPED_KINDS][N_EDGES] = { { 0 } }; /* by a flip */
  guint32 values[RUBIX_MAX_COORDINATES];
  Numbering numbering = { { 0 } };

  if (!rubix_phase_read (phase, N_FLIPPED_KINDS, arrangement, values))
    return;
  for (guint kind = 0; kind < N_FLIPPED_KINDS; kind++) {
    const RubixMoveTable *table = &phase->coordinates[kind];

    for (guint i = 0; i < table->tracker.n_points; i++) {
      const guint8 point = table->tracker.points[i], home = arrangement->homes[point];
      const guint64 key = rubix_move_table_get_key (table, (RubixTag){ point });
      const gboolean is_tagged = table->tracker.labels[home] != RUBIX_MODEL_NONE;

      keys[kind] += is_tagged ? key : 0;
      changes[kind][number_edge (&numbering, phase->model, home)] += is_tagged ? -key : key;
    }
  }

  /* A Gray code flips one edge at a time, and the last edge keeps their number even. */
  for (guint code = 1; code <= 1U << (N_EDGES - 1); code++) {
    for (guint kind = 0; kind < N_FLIPPED_KINDS; kind++) {
      guint64 *flipped = &changes[kind][__builtin_ctz (code)], *last = &changes[kind][N_EDGES - 1];

      values[kind] = rubix_move_table_find (&phase->coordinates[kind], keys[kind]);
      keys[kind] += *flipped + *last;
      *flipped = -*flipped;
      *last = -*last;
    }
    rubix_offers_add (offers, values);
  }
}

void
rubix_offer_any_four_edges (const RubixPhase *phase, const RubixArrangement *arrangement,
                            RubixOffers *offers)
{
  guint64 keys[N_KINDS][N_EDGES][N_CHOSEN] = { { { 0 } } };
  guint32 values[RUBIX_MAX_COORDINATES];
  Numbering numbering = { { 0 } };

  if (!rubix_phase_read (phase, N_KINDS, arrangement, values))
    return;
  for (guint kind = 0; kind < N_KINDS; kind++)
    for (guint i = 0; i < N_EDGES; i++) {
      const guint8 point = phase->coordinates[kind].tracker.points[i];
      const guint edge = number_edge (&numbering, phase->model, arrangement->homes[point]);

      for (guint8 label = 0; label < N_CHOSEN; label++)
        keys[kind][edge][label] =
            rubix_move_table_get_key (&phase->coordinates[kind], (RubixTag){ point, label });
    }
  for (guint a = 0; a < N_EDGES; a++)
    for (guint b = 0; b < a; b++)
      for (guint c = 0; c < b; c++)
        for (guint d = 0; d < c; d++) {
          for (guint kind = 0; kind < N_KINDS; kind++)
            values[kind] = rubix_move_table_find (&phase->coordinates[kind],
                                                  keys[kind][a][0] + keys[kind][b][1] +
                                                      keys[kind][c][2] + keys[kind][d][3]);
          rubix_offers_add (offers, values);
        }
}
