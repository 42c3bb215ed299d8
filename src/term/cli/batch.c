/* Whichever thread finishes the oldest line writes it out, along with any later ones that are done.
 * So an answer never waits for more input, and a program can converse over a pair of pipes. */

#include "term/cli/batch.h"

#include <stdio.h>

#include "term/shell/line-joiner.h"
#include "term/tty/lines.h"
#include "term/tty/tty.h"

/* Enough that one slow line seldom leaves the other workers idle. */
#define MAX_WAITING 4096
#define MAX_WAITING_BYTES (16 << 20)

/* A program that pipes in one item closes the pipe within this time. */
#define CLOSING_TIME (250 * G_TIME_SPAN_MILLISECOND)

typedef struct Batch Batch;

typedef struct {
  Batch *batch;
  char *line;
  gsize size;
  GError *refusal;
  GString *output;
  guint n_threads; /* that it has claimed */
  gboolean done;
} Slot;

struct Batch {
  RubixOutput *output;
  RubixTextFunc *func;
  gpointer data;
  guint n_workers;

  GMutex mutex;
  GCond drained;
  GQueue slots;
  gsize n_bytes;
  GError *error;

  GCond changed;      /* whenever one of the following has */
  guint64 n_items;    /* so far, without the empty lines */
  guint n_unserved;   /* slots that have claimed no threads, and are not done */
  guint n_unclaimed;  /* threads */
  gboolean has_ended; /* the input */
};

static GPrivate present_slot; /* that of a worker */

gboolean
rubix_batch_has_one_item (void)
{
  const Slot *slot = g_private_get (&present_slot);
  const gint64 deadline = g_get_monotonic_time () + CLOSING_TIME;
  g_autoptr (GMutexLocker) locker = NULL;
  Batch *batch;

  if (slot == NULL)
    return FALSE;
  batch = slot->batch;
  locker = g_mutex_locker_new (&batch->mutex);
  while (batch->n_items <= 1 && !batch->has_ended)
    if (!g_cond_wait_until (&batch->changed, &batch->mutex, deadline))
      break;
  return batch->n_items <= 1 && batch->has_ended;
}

/* Whether waiting could not change an item's share of the threads. */
static gboolean
is_share_known (const Batch *batch)
{
  return batch->n_unserved >= batch->n_workers ||
         (batch->has_ended && batch->n_unclaimed == batch->n_workers);
}

guint
rubix_batch_claim_threads (GTimeSpan patience)
{
  Slot *slot = g_private_get (&present_slot);
  const gint64 deadline = g_get_monotonic_time () + patience;
  g_autoptr (GMutexLocker) locker = NULL;
  Batch *batch;

  if (slot == NULL)
    return 1;
  batch = slot->batch;
  locker = g_mutex_locker_new (&batch->mutex);
  while (!is_share_known (batch))
    if (!g_cond_wait_until (&batch->changed, &batch->mutex, deadline))
      break;
  while (batch->n_unclaimed == 0)
    g_cond_wait (&batch->changed, &batch->mutex);
  slot->n_threads = MAX (batch->n_unclaimed / batch->n_unserved, 1);
  batch->n_unclaimed -= slot->n_threads;
  batch->n_unserved--;
  return slot->n_threads;
}

/* Fails only if the output cannot be written. */
static gboolean
run_line (const Batch *batch, Slot *slot, GError **error)
{
  if (slot->line != NULL && batch->func (slot->line, batch->data, &slot->refusal))
    return TRUE;
  g_atomic_int_set (&batch->output->failed, TRUE);
  return rubix_output_print_refusal (batch->output, slot->refusal, error);
}

static void
slot_free (Slot *slot)
{
  g_free (slot->line);
  g_clear_error (&slot->refusal);
  g_string_free (slot->output, TRUE);
  g_free (slot);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Slot, slot_free)

static void
work (gpointer data, gpointer user_data)
{
  Slot *slot = data;
  Batch *batch = user_data;
  g_autoptr (GMutexLocker) locker = NULL;

  g_private_set (&present_slot, slot);
  rubix_output_capture (slot->output);
  if (g_atomic_pointer_get (&batch->error) == NULL)
    run_line (batch, slot, NULL);
  rubix_output_capture (NULL);
  g_private_set (&present_slot, NULL);

  locker = g_mutex_locker_new (&batch->mutex);
  slot->done = TRUE;
  batch->n_unclaimed += slot->n_threads;
  batch->n_unserved -= slot->n_threads == 0;
  g_cond_broadcast (&batch->changed);
  while (batch->slots.length > 0 && ((const Slot *) g_queue_peek_head (&batch->slots))->done) {
    g_autoptr (Slot) oldest = g_queue_pop_head (&batch->slots);
    GError *error = NULL;

    batch->n_bytes -= oldest->size;
    if (batch->error == NULL &&
        (fputs (oldest->output->str, stdout) == EOF) + !rubix_tty_flush (&error) > 0)
      g_atomic_pointer_set (&batch->error, error);
  }
  if (batch->slots.length <= MAX_WAITING / 2)
    g_cond_signal (&batch->drained);
}

/* Takes over @slot. Returns whether the output can still be written. */
static gboolean
submit (Batch *batch, GThreadPool *pool, Slot *slot)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&batch->mutex);

  while (batch->slots.length >= MAX_WAITING || batch->n_bytes >= MAX_WAITING_BYTES)
    g_cond_wait (&batch->drained, &batch->mutex);
  slot->size = slot->line != NULL ? strlen (slot->line) : 0;
  batch->n_bytes += slot->size;
  batch->n_items += slot->line == NULL || slot->line[strspn (slot->line, " \t")] != '\0';
  batch->n_unserved++;
  g_cond_broadcast (&batch->changed);
  g_queue_push_tail (&batch->slots, slot);
  g_thread_pool_push (pool, slot, NULL);
  return batch->error == NULL;
}

/* Waits for the workers. */
static void
finish (Batch *batch, GThreadPool *pool)
{
  g_mutex_lock (&batch->mutex);
  batch->has_ended = TRUE;
  g_cond_broadcast (&batch->changed);
  g_mutex_unlock (&batch->mutex);
  g_thread_pool_free (pool, FALSE, TRUE);
}

static gboolean
read_line (gpointer lines, char **line, GError **error)
{
  return rubix_lines_read (lines, line, error);
}

static gboolean
wait_for_line (gpointer lines, guint milliseconds)
{
  return rubix_lines_wait (lines, milliseconds);
}

gboolean
rubix_batch_run (RubixOutput *output, const RubixPuzzle *puzzle, guint n_workers,
                 RubixTextFunc *func, gpointer data, GError **error)
{
  static const RubixLineSource source = { read_line, wait_for_line };
  Batch batch = { output, func, data, n_workers, .n_unclaimed = n_workers };
  GThreadPool *pool =
      n_workers > 0 ? g_thread_pool_new (work, &batch, (int) n_workers, FALSE, NULL) : NULL;
  g_autoptr (RubixLines) lines = rubix_lines_new ();
  g_autoptr (RubixLineJoiner) joiner = rubix_line_joiner_new (&source, lines);
  GError *failure = NULL;

  g_mutex_init (&batch.mutex);
  g_cond_init (&batch.drained);
  g_cond_init (&batch.changed);
  for (gboolean more = TRUE; more;) {
    g_autoptr (Slot) slot = g_new0 (Slot, 1);

    slot->batch = &batch;
    slot->output = g_string_new (NULL);
    more = rubix_line_joiner_read (joiner, puzzle, &slot->line, &slot->refusal);
    if (!more)
      failure = g_steal_pointer (&slot->refusal);
    else if (pool != NULL)
      more = submit (&batch, pool, g_steal_pointer (&slot));
    else
      more = run_line (&batch, slot, &batch.error);
  }
  if (pool != NULL)
    finish (&batch, pool);
  g_cond_clear (&batch.changed);
  g_cond_clear (&batch.drained);
  g_mutex_clear (&batch.mutex);
  if (failure == NULL && batch.error == NULL)
    return TRUE;
  g_propagate_error (error, failure != NULL ? failure : g_steal_pointer (&batch.error));
  g_clear_error (&batch.error);
  return FALSE;
}
