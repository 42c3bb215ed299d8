#pragma once

/* The tables of the cycles method, for corners or for edges: how to orient them all, and how to set
 * three up for a 3-cycle. */

#include "notation/algorithm.h"
#include "theory/cubies.h"

#define RUBIX_N_FACE_TURNS 18

/* For each place, which piece is there and how it is turned. */
typedef struct {
  guint8 pieces[RUBIX_N_EDGES], orientations[RUBIX_N_EDGES];
} RubixArrangement;

typedef struct {
  guint n_places, n_sides;
  const char *const *places;
  const char *cycle;
  RubixMove moves[RUBIX_N_FACE_TURNS];
  RubixArrangement turns[RUBIX_N_FACE_TURNS];
  guint32 orienting_turns; /* a bit for each that may be used to orient */
  guint8 *to_oriented;     /* distances, by the orientations */
  guint8 *to_cycle;        /* set-up lengths, by three places and orientations */
} RubixPieceKind;

/* Corners or edges. The tables are built on first use, in a few milliseconds. */
const RubixPieceKind *rubix_piece_kind_get (const RubixPuzzle *puzzle, gboolean corners);

RubixArrangement rubix_piece_kind_read (const RubixPieceKind *self, const RubixState *state);

/* The fewest turns that orient every piece. Those for corners keep the edges oriented. */
RubixAlgorithm *rubix_piece_kind_orient (const RubixPieceKind *self, RubixArrangement arrangement);

/* The fewest turns after which the cycle takes the piece that was at @places[0] to @places[1], that
 * one to @places[2] and that one to the first, without changing their orientations. */
RubixAlgorithm *rubix_piece_kind_set_up (const RubixPieceKind *self, const guint places[3]);
