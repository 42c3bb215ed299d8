#pragma once

#include "notation/algorithm.h"

typedef struct {
  const char *stage; /* untranslated, for scripts */
  char *title;
  char *explanation;
  RubixAlgorithm *moves;
} RubixStep;

/* Steps whose moves, joined, solve a state. */
typedef struct RubixSolution RubixSolution;

RubixSolution *rubix_solution_new (void);
void rubix_solution_free (RubixSolution *self);

/* Copies all but @stage, which must be static. A step with no moves is left out. */
void rubix_solution_add_step (RubixSolution *self, const char *stage, const char *title,
                              const char *explanation, const RubixAlgorithm *moves);
void rubix_solution_set_optimal (RubixSolution *self, gboolean optimal);

const RubixAlgorithm *rubix_solution_get_moves (const RubixSolution *self);
guint rubix_solution_count_steps (const RubixSolution *self);
const RubixStep *rubix_solution_get_step (const RubixSolution *self, guint index);

/* Whether it is proven that no shorter solution exists. */
gboolean rubix_solution_is_optimal (const RubixSolution *self);

/* Replays the moves from @state on the engine, and fails unless they solve it. */
gboolean rubix_solution_verify (const RubixSolution *self, const RubixState *state, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixSolution, rubix_solution_free)
