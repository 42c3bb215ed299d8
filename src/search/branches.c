#include "search/branches.h"

#define MAX_BRANCHES 4096

/* Fewer nodes than this are not worth a thread's while. */
#define MIN_BRANCH_SIZE 5000

static void
split (const RubixProjection *projection, const RubixBranch *branch, guint most_left,
       GArray *branches)
{
  const RubixGenerators *generators = projection->generators;
  g_autofree guint16 *powers = NULL;
  guint n_powers;

  if (branch->left <= most_left) {
    g_array_append_vals (branches, branch, 1);
    return;
  }
  powers = g_new0 (guint16, generators->n_powers + 1);
  n_powers = rubix_generators_list_powers (generators, &branch->node.allowed, branch->left, powers);
  for (guint i = 0; i < n_powers; i++) {
    RubixBranch child = *branch;

    rubix_projection_move (projection, &branch->node, powers[i], &child.node);
    child.path[child.n_moves++] = powers[i];
    child.left -= generators->powers[powers[i]].length;
    split (projection, &child, most_left, branches);
  }
}

GArray *
rubix_branches_list (const RubixProjection *projection, const RubixNode *roots, guint n_roots,
                     guint length, guint n_walked)
{
  const double *n_sequences = projection->generators->n_sequences;
  const double most =
      MIN ((double) MAX_BRANCHES / n_roots, n_sequences[n_walked] / MIN_BRANCH_SIZE);
  GArray *branches = g_array_new (FALSE, FALSE, sizeof (RubixBranch));
  guint stem = 0;

  for (guint next = 1; next < MIN (n_walked, RUBIX_MAX_STEM) && n_sequences[next] <= most; next++)
    stem = n_sequences[next] > 0 ? next : stem;
  for (guint i = 0; i < n_roots; i++)
    split (projection, &(RubixBranch){ roots[i], .left = length }, length - stem, branches);
  return branches;
}
