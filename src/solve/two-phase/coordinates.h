#pragma once

/* All that phase 1 knows of a cube, as three numbers, and the tables that turn them. */

#include "solve/cube/atlas.h"

typedef struct {
  guint16 twist, flip, slice;
} RubixPose;

/* In the 16 grips that keep U and D on their axis, the twists fall into this many classes. */
#define RUBIX_N_TWIST_CLASSES 168

/* A key is a pose as it looks in a grip where its twist is the first of its class: the class,
 * the slice and the flip, side by side. That makes tables 13 times smaller. */
#define RUBIX_KEY_CLASS_SHIFT 20

typedef struct {
  guint16 next_twist[RUBIX_N_TWISTS][RUBIX_N_TURNS];
  guint16 next_flip[RUBIX_N_FLIPS][RUBIX_N_TURNS];
  guint16 next_slice[RUBIX_N_SLICES][RUBIX_N_TURNS];

  struct {
    guint8 number, grip;
  } classes[RUBIX_N_TWISTS];
  guint16 first_twists[RUBIX_N_TWIST_CLASSES];
  guint16 twist_grips[RUBIX_N_TWISTS]; /* a bit for each grip that makes it its class's first */

  /* A grip moves the flips about, and then toggles some that depend on the slice alone. So the
   * exclusive or of these two is the low part of a key, and both stay in the processor's cache. */
  guint16 flip_parts[RUBIX_SYMMETRIES_PER_AXIS][RUBIX_N_FLIPS];
  guint32 slice_parts[RUBIX_SYMMETRIES_PER_AXIS][RUBIX_N_SLICES];

  /* The real turns for each half of a set that was seen in some grip. */
  RubixTurnSet real_sets[RUBIX_SYMMETRIES_PER_AXIS][2][1 << RUBIX_N_TURNS / 2];
} RubixCoordinates;

void rubix_coordinates_fill (RubixCoordinates *self);

static inline RubixPose
rubix_pose_of (const RubixAtlas *atlas, const RubixCube *cube)
{
  return (RubixPose){ (guint16) rubix_cube_get_twist (cube), (guint16) rubix_cube_get_flip (cube),
                      (guint16) rubix_atlas_get_slice (atlas, cube) };
}

static inline RubixPose
rubix_coordinates_turn (const RubixCoordinates *self, RubixPose pose, guint turn)
{
  return (RubixPose){ self->next_twist[pose.twist][turn], self->next_flip[pose.flip][turn],
                      self->next_slice[pose.slice][turn] };
}

static inline guint32
rubix_coordinates_get_key_in (const RubixCoordinates *self, RubixPose pose, guint grip)
{
  return (guint32) self->classes[pose.twist].number << RUBIX_KEY_CLASS_SHIFT |
         (self->slice_parts[grip][pose.slice] ^ self->flip_parts[grip][pose.flip]);
}

static inline guint32
rubix_coordinates_get_key (const RubixCoordinates *self, RubixPose pose)
{
  return rubix_coordinates_get_key_in (self, pose, self->classes[pose.twist].grip);
}

static inline RubixPose
rubix_coordinates_read_key (const RubixCoordinates *self, guint32 key)
{
  return (RubixPose){ self->first_twists[key >> RUBIX_KEY_CLASS_SHIFT], key % RUBIX_N_FLIPS,
                      (guint16) (key % (1U << RUBIX_KEY_CLASS_SHIFT) / RUBIX_N_FLIPS) };
}

/* What @turns, which are meant for the key of @pose, are on the pose itself. */
static inline RubixTurnSet
rubix_coordinates_get_real_turns (const RubixCoordinates *self, RubixPose pose, RubixTurnSet turns)
{
  const guint grip = self->classes[pose.twist].grip;

  return self->real_sets[grip][0][turns & 0777] | self->real_sets[grip][1][turns >> 9];
}
