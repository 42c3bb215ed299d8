#include "game/findings.h"

#include <glib/gi18n.h>

#include "game/describe.h"
#include "notation/effort.h"
#include "notation/print.h"
#include "search/blocks.h"
#include "solve/method.h"

/* Shared by the two threads. The worker's last word is @ending, which it sets atomically. */
typedef struct {
  RubixState *state;
  RubixGoal *goal;
  RubixFindSettings settings;
  RubixTaskRun *run;
  GAsyncQueue *arrivals; /* of RubixFinding */
  guint n_found;
  guint depth;  /* atomic */
  char *ending; /* a remark, or empty */
} Search;

struct _RubixFindings {
  GObject parent_instance;

  RubixDocument *document;
  RubixTask *task;
  Search *search; /* NULL unless it is running */
  RubixState *start;
  GPtrArray *found;
  char *remark;
  gboolean is_refused;
};

G_DEFINE_FINAL_TYPE (RubixFindings, rubix_findings, G_TYPE_OBJECT)

static guint changed_signal, ended_signal;

static void
finding_free (gpointer data)
{
  rubix_algorithm_free (((RubixFinding *) data)->moves);
  g_free (data);
}

static void
search_clear (gpointer data)
{
  Search *search = data;

  rubix_state_free (search->state);
  g_clear_pointer (&search->goal, rubix_goal_free);
  g_ptr_array_unref (search->settings.generators);
  g_async_queue_unref (search->arrivals);
  g_free (search->ending);
}

static void
search_unref (gpointer search)
{
  g_atomic_rc_box_release_full (search, search_clear);
}

/* On the worker thread. */

static void
progress_cb (const RubixProgress *progress, gpointer data)
{
  const Search *search = data;
  g_autofree char *text =
      rubix_describe_progress (progress, rubix_state_get_puzzle (search->state));
  g_autofree char *with_count = g_strdup_printf (
      ngettext ("%s · %u found", "%s · %u found", search->n_found), text, search->n_found);

  rubix_task_run_report (search->run, search->n_found > 0 ? with_count : text, progress->fraction);
}

static gboolean
found_cb (const RubixAlgorithm *moves, guint length, gpointer data)
{
  Search *search = data;
  const RubixFinding finding = { rubix_algorithm_copy (moves), length,
                                 rubix_algorithm_rate_effort (
                                     moves, rubix_state_get_puzzle (search->state)) };

  g_async_queue_push (search->arrivals, g_memdup2 (&finding, sizeof finding));
  return ++search->n_found < RUBIX_MAX_FINDINGS;
}

static char *
run_finder (Search *search)
{
  const RubixFindSettings *settings = &search->settings;
  const RubixRequest request = {
    search->state,
    search->goal,
    settings->bounded,
    settings->max_length,
    settings->time_ms,
    .cancellable = rubix_task_run_get_cancellable (search->run),
    .progress_func = progress_cb,
    .progress_data = search,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (RubixFinder) finder = rubix_finder_new (
      rubix_state_get_puzzle (search->state), settings->generators, settings->metric, 0, &error);
  const RubixSearchEnd end =
      finder != NULL
          ? rubix_finder_run (finder, &request,
                              &(RubixQuery){ settings->count, found_cb, search, &search->depth },
                              &error)
          : RUBIX_SEARCH_REFUSED;

  if (end == RUBIX_SEARCH_COMPLETE && search->n_found == 0)
    rubix_refuse_length (settings->max_length, &error);
  if (error != NULL)
    return g_strdup (error->message);
  if (search->n_found == RUBIX_MAX_FINDINGS && settings->count != RUBIX_MAX_FINDINGS)
    return g_strdup_printf (_ ("The search stopped at the limit of %d solutions"),
                            RUBIX_MAX_FINDINGS);
  return rubix_search_end_describe (end, search->depth, search->n_found > 0);
}

static gboolean
work (gpointer data, RubixTaskRun *run, GError **error)
{
  Search *search = data;
  char *remark;

  search->run = run;
  remark = run_finder (search);
  g_atomic_pointer_set (&search->ending, remark != NULL ? remark : g_strdup (""));
  return TRUE;
}

/* On the main thread. */

/* The task tells of every report and of its end, however that comes about. */
static void
activity_changed_cb (RubixFindings *self)
{
  const guint n_before = self->found->len;
  const char *ending;

  if (self->search == NULL)
    return;
  ending = g_atomic_pointer_get (&self->search->ending);
  for (RubixFinding *next; (next = g_async_queue_try_pop (self->search->arrivals)) != NULL;)
    g_ptr_array_add (self->found, next);
  if (rubix_task_is_running (self->task)) {
    if (self->found->len > n_before)
      g_signal_emit (self, changed_signal, 0);
    return;
  }
  if (ending == NULL)
    self->remark = rubix_search_end_describe (RUBIX_SEARCH_STOPPED,
                                              (guint) g_atomic_int_get (&self->search->depth),
                                              self->found->len > 0);
  else if (*ending != '\0')
    self->remark = g_strdup (ending);
  self->is_refused = ending != NULL && self->found->len == 0;
  g_clear_pointer (&self->search, search_unref);
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, ended_signal, 0);
}

static void
forget (RubixFindings *self)
{
  g_clear_pointer (&self->search, search_unref);
  g_clear_pointer (&self->start, rubix_state_free);
  g_clear_pointer (&self->remark, g_free);
  g_ptr_array_set_size (self->found, 0);
  self->is_refused = FALSE;
}

static void
puzzle_changed_cb (RubixFindings *self)
{
  forget (self);
  g_signal_emit (self, changed_signal, 0);
}

void
rubix_findings_start (RubixFindings *self, const RubixFindSettings *settings)
{
  static const RubixTaskFuncs funcs = { work, NULL, search_unref };
  const RubixState *state = rubix_document_get_state (self->document);
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  Search *search = g_atomic_rc_box_new (Search);

  *search = (Search){ rubix_state_copy (state), rubix_goal_copy (settings->goal, puzzle), *settings,
                      .arrivals = g_async_queue_new_full (finding_free) };
  search->settings.goal = search->goal;
  search->settings.generators =
      settings->generators != NULL
          ? g_ptr_array_ref (settings->generators)
          : rubix_blocks_list_generators (puzzle, rubix_goal_is_pattern (settings->goal));
  forget (self);
  self->start = rubix_state_copy (state);
  rubix_task_start (self->task, _ ("Searching…"), &funcs, g_atomic_rc_box_acquire (search));
  self->search = search;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
rubix_findings_are_coming (RubixFindings *self)
{
  return self->search != NULL;
}

guint
rubix_findings_count (RubixFindings *self)
{
  return self->found->len;
}

const RubixFinding *
rubix_findings_get (RubixFindings *self, guint index)
{
  return g_ptr_array_index (self->found, index);
}

const RubixState *
rubix_findings_get_start (RubixFindings *self)
{
  return self->start;
}

gboolean
rubix_findings_are_current (RubixFindings *self)
{
  return self->found->len > 0 &&
         rubix_state_equal (self->start, rubix_document_get_state (self->document));
}

const char *
rubix_findings_get_remark (RubixFindings *self)
{
  return self->remark;
}

gboolean
rubix_findings_are_refused (RubixFindings *self)
{
  return self->is_refused;
}

char *
rubix_findings_describe (RubixFindings *self, guint index)
{
  const RubixFinding *finding = rubix_findings_get (self, index);
  g_autofree char *moves =
      rubix_algorithm_to_text (finding->moves, rubix_state_get_puzzle (self->start));

  if (finding->length == 0)
    return g_strdup (_ ("The puzzle is at the goal already"));
  return g_strdup_printf ("%u. %s (%u)", index + 1, moves, finding->length);
}

void
rubix_findings_perform (RubixFindings *self, guint index)
{
  const RubixAlgorithm *moves = rubix_findings_get (self, index)->moves;

  if (!rubix_findings_are_current (self))
    rubix_document_set_state (self->document, self->start, moves);
  else if (rubix_algorithm_get_length (moves) > 0)
    rubix_document_perform (self->document, RUBIX_EDIT_MOVES, moves);
}

static void
rubix_findings_finalize (GObject *object)
{
  forget (RUBIX_FINDINGS (object));
  g_ptr_array_unref (RUBIX_FINDINGS (object)->found);
  G_OBJECT_CLASS (rubix_findings_parent_class)->finalize (object);
}

static void
rubix_findings_class_init (RubixFindingsClass *klass)
{
  const GType type = RUBIX_TYPE_FINDINGS;

  G_OBJECT_CLASS (klass)->finalize = rubix_findings_finalize;
  changed_signal =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  ended_signal =
      g_signal_new ("ended", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rubix_findings_init (RubixFindings *self)
{
  self->found = g_ptr_array_new_with_free_func (finding_free);
}

RubixFindings *
rubix_findings_new (RubixDocument *document, RubixTask *task)
{
  RubixFindings *self = g_object_new (RUBIX_TYPE_FINDINGS, NULL);

  self->document = document;
  self->task = task;
  g_signal_connect_object (task, "notify::activity", G_CALLBACK (activity_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::puzzle", G_CALLBACK (puzzle_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}
