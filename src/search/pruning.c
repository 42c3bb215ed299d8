#include "search/pruning.h"

#include <glib/gi18n.h>

#include "base/memory.h"
#include "base/workers.h"
#include "search/branches.h"

/* For each position in a filter. With the fewest, a third of the others pass too. */
#define USUAL_BITS 16
#define FEWEST_BITS 3

/* A filter may have this many bytes even if other searches have taken all the room. */
#define LEAST_ROOM (256 << 10)

/* What it costs to enter a position, in look-ups. */
#define ENTRY_COST 1.5

/* Words are fetched this many entries before they are written. */
#define N_PENDING 32

struct RubixPruning {
  const RubixProjection *projection;
  gssize *room;

  /* A filter never changes once it counts. */
  GMutex mutex;
  RubixFilter filters[RUBIX_MAX_DEPTH + 1];
  gpointer blocks[RUBIX_MAX_DEPTH + 1];
  guint n_filters;
  gssize n_bytes;
  double n_lookups; /* an estimate, since the last filter was added */
};

/* The filling of one filter, which threads share. */
typedef struct {
  const RubixProjection *projection;
  const RubixBudget *budget;
  RubixFilter filter;
  const GArray *branches;
  const char *activity;
  GMutex mutex;
} Filling;

/* One thread's walk of one branch. */
typedef struct {
  const Filling *filling;
  guint64 *hashes;
  guint16 *powers; /* [length left][power] */
  guint64 pending[N_PENDING];
  guint n_entered, n_nodes;
} Walk;

static void
write_entry (const RubixFilter *filter, guint64 hash)
{
  __atomic_fetch_or (rubix_filter_locate (filter, hash), rubix_filter_get_bits (hash),
                     __ATOMIC_RELAXED);
}

static inline void
enter (Walk *walk, guint64 hash)
{
  guint64 *pending = &walk->pending[walk->n_entered++ % N_PENDING];

  __builtin_prefetch (rubix_filter_locate (&walk->filling->filter, hash), 1);
  write_entry (&walk->filling->filter, *pending);
  *pending = hash;
}

/* Returns FALSE once the budget is spent. */
static gboolean
enter_descendants (Walk *walk, const RubixNode *node, guint left)
{
  const RubixProjection *projection = walk->filling->projection;
  const RubixGenerators *generators = projection->generators;
  guint16 *powers = &walk->powers[(gsize) left * (generators->n_powers + 1)];
  const guint n_powers = rubix_generators_list_powers (generators, &node->allowed, left, powers);
  gboolean is_hashed = FALSE;

  if (++walk->n_nodes % RUBIX_BUDGET_INTERVAL == 0 && rubix_budget_is_spent (walk->filling->budget))
    return FALSE;
  for (guint i = 0; i < n_powers; i++) {
    const guint rest = left - generators->powers[powers[i]].length;
    RubixNode child;

    if (rest == 0) {
      if (!is_hashed)
        rubix_projection_hash_children (projection, node, walk->hashes);
      is_hashed = TRUE;
      enter (walk, walk->hashes[powers[i]]);
    } else {
      rubix_projection_move (projection, node, powers[i], &child);
      if (!enter_descendants (walk, &child, rest))
        return FALSE;
      is_hashed = FALSE;
    }
  }
  return TRUE;
}

static gboolean
fill_branch (guint item, gpointer data)
{
  Filling *filling = data;
  const RubixProjection *projection = filling->projection;
  const RubixBranch *branch = &g_array_index (filling->branches, RubixBranch, item);
  g_autofree guint64 *hashes =
      g_new0 (guint64, (gsize) projection->n_blocks * RUBIX_HASH_BLOCK + 1);
  g_autofree guint16 *powers =
      g_new0 (guint16, (gsize) (branch->left + 1) * (projection->generators->n_powers + 1));
  Walk walk = { filling, hashes, powers };

  if (g_mutex_trylock (&filling->mutex)) {
    rubix_request_report (
        filling->budget->request,
        &(RubixProgress){ filling->activity, (double) item / filling->branches->len });
    g_mutex_unlock (&filling->mutex);
  }
  if (branch->left == 0)
    enter (&walk, rubix_projection_hash (projection, &branch->node));
  else if (!enter_descendants (&walk, &branch->node, branch->left))
    return FALSE;
  for (guint i = 0; i < N_PENDING; i++)
    write_entry (&filling->filter, walk.pending[i]);
  return !rubix_budget_is_spent (filling->budget);
}

static double
count_entries (const RubixPruning *self, guint length)
{
  return self->projection->goals->len * self->projection->generators->n_sequences[length];
}

/* Takes the bytes for the next filter out of the room, and returns how many, or 0. */
static gssize
reserve (RubixPruning *self)
{
  const double n_entries = count_entries (self, self->n_filters);
  const double room = (double) MAX ((gssize) g_atomic_pointer_get (self->room), LEAST_ROOM);
  const gssize size = (gssize) MIN (n_entries * USUAL_BITS / 8 + 512, room) / 8 * 8;

  if ((double) size < n_entries * FEWEST_BITS / 8 + 8)
    return 0;
  if (g_atomic_pointer_add (self->room, -size) >= size || size <= LEAST_ROOM)
    return size;
  g_atomic_pointer_add (self->room, size);
  return 0;
}

static gboolean
add_filter (RubixPruning *self, guint depth, const RubixBudget *budget)
{
  const GArray *goals = self->projection->goals;
  const guint length = self->n_filters;
  const gssize size = reserve (self);
  g_autofree gpointer block = NULL;
  guint64 *words = size > 0 ? rubix_memory_allocate ((gsize) size, &block, NULL) : NULL;
  g_autofree char *activity = g_strdup_printf (_ ("Preparing for depth %u"), depth);
  g_autoptr (GArray) branches = NULL;
  Filling filling = { self->projection, budget, { words, (guint64) size / 8 }, NULL, activity };
  gboolean is_full = FALSE;

  if (words != NULL) {
    filling.branches = branches = rubix_branches_list (
        self->projection, (gconstpointer) goals->data, goals->len, length, length);
    g_mutex_init (&filling.mutex);
    is_full = rubix_workers_run (branches->len > goals->len ? budget->n_threads : 1, branches->len,
                                 fill_branch, &filling);
    g_mutex_clear (&filling.mutex);
  }
  if (!is_full) {
    g_atomic_pointer_add (self->room, size);
    return FALSE;
  }
  self->n_bytes += size;
  self->filters[length] = filling.filter;
  self->blocks[self->n_filters++] = g_steal_pointer (&block);
  self->n_lookups = 0;
  return TRUE;
}

RubixPruning *
rubix_pruning_new (const RubixProjection *projection, gssize *room)
{
  RubixPruning *self = g_new0 (RubixPruning, 1);
  const guint n_goals = projection->goals->len;

  self->projection = projection;
  self->room = room;
  g_mutex_init (&self->mutex);
  self->blocks[0] = g_new0 (guint64, n_goals);
  self->filters[self->n_filters++] = (RubixFilter){ self->blocks[0], n_goals };
  for (guint i = 0; i < n_goals; i++)
    write_entry (self->filters, rubix_projection_hash (
                                    projection, &g_array_index (projection->goals, RubixNode, i)));
  return self;
}

void
rubix_pruning_free (RubixPruning *self)
{
  for (guint i = 0; i < self->n_filters; i++)
    g_free (self->blocks[i]);
  g_atomic_pointer_add (self->room, self->n_bytes);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

/* A search looks up the positions from which the longest filter takes over. */
static double
count_lookups (const RubixPruning *self, guint length)
{
  return self->projection->generators->n_sequences[length - MIN (length, self->n_filters - 1)];
}

guint
rubix_pruning_grow (RubixPruning *self, guint length, const RubixBudget *budget)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  while (self->n_filters < length &&
         self->n_lookups + count_lookups (self, length) >
             ENTRY_COST * count_entries (self, self->n_filters) &&
         add_filter (self, length, budget))
    continue;
  self->n_lookups += count_lookups (self, length);
  return self->n_filters;
}

const RubixFilter *
rubix_pruning_get_filters (const RubixPruning *self)
{
  return self->filters;
}
