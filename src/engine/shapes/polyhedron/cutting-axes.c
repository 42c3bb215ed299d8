/* Where a description's cuts cross each axis of the solid. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "engine/shapes/polyhedron/cutting.h"

/* A thinner layer could be neither seen nor told from rounding errors. */
#define MIN_THICKNESS 0.0005

static const RubixPole *
find_opposite (const RubixPlatonic *solid, const RubixPole *pole)
{
  const RubixPole *other = solid->poles;

  while (!rubix_vector_near (other->direction, rubix_vector_scale (pole->direction, -1)))
    other++;
  return other;
}

/* Keeps the cuts in order. One that misses the solid, or is there already, changes nothing. */
static gboolean
insert_cut (RubixCutAxis *axis, double depth, GError **error)
{
  guint at = 1;
  double gap;

  if (depth > axis->cuts[0] - MIN_THICKNESS || depth < axis->cuts[axis->n_layers] + MIN_THICKNESS)
    return TRUE;
  while (axis->cuts[at] > depth)
    at++;
  gap = fmin (axis->cuts[at - 1] - depth, depth - axis->cuts[at]);
  if (gap < RUBIX_EPSILON)
    return TRUE;
  if (gap < MIN_THICKNESS)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                         _ ("Two cuts are closer together than the limit of 0.0005"));
  if (axis->n_layers == RUBIX_MAX_LAYERS)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                         _ ("These cuts go past the limit of %d layers on an axis"),
                         RUBIX_MAX_LAYERS);
  axis->n_layers++;
  memmove (&axis->cuts[at + 1], &axis->cuts[at], (axis->n_layers - at) * sizeof *axis->cuts);
  axis->cuts[at] = depth;
  return TRUE;
}

static gboolean
cut_axis (RubixCutAxis *axis, const RubixDescription *description, GError **error)
{
  axis->cuts[0] = axis->near->reach;
  axis->cuts[1] = -axis->far->reach;
  axis->n_layers = 1;
  for (guint i = 0; i < description->n_cuts; i++) {
    const RubixCut cut = description->cuts[i];

    if ((cut.kind == axis->near->kind && !insert_cut (axis, cut.depth, error)) ||
        (cut.kind == axis->far->kind && !insert_cut (axis, -cut.depth, error)))
      return FALSE;
  }
  return TRUE;
}

/* Adds the axes that have cuts, or those that have none. An axis points to the earlier of its
 * poles, or on a tetrahedron to the vertex rather than the face. */
static gboolean
add_axes (RubixCutSolid *self, const RubixDescription *description, gboolean with_cuts,
          GError **error)
{
  for (guint i = 0; i < self->solid.n_poles; i++) {
    const RubixPole *pole = &self->solid.poles[i];
    RubixCutAxis axis = { pole, find_opposite (&self->solid, pole) };

    if (axis.near->kind == axis.far->kind ? axis.far < axis.near : axis.near < axis.far)
      continue;
    if (!cut_axis (&axis, description, error))
      return FALSE;
    if ((axis.n_layers > 1) == with_cuts)
      self->axes[self->n_axes++] = axis;
  }
  return TRUE;
}

gboolean
rubix_cut_solid_init (RubixCutSolid *self, const RubixDescription *description, GError **error)
{
  const RubixPlatonic *solid = &self->solid;

  rubix_platonic_init (&self->solid, description->solid,
                       rubix_description_has_cut (description, RUBIX_POLE_FACE));
  self->n_axes = 0;
  if (!add_axes (self, description, TRUE, error))
    return FALSE;
  if (self->n_axes == 0)
    return rubix_refuse (error, RUBIX_ERROR_PUZZLE,
                         _ ("This description cuts nothing; on this solid a cut must be nearer the "
                            "center than 1 for f, %.3f for v or %.3f for e"),
                         rubix_platonic_get_pole (solid, RUBIX_POLE_VERTEX)->reach,
                         rubix_platonic_get_pole (solid, RUBIX_POLE_EDGE)->reach);
  return add_axes (self, description, FALSE, error);
}
