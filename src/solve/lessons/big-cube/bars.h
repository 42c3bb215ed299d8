#pragma once

/* A center is built from bars: lines of its pieces that reach from one side of it to the other.
 * Each way of moving pieces here is a slice, a turn and the slice back. That changes only the two
 * centers between which the pieces travel, so finished centers are safe. */

#include "solve/lessons/big-cube/grid.h"
#include "theory/colors.h"

/* A row of a grid, without its two edge pieces. */
typedef struct {
  RubixGrid grid;
  guint row;
  guint length; /* how many of its pieces have the center's color */
} RubixBar;

/* One center in the making. Moving pieces takes @grid and @bar along. */
typedef struct {
  const RubixState *state;
  guint color;
  guint spare_faces; /* a bit for each other face whose center is unfinished */

  RubixGrid grid; /* of its face, with the finished bars as rows */
  guint n_finished;
  guint8 is_finished[RUBIX_MAX_LAYERS];

  RubixBar bar; /* the longest that is still needed, on any face */
} RubixCenter;

typedef enum {
  RUBIX_TRANSFER_JOIN,       /* a piece goes into a gap of the bar */
  RUBIX_TRANSFER_INSERT,     /* the bar goes to the center */
  RUBIX_TRANSFER_LAST_PIECE, /* of a 4×4×4's center */
  RUBIX_TRANSFER_COMMUTATOR, /* a piece goes into a gap between finished bars */
} RubixTransferKind;

typedef struct {
  RubixTransferKind kind;
  guint axis;         /* of the slice */
  RubixGrid from, to; /* the two faces once they are lined up, with the slices as columns */
  RubixCell cell;     /* of the piece that travels, on both */
  guint n_line_ups;   /* how many of the faces must be turned first */
} RubixTransfer;

/* Looks at the center of @color that is to be built on @face. Borrows @state. */
RubixCenter rubix_center_survey (const RubixState *state, RubixCuboidFace face, guint color,
                                 guint spare_faces);

/* A number that the first transfer after every survey raises. */
guint rubix_center_measure_progress (const RubixCenter *self);

gboolean rubix_center_is_built (const RubixCenter *self);

/* Finds the next transfer for the bar. FALSE once that is whole, and on the center's face. */
gboolean rubix_center_plan (const RubixCenter *self, RubixTransfer *transfer);

/* The turns that line the faces up for @transfer. */
RubixAlgorithm *rubix_transfer_line_up (const RubixTransfer *self, const RubixPuzzle *puzzle);

/* The moves that come after those, which the caller must make on the state. */
RubixAlgorithm *rubix_center_transfer (RubixCenter *self, const RubixTransfer *transfer);
