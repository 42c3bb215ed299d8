#pragma once

/* The phase 1 coordinate of a cube, and the tables that turn it and reduce it by symmetry. */

#include "solve/cube/cube-tables.h"

/* The orientations of the corners and of the edges, and the places of the four slice edges. */
typedef struct {
  guint16 twist, flip, slice;
} RubixPhase1Coord;

/* Under the 16 symmetries that keep U and D on their axis, the twists fall into this many classes.
 * The lowest twist of a class is its representative. */
#define RUBIX_N_TWIST_CLASSES 168

/* A key is a coordinate under a symmetry that takes its twist to the representative: the class, the
 * slice and the flip, side by side. That makes tables 13 times smaller. */
#define RUBIX_KEY_CLASS_SHIFT 20

typedef struct {
  guint16 next_twist[RUBIX_N_TWISTS][RUBIX_N_TURNS];
  guint16 next_flip[RUBIX_N_FLIPS][RUBIX_N_TURNS];
  guint16 next_slice[RUBIX_N_SLICES][RUBIX_N_TURNS];

  struct {
    guint8 number, symmetry;
  } classes[RUBIX_N_TWISTS];
  guint16 representatives[RUBIX_N_TWIST_CLASSES];
  guint16 twist_symmetries[RUBIX_N_TWISTS]; /* a bit for each that takes it to the representative */

  /* A symmetry permutes the flips, and then toggles some that depend on the slice alone. So the
   * exclusive or of these two is the low part of a key, and both stay in the processor's cache. */
  guint16 flip_parts[RUBIX_SYMMETRIES_PER_AXIS][RUBIX_N_FLIPS];
  guint32 slice_parts[RUBIX_SYMMETRIES_PER_AXIS][RUBIX_N_SLICES];

  /* For each symmetry, the real turns for the low and the high half of a set of seen turns. */
  RubixTurnSet real_sets[RUBIX_SYMMETRIES_PER_AXIS][2][1 << RUBIX_N_TURNS / 2];
} RubixCoordTables;

void rubix_coord_tables_fill (RubixCoordTables *self);

static inline RubixPhase1Coord
rubix_phase1_coord_of (const RubixCubeTables *cube_tables, const RubixCube *cube)
{
  return (RubixPhase1Coord){ (guint16) rubix_cube_get_twist (cube),
                             (guint16) rubix_cube_get_flip (cube),
                             (guint16) rubix_cube_tables_get_slice (cube_tables, cube) };
}

static inline RubixPhase1Coord
rubix_coord_tables_turn (const RubixCoordTables *self, RubixPhase1Coord coord, guint turn)
{
  return (RubixPhase1Coord){ self->next_twist[coord.twist][turn], self->next_flip[coord.flip][turn],
                             self->next_slice[coord.slice][turn] };
}

static inline guint32
rubix_coord_tables_get_key_in (const RubixCoordTables *self, RubixPhase1Coord coord, guint symmetry)
{
  return (guint32) self->classes[coord.twist].number << RUBIX_KEY_CLASS_SHIFT |
         (self->slice_parts[symmetry][coord.slice] ^ self->flip_parts[symmetry][coord.flip]);
}

static inline guint32
rubix_coord_tables_get_key (const RubixCoordTables *self, RubixPhase1Coord coord)
{
  return rubix_coord_tables_get_key_in (self, coord, self->classes[coord.twist].symmetry);
}

static inline RubixPhase1Coord
rubix_coord_tables_read_key (const RubixCoordTables *self, guint32 key)
{
  return (RubixPhase1Coord){ self->representatives[key >> RUBIX_KEY_CLASS_SHIFT],
                             key % RUBIX_N_FLIPS,
                             (guint16) (key % (1U << RUBIX_KEY_CLASS_SHIFT) / RUBIX_N_FLIPS) };
}

/* Converts @turns of the key of @coord to turns of the coordinate itself. */
static inline RubixTurnSet
rubix_coord_tables_get_real_turns (const RubixCoordTables *self, RubixPhase1Coord coord,
                                   RubixTurnSet turns)
{
  const guint symmetry = self->classes[coord.twist].symmetry;

  return self->real_sets[symmetry][0][turns & 0777] | self->real_sets[symmetry][1][turns >> 9];
}
