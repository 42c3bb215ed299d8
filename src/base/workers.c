#include "base/workers.h"

#ifdef __linux__
#include <sys/resource.h>
#endif

#define LOWEST_PRIORITY 19

typedef struct {
  RubixWorkItemFunc *func;
  gpointer data;
  guint n_items;
  gint next_item, dropped; /* atomic */
} Pool;

static gpointer
work (gpointer data)
{
  Pool *pool = data;

  while (!g_atomic_int_get (&pool->dropped)) {
    const guint item = (guint) g_atomic_int_add (&pool->next_item, 1);

    if (item >= pool->n_items)
      break;
    if (!pool->func (item, pool->data))
      g_atomic_int_set (&pool->dropped, TRUE);
  }
  return NULL;
}

guint
rubix_workers_count (guint n_threads)
{
  return n_threads != 0 ? n_threads : g_get_num_processors ();
}

gboolean
rubix_workers_run (guint n_threads, guint n_items, RubixWorkItemFunc *func, gpointer data)
{
  Pool pool = { func, data, n_items };
  GSList *threads = NULL;

  /* If the system has no more threads to give, the others do the work. */
  for (guint i = MIN (rubix_workers_count (n_threads), n_items); i > 1; i--) {
    GThread *thread = g_thread_try_new ("worker", work, &pool, NULL);

    if (thread != NULL)
      threads = g_slist_prepend (threads, thread);
  }
  work (&pool);
  for (; threads != NULL; threads = g_slist_delete_link (threads, threads))
    g_thread_join (threads->data);
  return !pool.dropped;
}

typedef struct {
  RubixWorkFunc *func;
  gpointer data;
  GError **error;
} PoliteCall;

/* Only Linux keeps a priority for each thread. Elsewhere this would slow the whole process. */
static gpointer
call_politely (gpointer data)
{
  const PoliteCall *call = data;

#ifdef __linux__
  (void) setpriority (PRIO_PROCESS, 0, LOWEST_PRIORITY);
#endif
  return GINT_TO_POINTER (call->func (call->data, call->error));
}

/* It takes a thread of its own, since a priority cannot be raised again. */
gboolean
rubix_workers_run_politely (RubixWorkFunc *func, gpointer data, GError **error)
{
  PoliteCall call = { func, data, error };
  GThread *thread = g_thread_try_new ("background", call_politely, &call, error);

  return thread != NULL && g_thread_join (thread) != NULL;
}
