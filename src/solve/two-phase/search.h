#pragma once

/* Runs the two-phase search, one depth at a time. search.c explains the algorithm. */

#include "solve/two-phase/phase1-search.h"
#include "solve/two-phase/tables.h"

/* The state of the search for one cube. It can be resumed where it left off. */
typedef struct {
  RubixStartCube starts[2 * RUBIX_N_AXES]; /* those that are inverses come last */
  guint n_starts, n_forward;
  RubixSearchProgress *progress;
  const RubixPhaseTables *small_tables;
  guint n_threads;
  guint depth; /* that is to be searched next */
} RubixTwoPhase;

/* Fails only if the tables cannot be had. */
gboolean rubix_two_phase_init (RubixTwoPhase *self, RubixSearchProgress *progress, GError **error);

/* Searches the next depth of phase 1 for solutions of at most @length turns, with a short phase 2
 * only. This and the next return FALSE once the search has ended. */
gboolean rubix_two_phase_deepen (RubixTwoPhase *self, guint length);

/* Finds a shortest solution if it has at most @length turns, and otherwise proves that there is
 * none. Takes about a second for 15, and thirteen times as long for each turn more. */
gboolean rubix_two_phase_exhaust (RubixTwoPhase *self, guint length);
