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

typedef struct {
  char *line;
  gsize size;
  GError *refusal;
  GString *output;
  gboolean done;
} Slot;

typedef struct {
  RubixOutput *output;
  RubixTextFunc *func;
  gpointer data;

  GMutex mutex;
  GCond drained;
  GQueue slots;
  gsize n_bytes;
  GError *error;
} Batch;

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

  rubix_output_capture (slot->output);
  if (g_atomic_pointer_get (&batch->error) == NULL)
    run_line (batch, slot, NULL);
  rubix_output_capture (NULL);

  locker = g_mutex_locker_new (&batch->mutex);
  slot->done = TRUE;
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
  g_queue_push_tail (&batch->slots, slot);
  g_thread_pool_push (pool, slot, NULL);
  return batch->error == NULL;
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
  Batch batch = { output, func, data };
  GThreadPool *pool =
      n_workers > 1 ? g_thread_pool_new (work, &batch, (int) n_workers, FALSE, NULL) : NULL;
  g_autoptr (RubixLines) lines = rubix_lines_new ();
  g_autoptr (RubixLineJoiner) joiner = rubix_line_joiner_new (&source, lines);
  GError *failure = NULL;

  g_mutex_init (&batch.mutex);
  g_cond_init (&batch.drained);
  for (gboolean more = TRUE; more;) {
    g_autoptr (Slot) slot = g_new0 (Slot, 1);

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
    g_thread_pool_free (pool, FALSE, TRUE);
  g_cond_clear (&batch.drained);
  g_mutex_clear (&batch.mutex);
  if (failure == NULL && batch.error == NULL)
    return TRUE;
  g_propagate_error (error, failure != NULL ? failure : g_steal_pointer (&batch.error));
  g_clear_error (&batch.error);
  return FALSE;
}
