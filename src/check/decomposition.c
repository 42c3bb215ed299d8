/* One layer of an axis can be held still: turning it is the same as turning all the others back,
 * and then the whole puzzle. So the core does without that layer, and may end in any grip. */

#include "check/decomposition.h"

#include "base/memo.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "theory/grips.h"

#define N_PUZZLES_KEPT 3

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

static RubixSubpuzzle *
take_whole (const RubixPuzzle *puzzle)
{
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));

  for (guint8 axis = 0; axis < rubix_puzzle_count_axes (puzzle); axis++)
    list_blocks (blocks, axis, rubix_puzzle_get_axis (puzzle, axis));
  return rubix_subpuzzle_new (puzzle, NULL, blocks);
}

static gpointer
build (gconstpointer puzzle, GError **error)
{
  RubixDecomposition *self = g_atomic_rc_box_new (RubixDecomposition);

  self->puzzle = rubix_puzzle_ref (puzzle);
  /* A puzzle with no corners can be solved into its mirror image. */
  self->symmetries = rubix_symmetries_list (puzzle, TRUE);
  if (rubix_puzzle_get_shape (puzzle) == &rubix_cuboid_shape) {
    self->clusters = rubix_clusters_list (puzzle, &self->core);
  } else {
    self->clusters = g_array_new (FALSE, FALSE, sizeof (RubixCluster));
    self->core = take_whole (puzzle);
  }
  self->membership = rubix_membership_new (self->core, NULL, NULL);
  return self;
}

RubixDecomposition *
rubix_decomposition_get (const RubixPuzzle *puzzle)
{
  static RubixMemo memo = { N_PUZZLES_KEPT, g_atomic_rc_box_acquire,
                            (GDestroyNotify) rubix_decomposition_unref };

  return rubix_memo_get (&memo, rubix_puzzle_get_name (puzzle), build, puzzle, NULL, NULL);
}

static void
clear (gpointer data)
{
  RubixDecomposition *self = data;

  g_array_unref (self->clusters);
  rubix_membership_free (self->membership);
  rubix_subpuzzle_free (self->core);
  g_array_unref (self->symmetries);
  rubix_puzzle_unref (self->puzzle);
}

void
rubix_decomposition_unref (RubixDecomposition *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
