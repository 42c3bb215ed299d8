#pragma once

/* A sweep tries every way to complete phase 1 in a given number of turns, and hands each to
 * phase 2. It goes in the same order whatever the tables and the processor. */

#include "solve/two-phase/tables.h"

/* A cube that is as good to solve as the quest's own. */
typedef struct {
  RubixCube cube;
  guint grip;
  gboolean inverse;
  guint16 symmetries; /* those that keep U and D on their axis */

} RubixProblem;

typedef struct {
  const RubixTables *tables;
  RubixQuest *quest;
  const RubixProblem *problem;
  guint n_premoves, phase1_length;
  guint longest_phase2;
  RubixTurnSet openers; /* the choices for the first turn, so that threads can share a sweep */
} RubixSweep;

typedef void RubixSweepFunc (const RubixSweep *sweep);
RubixSweepFunc RUBIX_CPU_ALL_VARIANTS (rubix_sweep_run);
