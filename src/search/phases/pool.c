#include "search/phases/pool.h"

struct RubixPool {
  guint capacity;
  GPtrArray *lists; /* of GArrays of RubixNodes */

  GMutex mutex;                    /* for the rest */
  guint counts[RUBIX_SCORE_LIMIT]; /* by score */
  guint n_kept;
  guint limit; /* also read without the mutex, atomically */
};

RubixPool *
rubix_pool_new (guint capacity, guint n_lists)
{
  RubixPool *self = g_new0 (RubixPool, 1);

  self->capacity = capacity;
  self->lists = g_ptr_array_new_full (n_lists, (GDestroyNotify) g_array_unref);
  for (guint i = 0; i < n_lists; i++)
    g_ptr_array_add (self->lists, g_array_new (FALSE, FALSE, sizeof (RubixNode)));
  g_mutex_init (&self->mutex);
  self->limit = RUBIX_SCORE_LIMIT - 1;
  return self;
}

void
rubix_pool_free (RubixPool *self)
{
  g_ptr_array_unref (self->lists);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

guint
rubix_pool_get_limit (const RubixPool *self)
{
  return (guint) g_atomic_int_get (&self->limit);
}

void
rubix_pool_add (RubixPool *self, guint list, const RubixNode *nodes, guint n_nodes)
{
  guint limit;

  g_array_append_vals (self->lists->pdata[list], nodes, n_nodes);
  g_mutex_lock (&self->mutex);
  limit = self->limit;
  for (guint i = 0; i < n_nodes; i++) {
    self->counts[nodes[i].score]++;
    self->n_kept += nodes[i].score <= limit;
  }
  while (self->n_kept - self->counts[limit] >= self->capacity)
    self->n_kept -= self->counts[limit--];
  g_atomic_int_set (&self->limit, limit);
  g_mutex_unlock (&self->mutex);
}

guint
rubix_pool_count_below (const RubixPool *self, guint score)
{
  guint n = 0;

  for (guint lower = 0; lower < score && lower <= self->limit; lower++)
    n += self->counts[lower];
  return n;
}

GArray *
rubix_pool_sort (const RubixPool *self)
{
  GArray *sorted = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (RubixNode)), self->n_kept);
  guint places[RUBIX_SCORE_LIMIT] = { 0 };

  for (guint score = 1; score <= self->limit; score++)
    places[score] = places[score - 1] + self->counts[score - 1];
  for (guint i = 0; i < self->lists->len; i++) {
    const GArray *list = self->lists->pdata[i];

    for (guint j = 0; j < list->len; j++) {
      const RubixNode node = g_array_index (list, RubixNode, j);

      if (node.score <= self->limit)
        g_array_index (sorted, RubixNode, places[node.score]++) = node;
    }
  }
  return sorted;
}
