#pragma once

/* A slip is an edit of the user's that leaves the guide's plan. The slips remember the plans that
 * they left, so that undoing one goes back to the same place. A slip is open until the user has
 * undone it or gone on from it. */

#include "game/modes/plan.h"

typedef struct RubixSlips RubixSlips;

RubixSlips *rubix_slips_new (void);
void rubix_slips_free (RubixSlips *self);

/* How many turns at the end of @history look like slips that were made while the guide was off. */
guint rubix_slips_find_earlier (const RubixHistory *history);

/* For the latest edit of @history. Takes over the plan that it @left, which may be NULL. */
void rubix_slips_add (RubixSlips *self, const RubixHistory *history, RubixPlan *left);

/* Drops the latest slip, and returns the plan that it left, or NULL. */
RubixPlan *rubix_slips_pop (RubixSlips *self);

guint rubix_slips_count (const RubixSlips *self);
guint rubix_slips_count_open (const RubixSlips *self);

/* Whether some are open and the colors came from a real puzzle, which may not have been turned
 * along with the screen. */
gboolean rubix_slips_need_answer (const RubixSlips *self);

void rubix_slips_close (RubixSlips *self);
void rubix_slips_forget_plans (RubixSlips *self);
void rubix_slips_clear (RubixSlips *self);
