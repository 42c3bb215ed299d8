#include "search/phases/preparation.h"

#include <glib/gi18n.h>

#include "base/workers.h"
#include "search/phases/phase.h"

/* A phase takes several times its size while it is built, so few are built at once. */
#define MAX_THREADS 2

typedef struct {
  const RubixPhaseList *list;
  const RubixRequest *request;
  gboolean is_building;

  GMutex mutex; /* for the rest, and for reporting */
  gsize n_bytes_done;
  GError *error;
} Preparation;

gsize
rubix_phase_list_measure_missing (const RubixPhaseList *self)
{
  gsize size = 0;

  for (guint i = 0; i < rubix_phase_list_count (self); i++)
    size += rubix_phase_measure_missing (self, i);
  return size;
}

gboolean
rubix_phase_list_is_ready (const RubixPhaseList *self)
{
  gboolean is_ready = rubix_phase_list_measure_missing (self) == 0;

  for (guint i = 0; is_ready && i < rubix_phase_list_count (self); i++)
    is_ready = rubix_phase_load (self, i);
  return is_ready;
}

static gsize
measure (const RubixPhaseList *self)
{
  gsize size = 0;

  for (guint i = 0; i < rubix_phase_list_count (self); i++)
    size += rubix_phase_spec_measure (&self->phases[i]);
  return size;
}

/* Notes that @n_bytes more are done, or that @error has ended the work. Takes that. */
static gboolean
advance (Preparation *self, gsize n_bytes, GError *error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->n_bytes_done += n_bytes;
  if (self->error == NULL)
    self->error = g_steal_pointer (&error);
  g_clear_error (&error);
  if (self->is_building && self->error == NULL)
    rubix_request_report (self->request, &(RubixProgress){ _ ("Building the table"),
                                                           (double) self->n_bytes_done /
                                                               (double) measure (self->list) });
  return self->error == NULL;
}

/* The last phases tend to be the largest. They go first, while the others take no memory yet. */
static gboolean
prepare_phase (guint item, gpointer data)
{
  Preparation *self = data;
  const guint index = rubix_phase_list_count (self->list) - 1 - item;
  GError *error = NULL;

  rubix_phase_get (self->list, index, self->request->cancellable, &error);
  return advance (self, rubix_phase_spec_measure (&self->list->phases[index]), error);
}

gboolean
rubix_phase_list_prepare (const RubixPhaseList *self, const RubixRequest *request, GError **error)
{
  Preparation preparation = { self, request, !rubix_phase_list_is_ready (self) };
  const guint n_threads =
      preparation.is_building ? MIN (rubix_workers_count (request->threads), MAX_THREADS) : 1;
  gboolean prepared;

  g_mutex_init (&preparation.mutex);
  advance (&preparation, 0, NULL);
  prepared =
      rubix_workers_run (n_threads, rubix_phase_list_count (self), prepare_phase, &preparation);
  g_mutex_clear (&preparation.mutex);
  if (!prepared)
    g_propagate_error (error, preparation.error);
  return prepared;
}
