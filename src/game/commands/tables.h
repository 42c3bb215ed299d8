#pragma once

/* The commands that belong to no mode, each table in the file of that name. */

#include "game/game.h"

extern const RubixCommand rubix_game_commands[], rubix_text_commands[], rubix_find_commands[],
    rubix_playback_commands[], rubix_general_commands[];

/* What the command `enter` does: takes @text as moves, a state or a link. */
gboolean rubix_enter_text (RubixGame *game, const char *text, GError **error);
