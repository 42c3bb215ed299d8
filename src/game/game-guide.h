#pragma once

/* The guide walks through a solution a move at a time. Its plan is an entry in the history like
 * any other, played from its start, so playback works on it too. */

#include "game/game.h"

typedef struct {
  const RubixSolution *plan; /* NULL while it is being made, and outside the guide */
  const RubixStep *step;     /* of the next move, or the one just done while asking */
  guint index;               /* of that step */
  guint played;              /* moves of the whole plan */
  gboolean asking;           /* whether the real puzzle looks like this, now that a stage is done */
  gboolean is_hint;
} RubixGuidance;

RubixGuidance rubix_game_get_guidance (RubixGame *self);

/* Takes up the last plan again if play has not left it, and otherwise makes one. */
gboolean rubix_game_guide (RubixGame *self, GError **error);

/* A guide to the next step alone. */
gboolean rubix_game_hint (RubixGame *self, GError **error);

/* Makes the next move, or answers yes. */
void rubix_game_advance (RubixGame *self);

/* Takes back the last move of the plan, or at its start the user's moves that left the one before.
 */
gboolean rubix_game_can_retreat (RubixGame *self);
void rubix_game_retreat (RubixGame *self);

/* The method of the guide, and the color that lessons start on. A change makes a new plan. */
const char *rubix_game_get_method (RubixGame *self);
gboolean rubix_game_set_method (RubixGame *self, const char *name, GError **error);
guint rubix_game_get_first_color (RubixGame *self);
gboolean rubix_game_set_first_color (RubixGame *self, const char *name, GError **error);
