#pragma once

/* Where a search should end, if not at a solved puzzle. NULL stands for that wherever a goal is
 * taken. */

#include "theory/colors.h"

/* A bit for each face. */
typedef guint32 RubixFaceSet;

#define RUBIX_ANY_FACE G_MAXUINT32

/* It has either a state or a pattern. A pattern gives each sticker the faces whose colors it may
 * show, in the present grip. */
typedef struct {
  RubixState *state; /* to reach in any grip; its stickers that are RUBIX_BLANK do not matter */
  RubixFaceSet *pattern;
  RubixScheme scheme; /* for the pattern: the face that each color belongs to */
} RubixGoal;

RubixGoal *rubix_goal_new_state (const RubixState *state);

/* The pattern lets every sticker be anything, for the caller to narrow. */
RubixGoal *rubix_goal_new_pattern (const RubixPuzzle *puzzle, const RubixScheme *scheme);

RubixGoal *rubix_goal_copy (const RubixGoal *self, const RubixPuzzle *puzzle);
void rubix_goal_free (RubixGoal *self);

/* Gives a pattern the colors of @state as it is held. Centers tell that. But if they have left
 * their usual places, as by a slice, those that the pattern ignores yield to a grip in which half
 * of its pieces are in place. Without centers it is the grip in which the most is in place. */
void rubix_goal_hold (RubixGoal *self, const RubixState *state);

gboolean rubix_goal_is_met (const RubixGoal *self, const RubixState *state);

static inline gboolean
rubix_goal_is_pattern (const RubixGoal *self)
{
  return self != NULL && self->pattern != NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixGoal, rubix_goal_free)
