#pragma once

#include "solve/cubies.h"
#include "solve/two-phase/distances.h"

/* A face turn is numbered 3 × face + quarter turns − 1. */
#define RUBIX_N_FACE_TURNS 18
#define RUBIX_N_PHASE2_TURNS 10

/* The face turns that keep phase 1 solved, in the order of the phase 2 move tables. */
extern const guint8 rubix_phase2_turns[RUBIX_N_PHASE2_TURNS];

typedef struct {
  RubixCubies turns[RUBIX_N_FACE_TURNS];

  RubixMoveTable twist, flip, slice;
  guint8 *twist_slice, *flip_slice;

  RubixMoveTable corner_order, edge_order, slice_order;
  guint8 *corners_slice, *edges_slice;
} RubixTwoPhaseTables;

/* Built on first use, from what the turns of the 3×3×3 @puzzle do, and then kept. */
const RubixTwoPhaseTables *rubix_two_phase_tables_get (const RubixPuzzle *puzzle);
