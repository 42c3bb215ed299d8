#pragma once

/* Cuboids are boxes of unit cubes, from 1×1×1 to 128×128×128. Their axes are X, Y and Z, in that
 * order. */

#include "engine/puzzle.h"

extern const RubixShape rubix_cuboid_shape;

typedef enum {
  RUBIX_CUBOID_U,
  RUBIX_CUBOID_R,
  RUBIX_CUBOID_F,
  RUBIX_CUBOID_D,
  RUBIX_CUBOID_L,
  RUBIX_CUBOID_B,
  RUBIX_CUBOID_N_FACES,
} RubixCuboidFace;

#define RUBIX_CUBOID_LETTERS "URFDLB"

/* @letter must be one of RUBIX_CUBOID_LETTERS. */
RubixCuboidFace rubix_cuboid_find_face (char letter);

/* Whether @puzzle is the cuboid of this size. */
gboolean rubix_cuboid_has_size (const RubixPuzzle *puzzle, guint x, guint y, guint z);

/* Reads the size from a cuboid's name, without building the puzzle. */
gboolean rubix_cuboid_parse_name (const char *name, guint size[3], GError **error);

/* The outer layer at @face, turned clockwise by a number of @quarters. */
RubixMove rubix_cuboid_face_turn (const RubixPuzzle *puzzle, RubixCuboidFace face, int quarters);
