#pragma once

/* A landmark is the face, edge or corner at which an axis leaves the puzzle. It is what a person
 * who knows no notation finds a layer by. */

#include "engine/puzzle.h"

typedef enum {
  RUBIX_LANDMARK_FACE,
  RUBIX_LANDMARK_EDGE,
  RUBIX_LANDMARK_CORNER,
  RUBIX_N_LANDMARK_KINDS,
} RubixLandmarkKind;

typedef struct {
  RubixLandmarkKind kind;
  RubixVector direction;
  guint piece; /* that lies right on it, and so stays there when its layer turns; or RUBIX_NONE */
} RubixLandmark;

/* End 2n is where axis n points to, and 2n + 1 is opposite. */
RubixLandmark rubix_landmark_find (const RubixPuzzle *puzzle, guint end);

/* All of a puzzle's. */
typedef struct {
  RubixLandmark ends[2 * RUBIX_MAX_AXES];
  guint n_ends;
} RubixLandmarks;

void rubix_landmarks_init (RubixLandmarks *self, const RubixPuzzle *puzzle);

/* Where a landmark is for someone who holds the puzzle, translated: "at the upper back right". No
 * two of one kind are in the same place. */
char *rubix_landmarks_locate (const RubixLandmarks *self, guint end);

/* A move as seen from the end of its axis that its layers are nearer to. */
typedef struct {
  guint end;
  guint first, last; /* counted from there, from 0 */
  int amount;        /* clockwise from there, the short way round */
} RubixSeenMove;

RubixSeenMove rubix_move_see (RubixMove move, const RubixPuzzle *puzzle);
