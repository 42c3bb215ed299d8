#pragma once

/* What all the searches and threads that work on one cube share: the best solution so far, what is
 * proven, and whether to go on. */

#include "solve/cube/cpu.h"
#include "solve/cube/cube-tables.h"
#include "solve/method.h"

/* A solution, in the turns of the cube as it is held. */
typedef struct {
  RubixPath path;

  /* If it is simply phase 1 and then phase 2: where the second starts, and the face that served as
   * U. */
  gboolean has_phases;
  guint8 phase1_length;
  guint8 top;
} RubixCandidate;

typedef struct {
  RubixCube cube;
  const RubixRequest *request;
  RubixCpu cpu;
  gboolean small_tables_only; /* never gets the large two-phase tables */
  gint64 start;               /* on the monotonic clock */
  gint64 deadline;            /* or G_MAXINT64 */
  guint target_length;        /* a solution this short ends the search */
  guint lower_bound;          /* it is proven that no solution is shorter */

  /* The rest changes while threads run, and is then only for the functions below. */
  GMutex mutex;
  gint max_length; /* of the solutions that are still of interest */
  gint ended;
  gboolean found;
  RubixCandidate best;
  char *activity;
  double fraction;
  gint64 next_report;
} RubixSearchProgress;

/* Starts the clock. Unless @target_length is set later, the search ends only at a proof, when the
 * request's time is up, or when it is canceled. */
void rubix_search_progress_init (RubixSearchProgress *self, const RubixRequest *request);
void rubix_search_progress_clear (RubixSearchProgress *self);

/* From now on, only solutions of at most @length turns, and better than the best, are of interest.
 * No search may be running. */
void rubix_search_progress_set_max_length (RubixSearchProgress *self, guint length);

/* Keeps @candidate if it is the best so far. */
void rubix_search_progress_offer (RubixSearchProgress *self, const RubixCandidate *candidate);

/* Looks at the clock and the request, and returns whether to go on. */
gboolean rubix_search_progress_poll (RubixSearchProgress *self);

/* Reports to the request's progress function, at most ten times a second for one activity. */
void rubix_search_progress_report (RubixSearchProgress *self, const char *activity,
                                   double fraction);

/* Whether nothing is shorter than the best. No search may be running. */
gboolean rubix_search_progress_is_proven (const RubixSearchProgress *self);

/* Adds the best candidate to @solution as one step, unless that has steps already. Fails if the
 * search was canceled, or has proven that the request's bound cannot be met. */
gboolean rubix_search_progress_finish (const RubixSearchProgress *self, RubixSolution *solution,
                                       GError **error);

/* The longest solution that is still of interest. It is negative once the search has ended, so that
 * an inner loop needs only one test. */
static inline gint
rubix_search_progress_get_max_length (const RubixSearchProgress *self)
{
  return g_atomic_int_get (&self->ended) ? -1 : g_atomic_int_get (&self->max_length);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixSearchProgress, rubix_search_progress_clear)
