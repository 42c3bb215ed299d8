#include "solve/reduction/reduction-tables.h"

#include <glib/gi18n.h>

#include "base/cache.h"

#define VERSION 1
#define POLL_INTERVAL 65536

/* The phase 3 pattern of a solved cube: the centers of U, F and R. */
#define SOLVED_PATTERN 0x0f0f0fU

static void
fill_move_tables (RubixReductionTables *tables)
{
  guint16 counts[17] = { 0 };

  tables->turns = *rubix_four_get_turns ();
  for (guint bits = 0; bits < G_N_ELEMENTS (tables->ranks); bits++)
    tables->ranks[bits] = counts[__builtin_popcount (bits)]++;
  for (guint turn = 0; turn < RUBIX_FOUR_TURNS; turn++)
    for (guint place = 0; place < RUBIX_FOUR_PLACES; place++)
      for (guint bits = 0; bits < 256; bits++)
        tables->images[turn][place / 8][bits] |= (bits >> place % 8 & 1)
                                                 << tables->turns.centers[turn][place];
}

static void
visit (RubixReductionTables *tables, guint phase, RubixCenters pattern, guint distance,
       GArray *queue)
{
  guint8 *entry = (guint8 *) rubix_centers_locate (tables, phase, pattern);

  if (*entry != 0)
    return;
  *entry = (guint8) (distance + 1);
  g_array_append_val (queue, pattern);
}

/* A breadth-first search from the goals in @queue, which ends up with every pattern. */
static void
fill_distances (RubixReductionTables *tables, guint phase, GArray *queue)
{
  for (guint i = 0; i < queue->len; i++) {
    const RubixCenters pattern = g_array_index (queue, RubixCenters, i);
    const guint distance = rubix_centers_get_distance (tables, phase, pattern);

    for (guint turn = 0; turn < RUBIX_FOUR_TURNS; turn++)
      if ((rubix_four_phase_turns[phase] >> turn & 1) != 0)
        visit (tables, phase, rubix_centers_turn (tables, phase, pattern, turn), distance + 1,
               queue);
  }
}

/* A cube is solved with any two axes turned end for end. Phase 2 must leave R and L in a pattern
 * that phase 3 can finish, with its two other colors on either axis. */
static void
fill_patterns (RubixReductionTables *tables)
{
  static const RubixCenters flips[] = { 0, 0x00ffff, 0xff00ff, 0xffff00 };
  g_autoptr (GArray) last = g_array_new (FALSE, FALSE, sizeof (RubixCenters));
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (RubixCenters));

  for (guint i = 0; i < G_N_ELEMENTS (flips); i++)
    visit (tables, 2, SOLVED_PATTERN ^ flips[i], 0, last);
  fill_distances (tables, 2, last);
  for (guint i = 0; i < 2 * last->len; i++)
    visit (tables, 1, (g_array_index (last, RubixCenters, i / 2) & 0xff0000) | 0xffU << i % 2 * 8,
           0, queue);
  fill_distances (tables, 1, queue);
  visit (tables, 0, 0xff0000, 0, g_array_set_size (queue, 0));
  fill_distances (tables, 0, queue);
}

/* Marks the unmarked neighbors of @pairing, and adds them to @next if that is given. */
static void
mark_neighbors (RubixReductionTables *tables, const RubixPairing *pairing, guint distance,
                GArray *next)
{
  RubixPairing neighbors[RUBIX_FOUR_TURNS];
  guint32 ranks[RUBIX_FOUR_TURNS];
  guint n = 0;

  for (guint32 turns = rubix_four_phase_turns[2]; turns != 0; turns &= turns - 1, n++) {
    neighbors[n] = rubix_pairing_turn (tables, pairing, (guint) __builtin_ctz (turns));
    ranks[n] = rubix_pairing_get_rank (&neighbors[n]);
    __builtin_prefetch (&tables->pairings[ranks[n] / 2]);
  }
  for (guint i = 0; i < n; i++) {
    if (rubix_pairing_get_distance (tables, ranks[i]) <= RUBIX_PAIRING_HORIZON)
      continue;
    tables->pairings[ranks[i] / 2] |= (guint8) ((distance + 1) << ranks[i] % 2 * 4);
    if (next != NULL)
      g_array_append_val (next, neighbors[i]);
  }
}

static gboolean
fill_pairings (RubixReductionTables *tables, const RubixRequest *request)
{
  g_autoptr (GArray) level = g_array_new (FALSE, FALSE, sizeof (RubixPairing));

  g_array_append_vals (level, &(RubixPairing){ { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 } }, 1);
  tables->pairings[0] = 1;
  for (guint distance = 1; distance <= RUBIX_PAIRING_HORIZON; distance++) {
    const gboolean is_last = distance == RUBIX_PAIRING_HORIZON;
    g_autoptr (GArray) last = level;

    level = g_array_new (FALSE, FALSE, sizeof (RubixPairing));
    for (guint i = 0; i < last->len; i++) {
      if (i % POLL_INTERVAL == 0 && g_cancellable_is_cancelled (request->cancellable))
        return FALSE;
      if (i % POLL_INTERVAL == 0)
        rubix_request_report (request, &(RubixProgress){ _ ("Building the table"),
                                                         is_last ? (double) i / last->len : 0 });
      mark_neighbors (tables, &g_array_index (last, RubixPairing, i), distance,
                      is_last ? NULL : level);
    }
  }
  return TRUE;
}

static gboolean
build (guint8 *bytes, gconstpointer request, GCancellable *cancellable, GError **error)
{
  RubixReductionTables *tables = (RubixReductionTables *) bytes;

  fill_move_tables (tables);
  fill_patterns (tables);
  return fill_pairings (tables, request) ||
         !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static const RubixTableRecipe recipe = { "4x4x4", VERSION, sizeof (RubixReductionTables), build };

gsize
rubix_reduction_tables_measure_missing (void)
{
  return rubix_cache_measure_missing (&recipe);
}

const RubixReductionTables *
rubix_reduction_tables_get (const RubixRequest *request, GError **error)
{
  return rubix_cache_get (&recipe, request, request->cancellable, error);
}
