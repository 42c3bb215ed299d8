#pragma once

/* The edges at which a convex solid ends, for an eye that is outside it. */

#include "scene/solid.h"

typedef struct {
  RubixVector from, to;
  RubixVector outward; /* a unit vector, across both the edge and the line of sight */
} RubixSilhouetteEdge;

/* An array of RubixSilhouetteEdge, in order and counterclockwise for the eye. That is in the
 * direction @toward_eye, and @nearness is 1 / its distance. */
GArray *rubix_silhouette_trace (const RubixSolid *solid, RubixVector toward_eye, double nearness);
