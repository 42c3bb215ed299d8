#pragma once

/* A grip is one of the ways to hold a puzzle. A symmetry is a grip or the mirror image of one. */

#include "notation/algorithm.h"
#include "theory/colors.h"

typedef struct {
  RubixScheme faces;         /* where each face of the first grip goes */
  RubixAlgorithm *rotations; /* the fewest that lead there */
} RubixGrip;

/* Every RubixGrip, those with the fewest rotations first. */
GArray *rubix_grips_list (const RubixPuzzle *puzzle);

/* The same by rotations about faces alone, which are far easier to follow than those about edges
 * and corners. On a puzzle with a lesson, they reach every grip. */
GArray *rubix_grips_list_about_faces (const RubixPuzzle *puzzle);

/* Where each grip, and if @mirrored each reflection too, takes each face, as RubixSchemes. The
 * first is the identity. */
GArray *rubix_symmetries_list (const RubixPuzzle *puzzle, gboolean mirrored);

/* @state as a RubixState in each grip. */
GPtrArray *rubix_grips_hold (const RubixState *state);

/* @moves are written for the puzzle in this grip. These turn the same layers without taking it. */
RubixAlgorithm *rubix_grip_transfer (const RubixGrip *self, const RubixAlgorithm *moves,
                                     const RubixPuzzle *puzzle);
