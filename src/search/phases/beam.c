#include "search/phases/beam.h"

#include "base/workers.h"
#include "search/phases/batch.h"
#include "search/phases/pool.h"

/* Many children turn out to be repeats, so this many are collected for each place in the layer. */
#define CHILDREN_PER_NODE 3

/* The best nodes, one in so many, may repeat values that the search has met before. Their other
 * pieces differ, and near the goal they become the candidates. */
#define REPEAT_SHARE 8

/* About how many layers' values are remembered. */
#define LAYERS_SEEN 8

#define PARENTS_PER_ITEM 512
#define ORIGINS_PER_ITEM 64
#define PREFETCH_DISTANCE 12
#define NODES_PER_BATCH 64

typedef struct {
  guint32 values[RUBIX_MAX_COORDINATES];
  guint origin;
} Start;

struct RubixBeam {
  const RubixPhase *phase;
  guint width;
  RubixOriginFunc *origin_func;
  gpointer origin_data;
  guint n_origins_done;

  /* A GArray of RubixNodes for each, by rising score. A start's parent is its origin here. */
  GPtrArray *layers;
  guint32 *values, *next_values; /* [node][coordinate], of the last layer and the one to come */

  /* Parts of the hashes of the values met so far. A newer one may take an older one's slot. */
  guint32 *seen;
  gsize n_seen;
};

/* The making of one layer. Each work item fills one list of the pool: first with the children of
 * some parents, and then with the starts of some origins. */
typedef struct {
  const RubixBeam *beam;
  const RubixBudget *budget;
  guint n_parent_items, n_origins;
  RubixPool *pool;

  GMutex mutex; /* for the starts */
  GArray *starts;
} Round;

/* What one work item has yet to score. */
struct RubixOffers {
  Round *round;
  guint item, origin;
  RubixBatch batch;
  RubixNode nodes[RUBIX_BATCH_SIZE];
};

RubixBeam *
rubix_beam_new (const RubixPhase *phase, guint width, RubixOriginFunc *func, gpointer data)
{
  RubixBeam *self = g_new (RubixBeam, 1);

  *self = (RubixBeam){ phase, width, func, data };
  self->layers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->values = g_new (guint32, (gsize) width * phase->n_coordinates);
  self->next_values = g_new (guint32, (gsize) width * phase->n_coordinates);
  self->n_seen = (gsize) 1 << g_bit_storage ((gulong) width * LAYERS_SEEN);
  self->seen = g_new0 (guint32, self->n_seen);
  g_ptr_array_add (self->layers, g_array_new (FALSE, FALSE, sizeof (RubixNode)));
  return self;
}

void
rubix_beam_free (RubixBeam *self)
{
  g_ptr_array_unref (self->layers);
  g_free (self->values);
  g_free (self->next_values);
  g_free (self->seen);
  g_free (self);
}

static const GArray *
get_last_layer (const RubixBeam *self)
{
  return self->layers->pdata[self->layers->len - 1];
}

static void
add_children (RubixOffers *self, guint32 parent)
{
  const RubixBeam *beam = self->round->beam;
  const RubixPhase *phase = beam->phase;
  const RubixNode node = g_array_index (get_last_layer (beam), RubixNode, parent);
  guint64 columns =
      node.column != RUBIX_NODE_START ? phase->followers[node.column] : phase->all_columns;
  RubixNode *children = &self->nodes[self->batch.length];
  guint n = 0;

  /* The next phase can make these turns itself. */
  if (node.score == 0)
    columns &= ~phase->goal_columns;
  while (columns != 0)
    children[n++] = (RubixNode){ parent, 0, (guint8) rubix_turn_bits_pop (&columns) };
  for (guint c = 0; c < phase->n_coordinates; c++) {
    guint32 buffer[RUBIX_MODEL_MAX_TURNS];
    const guint32 *row = rubix_move_table_get_row (
        &phase->coordinates[c], beam->values[parent * phase->n_coordinates + c], buffer);
    guint32 *restrict values = &self->batch.values[c][self->batch.length];

#pragma GCC unroll 4
    for (guint i = 0; i < n; i++)
      values[i] = row[children[i].column];
  }
  self->batch.length += n;
}

static void
pool_children (RubixOffers *self)
{
  const guint limit = rubix_pool_get_limit (self->round->pool);
  guint n_kept = 0;

  rubix_batch_score (&self->batch, self->round->beam->phase);
  rubix_batch_apply_perimeter (&self->batch, self->round->beam->phase);
  for (guint i = 0, length = self->batch.length; i < length; i++) {
    self->nodes[n_kept] = self->nodes[i];
    self->nodes[n_kept].score = (guint16) self->batch.scores[i];
    n_kept += self->batch.scores[i] <= limit;
  }
  rubix_pool_add (self->round->pool, self->item, self->nodes, n_kept);
  self->batch.length = 0;
}

static void
expand_parents (RubixOffers *self, guint first, guint end)
{
  const RubixBeam *beam = self->round->beam;
  const RubixPhase *phase = beam->phase;

  for (guint parent = first; parent < end; parent++) {
    const gsize ahead = MIN (parent + PREFETCH_DISTANCE, end - 1);

    for (guint c = 0; c < phase->n_coordinates; c++)
      rubix_move_table_prefetch (&phase->coordinates[c],
                                 beam->values[ahead * phase->n_coordinates + c]);
    if (self->batch.length + phase->n_columns > RUBIX_BATCH_SIZE)
      pool_children (self);
    add_children (self, parent);
  }
  pool_children (self);
}

/* There can be millions of starts, and too many of them would be mistaken for states within the
 * perimeter. So only their children are looked for there. */
static void
pool_starts (RubixOffers *self)
{
  Round *round = self->round;
  const guint limit = rubix_pool_get_limit (round->pool);
  Start starts[RUBIX_BATCH_SIZE];
  guint n_kept = 0, first;

  rubix_batch_score (&self->batch, round->beam->phase);
  for (guint i = 0; i < self->batch.length; i++) {
    if (self->batch.scores[i] > limit)
      continue;
    starts[n_kept] = (Start){ .origin = self->nodes[i].parent };
    for (guint c = 0; c < round->beam->phase->n_coordinates; c++)
      starts[n_kept].values[c] = self->batch.values[c][i];
    self->nodes[n_kept++].score = (guint16) self->batch.scores[i];
  }
  g_mutex_lock (&round->mutex);
  first = round->starts->len;
  g_array_append_vals (round->starts, starts, n_kept);
  g_mutex_unlock (&round->mutex);
  for (guint i = 0; i < n_kept; i++)
    self->nodes[i].parent = first + i;
  rubix_pool_add (round->pool, self->item, self->nodes, n_kept);
  self->batch.length = 0;
}

void
rubix_offers_add (RubixOffers *self, const guint32 *values)
{
  const guint i = self->batch.length++;

  for (guint c = 0, n = self->round->beam->phase->n_coordinates; c < n; c++)
    self->batch.values[c][i] = values[c];
  self->nodes[i] = (RubixNode){ self->origin, 0, RUBIX_NODE_START };
  if (self->batch.length == RUBIX_BATCH_SIZE)
    pool_starts (self);
}

static gboolean
run_item (guint item, gpointer data)
{
  Round *round = data;
  const RubixBeam *beam = round->beam;
  RubixOffers offers = { round, item };

  if (item < round->n_parent_items) {
    const guint first = item * PARENTS_PER_ITEM;

    expand_parents (&offers, first, MIN (first + PARENTS_PER_ITEM, rubix_beam_count_nodes (beam)));
  } else {
    const guint first = beam->n_origins_done + (item - round->n_parent_items) * ORIGINS_PER_ITEM;
    const guint end = MIN (first + ORIGINS_PER_ITEM, round->n_origins);

    for (offers.origin = first; offers.origin < end; offers.origin++)
      beam->origin_func (offers.origin, &offers, beam->origin_data);
    pool_starts (&offers);
  }
  return !rubix_budget_is_spent (round->budget);
}

/* Works out a node's values, and returns their hash. A start gets its origin. */
static guint64
complete_node (const Round *round, RubixNode *node, guint32 *values)
{
  const RubixPhase *phase = round->beam->phase;
  const gsize n_values = phase->n_coordinates;
  guint64 hash = 0;

  if (node->column == RUBIX_NODE_START) {
    const Start *start = &g_array_index (round->starts, Start, node->parent);

    memcpy (values, start->values, sizeof start->values);
    node->parent = start->origin;
  } else {
    const guint32 *before = &round->beam->values[node->parent * n_values];

    for (guint c = 0; c < n_values; c++)
      values[c] = rubix_move_table_turn (&phase->coordinates[c], before[c], node->column);
  }
  for (guint c = 0; c < n_values; c++)
    hash = rubix_hash_add_value (hash, values[c]);
  return rubix_hash_thoroughly (hash);
}

/* Adds those of some @nodes that are new, or among the best, to a layer that has @length so far.
 * Returns its new length. The layer may overlap @nodes from below. */
static guint
select_nodes (RubixBeam *self, const Round *round, RubixNode *nodes, guint n_nodes,
              RubixNode *layer, guint length)
{
  const gsize n_values = self->phase->n_coordinates;
  guint32 values[NODES_PER_BATCH][RUBIX_MAX_COORDINATES] = { { 0 } };
  guint64 hashes[NODES_PER_BATCH];

  for (guint i = 0; i < n_nodes; i++) {
    hashes[i] = complete_node (round, &nodes[i], values[i]);
    __builtin_prefetch (&self->seen[hashes[i] & (self->n_seen - 1)]);
  }
  for (guint i = 0; i < n_nodes && length < self->width; i++) {
    guint32 *slot = &self->seen[hashes[i] & (self->n_seen - 1)];
    const gboolean is_kept = *slot != hashes[i] >> 32 || length < self->width / REPEAT_SHARE;

    *slot = (guint32) (hashes[i] >> 32);
    for (guint c = 0; c < n_values; c++)
      self->next_values[length * n_values + c] = values[i][c];
    layer[length] = nodes[i];
    length += (guint) is_kept;
  }
  return length;
}

/* Once the best nodes are all within the perimeter, the others are too far behind to matter. */
static void
add_layer (RubixBeam *self, const Round *round)
{
  g_autoptr (GArray) sorted = rubix_pool_sort (round->pool);
  RubixNode *nodes = (RubixNode *) sorted->data;
  const guint n_best = self->width / REPEAT_SHARE;
  const guint n_nodes = rubix_pool_count_below (round->pool, RUBIX_PERIMETER_DISTANCES) >= n_best
                            ? n_best
                            : sorted->len;
  guint32 *old_values = self->values;
  guint length = 0;

  for (guint i = 0; i < n_nodes && length < self->width; i += NODES_PER_BATCH)
    length =
        select_nodes (self, round, &nodes[i], MIN (NODES_PER_BATCH, n_nodes - i), nodes, length);
  g_ptr_array_add (self->layers,
                   g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *nodes), nodes, length));
  self->values = self->next_values;
  self->next_values = old_values;
}

static guint
count_items (guint n, guint per_item)
{
  return (n + per_item - 1) / per_item;
}

gboolean
rubix_beam_advance (RubixBeam *self, guint n_origins, const RubixBudget *budget)
{
  const guint n_parent_items = count_items (rubix_beam_count_nodes (self), PARENTS_PER_ITEM);
  const guint n_items =
      n_parent_items + count_items (n_origins - self->n_origins_done, ORIGINS_PER_ITEM);
  g_autoptr (RubixPool) pool = rubix_pool_new (CHILDREN_PER_NODE * self->width, n_items);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (Start));
  Round round = { self, budget, n_parent_items, n_origins, pool, .starts = starts };
  gboolean is_in_time;

  g_mutex_init (&round.mutex);
  is_in_time = rubix_workers_run (budget->n_threads, n_items, run_item, &round);
  g_mutex_clear (&round.mutex);
  self->n_origins_done = n_origins;
  if (is_in_time)
    add_layer (self, &round);
  return is_in_time;
}

guint
rubix_beam_count_nodes (const RubixBeam *self)
{
  return get_last_layer (self)->len;
}

guint
rubix_beam_count_goals (const RubixBeam *self)
{
  const GArray *layer = get_last_layer (self);
  guint n = 0;

  while (n < layer->len && g_array_index (layer, RubixNode, n).score == 0)
    n++;
  return n;
}

guint
rubix_beam_trace (const RubixBeam *self, guint node, guint8 *end)
{
  for (guint depth = self->layers->len - 1;; depth--) {
    const GArray *layer = self->layers->pdata[depth];
    const RubixNode step = g_array_index (layer, RubixNode, node);

    if (step.column == RUBIX_NODE_START)
      return step.parent;
    *--end = self->phase->turns[step.column];
    node = step.parent;
  }
}
