#pragma once

#include "solve/two-phase/sweep.h"

/* The two-phase search for one quest. It can be taken up again where it left off. */
typedef struct {
  RubixProblem problems[2 * RUBIX_N_AXES]; /* those that are inverses come last */
  guint n_problems, n_forward;
  RubixQuest *quest;
  const RubixTables *small_tables;
  guint n_threads;
  guint depth; /* of the next hunt */
} RubixTwoPhase;

/* Fails only if the tables cannot be had. */
gboolean rubix_two_phase_init (RubixTwoPhase *self, RubixQuest *quest, GError **error);

/* Looks one turn deeper than before for solutions of at most @length turns, where they are
 * likeliest. This and the next return FALSE if the quest is over. */
gboolean rubix_two_phase_hunt (RubixTwoPhase *self, guint length);

/* Finds a shortest solution if it has at most @length turns, and otherwise proves that there is
 * none. Takes about a second for 15, and thirteen times as long for each turn more. */
gboolean rubix_two_phase_exhaust (RubixTwoPhase *self, guint length);
