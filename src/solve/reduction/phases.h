#pragma once

/* The search that reduces a 4×4×4 to a 3×3×3. phases.c explains its three phases. */

#include "solve/reduction/reduction-tables.h"

#define RUBIX_MAX_REDUCTION 48

/* Turns that join the centers and pair the wings, and leave a 3×3×3 that can be solved. */
typedef struct {
  guint8 turns[RUBIX_MAX_REDUCTION];
  guint8 ends[RUBIX_FOUR_PHASES]; /* how many turns are made by the end of each phase */
  guint8 grip;                    /* that they are meant for */
} RubixReduction;

/* An opening is one of three grips, with one of three pairs of colors to gather first. */
#define RUBIX_FOUR_OPENINGS 9

typedef struct {
  guint openings; /* a bit for each that is tried */
  guint n_starts; /* that the first two phases collect for the third */
} RubixReductionScope;

/* @grips has the cube as it looks with each of its three axes running from left to right. Fails if
 * canceled. */
gboolean rubix_reduction_find (const RubixReductionTables *tables, const RubixFour grips[3],
                               RubixReductionScope scope, GCancellable *cancellable,
                               RubixReduction *reduction);
