#include "solve/two-phase/tables.h"

#include "base/cache.h"
#include "solve/two-phase/phase1-tables.h"
#include "solve/two-phase/phase2.h"

#define VERSION 1

/* Roughly what it takes to map and check the large tables, and to build them. */
#define LOAD_TIME (10 * G_TIME_SPAN_MILLISECOND)
#define BUILD_TIME (500 * G_TIME_SPAN_MILLISECOND)

/* By the number of turns: the slots of an ending table, with at least 40% to spare, and the base 2
 * logarithm of a filter's words, for at least 9 bits to each member. */
static const gsize ending_slots[] = { 0, 16, 128, 1024, 8192, 32768, 262144, 2097152 };
static const guint phase1_filter_bits[] = { [6] = 15, 18, 21 };
static const guint phase2_filter_bits[] = { 3, 3, 6, 9, 11, 13, 16, 18, 20, 22 };

typedef struct {
  RubixTableRecipe recipe;
  RubixPhaseTables tables;
  gint ready; /* atomic */
} Tier;

static Tier tiers[] = {
  [RUBIX_PHASE_TABLES_SMALL] = { { "3x3x3-small" }, { .phase1_horizon = 7, .phase2_horizon = 7 } },
  [RUBIX_PHASE_TABLES_LARGE] = { { "3x3x3-large" }, { .phase1_horizon = 8, .phase2_horizon = 9 } },
};

/* Guards the completion of a tier, and the rest of these. */
static GMutex mutex;
static GTimeSpan time_spent;
static gboolean looked_in_cache, out_of_memory;

static RubixBloomFilter
place_filter (guint bits, gsize *n_words)
{
  const RubixBloomFilter filter = { *n_words, 64 - bits };

  *n_words += (gsize) 1 << bits;
  return filter;
}

/* The coordinates come first. Returns the size in bytes. */
static gsize
lay_out (RubixPhaseTables *tables)
{
  gsize n_words = (sizeof (RubixCoordTables) + sizeof (guint64) - 1) / sizeof (guint64);

  for (guint n = 1; n < tables->phase1_horizon; n++) {
    tables->endings[n] = (RubixEndingTable){ n_words, ending_slots[n] };
    n_words += ending_slots[n];
  }
  for (guint n = tables->phase1_horizon - 1; n <= tables->phase1_horizon; n++)
    tables->phase1_filters[n] = place_filter (phase1_filter_bits[n], &n_words);
  for (guint n = 0; n <= tables->phase2_horizon; n++)
    tables->phase2_filters[n] = place_filter (phase2_filter_bits[n], &n_words);
  return n_words * sizeof (guint64);
}

static gboolean
build (guint8 *bytes, gconstpointer data, GCancellable *cancellable, GError **error)
{
  const RubixPhaseTables *layout = data;
  RubixPhase2FillFunc *fill_phase2 = RUBIX_CPU_SELECT (rubix_cpu_detect (), rubix_phase2_fill);

  rubix_coord_tables_fill ((RubixCoordTables *) bytes);
  if (!rubix_phase1_tables_fill (layout, bytes, cancellable, error))
    return FALSE;
  for (guint depth = 0; depth <= layout->phase2_horizon; depth++)
    for (RubixTurnSet turns = RUBIX_PHASE2_TURNS; turns != 0;) {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      fill_phase2 (&layout->phase2_filters[depth], bytes, depth, rubix_turn_set_take (&turns));
    }
  return TRUE;
}

static gpointer
make_recipes (gpointer data)
{
  for (Tier *tier = tiers; tier < tiers + G_N_ELEMENTS (tiers); tier++) {
    tier->tables.cube_tables = rubix_cube_tables_get ();
    tier->recipe = (RubixTableRecipe){ tier->recipe.name, VERSION, lay_out (&tier->tables), build };
  }
  return tiers;
}

static Tier *
get_tier (RubixPhaseTablesSize size)
{
  static GOnce once = G_ONCE_INIT;

  return (Tier *) g_once (&once, make_recipes, NULL) + size;
}

gsize
rubix_phase_tables_measure_missing (void)
{
  return rubix_cache_measure_missing (&get_tier (RUBIX_PHASE_TABLES_SMALL)->recipe) +
         rubix_cache_measure_missing (&get_tier (RUBIX_PHASE_TABLES_LARGE)->recipe);
}

const RubixPhaseTables *
rubix_phase_tables_get (RubixPhaseTablesSize size, GCancellable *cancellable, GError **error)
{
  Tier *tier = get_tier (size);
  g_autoptr (GMutexLocker) locker = NULL;
  gconstpointer bytes;

  if (g_atomic_int_get (&tier->ready))
    return &tier->tables;
  bytes = rubix_cache_get (&tier->recipe, &tier->tables, cancellable, error);
  if (bytes == NULL)
    return NULL;
  locker = g_mutex_locker_new (&mutex);
  if (!tier->ready) {
    tier->tables.coordinates = bytes;
    tier->tables.words = bytes;
    g_atomic_int_set (&tier->ready, TRUE);
  }
  return &tier->tables;
}

/* The large tables are fetched once the searches have taken as long as the fetching will, which at
 * worst doubles the total time. A build must not use up a time limit, though, unless earlier
 * searches have shown that this is one of many. */
static gboolean
is_worth_getting (const RubixSearchProgress *progress)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  const gint64 now = g_get_monotonic_time ();
  const GTimeSpan spent = time_spent + now - progress->start;

  if (spent < LOAD_TIME || out_of_memory)
    return FALSE;
  if (!looked_in_cache) {
    looked_in_cache = TRUE;
    if (rubix_cache_contains (&tiers[RUBIX_PHASE_TABLES_LARGE].recipe))
      return TRUE;
  }
  return time_spent >= BUILD_TIME ||
         (spent >= BUILD_TIME && progress->deadline - now > 4 * BUILD_TIME);
}

const RubixPhaseTables *
rubix_phase_tables_upgrade (const RubixPhaseTables *small, const RubixSearchProgress *progress)
{
  g_autoptr (GError) error = NULL;
  const RubixPhaseTables *large;

  if (progress->small_tables_only ||
      (!g_atomic_int_get (&tiers[RUBIX_PHASE_TABLES_LARGE].ready) && !is_worth_getting (progress)))
    return small;
  large = rubix_phase_tables_get (RUBIX_PHASE_TABLES_LARGE, progress->request->cancellable, &error);
  if (large != NULL)
    return large;
  g_mutex_lock (&mutex);
  out_of_memory = !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_mutex_unlock (&mutex);
  return small;
}

void
rubix_phase_tables_add_time (const RubixSearchProgress *progress)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  time_spent += g_get_monotonic_time () - progress->start;
}
