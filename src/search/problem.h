#pragma once

/* A problem is generators and a goal, with what searches have worked out about the two. It knows
 * no colors: a position is given as the face that each sticker's color belongs to. So states in
 * any color scheme share one problem. Any thread may use it. */

#include "search/pruning.h"
#include "search/reachability.h"

typedef struct {
  const RubixGenerators *generators;
  GArray *patterns; /* of RubixFaceSet, one pattern after another; the goal is any of them */
  GArray *checked;  /* of guint: the stickers that move, and that matter in some pattern */
  RubixProjection *projection;
  RubixPruning *pruning;
  RubixReachability *reachability;
  gssize *room;
} RubixProblem;

/* Borrows @generators, and takes its memory out of *@room as rubix_pruning_new() does. Returns NULL
 * if the puzzle's pieces cannot show the @patterns. */
RubixProblem *rubix_problem_new (const RubixGenerators *generators, GArray *patterns, gssize *room);
RubixProblem *rubix_problem_ref (RubixProblem *self);
void rubix_problem_unref (RubixProblem *self);

/* Whether @n_moves powers take @faces to the goal. The stickers that never move must fit already.
 */
gboolean rubix_problem_is_solved_by (const RubixProblem *self, const guint8 *faces,
                                     const guint16 *path, guint n_moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixProblem, rubix_problem_unref)
