#pragma once

/* The guide walks through a solution a move at a time. The player plays its plan, and the moves
 * made so far are one edit of the game's history. It is entered with the argument "hint" or none.
 *
 * Read-only properties:
 *   "solution"     the plan's RubixSolution; NULL while it is being made, and while the mode is off
 *   "step"         the index of the present step
 *   "phase"        a RubixGuidePhase
 *   "progress", "action" and "note"   what the guide says, from coaching.h
 *   "method"       the name of the method that plans are made with
 *   "first-color"  the color that lessons start on, or RUBIX_NONE for the best one */

#include "game/mode.h"
#include "game/modes/plan.h"

#define RUBIX_MODE_GUIDE "guide"

#define RUBIX_TYPE_GUIDE (rubix_guide_get_type ())
G_DECLARE_FINAL_TYPE (RubixGuide, rubix_guide, RUBIX, GUIDE, RubixMode)

RubixGuidance rubix_guide_get_guidance (RubixGuide *self);

/* Goes to the first move of a step, without the check that may come before it. */
void rubix_guide_go_to_step (RubixGuide *self, guint index);

/* Turns the guide on with a new plan. If @lesson has a method, it stands in for the learner's own
 * choice until the guide is left, and is never saved. */
gboolean rubix_guide_start (RubixGuide *self, const RubixLessonChoice *lesson, GError **error);

const char *rubix_guide_get_method (RubixGuide *self);
guint rubix_guide_get_first_color (RubixGuide *self);
