#include "search/phases/beam.h"

#include "base/workers.h"
#include "search/phases/batch.h"

/* The column of a node that is a start. */
#define START G_MAXUINT8

/* Many children turn out to be repeats, so this many are kept for each place in the layer. */
#define CHILDREN_PER_NODE 3

/* The best nodes, one in so many, may repeat values that the search has met before. Their other
 * pieces differ, and near the goal they become the candidates. */
#define REPEAT_SHARE 8

#define MEMORY_PER_NODE 16
#define PARENTS_PER_ITEM 512
#define PREFETCH_DISTANCE 12
#define NODES_PER_BATCH 64

typedef struct {
  guint32 parent; /* for a start, its origin; or until it is selected, its number */
  guint16 score;
  guint8 column;
} Node;

typedef struct {
  guint32 values[RUBIX_MAX_COORDINATES];
  guint origin;
} Start;

struct RubixBeam {
  const RubixPhase *phase;
  guint width;
  GPtrArray *layers;             /* a GArray of Nodes for each, by rising score */
  guint32 *values, *next_values; /* [node][coordinate] */

  /* Parts of the hashes of the values met so far. A newer one may take an older one's slot. */
  guint32 *seen;
  gsize n_seen;

  /* The layer in the making. Its children come in lists of Nodes, with the starts in the last. */
  GPtrArray *lists;
  GArray *starts;
  guint origin;
  RubixBatch offers; /* that have yet to be scored */
  guint origins[RUBIX_BATCH_SIZE];
  const RubixBudget *budget;

  GMutex mutex; /* for these */
  guint counts[RUBIX_SCORE_LIMIT];
  guint n_kept; /* how many score at most the limit */
  guint limit;
};

RubixBeam *
rubix_beam_new (const RubixPhase *phase, guint width)
{
  RubixBeam *self = g_new0 (RubixBeam, 1);

  self->phase = phase;
  self->width = width;
  self->layers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->values = g_new (guint32, (gsize) width * phase->n_coordinates);
  self->next_values = g_new (guint32, (gsize) width * phase->n_coordinates);
  self->n_seen = (gsize) 1 << g_bit_storage ((gulong) width * MEMORY_PER_NODE / 2);
  self->seen = g_new0 (guint32, self->n_seen);
  self->lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->starts = g_array_new (FALSE, FALSE, sizeof (Start));
  g_mutex_init (&self->mutex);
  g_ptr_array_add (self->layers, g_array_new (FALSE, FALSE, sizeof (Node)));
  return self;
}

void
rubix_beam_free (RubixBeam *self)
{
  g_ptr_array_unref (self->layers);
  g_free (self->values);
  g_free (self->next_values);
  g_free (self->seen);
  g_ptr_array_unref (self->lists);
  g_array_unref (self->starts);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

static const GArray *
get_last_layer (const RubixBeam *self)
{
  return self->layers->pdata[self->layers->len - 1];
}

/* Counts some new children, and lowers the limit as far as leaves enough of them. */
static void
tally (RubixBeam *self, const Node *children, guint n_children)
{
  for (guint i = 0; i < n_children; i++) {
    self->counts[children[i].score]++;
    self->n_kept += children[i].score <= self->limit;
  }
  while (self->n_kept - self->counts[self->limit] >= CHILDREN_PER_NODE * self->width)
    self->n_kept -= self->counts[self->limit--];
}

/* Some children on their way through a batch. */
typedef struct {
  RubixBatch batch;
  Node nodes[RUBIX_BATCH_SIZE];
} Children;

static void
add_children (const RubixBeam *self, guint32 parent, Children *children)
{
  const RubixPhase *phase = self->phase;
  const Node *node = &g_array_index (get_last_layer (self), Node, parent);
  guint64 columns = node->column != START ? phase->followers[node->column] : phase->all_columns;
  Node *nodes = &children->nodes[children->batch.length];
  guint n = 0;

  /* The next phase can make these turns itself. */
  if (node->score == 0)
    columns &= ~phase->goal_columns;
  while (columns != 0)
    nodes[n++] = (Node){ parent, 0, (guint8) rubix_turn_bits_pop (&columns) };
  for (guint c = 0; c < phase->n_coordinates; c++) {
    guint32 buffer[RUBIX_MODEL_MAX_TURNS];
    const guint32 *row = rubix_move_table_get_row (
        &phase->coordinates[c], self->values[parent * phase->n_coordinates + c], buffer);
    guint32 *restrict values = &children->batch.values[c][children->batch.length];

#pragma GCC unroll 4
    for (guint i = 0; i < n; i++)
      values[i] = row[nodes[i].column];
  }
  children->batch.length += n;
}

/* Moves the children that score at most @limit to @list, and drops the others. */
static void
sift_children (const RubixPhase *phase, Children *children, guint limit, GArray *list)
{
  guint n_kept = 0;

  rubix_batch_score (&children->batch, phase);
  rubix_batch_apply_perimeter (&children->batch, phase);
  for (guint i = 0, length = children->batch.length; i < length; i++) {
    const guint score = children->batch.scores[i];

    children->nodes[n_kept] = children->nodes[i];
    children->nodes[n_kept].score = (guint16) score;
    n_kept += score <= limit;
  }
  g_array_append_vals (list, children->nodes, n_kept);
  children->batch.length = 0;
}

static void
prefetch_rows (const RubixBeam *self, gsize node)
{
  const RubixPhase *phase = self->phase;

  for (guint c = 0; c < phase->n_coordinates; c++) {
    const guint32 value = self->values[node * phase->n_coordinates + c];

    rubix_move_table_prefetch (&phase->coordinates[c], value, 0);
    rubix_move_table_prefetch (&phase->coordinates[c], value, phase->n_columns - 1);
  }
}

static gboolean
expand_item (guint item, gpointer data)
{
  RubixBeam *self = data;
  const guint end = MIN ((item + 1) * PARENTS_PER_ITEM, get_last_layer (self)->len);
  GArray *list = self->lists->pdata[item];
  Children children;
  guint limit;

  g_mutex_lock (&self->mutex);
  limit = self->limit;
  g_mutex_unlock (&self->mutex);
  children.batch.length = 0;
  for (guint parent = item * PARENTS_PER_ITEM; parent < end; parent++) {
    prefetch_rows (self, MIN (parent + PREFETCH_DISTANCE, end - 1));
    add_children (self, parent, &children);
    if (parent + 1 == end || children.batch.length + self->phase->n_columns > RUBIX_BATCH_SIZE)
      sift_children (self->phase, &children, limit, list);
  }
  g_mutex_lock (&self->mutex);
  tally (self, (const Node *) list->data, list->len);
  g_mutex_unlock (&self->mutex);
  return !rubix_budget_is_spent (self->budget);
}

gboolean
rubix_beam_expand (RubixBeam *self, const RubixBudget *budget)
{
  const guint n_items = (get_last_layer (self)->len + PARENTS_PER_ITEM - 1) / PARENTS_PER_ITEM;

  g_ptr_array_set_size (self->lists, 0);
  for (guint i = 0; i <= n_items; i++)
    g_ptr_array_add (self->lists, g_array_new (FALSE, FALSE, sizeof (Node)));
  g_array_set_size (self->starts, 0);
  memset (self->counts, 0, sizeof self->counts);
  self->n_kept = 0;
  self->limit = RUBIX_SCORE_LIMIT - 1;
  self->budget = budget;
  return rubix_workers_run (budget->n_threads, n_items, expand_item, self) &&
         !rubix_budget_is_spent (budget);
}

void
rubix_beam_set_origin (RubixBeam *self, guint origin)
{
  self->origin = origin;
}

static void
sift_offers (RubixBeam *self)
{
  GArray *list = self->lists->pdata[self->lists->len - 1];

  rubix_batch_score (&self->offers, self->phase);
  for (guint i = 0; i < self->offers.length; i++) {
    const Node node = { self->starts->len, (guint16) self->offers.scores[i], START };
    Start start;

    if (self->offers.scores[i] > self->limit)
      continue;
    start = (Start){ .origin = self->origins[i] };
    for (guint c = 0; c < self->phase->n_coordinates; c++)
      start.values[c] = self->offers.values[c][i];
    g_array_append_val (self->starts, start);
    g_array_append_val (list, node);
    tally (self, &node, 1);
  }
  self->offers.length = 0;
}

void
rubix_beam_offer (RubixBeam *self, const guint32 *values)
{
  const guint i = self->offers.length++;

  for (guint c = 0; c < self->phase->n_coordinates; c++)
    self->offers.values[c][i] = values[c];
  self->origins[i] = self->origin;
  if (self->offers.length == RUBIX_BATCH_SIZE)
    sift_offers (self);
}

/* The @n_kept children, by rising score. */
static Node *
sort_children (const RubixBeam *self)
{
  Node *sorted = g_new (Node, self->n_kept);
  guint places[RUBIX_SCORE_LIMIT] = { 0 };

  for (guint score = 1; score <= self->limit; score++)
    places[score] = places[score - 1] + self->counts[score - 1];
  for (guint i = 0; i < self->lists->len; i++) {
    const GArray *list = self->lists->pdata[i];

    for (guint j = 0; j < list->len; j++) {
      const Node child = g_array_index (list, Node, j);

      if (child.score <= self->limit)
        sorted[places[child.score]++] = child;
    }
  }
  return sorted;
}

/* Works out a child's values, and returns their hash. A start gets its origin. */
static guint64
complete_child (const RubixBeam *self, Node *child, guint32 *values)
{
  const RubixPhase *phase = self->phase;
  const gsize n_values = phase->n_coordinates;
  guint64 hash = 0;

  if (child->column == START) {
    const Start *start = &g_array_index (self->starts, Start, child->parent);

    memcpy (values, start->values, sizeof start->values);
    child->parent = start->origin;
  } else {
    for (guint i = 0; i < n_values; i++)
      values[i] = rubix_move_table_turn (&phase->coordinates[i],
                                         self->values[child->parent * n_values + i], child->column);
  }
  for (guint i = 0; i < n_values; i++)
    hash = rubix_hash_add_value (hash, values[i]);
  return rubix_hash_thoroughly (hash);
}

static void
select_batch (RubixBeam *self, Node *children, guint n_children, GArray *layer)
{
  const gsize n_values = self->phase->n_coordinates;
  guint32 values[NODES_PER_BATCH][RUBIX_MAX_COORDINATES];
  guint64 hashes[NODES_PER_BATCH];
  guint n = layer->len;

  for (guint i = 0; i < n_children; i++) {
    hashes[i] = complete_child (self, &children[i], values[i]);
    __builtin_prefetch (&self->seen[hashes[i] & (self->n_seen - 1)]);
  }
  for (guint i = 0; i < n_children && n < self->width; i++) {
    guint32 *slot = &self->seen[hashes[i] & (self->n_seen - 1)];
    const gboolean is_kept = *slot != hashes[i] >> 32 || n < self->width / REPEAT_SHARE;

    *slot = (guint32) (hashes[i] >> 32);
    for (guint j = 0; j < n_values; j++)
      self->next_values[n * n_values + j] = values[i][j];
    g_array_index (layer, Node, n) = children[i];
    n += (guint) is_kept;
  }
  g_array_set_size (layer, n);
}

/* Once so many children are within the perimeter, the others are too far behind to matter. */
static gboolean
is_home_stretch (const RubixBeam *self)
{
  guint n_within = 0;

  for (guint score = 0; score < RUBIX_PERIMETER_DISTANCES && score <= self->limit; score++)
    n_within += self->counts[score];
  return n_within >= self->width / REPEAT_SHARE;
}

static GArray *
select_layer (RubixBeam *self)
{
  g_autofree Node *children = sort_children (self);
  const guint n_children = is_home_stretch (self) ? self->width / REPEAT_SHARE : self->n_kept;
  GArray *layer = g_array_sized_new (FALSE, FALSE, sizeof (Node), MIN (self->width, n_children));

  for (guint i = 0; i < n_children && layer->len < self->width; i += NODES_PER_BATCH)
    select_batch (self, &children[i], MIN (NODES_PER_BATCH, n_children - i), layer);
  return layer;
}

guint
rubix_beam_select (RubixBeam *self)
{
  guint32 *old_values = self->values;
  GArray *layer;
  guint n_goals = 0;

  sift_offers (self);
  layer = select_layer (self);
  g_ptr_array_add (self->layers, layer);
  self->values = self->next_values;
  self->next_values = old_values;
  while (n_goals < layer->len && g_array_index (layer, Node, n_goals).score == 0)
    n_goals++;
  return n_goals;
}

gboolean
rubix_beam_is_empty (const RubixBeam *self)
{
  return get_last_layer (self)->len == 0;
}

guint
rubix_beam_trace (const RubixBeam *self, guint node, guint8 *end)
{
  for (guint depth = self->layers->len - 1;; depth--) {
    const Node step = g_array_index ((const GArray *) self->layers->pdata[depth], Node, node);

    if (step.column == START)
      return step.parent;
    *--end = self->phase->turns[step.column];
    node = step.parent;
  }
}
