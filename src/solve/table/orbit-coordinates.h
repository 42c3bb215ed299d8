#pragma once

/* Each orbit has a coordinate for the permutation of its pieces, and one for their orientations if
 * they have several. A move changes either without regard to the other. */

#include "solve/table/coordinate.h"
#include "theory/orbits.h"

#define RUBIX_MAX_ORBIT_COORDINATES 32

typedef struct {
  const RubixOrbit *orbit;
  gboolean of_orientations; /* or else of which kind of piece is in each place */
  guint32 places;           /* a bit for each that counts */
  RubixPointSet upright; /* the point of each place that its piece's orientation is measured by */
  RubixCoordinate *coordinate;
} RubixOrbitCoordinate;

/* The RubixOrbitCoordinates of all the pieces but those @left_out, with the most stickers first.
 * They borrow @orbits. NULL if there are too many, or if @moves give one too many values. */
GArray *rubix_orbit_coordinates_new (const RubixPuzzle *puzzle, const RubixOrbits *orbits,
                                     const RubixAlgorithm *moves, const gboolean *left_out);

/* The number of the value that @colors have, or RUBIX_NONE if the moves never bring it about. */
guint rubix_orbit_coordinate_read (const RubixOrbitCoordinate *self, const guint8 *colors,
                                   const RubixScheme *scheme);
