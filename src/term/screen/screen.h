#pragma once

/* The full-screen view. */

#include "game/launch.h"
#include "term/draw/colors.h"

/* Runs the full-screen view until it is left. With no puzzle or file, it starts with setup. With
 * one, it first runs the command @line, unless that is NULL. Fails if it is left with a game or
 * solves that could not be saved. */
gboolean rubix_screen_run (const RubixLaunch *launch, const char *line, RubixColorDepth depth,
                           GError **error);
