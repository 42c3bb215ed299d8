#include "scene/outline.h"

void
rubix_outline_init (RubixOutline *self, const RubixPuzzle *puzzle, RubixMove move,
                    const RubixView *view)
{
  RubixSolid solid;

  rubix_solid_init_layers (&solid, puzzle, move);
  self->n_patches = 0;
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    RubixFacet *patch = &self->patches[self->n_patches];

    if (!rubix_view_sees (view, rubix_puzzle_get_face (puzzle, face)) ||
        !rubix_solid_get_facet (&solid, face, patch))
      continue;
    for (guint i = 0; i < patch->n_corners; i++)
      patch->corners[i] = rubix_view_project (view, patch->corners[i]);
    self->n_patches++;
  }
}

void
rubix_outline_fit_view (const RubixPuzzle *puzzle, RubixMove move, RubixView *view)
{
  const double across = fmax (1, view->width / 2 - 1), down = fmax (1, view->height / 2 - 1);
  double share = RUBIX_EPSILON;
  RubixOutline outline;

  rubix_outline_init (&outline, puzzle, move, view);
  for (const RubixFacet *patch = outline.patches; patch < outline.patches + outline.n_patches;
       patch++)
    for (guint i = 0; i < patch->n_corners; i++)
      share = fmax (share, fmax (fabs (patch->corners[i].x - view->width / 2) / across,
                                 fabs (patch->corners[i].y - view->height / 2) / down));
  view->scale /= share;
}

double
rubix_measure_from_segment (RubixVector point, RubixVector from, RubixVector to)
{
  const double dx = to.x - from.x, dy = to.y - from.y;
  const double along =
      ((point.x - from.x) * dx + (point.y - from.y) * dy) / fmax (RUBIX_EPSILON, dx * dx + dy * dy);
  const double share = CLAMP (along, 0, 1);

  return hypot (point.x - from.x - share * dx, point.y - from.y - share * dy);
}

double
rubix_outline_measure_to_edge (const RubixOutline *self, RubixVector point)
{
  double distance = G_MAXDOUBLE;

  for (const RubixFacet *patch = self->patches; patch < self->patches + self->n_patches; patch++)
    for (guint i = 0; i < patch->n_corners; i++)
      distance =
          fmin (distance, rubix_measure_from_segment (point, patch->corners[i],
                                                      patch->corners[(i + 1) % patch->n_corners]));
  return distance;
}

static gboolean
contains (const RubixFacet *patch, RubixVector point)
{
  for (guint i = 0; i < patch->n_corners; i++) {
    const RubixVector from = patch->corners[i], to = patch->corners[(i + 1) % patch->n_corners];

    if ((to.y - from.y) * (point.x - from.x) < (to.x - from.x) * (point.y - from.y))
      return FALSE;
  }
  return TRUE;
}

double
rubix_outline_measure_gap (const RubixOutline *self, RubixVector point)
{
  for (guint i = 0; i < self->n_patches; i++)
    if (contains (&self->patches[i], point))
      return 0;
  return rubix_outline_measure_to_edge (self, point);
}
