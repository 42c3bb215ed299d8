/* The commands that move the puzzle or the camera. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "game/game-entry.h"
#include "game/game-guide.h"
#include "game/input/handlers.h"
#include "solve/scramble/scramble.h"

#define ORBIT_STEP (G_PI / 12)
#define ZOOM_STEP 1.15
#define MIN_SPEED 0.1
#define MAX_SPEED 100
#define MAX_TURN_TIME 600000

gboolean
rubix_call_refuse_usage (const RubixCall *call, GError **error)
{
  const char *usage = call->command->usage;

  return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("Usage: %s %s"), call->command->name,
                       usage != NULL ? usage : "");
}

static gboolean
read_number (const RubixCall *call, guint least, guint most, guint *number, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (call->argument, -1);
  guint64 value = 0;

  if (!g_ascii_string_to_unsigned (call->argument, 10, least, most, &value, NULL))
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("%s takes a whole number from %u to %u, not “%s”"), call->command->name,
                         least, most, quoted);
  *number = (guint) value;
  return TRUE;
}

gboolean
rubix_handle_turn (const RubixCall *call, GError **error)
{
  return rubix_game_turn (call->game, call->argument, error);
}

gboolean
rubix_handle_layer (const RubixCall *call, GError **error)
{
  guint digit = 0;

  if (!read_number (call, 0, 9, &digit, error))
    return FALSE;
  rubix_game_add_digit (call->game, digit);
  return TRUE;
}

gboolean
rubix_handle_scramble (const RubixCall *call, GError **error)
{
  guint length = RUBIX_SCRAMBLE_USUAL_LENGTH;

  return (call->argument == NULL || read_number (call, 1, RUBIX_MAX_MOVES, &length, error)) &&
         rubix_game_scramble (call->game, length, error);
}

gboolean
rubix_handle_competition_scramble (const RubixCall *call, GError **error)
{
  if (rubix_puzzle_count_most_layers (rubix_game_get_puzzle (call->game)) == 1)
    return rubix_handle_scramble (call, error);
  rubix_game_scramble_for_competition (call->game);
  return TRUE;
}

gboolean
rubix_handle_solve (const RubixCall *call, GError **error)
{
  return rubix_game_solve (call->game, call->argument, error);
}

gboolean
rubix_handle_rewind (const RubixCall *call, GError **error)
{
  return rubix_game_rewind (call->game, error);
}

gboolean
rubix_handle_reset (const RubixCall *call, GError **error)
{
  rubix_game_reset (call->game);
  return TRUE;
}

static guint
count_done (RubixGame *game)
{
  return rubix_history_get_position (rubix_game_get_history (game)).done;
}

gboolean
rubix_can_undo (RubixGame *game)
{
  if (rubix_is_entering (game))
    return rubix_draft_editor_can_undo (rubix_game_get_draft (game));
  if (rubix_is_guiding (game))
    return rubix_game_can_retreat (game) || rubix_game_has_digits (game);
  return count_done (game) > 0 || rubix_game_has_digits (game);
}

gboolean
rubix_can_redo (RubixGame *game)
{
  return rubix_game_get_mode (game) == RUBIX_MODE_PLAY &&
         count_done (game) < rubix_history_get_length (rubix_game_get_history (game));
}

gboolean
rubix_handle_undo (const RubixCall *call, GError **error)
{
  if (rubix_game_has_digits (call->game)) {
    rubix_game_erase_digit (call->game);
  } else if (rubix_is_entering (call->game)) {
    rubix_draft_editor_undo (rubix_game_get_draft (call->game));
    rubix_game_draft_changed (call->game);
  } else if (rubix_is_guiding (call->game)) {
    rubix_game_retreat (call->game);
  } else {
    rubix_game_go_to (call->game, count_done (call->game) - 1);
  }
  return TRUE;
}

gboolean
rubix_handle_redo (const RubixCall *call, GError **error)
{
  rubix_game_go_to (call->game, count_done (call->game) + 1);
  return TRUE;
}

gboolean
rubix_handle_go_to (const RubixCall *call, GError **error)
{
  guint done = 0;

  if (!read_number (call, 0, rubix_history_get_length (rubix_game_get_history (call->game)), &done,
                    error))
    return FALSE;
  rubix_game_go_to (call->game, done);
  return TRUE;
}

gboolean
rubix_handle_puzzle (const RubixCall *call, GError **error)
{
  return rubix_game_open_puzzle (call->game, call->argument, error);
}

gboolean
rubix_handle_new (const RubixCall *call, GError **error)
{
  return rubix_handle_puzzle (call, error) && rubix_handle_reset (call, error);
}

gboolean
rubix_can_play (RubixGame *game)
{
  return rubix_game_get_playback (game).edit != NULL;
}

gboolean
rubix_handle_play (const RubixCall *call, GError **error)
{
  rubix_game_set_playing (call->game, !rubix_game_get_playback (call->game).playing);
  return TRUE;
}

static gboolean
seek (const RubixCall *call, guint played)
{
  rubix_game_seek (call->game, played);
  return TRUE;
}

gboolean
rubix_handle_step_back (const RubixCall *call, GError **error)
{
  return seek (call, MAX (rubix_game_get_playback (call->game).played, 1) - 1);
}

gboolean
rubix_handle_step_forward (const RubixCall *call, GError **error)
{
  return seek (call, rubix_game_get_playback (call->game).played + 1);
}

gboolean
rubix_handle_to_start (const RubixCall *call, GError **error)
{
  return seek (call, 0);
}

gboolean
rubix_handle_to_end (const RubixCall *call, GError **error)
{
  return seek (call, G_MAXUINT);
}

gboolean
rubix_handle_seek (const RubixCall *call, GError **error)
{
  guint played = 0;

  return read_number (call, 0, rubix_game_get_playback (call->game).length, &played, error) &&
         seek (call, played);
}

gboolean
rubix_handle_speed (const RubixCall *call, GError **error)
{
  char *end;
  const double factor = g_ascii_strtod (call->argument, &end);

  if (*end != '\0' || !(factor >= MIN_SPEED && factor <= MAX_SPEED))
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("The speed is a factor from 0.1 to 100"));
  rubix_game_set_speed (call->game, factor);
  return TRUE;
}

gboolean
rubix_handle_turn_time (const RubixCall *call, GError **error)
{
  guint milliseconds = 0;

  if (!read_number (call, 0, MAX_TURN_TIME, &milliseconds, error))
    return FALSE;
  rubix_game_set_turn_time (call->game, milliseconds);
  return TRUE;
}

/* The puzzle turns the way of the arrow, as it does when dragged. */
gboolean
rubix_handle_orbit (const RubixCall *call, GError **error)
{
  const int yaw = g_str_equal (call->argument, "left") - g_str_equal (call->argument, "right");
  const int pitch = g_str_equal (call->argument, "down") - g_str_equal (call->argument, "up");

  if (yaw == 0 && pitch == 0)
    return rubix_call_refuse_usage (call, error);
  rubix_game_orbit (call->game, yaw * ORBIT_STEP, pitch * ORBIT_STEP);
  return TRUE;
}

gboolean
rubix_handle_zoom (const RubixCall *call, GError **error)
{
  const int steps = g_str_equal (call->argument, "in") - g_str_equal (call->argument, "out");

  if (steps == 0)
    return rubix_call_refuse_usage (call, error);
  rubix_game_zoom (call->game, pow (ZOOM_STEP, steps));
  return TRUE;
}

gboolean
rubix_handle_reset_view (const RubixCall *call, GError **error)
{
  rubix_game_reset_view (call->game);
  return TRUE;
}

gboolean
rubix_handle_dismiss (const RubixCall *call, GError **error)
{
  rubix_game_dismiss (call->game);
  return TRUE;
}

gboolean
rubix_handle_dismiss_or_quit (const RubixCall *call, GError **error)
{
  if (!rubix_game_dismiss (call->game) && !rubix_game_has_recent_ending (call->game))
    g_signal_emit_by_name (call->game, "request", "quit");
  return TRUE;
}
