/* The endings of phase 1 are listed backward from its goal: a coordinate has one of n + 1 turns if
 * a turn takes it to a coordinate with one of n turns that begins on another face. */

#include "solve/two-phase/phase1-tables.h"

#define SLOTS_BETWEEN_POLLS 65536

typedef struct {
  const RubixPhaseTables *layout;
  const RubixCoordTables *coordinates;
  guint64 *words;
} Builder;

/* Several symmetries take a symmetric twist to its representative. Each gives a key of its own, and
 * a search may look up any of them. */
static void
add_coord (const Builder *builder, guint length, RubixPhase1Coord coord, guint turn)
{
  const RubixPhaseTables *layout = builder->layout;

  for (guint symmetries = builder->coordinates->twist_symmetries[coord.twist]; symmetries != 0;
       symmetries &= symmetries - 1) {
    const guint symmetry = (guint) __builtin_ctz (symmetries);
    const guint32 key = rubix_coord_tables_get_key_in (builder->coordinates, coord, symmetry);

    if (length < layout->phase1_horizon)
      rubix_ending_table_add (&layout->endings[length], builder->words, key,
                              layout->cube_tables->seen_turns[symmetry][turn]);
    if (length + 1 >= layout->phase1_horizon)
      rubix_bloom_filter_add (&layout->phase1_filters[length], builder->words, rubix_hash (key));
  }
}

/* Adds the coordinates from which one of @turns leads to @coord. */
static void
add_parents (const Builder *builder, guint length, RubixPhase1Coord coord, RubixTurnSet turns)
{
  while (turns != 0) {
    const guint turn = rubix_turn_set_take (&turns);

    add_coord (builder, length,
               rubix_coord_tables_turn (builder->coordinates, coord, rubix_turn_invert (turn)),
               turn);
  }
}

/* The turns that can come before at least one of @turns, which must not be empty. */
static RubixTurnSet
get_predecessors (RubixTurnSet turns)
{
  const RubixTurnSet face = 7U << (guint) __builtin_ctz (turns) / 3 * 3;

  return (turns & ~face) != 0 ? RUBIX_ALL_TURNS : RUBIX_ALL_TURNS & ~face;
}

gboolean
rubix_phase1_tables_fill (const RubixPhaseTables *layout, guint8 *bytes, GCancellable *cancellable,
                          GError **error)
{
  guint64 *words = (guint64 *) bytes;
  const Builder builder = { layout, (const RubixCoordTables *) bytes, words };

  add_parents (&builder, 1,
               rubix_phase1_coord_of (layout->cube_tables, &layout->cube_tables->solved),
               RUBIX_ALL_TURNS & ~RUBIX_PHASE2_TURNS);
  for (guint length = 1; length < layout->phase1_horizon; length++) {
    const RubixEndingTable *endings = &layout->endings[length];

    for (gsize i = 0; i < endings->n_slots; i++) {
      const guint64 slot = builder.words[endings->first_word + i];

      if (i % SLOTS_BETWEEN_POLLS == 0 && g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (slot != 0)
        add_parents (&builder, length + 1,
                     rubix_coord_tables_read_key (builder.coordinates, (guint32) (slot >> 32)),
                     get_predecessors ((RubixTurnSet) slot));
    }
  }
  return TRUE;
}
