/* One layer of an axis can be held still: turning it is the same as turning all the others back,
 * and then the whole puzzle. So the base does without that layer, and may end in any grip. */

#include "solve/general/layout.h"

#include "engine/shapes/cuboid/cuboid.h"
#include "solve/general/freedom.h"
#include "theory/symmetries.h"

/* Deeper blocks would slow the searches more than they shorten the solutions. */
#define MAX_BLOCK_DEPTH 3

/* Single layers, and blocks that start from the outside. The layer around the center is held
 * still. Where a cut goes through the center, holding either half would spoil the symmetry. */
static void
list_blocks (GArray *blocks, guint8 index, const RubixAxis *axis)
{
  const guint8 last = (guint8) (axis->n_layers - 1);

  for (guint8 layer = 0; layer <= last; layer++) {
    const gboolean near = axis->cuts[layer + 1] > -RUBIX_EPSILON;
    const guint depth = near ? layer : (guint) (last - layer);

    if (!near && axis->cuts[layer] > RUBIX_EPSILON)
      continue;
    g_array_append_vals (blocks, &(RubixMove){ index, layer, layer }, 1);
    if (depth > 0 && depth < MAX_BLOCK_DEPTH)
      g_array_append_vals (blocks, &(RubixMove){ index, near ? 0 : layer, near ? layer : last }, 1);
  }
}

static void
take_whole (RubixLayout *self)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint8 axis = 0; axis < rubix_puzzle_count_axes (self->puzzle); axis++)
    list_blocks (self->base_blocks, axis, rubix_puzzle_get_axis (self->puzzle, axis));
  for (guint piece = 0; piece < rubix_puzzle_count_pieces (self->puzzle); piece++)
    g_array_append_val (pieces, piece);
  self->base = rubix_part_new (self->puzzle, self->rotations, pieces, self->base_blocks);
}

static RubixCore *
make_judge (const RubixPart *part)
{
  g_autofree gboolean *is_free = rubix_part_prove_freedom (part);

  return rubix_core_new (part, is_free, NULL);
}

static void
cluster_clear (gpointer data)
{
  RubixCluster *cluster = data;

  g_clear_pointer (&cluster->judge, rubix_core_free);
  if (cluster->checked != cluster->part)
    rubix_part_free (cluster->checked);
  g_clear_pointer (&cluster->spared, rubix_part_free);
  rubix_part_free (cluster->part);
}

RubixLayout *
rubix_layout_new (const RubixPuzzle *puzzle)
{
  RubixLayout *self = g_new0 (RubixLayout, 1);

  self->puzzle = rubix_puzzle_ref (puzzle);
  self->rotations = rubix_list_rotations (puzzle);
  /* A puzzle with no corners can be solved into its mirror image. */
  self->symmetries = rubix_symmetries_list (puzzle, TRUE);
  self->base_blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));
  self->clusters = g_array_new (FALSE, FALSE, sizeof (RubixCluster));
  g_array_set_clear_func (self->clusters, cluster_clear);

  if (rubix_puzzle_get_shape (puzzle) == &rubix_cuboid_shape)
    rubix_layout_divide_cuboid (self);
  else
    take_whole (self);

  self->judge = make_judge (self->base);
  for (guint i = 0; i < self->clusters->len; i++) {
    RubixCluster *cluster = rubix_layout_get_cluster (self, i);

    if (cluster->kind == i)
      cluster->judge = make_judge (cluster->checked);
  }
  return self;
}

void
rubix_layout_free (RubixLayout *self)
{
  g_array_unref (self->clusters);
  rubix_core_free (self->judge);
  rubix_part_free (self->base);
  g_array_unref (self->base_blocks);
  g_array_unref (self->symmetries);
  g_ptr_array_unref (self->rotations);
  rubix_puzzle_unref (self->puzzle);
  g_free (self);
}
