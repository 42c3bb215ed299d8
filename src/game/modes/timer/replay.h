#pragma once

/* The replay looks back at one of the timer's solves, which is of the game's puzzle. It plays the
 * solve at its real pace, or shows the shortest cross of its scramble. */

#include "game/modes/learning/learn-mode.h"
#include "store/times/session.h"

#define RUBIX_MODE_REPLAY "replay"

#define RUBIX_TYPE_REPLAY (rubix_replay_get_type ())
G_DECLARE_FINAL_TYPE (RubixReplay, rubix_replay, RUBIX, REPLAY, RubixLearnMode)

/* These turn the mode on for @solve, whose @number in its session counts from 1. If it cannot be
 * read, they refuse and change nothing. A cross is only for the 3×3×3. */
gboolean rubix_replay_show_solve (RubixReplay *self, const RubixTimedSolve *solve, guint number,
                                  GError **error);
gboolean rubix_replay_show_cross (RubixReplay *self, const RubixTimedSolve *solve, guint number,
                                  GError **error);
