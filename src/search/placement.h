#pragma once

/* Where a pattern lets the pieces of one orbit end. A piece may fit a place and still never be
 * there, because another place needs it: a cross edge fits every place that does not matter. So
 * only those pairs count that belong to some way of giving every piece a place. */

#include "search/goal/goal.h"
#include "theory/orbits.h"

typedef struct {
  RubixPointSet targets[RUBIX_MAX_ORBIT]; /* [home]: the points at which that piece may end */
} RubixPlacement;

/* Fails if the orbit's pieces cannot show @pattern. */
gboolean rubix_placement_init (RubixPlacement *self, const RubixOrbit *orbit,
                               const RubixFaceSet *pattern);

/* Whether @pattern lets the piece at @point be any. */
gboolean rubix_pattern_ignores (const RubixFaceSet *pattern, const RubixOrbit *orbit, guint point);

/* Gives each of @n pieces one of the places that are bits of its @choices, and no two the same.
 * @occupants receives the piece in each place. With @random, any such matching may come out. */
gboolean rubix_match_places (const guint64 *choices, guint n, GRand *random, guint8 *occupants);

/* A bit for each place that has one of @points. */
guint64 rubix_orbit_get_places (const RubixOrbit *orbit, RubixPointSet points);
