#pragma once

/* A plan is a solution that the guide walks through, and how far it has come. Its moves are played
 * in a document of its own, so that the game's history gets only those that were made. */

#include "game/document.h"
#include "solve/solution.h"

typedef struct RubixPlan RubixPlan;

/* Where the guide stands. All is zero while there is no plan. */
typedef struct {
  const RubixSolution *solution;
  const RubixStep *step; /* of the next move, or the one just done while asking */
  guint index;           /* of that step */
  guint played;          /* moves of the whole solution */
  RubixMove next;        /* its amount is 0 while asking */
  gboolean asking;       /* whether the real puzzle looks like this, now that a stage is done */
  gboolean is_hint;
} RubixGuidance;

/* Takes over @solution, which starts from @state. A hint keeps only its first real step. */
RubixPlan *rubix_plan_new (RubixSolution *solution, const RubixState *state, gboolean is_hint);
void rubix_plan_free (RubixPlan *self);

/* Seeking in it moves the plan. */
RubixDocument *rubix_plan_get_document (const RubixPlan *self);

/* @self may be NULL. */
RubixGuidance rubix_plan_get_guidance (const RubixPlan *self);

/* Answers yes to the question, until the plan is next moved. */
void rubix_plan_confirm (RubixPlan *self);

/* The pieces that the present step is about, or NULL for all. */
RubixMarks *rubix_plan_dup_marks (const RubixPlan *self);

/* The same plan with its next move made in two parts, of which @first is the first. */
RubixPlan *rubix_plan_split_move (const RubixPlan *self, RubixMove first);

/* To and from a saved game, whose @history has led to where the plan stands. NULL if there is no
 * plan that fits. */
void rubix_plan_save (const RubixPlan *self, GVariantDict *state);
RubixPlan *rubix_plan_restore (GVariant *state, const RubixHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPlan, rubix_plan_free)
