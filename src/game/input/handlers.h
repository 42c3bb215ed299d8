#pragma once

/* What the commands in the table do: each reads its argument and calls the game. */

#include "game/input/commands.h"

typedef gboolean RubixHandler (const RubixCall *call, GError **error);

RubixHandler rubix_handle_turn, rubix_handle_layer, rubix_handle_enter, rubix_handle_reread;

RubixHandler rubix_handle_scramble, rubix_handle_competition_scramble, rubix_handle_solve,
    rubix_handle_rewind, rubix_handle_reset, rubix_handle_undo, rubix_handle_redo,
    rubix_handle_go_to, rubix_handle_puzzle, rubix_handle_new;

RubixHandler rubix_handle_enter_colors, rubix_handle_colors, rubix_handle_load_colors,
    rubix_handle_paint, rubix_handle_brush, rubix_handle_cursor, rubix_handle_erase,
    rubix_handle_accept, rubix_handle_own_scheme, rubix_handle_done, rubix_handle_guide,
    rubix_handle_hint, rubix_handle_method, rubix_handle_cross, rubix_handle_next,
    rubix_handle_differs;

RubixHandler rubix_handle_play, rubix_handle_step_back, rubix_handle_step_forward,
    rubix_handle_to_start, rubix_handle_to_end, rubix_handle_seek, rubix_handle_speed,
    rubix_handle_turn_time;

RubixHandler rubix_handle_orbit, rubix_handle_zoom, rubix_handle_reset_view,
    rubix_handle_toggle_net;

RubixHandler rubix_handle_analyze, rubix_handle_state, rubix_handle_load, rubix_handle_save,
    rubix_handle_save_svg, rubix_handle_copy_moves, rubix_handle_copy_state, rubix_handle_set,
    rubix_handle_bind, rubix_handle_reset_keys, rubix_handle_request, rubix_handle_dismiss,
    rubix_handle_dismiss_or_quit;

gboolean rubix_can_undo (RubixGame *game);
gboolean rubix_can_redo (RubixGame *game);
gboolean rubix_can_reread (RubixGame *game);
gboolean rubix_can_play (RubixGame *game);
gboolean rubix_is_entering (RubixGame *game);
gboolean rubix_is_guiding (RubixGame *game);
gboolean rubix_has_offers (RubixGame *game);

/* Sets @error to say how the command is used. Returns FALSE. */
gboolean rubix_call_refuse_usage (const RubixCall *call, GError **error);
