#pragma once

/* What a solver returns: moves, in steps that are explained and grouped into stages. */

#include "theory/marks.h"

/* Neighboring steps with the same stage reach one goal together. */
typedef struct {
  const char *stage; /* untranslated, for scripts */
  const char *stage_title;
  const char *title;
  const char *explanation; /* in a lesson, what to look for, a line break, and why it works */
  const char *algorithm;   /* the name of the one that it uses, or NULL */
  const RubixAlgorithm *moves;
  const RubixMarks *marks; /* the pieces in question at its start; NULL for all */
  guint start;             /* how many moves come before it; the solution fills this in */
  const char *case_name;   /* the library's name for the case that it solves, or NULL */
} RubixStep;

/* Steps whose moves, joined, solve a state. */
typedef struct RubixSolution RubixSolution;

RubixSolution *rubix_solution_new (void);
void rubix_solution_free (RubixSolution *self);

/* Copies the step and all that it points to. A step with no moves is left out. */
void rubix_solution_append (RubixSolution *self, const RubixStep *step);

/* The same for a step that is a stage of its own. */
void rubix_solution_add_step (RubixSolution *self, const char *stage, const char *title,
                              const char *explanation, const RubixAlgorithm *moves);

/* Appends all the steps of @other. */
void rubix_solution_extend (RubixSolution *self, const RubixSolution *other);
void rubix_solution_set_optimal (RubixSolution *self, gboolean optimal);

const RubixAlgorithm *rubix_solution_get_moves (const RubixSolution *self);
guint rubix_solution_count_steps (const RubixSolution *self);
const RubixStep *rubix_solution_get_step (const RubixSolution *self, guint index);

/* The step that move number @move, from 0, belongs to. Past the end, it is the last. */
guint rubix_solution_find_step (const RubixSolution *self, guint move);

/* Whether step @index is the last of its stage. */
gboolean rubix_solution_ends_stage (const RubixSolution *self, guint index);

/* A copy in which neighboring turns of the same layers are merged, also across the turns parallel
 * to them. A merged turn belongs to the earlier of its steps. */
RubixSolution *rubix_solution_merge_moves (const RubixSolution *self, const RubixPuzzle *puzzle);

/* Whether it is proven that no shorter solution exists. */
gboolean rubix_solution_is_optimal (const RubixSolution *self);

/* Replays the moves from @state on the engine, and fails unless they solve it. */
gboolean rubix_solution_verify (const RubixSolution *self, const RubixState *state, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixSolution, rubix_solution_free)
