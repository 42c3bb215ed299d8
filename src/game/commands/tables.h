#pragma once

/* The commands that belong to no mode, each table in the file of that name. */

#include "game/game.h"

extern const RubixCommand rubix_game_commands[], rubix_text_commands[], rubix_find_commands[],
    rubix_course_commands[], rubix_library_commands[], rubix_review_commands[],
    rubix_entry_commands[], rubix_playback_commands[], rubix_general_commands[],
    rubix_timer_commands[], rubix_solve_list_commands[], rubix_session_commands[],
    rubix_show_commands[];

/* Sends the front end a request of the command's name. */
gboolean rubix_call_ask_front_end (const RubixCall *call, GError **error);

/* What the command `enter` does: takes @text as moves, a state or a link. */
gboolean rubix_enter_text (RubixGame *game, const char *text, GError **error);

/* Opens the game of the puzzle called @puzzle, and turns on a mode of the Learn view for @subject.
 */
gboolean rubix_start_learning (RubixGame *game, const char *puzzle, RubixSubject subject,
                               const char *mode, const char *argument, GError **error);
