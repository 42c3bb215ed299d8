#pragma once

/* Phase 2 has no coordinates. It turns the cube itself, and looks that up by a hash. Every cube
 * here must have completed phase 1. */

#include "solve/two-phase/tables.h"

/* The pieces need three bits each, and the slice edges two, so the cube fits in one word. */
static inline guint64
rubix_phase2_hash (const RubixCube *cube)
{
  guint64 corners, edges, hash;
  guint32 slice_edges;

  memcpy (&corners, cube->corners, sizeof corners);
  memcpy (&edges, cube->edges, sizeof edges);
  memcpy (&slice_edges, cube->edges + RUBIX_FIRST_SLICE_EDGE, sizeof slice_edges);

  /* One product would leave the highest bytes no say in its middle bits. */
  hash = rubix_hash (corners | edges << 3 | (guint64) (slice_edges & 0x03030303) << 6);
  return rubix_hash (hash ^ hash >> 32);
}

/* Adds to @filter the solved cube, and what comes of it in up to @depth turns from @first_turn. */
typedef void RubixPhase2FillFunc (const RubixFilter *filter, guint8 *bytes, guint depth,
                                  guint first_turn);
RubixPhase2FillFunc RUBIX_CPU_ALL_VARIANTS (rubix_phase2_fill);

/* Finds a shortest solution, if there is one of at most @most turns. May give up if @quest ends. */
typedef gboolean RubixPhase2SolveFunc (const RubixTables *tables, RubixQuest *quest,
                                       const RubixCube *cube, guint most, RubixPath *path);
RubixPhase2SolveFunc RUBIX_CPU_ALL_VARIANTS (rubix_phase2_solve);
