#pragma once

/* A plan is a solution that the guide walks through, and how far it has come. Its moves are played
 * in a document of its own, so that the game's history gets only those that were made. */

#include "game/document.h"
#include "solve/solution.h"

typedef struct RubixPlan RubixPlan;

typedef enum {
  RUBIX_GUIDE_PLANNING,
  RUBIX_GUIDE_MOVE,      /* some layers are to be turned */
  RUBIX_GUIDE_REGRIP,    /* the whole puzzle is */
  RUBIX_GUIDE_CHECK,     /* it asks whether the real puzzle looks like the picture */
  RUBIX_GUIDE_SLIP,      /* it asks whether a stray turn was made on the real puzzle too */
  RUBIX_GUIDE_HINT_DONE, /* and the puzzle is not solved yet */
  RUBIX_GUIDE_SOLVED,
} RubixGuidePhase;

/* Where the guide stands. What is about the plan is zero while there is none. */
typedef struct {
  RubixGuidePhase phase;
  const RubixSolution *solution;
  const RubixStep *step; /* of the next move, or of the latest during a check and at the end */
  guint index;           /* of that step */
  guint played;          /* moves of the whole solution */
  RubixMove next;        /* its amount is 0 unless a move or a regrip is to be made */
  gboolean ends_stage;   /* the latest move was the last of its stage */
  gboolean is_hint;
  gboolean has_jumped; /* away from where a real puzzle stands */
  guint n_slips;       /* that are open; see slips.h */
} RubixGuidance;

/* Takes over @solution, which starts from @state. A hint keeps only its first real step. */
RubixPlan *rubix_plan_new (RubixSolution *solution, const RubixState *state, gboolean is_hint);
void rubix_plan_free (RubixPlan *self);

/* Seeking in it moves the plan. */
RubixDocument *rubix_plan_get_document (const RubixPlan *self);

/* @self may be NULL. */
RubixGuidance rubix_plan_get_guidance (const RubixPlan *self);

/* Answers yes to the check, until the plan is next moved. */
void rubix_plan_confirm (RubixPlan *self);

/* The pieces that the present step is about, or NULL for all. */
RubixMarks *rubix_plan_dup_marks (const RubixPlan *self);

/* Whether the pieces of the stage that has just ended lie mostly underneath. */
gboolean rubix_plan_has_built_below (const RubixPlan *self);

/* The same plan with its next move made in two parts, of which @first is the first. */
RubixPlan *rubix_plan_split_move (const RubixPlan *self, RubixMove first);

/* To and from a saved game, whose @history has led to where the plan stands. NULL if there is no
 * plan that fits. The lesson of a very large cube is not saved. */
void rubix_plan_save (const RubixPlan *self, GVariantDict *state);
RubixPlan *rubix_plan_restore (GVariant *state, const RubixHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPlan, rubix_plan_free)
