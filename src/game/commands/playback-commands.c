/* The commands of the player and of the camera. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "game/commands/tables.h"

#define ORBIT_STEP (G_PI / 12)
#define ZOOM_STEP 1.15
#define MIN_SPEED 0.1
#define MAX_SPEED 100
#define MAX_TURN_TIME 600000

static RubixPlayback
get_playback (const RubixCall *call)
{
  return rubix_player_get_playback (rubix_game_get_player (call->game));
}

static gboolean
can_play (const RubixCall *call)
{
  return get_playback (call).edit != NULL;
}

static gboolean
run_play (const RubixCall *call, GError **error)
{
  rubix_player_set_playing (rubix_game_get_player (call->game), !get_playback (call).playing);
  return TRUE;
}

static gboolean
seek (const RubixCall *call, guint played)
{
  rubix_player_seek (rubix_game_get_player (call->game), played);
  return TRUE;
}

static gboolean
run_step_back (const RubixCall *call, GError **error)
{
  rubix_player_step (rubix_game_get_player (call->game), FALSE);
  return TRUE;
}

static gboolean
run_step_forward (const RubixCall *call, GError **error)
{
  rubix_player_step (rubix_game_get_player (call->game), TRUE);
  return TRUE;
}

static gboolean
run_to_start (const RubixCall *call, GError **error)
{
  return seek (call, 0);
}

static gboolean
run_to_end (const RubixCall *call, GError **error)
{
  return seek (call, G_MAXUINT);
}

static gboolean
run_seek (const RubixCall *call, GError **error)
{
  guint played = 0;

  return rubix_call_read_number (call, 0, get_playback (call).length, &played, error) &&
         seek (call, played);
}

static gboolean
run_speed (const RubixCall *call, GError **error)
{
  char *end;
  const double factor = g_ascii_strtod (call->argument, &end);

  if (*end != '\0' || !(factor >= MIN_SPEED && factor <= MAX_SPEED))
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("The speed is a factor from 0.1 to 100"));
  rubix_player_set_speed (rubix_game_get_player (call->game), factor);
  return TRUE;
}

/* It outranks the preference, until that is changed. */
static gboolean
run_turn_time (const RubixCall *call, GError **error)
{
  guint milliseconds = 0;

  if (!rubix_call_read_number (call, 0, MAX_TURN_TIME, &milliseconds, error))
    return FALSE;
  rubix_viewport_set_turn_time (rubix_game_get_viewport (call->game), milliseconds);
  return TRUE;
}

/* The puzzle turns the way of the arrow, as it does when dragged. */
static gboolean
run_orbit (const RubixCall *call, GError **error)
{
  int right, down;

  if (!rubix_call_read_direction (call, &right, &down, error))
    return FALSE;
  rubix_viewport_orbit (rubix_game_get_viewport (call->game), -right * ORBIT_STEP,
                        down * ORBIT_STEP);
  return TRUE;
}

static gboolean
run_zoom (const RubixCall *call, GError **error)
{
  const int steps = g_str_equal (call->argument, "in") - g_str_equal (call->argument, "out");

  if (steps == 0)
    return rubix_call_refuse_usage (call, error);
  rubix_viewport_zoom (rubix_game_get_viewport (call->game), pow (ZOOM_STEP, steps));
  return TRUE;
}

static gboolean
run_reset_view (const RubixCall *call, GError **error)
{
  rubix_viewport_reset_camera (rubix_game_get_viewport (call->game));
  return TRUE;
}

/* clang-format off */
const RubixCommand rubix_playback_commands[] = {
  { "play", "pause", NULL, RUBIX_SECTION_PLAYBACK, N_("Play or pause"), run_play, can_play },
  { "step-back", NULL, NULL, RUBIX_SECTION_PLAYBACK, N_("Previous move"), run_step_back, can_play },
  { "step-forward", NULL, NULL, RUBIX_SECTION_PLAYBACK, N_("Next move"), run_step_forward, can_play },
  { "to-start", NULL, NULL, RUBIX_SECTION_PLAYBACK, N_("Go to the start"), run_to_start, can_play },
  { "to-end", NULL, NULL, RUBIX_SECTION_PLAYBACK, N_("Go to the end"), run_to_end, can_play },
  { "seek", NULL, "MOVE", RUBIX_SECTION_PLAYBACK, N_("Go to a move"), run_seek, can_play },
  { "speed", NULL, "FACTOR", RUBIX_SECTION_PLAYBACK, N_("Set the playback speed"), run_speed },
  { "turnTime", NULL, "MS", RUBIX_SECTION_PLAYBACK, N_("How long a move takes on screen; 0 is at once"), run_turn_time },
  { "orbit", NULL, "left|right|up|down", RUBIX_SECTION_VIEW, N_("Orbit"), run_orbit },
  { "zoom", NULL, "in|out", RUBIX_SECTION_VIEW, N_("Zoom"), run_zoom },
  { "reset-view", NULL, NULL, RUBIX_SECTION_VIEW, N_("Reset the view"), run_reset_view },
  { NULL },
};
/* clang-format on */
