#pragma once

/* What the timer's tables of commands have in common. */

#include "game/game.h"
#include "game/modes/timer/timer.h"

static inline RubixTimer *
rubix_call_get_timer (const RubixCall *call)
{
  return rubix_game_find_mode (call->game, RUBIX_TYPE_TIMER);
}

static inline RubixTimes *
rubix_call_get_times (const RubixCall *call)
{
  return rubix_game_get_times (call->game);
}

static inline gboolean
rubix_call_is_between_solves (const RubixCall *call)
{
  return rubix_timer_is_idle (rubix_call_get_timer (call));
}

/* The timer is between solves, or off. */
static inline gboolean
rubix_call_can_change_session (const RubixCall *call)
{
  return rubix_call_is_between_solves (call) ||
         !rubix_mode_is_active (RUBIX_MODE (rubix_call_get_timer (call)));
}

/* Returns TRUE. */
static inline gboolean
rubix_call_tell (const RubixCall *call, const char *message)
{
  rubix_messenger_send (rubix_game_get_messenger (call->game), RUBIX_MESSAGE_INFO, message);
  return TRUE;
}
