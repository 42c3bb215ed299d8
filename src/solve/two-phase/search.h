#pragma once

#include <gio/gio.h>

#include "solve/two-phase/tables.h"

#define RUBIX_TWO_PHASE_MAX_LENGTH 21

typedef struct {
  guint8 turns[RUBIX_TWO_PHASE_MAX_LENGTH];
  guint length;
  guint phase1_length;
  guint n_premoves; /* the last turns, which follow phase 2 */
  guint grip;       /* the turns are named as this grip sees them */
  gboolean inverse; /* they solve the inverse of the cube */
  gboolean optimal;
} RubixTwoPhaseResult;

/* Solves a legal cube, given as read in every grip. Fails only if cancelled. */
gboolean rubix_two_phase_search (const RubixTwoPhaseTables *tables,
                                 const RubixCubies grips[RUBIX_N_GRIPS],
                                 RubixTwoPhaseResult *result, GCancellable *cancellable);
