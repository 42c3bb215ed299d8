#include "game/scanning/inbox.h"

#include "base/text.h"
#include "scan/finder.h"
#include "scan/photo.h"

typedef struct {
  RubixPuzzle *puzzle;
  char *path;
  GBytes *file;
  RubixDelivery delivery;
} Job;

struct RubixInbox {
  RubixPuzzle *puzzle;
  RubixInboxFunc *func;
  gpointer data;
  GCancellable *cancellable;
  GQueue waiting;
  guint batch;
  gboolean is_working;
};

static void
job_free (gpointer data)
{
  Job *job = data;

  rubix_puzzle_unref (job->puzzle);
  g_free (job->path);
  g_clear_pointer (&job->file, g_bytes_unref);
  g_free (job->delivery.name);
  g_clear_pointer (&job->delivery.picture, rubix_picture_unref);
  g_clear_pointer (&job->delivery.shot, rubix_shot_unref);
  g_clear_error (&job->delivery.error);
  g_free (job);
}

RubixInbox *
rubix_inbox_new (const RubixPuzzle *puzzle, RubixInboxFunc *func, gpointer data)
{
  return g_memdup2 (&(RubixInbox){ rubix_puzzle_ref (puzzle), func, data, g_cancellable_new () },
                    sizeof (RubixInbox));
}

void
rubix_inbox_free (RubixInbox *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_queue_clear_full (&self->waiting, job_free);
  rubix_puzzle_unref (self->puzzle);
  g_free (self);
}

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  RubixDelivery *result = &job->delivery;
  RubixTracing tracing;

  if (result->picture == NULL)
    result->picture = job->path != NULL ? rubix_photo_load (job->path, &result->error)
                                        : rubix_photo_decode (job->file, &result->error);
  if (result->picture != NULL && rubix_finder_applies_to (job->puzzle) &&
      rubix_find_face (result->picture, job->puzzle, RUBIX_FIND_THOROUGHLY, &tracing,
                       &result->other_size, &result->error))
    result->shot = rubix_shot_new (job->puzzle, result->picture, &tracing);
  g_task_return_boolean (task, TRUE);
}

static void start_next (RubixInbox *self);

/* After a cancellation, the inbox is gone. */
static void
opened_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RubixInbox *self = user_data;
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  self->batch = 0;
  start_next (self);
  self->func (self->data, &job->delivery);
}

static void
start_next (RubixInbox *self)
{
  g_autoptr (GTask) task = NULL;

  self->is_working = self->waiting.length > 0;
  if (!self->is_working)
    return;
  task = g_task_new (NULL, self->cancellable, opened_cb, self);
  g_task_set_task_data (task, g_queue_pop_head (&self->waiting), job_free);
  g_task_run_in_thread (task, open_in_thread);
}

static void
add_job (RubixInbox *self, const Job *job)
{
  g_queue_push_tail (&self->waiting, g_memdup2 (job, sizeof *job));
  self->batch++;
  if (!self->is_working)
    start_next (self);
}

void
rubix_inbox_add (RubixInbox *self, const char *path, GBytes *file)
{
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;
  const Job job = {
    rubix_puzzle_ref (self->puzzle),
    g_strdup (path),
    file != NULL ? g_bytes_ref (file) : NULL,
    { name != NULL ? rubix_text_sanitize (name) : NULL },
  };

  add_job (self, &job);
}

void
rubix_inbox_add_picture (RubixInbox *self, const char *name, const RubixPicture *picture)
{
  const Job job = { rubix_puzzle_ref (self->puzzle),
                    .delivery = { g_strdup (name), rubix_picture_ref (picture) } };

  add_job (self, &job);
}

gboolean
rubix_inbox_is_empty (const RubixInbox *self)
{
  return !self->is_working;
}

guint
rubix_inbox_count_batch (const RubixInbox *self)
{
  return self->batch;
}

char *
rubix_delivery_blame (const RubixDelivery *self, const char *message)
{
  return self->name != NULL ? g_strjoin (": ", self->name, message, NULL) : g_strdup (message);
}
