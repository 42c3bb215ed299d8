#pragma once

/* The goal editor has the goal of the window's search for algorithms. While it is on, it shows that
 * goal in the game's place, and a click says whether a piece or a sticker matters. The goal is one
 * with a name, or some part of the solved puzzle, and is never saved.
 *
 * The signal "goal-changed" comes whether or not the mode is on. The property "by-piece" says
 * whether a click is for the whole piece. */

#include "game/mode.h"
#include "search/goal/named-goals.h"

#define RUBIX_MODE_GOAL_EDITOR "goal-editor"

#define RUBIX_TYPE_GOAL_EDITOR (rubix_goal_editor_get_type ())
G_DECLARE_FINAL_TYPE (RubixGoalEditor, rubix_goal_editor, RUBIX, GOAL_EDITOR, RubixMode)

/* @named must apply to the game's puzzle. Another puzzle starts with "solved" again. */
void rubix_goal_editor_choose (RubixGoalEditor *self, const RubixNamedGoal *named);

/* NULL once it has been edited. */
const RubixNamedGoal *rubix_goal_editor_get_named (RubixGoalEditor *self);

/* Has every sticker matter, or none. */
void rubix_goal_editor_fill (RubixGoalEditor *self, gboolean matters);

/* How many stickers matter. */
guint rubix_goal_editor_count (RubixGoalEditor *self);

/* The goal for the game's state as it is held, which is NULL for solved. */
RubixGoal *rubix_goal_editor_resolve (RubixGoalEditor *self);
