#pragma once

/* How far one piece is from home, or two are from being joined anywhere on the puzzle. A soft
 * distance is minus the logarithm of the chance that a short random walk gets there. Unlike a count
 * of moves, it favors the cases that can be solved in many ways. */

#include "solve/polyhedra/encoding.h"

/* A case is a point of the first orbit, or for two pieces that * RUBIX_MAX_ORBIT + a point of the
 * second. */
typedef struct {
  const RubixEncodedOrbit *orbits[2]; /* the second is NULL for one piece */
  guint n_cases;
  gboolean *is_goal;
  double *distances; /* scaled to go from 0 to 1; a case that never comes up has 0 */
} RubixSoftDistances;

/* For the piece that belongs in @place. These borrow the orbits of @encoding. */
RubixSoftDistances *rubix_soft_distances_new_piece (const RubixEncoding *encoding,
                                                    const RubixEncodedOrbit *orbit, guint place);

/* For two pieces that belong together as those in the places @i of @a and @j of @b do. */
RubixSoftDistances *rubix_soft_distances_new_pair (const RubixEncoding *encoding,
                                                   const RubixEncodedOrbit *a, guint i,
                                                   const RubixEncodedOrbit *b, guint j);
void rubix_soft_distances_free (RubixSoftDistances *self);

/* The case that one of the encoding's turns makes of the case @from. */
guint rubix_soft_distances_turn (const RubixSoftDistances *self, guint from, guint turn);
