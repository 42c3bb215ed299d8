#include "game/timing/solve-list.h"

struct RubixSolveList {
  GArray *solves; /* in the order of their ids */
  RubixStatistics *statistics;
  RubixSelection selection;
};

#define SOLVE(solves, index) (&g_array_index ((solves), RubixListedSolve, (index)))

static GArray *
make_empty (void)
{
  return g_array_new (FALSE, FALSE, sizeof (RubixListedSolve));
}

RubixSolveList *
rubix_solve_list_new (void)
{
  RubixSolveList *self = g_new0 (RubixSolveList, 1);

  self->solves = make_empty ();
  self->statistics = rubix_statistics_new ();
  return self;
}

void
rubix_solve_list_free (RubixSolveList *self)
{
  g_array_unref (self->solves);
  rubix_statistics_free (self->statistics);
  g_free (self);
}

static int
compare_ids (const void *a, const void *b)
{
  const gint64 first = ((const RubixListedSolve *) a)->id;
  const gint64 second = ((const RubixListedSolve *) b)->id;

  return (first > second) - (first < second);
}

/* Returns whether the solves that were selected in @old still are. If not, a neighbor is. */
static gboolean
keep_selection (RubixSolveList *self, const GArray *old)
{
  const RubixSelection was = self->selection;
  const guint count = self->solves->len;
  guint first = 0, last = 0;

  if (was.count > 0 &&
      g_array_binary_search (self->solves, SOLVE (old, was.first), compare_ids, &first) &&
      g_array_binary_search (self->solves, SOLVE (old, was.first + was.count - 1), compare_ids,
                             &last) &&
      last + 1 - first == was.count) {
    self->selection.first = first;
    return TRUE;
  }
  first = MIN (was.count > 0 ? was.first : count, MAX (count, 1) - 1);
  self->selection = (RubixSelection){ first, MIN (count, 1) };
  return was.count == 0;
}

static guint
count_same (const GArray *a, const GArray *b)
{
  guint n = 0;

  while (n < MIN (a->len, b->len) && SOLVE (a, n)->id == SOLVE (b, n)->id &&
         SOLVE (a, n)->timing.time == SOLVE (b, n)->timing.time &&
         SOLVE (a, n)->timing.penalty == SOLVE (b, n)->timing.penalty)
    n++;
  return n;
}

RubixListChange
rubix_solve_list_replace (RubixSolveList *self, GArray *solves)
{
  g_autoptr (GArray) old = self->solves;
  RubixListChange change = { 0 };

  self->solves = solves != NULL ? solves : make_empty ();
  change.first = count_same (old, self->solves);
  change.n_removed = old->len - change.first;
  change.n_added = self->solves->len - change.first;
  if (change.n_removed > 0) {
    rubix_statistics_free (self->statistics);
    self->statistics = rubix_statistics_new ();
  }
  for (guint i = rubix_statistics_count (self->statistics); i < self->solves->len; i++)
    change.bests = rubix_statistics_append (
        self->statistics, rubix_timing_get_result (SOLVE (self->solves, i)->timing));
  change.lost_selection = !keep_selection (self, old);
  return change;
}

const RubixListedSolve *
rubix_solve_list_get (const RubixSolveList *self, guint index)
{
  return index < self->solves->len ? SOLVE (self->solves, index) : NULL;
}

const RubixStatistics *
rubix_solve_list_get_statistics (const RubixSolveList *self)
{
  return self->statistics;
}

RubixSelection
rubix_solve_list_get_selection (const RubixSolveList *self)
{
  return self->selection;
}

void
rubix_solve_list_select (RubixSolveList *self, RubixSelection selection)
{
  g_return_if_fail (selection.first + selection.count <= self->solves->len);
  self->selection = selection;
}

GArray *
rubix_solve_list_dup_selected_ids (const RubixSolveList *self)
{
  GArray *ids = g_array_sized_new (FALSE, FALSE, sizeof (gint64), self->selection.count);

  for (guint i = 0; i < self->selection.count; i++)
    g_array_append_val (ids, SOLVE (self->solves, self->selection.first + i)->id);
  return ids;
}
