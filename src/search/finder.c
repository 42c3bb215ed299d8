#include "search/finder.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/workers.h"
#include "check/solvable.h"
#include "notation/print.h"
#include "search/pass.h"
#include "search/setup.h"
#include "theory/scheme.h"

/* The part of the memory that is left to the rest of the program, if there is twice that much. */
#define RESERVED_BYTES ((gsize) 16 << 20)

/* Most searches are over before a stabilizer chain would be, so the question whether the goal can
 * be reached waits this long. */
#define DOUBT_DELAY (5 * G_TIME_SPAN_MILLISECOND)

#define MOST_QUOTED 8

struct RubixFinder {
  RubixGenerators *generators;
  GArray *symmetries;
  gssize room;    /* atomic; the bytes that tables may still take */
  gint n_running; /* atomic */

  GMutex mutex;
  RubixProblem *latest;
};

typedef struct {
  RubixFinder *finder;
  const RubixRequest *request;
  const RubixQuery *query;
  RubixPass pass;
  gint64 doubt_time; /* when to ask whether the goal can be reached, or G_MAXINT64 */
  gboolean is_impatient;
  guint length, n_found;
  gboolean is_enough;
} Run;

RubixFinder *
rubix_finder_new (const RubixPuzzle *puzzle, const GPtrArray *generators, RubixMetric metric,
                  guint memory_mib, GError **error)
{
  const gsize n_bytes = (gsize) (memory_mib != 0 ? memory_mib : RUBIX_FINDER_DEFAULT_MIB) << 20;
  const gsize room = n_bytes - MIN (n_bytes / 2, RESERVED_BYTES);
  g_autoptr (RubixGenerators) powers = NULL;
  RubixFinder *self;

  if (!rubix_memory_check_limit (memory_mib, error))
    return NULL;
  /* Without tables a search takes the square of its time, so half of the room is kept for them. */
  powers = rubix_generators_new (puzzle, generators, metric, room / 2, error);
  if (powers == NULL)
    return NULL;
  self = g_atomic_rc_box_new0 (RubixFinder);
  self->room = (gssize) (room - rubix_generators_count_bytes (powers));
  self->generators = g_steal_pointer (&powers);
  self->symmetries = rubix_solved_symmetries_list (puzzle);
  g_mutex_init (&self->mutex);
  return self;
}

RubixFinder *
rubix_finder_ref (RubixFinder *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  RubixFinder *self = data;

  g_clear_pointer (&self->latest, rubix_problem_unref);
  g_mutex_clear (&self->mutex);
  g_array_unref (self->symmetries);
  rubix_generators_free (self->generators);
}

void
rubix_finder_unref (RubixFinder *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint
rubix_finder_get_reach (const RubixFinder *self, double n_nodes)
{
  guint half = 0;

  while (2 * half < RUBIX_MAX_DEPTH && self->generators->n_sequences[half + 1] <= n_nodes)
    half++;
  return 2 * half;
}

static RubixProblem *
get_problem (RubixFinder *self, GArray *patterns)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->latest == NULL || self->latest->patterns->len != patterns->len ||
      memcmp (self->latest->patterns->data, patterns->data,
              patterns->len * sizeof (RubixFaceSet)) != 0) {
    g_clear_pointer (&self->latest, rubix_problem_unref);
    self->latest = rubix_problem_new (self->generators, patterns, &self->room);
  }
  return self->latest != NULL ? rubix_problem_ref (self->latest) : NULL;
}

/* Moves that were listed with spaces for commas make one algorithm, which is seldom meant. */
static char *
explain_generators (const RubixGenerators *generators)
{
  g_autofree char *moves = NULL;

  if (generators->n_generators == 0)
    return g_strdup (_ ("none of them moves anything"));
  if (generators->n_generators > 1 ||
      rubix_algorithm_get_length (generators->generators->moves) == 1)
    return NULL;
  moves = rubix_algorithm_abridge (generators->generators->moves, generators->puzzle, MOST_QUOTED);
  return g_strdup_printf (_ ("“%s” is one algorithm; to list moves, put commas between them"),
                          moves);
}

/* A state that no moves can solve has a cause to name. */
static RubixSearchEnd
refuse_goal (const RubixFinder *self, const RubixRequest *request, GError **error)
{
  g_autofree char *hint = NULL;

  if (error == NULL ||
      (request->goal == NULL && !rubix_state_check_solvable (request->state, error)))
    return RUBIX_SEARCH_REFUSED;
  hint = explain_generators (self->generators);
  rubix_refuse (error, RUBIX_ERROR_UNREACHABLE, "%s%s%s",
                request->goal != NULL ? _ ("These moves can never reach the goal")
                                      : _ ("These moves can never solve this state"),
                hint != NULL ? ": " : "", hint != NULL ? hint : "");
  return RUBIX_SEARCH_REFUSED;
}

static gboolean
found_cb (const guint16 *path, guint n_moves, gpointer data)
{
  Run *run = data;
  g_autoptr (RubixAlgorithm) moves =
      rubix_generators_spell (run->finder->generators, path, n_moves);

  run->is_enough = !run->query->func (moves, run->length, run->query->data) ||
                   ++run->n_found == run->query->count;
  return !run->is_enough;
}

/* Returns FALSE if it is proven that the goal cannot be reached. */
static gboolean
settle_doubt (Run *run)
{
  const RubixRequest *request = run->request;
  RubixReach reach;

  if (run->doubt_time == G_MAXINT64 || run->n_found > 0 || run->is_enough)
    return TRUE;
  run->doubt_time = G_MAXINT64;
  reach = rubix_reachability_test (run->pass.problem->reachability, run->pass.faces,
                                   request->cancellable);
  if (reach != RUBIX_REACH_UNKNOWN)
    return reach == RUBIX_REACH_YES;
  run->is_impatient = !request->bounded && request->time_ms == 0;
  if (run->is_impatient)
    run->pass.budget.deadline =
        g_get_monotonic_time () + RUBIX_FINDER_PATIENCE_S * G_TIME_SPAN_SECOND;
  return request->goal != NULL || rubix_state_check_solvable (request->state, NULL);
}

static gboolean
wants_longer (const Run *run)
{
  if (run->is_enough)
    return FALSE;
  if (run->request->bounded)
    return run->length < run->request->max_length;
  return run->query->count > 0 || run->n_found == 0;
}

/* Runs that go on side by side divide the threads among them. */
static guint
share_threads (const Run *run)
{
  return MAX (1, rubix_workers_count (run->request->threads) /
                     (guint) g_atomic_int_get (&run->finder->n_running));
}

static RubixSearchEnd
deepen (Run *run)
{
  while (wants_longer (run) && rubix_pass_can_last (&run->pass, run->length + 1)) {
    if (run->length++ == RUBIX_MAX_DEPTH)
      return settle_doubt (run) ? RUBIX_SEARCH_TOO_DEEP : RUBIX_SEARCH_REFUSED;
    if (g_get_monotonic_time () >= run->doubt_time && !settle_doubt (run))
      return RUBIX_SEARCH_REFUSED;
    if (run->is_impatient && run->n_found > 0) {
      run->is_impatient = FALSE;
      run->pass.budget.deadline = G_MAXINT64;
    }
    if (run->query->depth != NULL)
      g_atomic_int_set (run->query->depth, run->length);
    run->pass.budget.n_threads = share_threads (run);
    if (!rubix_pass_run (&run->pass, run->length))
      return run->is_impatient && run->n_found == 0 &&
                     !g_cancellable_is_cancelled (run->request->cancellable)
                 ? RUBIX_SEARCH_IMPATIENT
                 : RUBIX_SEARCH_STOPPED;
  }
  return settle_doubt (run) ? RUBIX_SEARCH_COMPLETE : RUBIX_SEARCH_REFUSED;
}

static RubixSearchEnd
search (RubixFinder *self, const RubixRequest *request, const RubixQuery *query, gboolean doubts,
        GError **error)
{
  const gint64 now = g_get_monotonic_time ();
  g_auto (RubixSetup) setup = { NULL };
  g_autoptr (RubixProblem) problem = NULL;
  Run run = { self, request, query, .doubt_time = doubts ? now + DOUBT_DELAY : G_MAXINT64 };
  RubixSearchEnd end;

  if (!rubix_setup_init (&setup, self->generators, self->symmetries, request, error))
    return RUBIX_SEARCH_REFUSED;
  if (setup.patterns->len == 0)
    return refuse_goal (self, request, error);
  problem = get_problem (self, setup.patterns);
  if (problem == NULL) {
    rubix_refuse (error, RUBIX_ERROR_UNREACHABLE,
                  _ ("The puzzle does not have the pieces that the goal shows"));
    return RUBIX_SEARCH_REFUSED;
  }
  run.pass = (RubixPass){ problem, setup.faces, .func = found_cb, .data = &run };
  run.pass.budget = (RubixBudget){ request, request->time_ms > 0
                                                ? now + request->time_ms * G_TIME_SPAN_MILLISECOND
                                                : G_MAXINT64 };
  if (rubix_problem_is_solved_by (problem, setup.faces, NULL, 0)) {
    found_cb (NULL, 0, &run);
    return RUBIX_SEARCH_COMPLETE;
  }
  if (!rubix_projection_read (problem->projection, setup.faces, &run.pass.root))
    return refuse_goal (self, request, error);
  g_atomic_int_inc (&self->n_running);
  end = deepen (&run);
  g_atomic_int_add (&self->n_running, -1);
  return end == RUBIX_SEARCH_REFUSED ? refuse_goal (self, request, error) : end;
}

RubixSearchEnd
rubix_finder_run (RubixFinder *self, const RubixRequest *request, const RubixQuery *query,
                  GError **error)
{
  return search (self, request, query, TRUE, error);
}

static gboolean
keep_cb (const RubixAlgorithm *moves, guint length, gpointer data)
{
  *(RubixAlgorithm **) data = rubix_algorithm_copy (moves);
  return TRUE;
}

RubixSearchEnd
rubix_finder_find (RubixFinder *self, const RubixRequest *request, RubixAlgorithm **moves,
                   GError **error)
{
  RubixSearchEnd end;

  *moves = NULL;
  end = search (self, request, &(RubixQuery){ 1, keep_cb, (gpointer) moves }, TRUE, error);
  return end == RUBIX_SEARCH_STOPPED &&
                 g_cancellable_set_error_if_cancelled (request->cancellable, error)
             ? RUBIX_SEARCH_REFUSED
             : end;
}

RubixAlgorithm *
rubix_finder_try (RubixFinder *self, const RubixRequest *request)
{
  RubixAlgorithm *moves = NULL;

  search (self, request, &(RubixQuery){ 1, keep_cb, (gpointer) &moves }, FALSE, NULL);
  return moves;
}

char *
rubix_search_end_describe (RubixSearchEnd end, guint depth, gboolean has_found)
{
  if (end == RUBIX_SEARCH_STOPPED && has_found)
    return g_strdup_printf (
        _ ("The search was stopped at depth %u, so there may be more solutions"), depth);
  if (end == RUBIX_SEARCH_STOPPED)
    return g_strdup_printf (_ ("The search was stopped at depth %u, before it found a solution"),
                            depth);
  if (end == RUBIX_SEARCH_TOO_DEEP)
    return g_strdup_printf (_ ("The search stopped at its limit of %d moves"), RUBIX_MAX_DEPTH);
  if (end == RUBIX_SEARCH_IMPATIENT)
    return g_strdup_printf (_ ("The search stopped after %d seconds, since there is no telling "
                               "whether these moves can reach the goal; set a length or a time to "
                               "search longer"),
                            RUBIX_FINDER_PATIENCE_S);
  return NULL;
}
