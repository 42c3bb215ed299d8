#include "solve/optimal/sieves.h"

#include <glib/gi18n.h>

#include "base/cache.h"
#include "base/error.h"
#include "base/workers.h"
#include "solve/two-phase/tables.h"

#define VERSION 1
#define MIB ((guint64) 1 << 20)

/* A word's number is made from 32 bits of a hash. */
#define MAX_MIB 32768

/* The last sieve is worth having even at so few bits that it lets four strangers in ten through. */
#define FEWEST_BITS 2.5
#define AMPLE_BITS 16

/* An atomic write holds up everything around it, so they are made in batches, once their words have
 * been fetched. */
#define BATCH_SIZE 128

/* A task is the outlines that follow from three given turns. */
#define TASK_DEPTH 3
#define N_TASKS (RUBIX_N_TURNS * RUBIX_N_TURNS * RUBIX_N_TURNS)
#define OUTLINES_PER_SECOND 2e7

/* About how many keys lie within each number of turns, and how many sequences lead to them. */
static const double n_keys[] = { 4, 16, 64, 400, 3e3, 3e4, 3.3e5, 3.8e6, 4.4e7, 5e8, 4.3e9 };
#define COUNT_SEQUENCES(horizon) (0.8 * pow (13.35, (horizon) -1.0))

typedef struct {
  RubixPose pose;
  guint8 bottom_places;
  RubixSymmetries symmetries;
  RubixTurnSet turns;
} Outline;

typedef struct {
  const RubixSieves *sieves;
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
  return request->memory_mib > 0 ? request->memory_mib : RUBIX_DEFAULT_SIEVES_MIB;
}

/* The last sieve gets what the others leave, and the one before it at most an eighth. */
static void
lay_out (RubixSieves *self, guint64 mib)
{
  const guint64 n_words = mib * MIB / sizeof (guint64);
  gsize used = 0;

  for (self->horizon = RUBIX_MAX_SIEVE;
       FEWEST_BITS * n_keys[self->horizon] > 64.0 * (double) n_words;)
    self->horizon--;
  for (guint n = 0; n <= self->horizon; n++) {
    const guint64 ample = 64 + (guint64) (AMPLE_BITS * n_keys[n] / 64);

    self->within[n] =
        (RubixSieve){ used, n < self->horizon ? MIN (ample, n_words / 8) : n_words - used };
    used += self->within[n].n_words;
  }
}

static void
set_bits (const Builder *builder, guint level, guint64 hash)
{
  guint64 *word = &builder->words[rubix_sieve_locate (&builder->sieves->within[level], hash)];

  if ((rubix_sieve_get_bits (hash) & ~__atomic_load_n (word, __ATOMIC_RELAXED)) != 0)
    __atomic_fetch_or (word, rubix_sieve_get_bits (hash), __ATOMIC_RELAXED);
}

static void
flush (Filler *filler)
{
  for (guint i = 0; i < filler->n_pending; i++)
    set_bits (filler->builder, filler->builder->sieves->horizon, filler->pending[i]);
  filler->n_pending = 0;
}

/* A symmetric twist is the first of its class in several grips, and a search may come by any. */
static inline void
add_outline (Filler *filler, const Outline *outline, guint depth)
{
  const RubixSieves *sieves = filler->builder->sieves;

  for (guint grips = sieves->coordinates->twist_grips[outline->pose.twist]; grips != 0;
       grips &= grips - 1) {
    const guint64 hash = rubix_sieves_hash_in (sieves, outline->pose, outline->bottom_places,
                                               (guint) __builtin_ctz (grips));

    for (guint level = depth; level < sieves->horizon; level++)
      set_bits (filler->builder, level, hash);
    __builtin_prefetch (
        &filler->builder->words[rubix_sieve_locate (&sieves->within[sieves->horizon], hash)]);
    filler->pending[filler->n_pending++] = hash;
    if (filler->n_pending == BATCH_SIZE)
      flush (filler);
  }
}

/* Fails if the turn is not one to try there. */
static inline gboolean
turn_outline (const Builder *builder, const Outline *from, guint turn, Outline *to)
{
  *to = (Outline){
    rubix_coordinates_turn (builder->sieves->coordinates, from->pose, turn),
    builder->next_bottom[from->bottom_places][turn],
    from->symmetries == RUBIX_NO_SYMMETRY
        ? RUBIX_NO_SYMMETRY
        : rubix_atlas_narrow (builder->sieves->atlas, from->symmetries, turn),
    rubix_turn_get_followers (turn),
  };
  return (from->turns >> turn & 1) != 0 && to->symmetries != 0;
}

static void
add_descendants (Filler *filler, const Outline *outline, guint depth)
{
  for (RubixTurnSet turns = outline->turns; turns != 0;) {
    Outline child;

    if (!turn_outline (filler->builder, outline, rubix_turn_set_take (&turns), &child))
      continue;
    add_outline (filler, &child, depth + 1);
    if (depth + 1 < filler->builder->sieves->horizon)
      add_descendants (filler, &child, depth + 1);
  }
}

static gboolean
run_task (guint task, gpointer data)
{
  Builder *builder = data;
  const RubixAtlas *atlas = builder->sieves->atlas;
  Filler filler = { builder };
  Outline outline = { rubix_pose_of (atlas, &atlas->solved),
                      (guint8) rubix_cube_get_bottom_places (&atlas->solved),
                      (1U << RUBIX_SYMMETRIES_PER_AXIS) - 1, RUBIX_ALL_TURNS & ~RUBIX_UD_TURNS };
  gboolean alive = TRUE;

  for (guint depth = 0, digits = task; alive; depth++, digits /= RUBIX_N_TURNS) {
    const Outline parent = outline;

    add_outline (&filler, &outline, depth);
    if (depth == TASK_DEPTH)
      break;
    alive = turn_outline (builder, &parent, digits % RUBIX_N_TURNS, &outline);
  }
  if (alive)
    add_descendants (&filler, &outline, TASK_DEPTH);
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
  const RubixAtlas *atlas = builder.sieves->atlas;
  RubixCube cube = atlas->solved;

  builder.words = (guint64 *) bytes;
  for (guint bottom = 0; bottom < RUBIX_N_BOTTOMS; bottom++)
    for (guint turn = 0; turn < RUBIX_N_TURNS; turn++) {
      RubixCube turned;

      rubix_cube_set_bottom_places (&cube, atlas->places[bottom]);
      turned = rubix_cube_multiply (&cube, &atlas->turns[turn]);
      builder.next_bottom[atlas->places[bottom]][turn] =
          (guint8) rubix_cube_get_bottom_places (&turned);
    }
  g_mutex_init (&builder.report_mutex);
  rubix_workers_run (builder.request->threads, N_TASKS, run_task, &builder);
  g_mutex_clear (&builder.report_mutex);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static RubixTableRecipe
write_recipe (guint64 mib)
{
  g_autofree char *name = g_strdup_printf ("3x3x3-optimal-%u", (guint) mib);

  return (RubixTableRecipe){ g_intern_string (name), VERSION, mib * MIB, build };
}

gboolean
rubix_sieves_init (RubixSieves *self, const RubixRequest *request, GError **error)
{
  const RubixTableRecipe recipe = write_recipe (get_mib (request));
  const RubixTables *tables = rubix_tables_get (RUBIX_TABLES_SMALL, request->cancellable, error);
  RubixCube cube;

  if (tables == NULL)
    return FALSE;
  if (get_mib (request) > MAX_MIB)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("The limit for a table is %d MiB"), MAX_MIB);
  *self = (RubixSieves){ tables->atlas, tables->coordinates };
  lay_out (self, get_mib (request));
  cube = self->atlas->solved;
  for (guint bottom = 0; bottom < RUBIX_N_BOTTOMS; bottom++)
    for (guint grip = 0; grip < RUBIX_SYMMETRIES_PER_AXIS; grip++) {
      RubixCube seen;

      rubix_cube_set_bottom_places (&cube, self->atlas->places[bottom]);
      seen = rubix_atlas_regrip (self->atlas, &cube, grip);
      self->bottom_parts[grip][self->atlas->places[bottom]] =
          (guint8) rubix_atlas_get_bottom (self->atlas, &seen);
    }
  self->words = rubix_cache_get (&recipe, &(Builder){ self, request }, request->cancellable, error);
  return self->words != NULL;
}

char *
rubix_sieves_describe_cost (const RubixRequest *request)
{
  RubixSieves sieves;
  const RubixTableRecipe recipe = write_recipe (get_mib (request));
  g_autofree char *size = g_format_size_full (recipe.size, G_FORMAT_SIZE_IEC_UNITS);
  guint seconds;

  if (rubix_cache_contains (&recipe))
    return NULL;
  lay_out (&sieves, get_mib (request));
  seconds = 1 + (guint) (COUNT_SEQUENCES (sieves.horizon) / OUTLINES_PER_SECOND /
                         rubix_workers_count (request->threads));
  return g_strdup_printf (
      ngettext ("A well-mixed cube needs a table of %s on disk, built once in about %u second.",
                "A well-mixed cube needs a table of %s on disk, built once in about %u seconds.",
                seconds),
      size, seconds);
}
