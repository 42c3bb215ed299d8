#include "solve/optimal/pruning.h"

#include <glib/gi18n.h>

#include "base/cache.h"
#include "base/memory.h"
#include "base/workers.h"
#include "solve/two-phase/tables.h"

#define VERSION 1
#define MIB ((guint64) 1 << 20)

/* Bits for each member. The last filter is worth having even with 40% of false positives. */
#define FEWEST_BITS 2.5
#define AMPLE_BITS 16

/* An atomic write holds up everything around it, so they are made in batches, once their words have
 * been fetched. */
#define BATCH_SIZE 128

/* A task lists the axis coordinates that follow from three given turns. */
#define TASK_DEPTH 3
#define N_TASKS (RUBIX_N_TURNS * RUBIX_N_TURNS * RUBIX_N_TURNS)
#define COORDS_PER_SECOND 2e7

/* About how many keys lie within each number of turns, and how many sequences lead to them. */
static const double n_keys[] = { 4, 16, 64, 400, 3e3, 3e4, 3.3e5, 3.8e6, 4.4e7, 5e8, 4.3e9 };
#define COUNT_SEQUENCES(horizon) (0.8 * pow (13.35, (horizon) -1.0))

typedef struct {
  RubixPhase1Coord coord;
  guint8 bottom_places;
  RubixSymmetrySet symmetries;
  RubixTurnSet turns;
} AxisCoord;

typedef struct {
  const RubixPruningTables *pruning;
  const RubixRequest *request;
  guint64 *words;
  guint8 next_bottom[1 << RUBIX_N_CORNERS][RUBIX_N_TURNS];
  GMutex report_mutex;
} Builder;

typedef struct {
  Builder *builder;
  guint64 pending[BATCH_SIZE];
  guint n_pending;
} Filler;

static guint64
get_mib (const RubixRequest *request)
{
  return request->memory_mib > 0 ? request->memory_mib : RUBIX_DEFAULT_PRUNING_MIB;
}

/* The last filter gets the memory that the others leave, and the one before it at most an eighth.
 */
static void
lay_out (RubixPruningTables *self, guint64 mib)
{
  const guint64 n_words = mib * MIB / sizeof (guint64);
  gsize used = 0;

  for (self->horizon = RUBIX_MAX_PRUNING_HORIZON;
       FEWEST_BITS * n_keys[self->horizon] > 64.0 * (double) n_words;)
    self->horizon--;
  for (guint n = 0; n <= self->horizon; n++) {
    const guint64 ample = 64 + (guint64) (AMPLE_BITS * n_keys[n] / 64);

    self->within[n] =
        (RubixPruningFilter){ used, n < self->horizon ? MIN (ample, n_words / 8) : n_words - used };
    used += self->within[n].n_words;
  }
}

static void
set_bits (const Builder *builder, guint level, guint64 hash)
{
  guint64 *word =
      &builder->words[rubix_pruning_filter_locate (&builder->pruning->within[level], hash)];

  if ((rubix_pruning_filter_get_bits (hash) & ~__atomic_load_n (word, __ATOMIC_RELAXED)) != 0)
    __atomic_fetch_or (word, rubix_pruning_filter_get_bits (hash), __ATOMIC_RELAXED);
}

static void
flush (Filler *filler)
{
  for (guint i = 0; i < filler->n_pending; i++)
    set_bits (filler->builder, filler->builder->pruning->horizon, filler->pending[i]);
  filler->n_pending = 0;
}

/* Several symmetries take a symmetric twist to its representative, and a search may use any. */
static inline void
add_coord (Filler *filler, const AxisCoord *node, guint depth)
{
  const RubixPruningTables *pruning = filler->builder->pruning;

  for (guint symmetries = pruning->coordinates->twist_symmetries[node->coord.twist];
       symmetries != 0; symmetries &= symmetries - 1) {
    const guint64 hash = rubix_pruning_tables_hash_in (pruning, node->coord, node->bottom_places,
                                                       (guint) __builtin_ctz (symmetries));

    for (guint level = depth; level < pruning->horizon; level++)
      set_bits (filler->builder, level, hash);
    __builtin_prefetch (
        &filler->builder
             ->words[rubix_pruning_filter_locate (&pruning->within[pruning->horizon], hash)]);
    filler->pending[filler->n_pending++] = hash;
    if (filler->n_pending == BATCH_SIZE)
      flush (filler);
  }
}

/* Returns FALSE if the turn is redundant there, by its order or by symmetry. */
static inline gboolean
turn_coord (const Builder *builder, const AxisCoord *from, guint turn, AxisCoord *to)
{
  *to = (AxisCoord){
    rubix_coord_tables_turn (builder->pruning->coordinates, from->coord, turn),
    builder->next_bottom[from->bottom_places][turn],
    from->symmetries == RUBIX_ONLY_IDENTITY
        ? RUBIX_ONLY_IDENTITY
        : rubix_cube_tables_narrow_symmetries (builder->pruning->cube_tables, from->symmetries,
                                               turn),
    rubix_turn_get_followers (turn),
  };
  return (from->turns >> turn & 1) != 0 && to->symmetries != 0;
}

static void
add_descendants (Filler *filler, const AxisCoord *node, guint depth)
{
  for (RubixTurnSet turns = node->turns; turns != 0;) {
    AxisCoord child;

    if (!turn_coord (filler->builder, node, rubix_turn_set_take (&turns), &child))
      continue;
    add_coord (filler, &child, depth + 1);
    if (depth + 1 < filler->builder->pruning->horizon)
      add_descendants (filler, &child, depth + 1);
  }
}

static gboolean
run_task (guint task, gpointer data)
{
  Builder *builder = data;
  const RubixCubeTables *cube_tables = builder->pruning->cube_tables;
  Filler filler = { builder };
  AxisCoord node = { rubix_phase1_coord_of (cube_tables, &cube_tables->solved),
                     (guint8) rubix_cube_get_bottom_places (&cube_tables->solved),
                     (1U << RUBIX_SYMMETRIES_PER_AXIS) - 1, RUBIX_ALL_TURNS & ~RUBIX_UD_TURNS };
  gboolean alive = TRUE;

  for (guint depth = 0, digits = task; alive; depth++, digits /= RUBIX_N_TURNS) {
    const AxisCoord parent = node;

    add_coord (&filler, &node, depth);
    if (depth == TASK_DEPTH)
      break;
    alive = turn_coord (builder, &parent, digits % RUBIX_N_TURNS, &node);
  }
  if (alive)
    add_descendants (&filler, &node, TASK_DEPTH);
  flush (&filler);

  if (alive && g_mutex_trylock (&builder->report_mutex)) {
    rubix_request_report (builder->request,
                          &(RubixProgress){ _ ("Building the table"), (double) task / N_TASKS });
    g_mutex_unlock (&builder->report_mutex);
  }
  return !g_cancellable_is_cancelled (builder->request->cancellable);
}

static gboolean
build (guint8 *bytes, gconstpointer data, GCancellable *cancellable, GError **error)
{
  Builder builder = *(const Builder *) data;
  const RubixCubeTables *cube_tables = builder.pruning->cube_tables;
  RubixCube cube = cube_tables->solved;

  builder.words = (guint64 *) bytes;
  for (guint bottom = 0; bottom < RUBIX_N_BOTTOMS; bottom++)
    for (guint turn = 0; turn < RUBIX_N_TURNS; turn++) {
      RubixCube turned;

      rubix_cube_set_bottom_places (&cube, cube_tables->places[bottom]);
      turned = rubix_cube_multiply (&cube, &cube_tables->turns[turn]);
      builder.next_bottom[cube_tables->places[bottom]][turn] =
          (guint8) rubix_cube_get_bottom_places (&turned);
    }
  g_mutex_init (&builder.report_mutex);
  rubix_workers_run (builder.request->threads, N_TASKS, run_task, &builder);
  g_mutex_clear (&builder.report_mutex);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static RubixTableRecipe
make_recipe (guint64 mib)
{
  g_autofree char *name = g_strdup_printf ("3x3x3-optimal-%u", (guint) mib);

  return (RubixTableRecipe){ g_intern_string (name), VERSION, mib * MIB, build };
}

gboolean
rubix_pruning_tables_init (RubixPruningTables *self, const RubixRequest *request, GError **error)
{
  const RubixTableRecipe recipe = make_recipe (get_mib (request));
  const RubixPhaseTables *tables =
      rubix_phase_tables_get (RUBIX_PHASE_TABLES_SMALL, request->cancellable, error);
  RubixCube cube;

  if (tables == NULL || !rubix_memory_check_limit (get_mib (request), error))
    return FALSE;
  *self = (RubixPruningTables){ tables->cube_tables, tables->coordinates };
  lay_out (self, get_mib (request));
  cube = self->cube_tables->solved;
  for (guint bottom = 0; bottom < RUBIX_N_BOTTOMS; bottom++)
    for (guint symmetry = 0; symmetry < RUBIX_SYMMETRIES_PER_AXIS; symmetry++) {
      RubixCube seen;

      rubix_cube_set_bottom_places (&cube, self->cube_tables->places[bottom]);
      seen = rubix_cube_tables_conjugate (self->cube_tables, &cube, symmetry);
      self->bottom_parts[symmetry][self->cube_tables->places[bottom]] =
          (guint8) rubix_cube_tables_get_bottom (self->cube_tables, &seen);
    }
  self->words = rubix_cache_get (&recipe, &(Builder){ self, request }, request->cancellable, error);
  return self->words != NULL;
}

char *
rubix_pruning_tables_describe_cost (const RubixRequest *request)
{
  RubixPruningTables pruning;
  const RubixTableRecipe recipe = make_recipe (get_mib (request));
  g_autofree char *size = g_format_size_full (recipe.size, G_FORMAT_SIZE_IEC_UNITS);
  guint seconds;

  if (rubix_cache_contains (&recipe))
    return NULL;
  lay_out (&pruning, get_mib (request));
  seconds = 1 + (guint) (COUNT_SEQUENCES (pruning.horizon) / COORDS_PER_SECOND /
                         rubix_workers_count (request->threads));
  return g_strdup_printf (
      ngettext ("A well-mixed cube needs a table of %s on disk, built once in about %u second.",
                "A well-mixed cube needs a table of %s on disk, built once in about %u seconds.",
                seconds),
      size, seconds);
}
