/* The commands that turn the timer on, and that choose its scramble and its rules. */

#include <glib/gi18n.h>

#include "game/commands/tables.h"
#include "game/commands/timer/calls.h"
#include "game/timing/case-record.h"
#include "game/timing/sessions.h"
#include "solve/scramble/events.h"
#include "store/times/session-event.h"

static gboolean
run_timer (const RubixCall *call, GError **error)
{
  RubixTimes *times = rubix_call_get_times (call);
  g_autofree char *event = NULL;

  if (g_strcmp0 (call->argument, "off") == 0) {
    rubix_mode_finish (RUBIX_MODE (rubix_call_get_timer (call)));
    return TRUE;
  }
  if (call->argument == NULL || g_str_equal (call->argument, "last")) {
    rubix_sessions_open_for_puzzle (
        times, call->argument == NULL ? rubix_game_get_puzzle (call->game) : NULL);
  } else {
    event = rubix_session_event_read (call->argument, error);
    if (event == NULL)
      return FALSE;
    rubix_sessions_open_for_event (times, event);
  }
  return rubix_timer_resume (rubix_call_get_timer (call), error);
}

static gboolean
run_train (const RubixCall *call, GError **error)
{
  RubixTimes *times = rubix_call_get_times (call);
  g_autofree char *cases = NULL;
  const char *puzzle;

  if (call->argument == NULL)
    return run_timer (call, error) && rubix_call_ask_front_end (call, error);
  if (g_str_equal (call->argument, "off")) {
    rubix_sessions_open_for_event (
        times, rubix_session_event_for_puzzle (rubix_game_get_puzzle (call->game)));
  } else {
    cases = rubix_cases_read (call->argument, &puzzle, error);
    if (cases == NULL || !rubix_sessions_open_for_cases (times, puzzle, cases, error))
      return FALSE;
  }
  return rubix_timer_resume (rubix_call_get_timer (call), error);
}

static gboolean
has_case (const RubixCall *call)
{
  return rubix_timer_has_case (rubix_call_get_timer (call));
}

static gboolean
run_show_algorithm (const RubixCall *call, GError **error)
{
  rubix_timer_reveal (rubix_call_get_timer (call));
  return TRUE;
}

static RubixScrambleQueue *
get_scrambles (const RubixCall *call)
{
  return rubix_timer_get_scrambles (rubix_call_get_timer (call));
}

static gboolean
has_previous (const RubixCall *call)
{
  return rubix_call_is_between_solves (call) &&
         rubix_scramble_queue_has_previous (get_scrambles (call));
}

static gboolean
run_previous (const RubixCall *call, GError **error)
{
  rubix_scramble_queue_step (get_scrambles (call), FALSE);
  return TRUE;
}

static gboolean
run_next (const RubixCall *call, GError **error)
{
  rubix_scramble_queue_step (get_scrambles (call), TRUE);
  return TRUE;
}

static gboolean
run_cubes (const RubixCall *call, GError **error)
{
  guint n_cubes = 0;

  if (!rubix_call_read_number (call, RUBIX_MIN_ATTEMPT_CUBES, RUBIX_MAX_ATTEMPT_CUBES, &n_cubes,
                               error))
    return FALSE;
  rubix_timer_set_cubes (rubix_call_get_timer (call), n_cubes);
  return TRUE;
}

/* For an option with two choices. */
static gboolean
toggle (const RubixCall *call, RubixOptionId id, GError **error)
{
  RubixPreferences *preferences = rubix_game_get_preferences (call->game);
  const RubixOption *option = rubix_option_get (id);
  const gboolean is_first =
      g_str_equal (rubix_preferences_get (preferences, id), option->choices[0].value);

  return rubix_preferences_set (preferences, option->name, option->choices[is_first].value, error);
}

static gboolean
run_toggle_inspection (const RubixCall *call, GError **error)
{
  return toggle (call, RUBIX_OPTION_INSPECTION, error);
}

static gboolean
run_toggle_puzzle (const RubixCall *call, GError **error)
{
  return toggle (call, RUBIX_OPTION_TIMED_PUZZLE, error);
}

/* clang-format off */
const RubixCommand rubix_timer_commands[] = {
  { "timer", NULL, "[EVENT|last|off]", RUBIX_SECTION_TIMER, N_("Time solves"), run_timer, rubix_call_can_change_session },
  { "train", NULL, "[CASES|off]", RUBIX_SECTION_TIMER, N_("Train cases"), run_train, rubix_call_can_change_session },
  { "show-algorithm", NULL, NULL, RUBIX_SECTION_TIMER, N_("Show the case’s algorithm"), run_show_algorithm, has_case },
  { "next-scramble", NULL, NULL, RUBIX_SECTION_TIMER, N_("Next scramble"), run_next, rubix_call_is_between_solves },
  { "previous-scramble", NULL, NULL, RUBIX_SECTION_TIMER, N_("Previous scramble"), run_previous, has_previous },
  { "cubes", NULL, "NUMBER", RUBIX_SECTION_TIMER, N_("Set the number of cubes for Multi-Blind"), run_cubes, rubix_call_is_between_solves },
  { "toggle-inspection", NULL, NULL, RUBIX_SECTION_TIMER, N_("Turn inspection on or off"), run_toggle_inspection, rubix_call_is_between_solves },
  { "toggle-timed-puzzle", NULL, NULL, RUBIX_SECTION_TIMER, N_("Time a real puzzle, or the one on screen"), run_toggle_puzzle, rubix_call_is_between_solves },
  { NULL },
};
/* clang-format on */
