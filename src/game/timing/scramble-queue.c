#include "game/timing/scramble-queue.h"

#include <glib/gi18n.h>

#include "game/task.h"
#include "game/timing/case-record.h"
#include "notation/print.h"
#include "solve/scramble/events.h"

#define N_AHEAD 2
#define N_BEHIND 50

struct _RubixScrambleQueue {
  GObject parent_instance;

  RubixTimes *times;
  RubixTask *task; /* its own, since the game's is canceled by every turn */
  GRand *random;

  /* What the scrambles are for. */
  RubixPuzzle *puzzle;
  char *event, *cases;
  guint n_cubes;

  GPtrArray *scrambles;
  guint present, farthest; /* indices; either may be that of one still to be made */
  char *failure;
};

G_DEFINE_FINAL_TYPE (RubixScrambleQueue, rubix_scramble_queue, G_TYPE_OBJECT)

static guint changed_signal;

static void
scramble_free (RubixQueuedScramble *scramble)
{
  g_free (scramble->text);
  g_clear_pointer (&scramble->moves, rubix_algorithm_free);
  g_free (scramble);
}

/* Making one, on the worker. */

typedef struct {
  RubixScrambleQueue *queue;
  RubixPuzzle *puzzle;
  const RubixEvent *event; /* NULL if the puzzle has none */
  guint n_cubes;
  RubixQueuedScramble *scramble;
} Order;

static void
order_free (gpointer data)
{
  Order *order = data;

  rubix_puzzle_unref (order->puzzle);
  g_clear_pointer (&order->scramble, scramble_free);
  g_free (order);
}

static RubixAlgorithm *
make_moves (const Order *order, GRand *random, const RubixRequest *request, GError **error)
{
  if (order->scramble->set != NULL)
    return rubix_case_set_make_scramble (order->scramble->set, order->scramble->row, random,
                                         request, error);
  return (order->event != NULL ? order->event->scramble : rubix_scramble_new_competition) (
      order->puzzle, random, request, error);
}

static gboolean
make (gpointer data, RubixTaskRun *run, GError **error)
{
  const Order *order = data;
  const RubixRequest request = { .cancellable = rubix_task_run_get_cancellable (run) };
  g_autoptr (GRand) random = g_rand_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint cube = 0; cube < order->n_cubes; cube++) {
    g_autoptr (RubixAlgorithm) moves = make_moves (order, random, &request, error);
    g_autofree char *line = moves != NULL ? rubix_algorithm_to_text (moves, order->puzzle) : NULL;

    if (moves == NULL)
      return FALSE;
    if (order->n_cubes > 1)
      g_string_append_printf (text, cube > 0 ? "\n%u. " : "%u. ", cube + 1);
    g_string_append (text, line);
    if (cube == 0)
      order->scramble->moves = g_steal_pointer (&moves);
  }
  if (order->event != NULL && g_str_equal (order->event->id, "minx")) {
    g_string_replace (text, " U ", " U\n", 0);
    g_string_replace (text, " U' ", " U'\n", 0);
  }
  order->scramble->text = g_strdup (text->str);
  return TRUE;
}

/* The queue. */

static void fill (RubixScrambleQueue *self);

static void
made_cb (gpointer data, const GError *error)
{
  Order *order = data;
  RubixScrambleQueue *self = order->queue;
  const gboolean was_awaited = self->present == self->scrambles->len;

  if (error != NULL) {
    self->failure = g_strdup (error->message);
  } else {
    g_ptr_array_add (self->scrambles, g_steal_pointer (&order->scramble));
    fill (self);
  }
  if (was_awaited)
    g_signal_emit (self, changed_signal, 0);
}

static void
choose_case (RubixScrambleQueue *self, RubixQueuedScramble *scramble)
{
  g_autoptr (GArray) records = rubix_case_records_list (self->times);
  const RubixQueuedScramble *last =
      self->scrambles->len > 0 ? self->scrambles->pdata[self->scrambles->len - 1] : NULL;
  const RubixCaseRecord *record =
      rubix_case_records_draw (records, last != NULL ? last->row : NULL, self->random);

  if (record != NULL)
    *scramble = (RubixQueuedScramble){ .set = record->set, .row = record->row };
}

/* The open session may have changed while the timer was off. */
static gboolean
suits_session (RubixScrambleQueue *self)
{
  const RubixSession *session = rubix_times_get_session (self->times);

  return g_strcmp0 (self->event, session->event) == 0 &&
         g_strcmp0 (self->cases, session->cases) == 0;
}

static void
fill (RubixScrambleQueue *self)
{
  static const RubixTaskFuncs funcs = { make, made_cb, order_free };
  Order *order;

  if (rubix_task_is_running (self->task) || self->scrambles->len > self->farthest + N_AHEAD ||
      !suits_session (self))
    return;
  g_clear_pointer (&self->failure, g_free);
  order = g_new (Order, 1);
  *order = (Order){ self, rubix_puzzle_ref (self->puzzle), rubix_event_find (self->event, NULL),
                    self->n_cubes, g_new0 (RubixQueuedScramble, 1) };
  choose_case (self, order->scramble);
  rubix_task_start (self->task, "", &funcs, order);
}

void
rubix_scramble_queue_prepare (RubixScrambleQueue *self, const RubixPuzzle *puzzle, guint n_cubes)
{
  const RubixSession *session = rubix_times_get_session (self->times);
  const RubixEvent *event = rubix_event_find (session->event, NULL);
  const guint wanted = event != NULL && event->has_several_cubes ? n_cubes : 1;

  if (suits_session (self) && self->n_cubes == wanted) {
    fill (self);
    return;
  }
  rubix_task_cancel (self->task);
  g_clear_pointer (&self->puzzle, rubix_puzzle_unref);
  g_free (self->event);
  g_free (self->cases);
  self->puzzle = rubix_puzzle_ref (puzzle);
  self->event = g_strdup (session->event);
  self->cases = g_strdup (session->cases);
  self->n_cubes = wanted;
  self->present = self->farthest = 0;
  g_ptr_array_set_size (self->scrambles, 0);
  fill (self);
  g_signal_emit (self, changed_signal, 0);
}

const RubixQueuedScramble *
rubix_scramble_queue_get (RubixScrambleQueue *self)
{
  return self->present < self->scrambles->len ? self->scrambles->pdata[self->present] : NULL;
}

const char *
rubix_scramble_queue_get_excuse (RubixScrambleQueue *self)
{
  return self->failure != NULL ? self->failure : _ ("Making the scramble…");
}

static void
go_to (RubixScrambleQueue *self, guint index)
{
  self->present = MIN (index, self->scrambles->len);
  self->farthest = MAX (self->farthest, self->present);
  if (self->present > N_BEHIND) {
    g_ptr_array_remove_index (self->scrambles, 0);
    self->present--;
    self->farthest--;
  }
  fill (self);
  g_signal_emit (self, changed_signal, 0);
}

void
rubix_scramble_queue_use (RubixScrambleQueue *self)
{
  go_to (self, MAX (self->present + 1, self->farthest));
}

void
rubix_scramble_queue_step (RubixScrambleQueue *self, gboolean forward)
{
  go_to (self, forward ? self->present + 1 : MAX (self->present, 1) - 1);
}

gboolean
rubix_scramble_queue_has_previous (RubixScrambleQueue *self)
{
  return self->present > 0;
}

static void
rubix_scramble_queue_finalize (GObject *object)
{
  RubixScrambleQueue *self = RUBIX_SCRAMBLE_QUEUE (object);

  g_object_unref (self->task);
  g_rand_free (self->random);
  g_clear_pointer (&self->puzzle, rubix_puzzle_unref);
  g_free (self->event);
  g_free (self->cases);
  g_ptr_array_unref (self->scrambles);
  g_free (self->failure);
  G_OBJECT_CLASS (rubix_scramble_queue_parent_class)->finalize (object);
}

static void
rubix_scramble_queue_class_init (RubixScrambleQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_scramble_queue_finalize;
  changed_signal = g_signal_new ("changed", RUBIX_TYPE_SCRAMBLE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rubix_scramble_queue_init (RubixScrambleQueue *self)
{
  self->task = rubix_task_new ();
  self->random = g_rand_new ();
  self->scrambles = g_ptr_array_new_with_free_func ((GDestroyNotify) scramble_free);
}

RubixScrambleQueue *
rubix_scramble_queue_new (RubixTimes *times)
{
  RubixScrambleQueue *self = g_object_new (RUBIX_TYPE_SCRAMBLE_QUEUE, NULL);

  self->times = times;
  return self;
}
