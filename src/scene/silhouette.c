#include "scene/silhouette.h"

#define EDGE(edges, index) g_array_index ((edges), RubixSilhouetteEdge, (index))

static gboolean
is_in_sight (const RubixPlane *plane, RubixVector toward_eye, double nearness)
{
  return rubix_vector_dot (plane->normal, toward_eye) > plane->distance * nearness;
}

static double
measure_gap (const GArray *edges, guint before, guint after)
{
  return rubix_vector_length (
      rubix_vector_subtract (EDGE (edges, before).to, EDGE (edges, after).from));
}

/* Two facets agree on a corner only up to rounding, so the nearest edge is the next. */
static void
put_in_order (GArray *edges)
{
  for (guint i = 1; i < edges->len; i++)
    for (guint other = i + 1; other < edges->len; other++)
      if (measure_gap (edges, i - 1, other) < measure_gap (edges, i - 1, i)) {
        const RubixSilhouetteEdge nearer = EDGE (edges, other);

        EDGE (edges, other) = EDGE (edges, i);
        EDGE (edges, i) = nearer;
      }
}

GArray *
rubix_silhouette_trace (const RubixSolid *solid, RubixVector toward_eye, double nearness)
{
  GArray *edges = g_array_new (FALSE, FALSE, sizeof (RubixSilhouetteEdge));
  RubixFacet facet;

  for (guint plane = 0; plane < solid->n_planes; plane++) {
    if (!is_in_sight (&solid->planes[plane], toward_eye, nearness) ||
        !rubix_solid_get_facet (solid, plane, &facet))
      continue;
    for (guint i = 0; i < facet.n_corners; i++) {
      RubixSilhouetteEdge edge = { facet.corners[i], facet.corners[(i + 1) % facet.n_corners] };
      const RubixVector across =
          rubix_vector_cross (rubix_vector_subtract (edge.to, edge.from),
                              rubix_vector_advance (toward_eye, edge.from, -nearness));

      if (is_in_sight (&solid->planes[facet.neighbors[i]], toward_eye, nearness) ||
          rubix_vector_length (across) < RUBIX_EPSILON)
        continue;
      edge.outward = rubix_vector_normalize (across);
      g_array_append_val (edges, edge);
    }
  }
  put_in_order (edges);
  return edges;
}
