/* The commands for files, the clipboard and the preferences. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "check/draft.h"
#include "engine/state-text.h"
#include "game/input/handlers.h"
#include "notation/parse.h"
#include "notation/print.h"
#include "scene/net-svg.h"

gboolean
rubix_handle_state (const RubixCall *call, GError **error)
{
  g_autofree char *text = rubix_state_to_text (rubix_game_get_state (call->game), NULL);

  g_signal_emit_by_name (call->game, "report", text);
  return TRUE;
}

static gboolean
report_saved (const RubixCall *call, const char *path)
{
  g_autofree char *message = rubix_files_describe_saved (path);

  g_signal_emit_by_name (call->game, "message", message);
  return TRUE;
}

gboolean
rubix_handle_load (const RubixCall *call, GError **error)
{
  g_autofree char *path = rubix_files_resolve (call->argument);

  return rubix_game_open_file (call->game, path, error);
}

gboolean
rubix_handle_save (const RubixCall *call, GError **error)
{
  g_autofree char *path = rubix_files_resolve (call->argument);

  return rubix_game_save_file (call->game, path, error) && report_saved (call, path);
}

gboolean
rubix_handle_save_svg (const RubixCall *call, GError **error)
{
  const gboolean letters =
      rubix_preferences_is_on (rubix_game_get_preferences (call->game), RUBIX_OPTION_LETTERS);
  g_autofree char *svg = rubix_net_to_svg (rubix_game_get_final_scene (call->game).colors,
                                           rubix_game_get_palette (call->game), letters);
  g_autofree char *path = rubix_files_resolve (call->argument);

  return rubix_files_write_picture (path, svg, strlen (svg), error) && report_saved (call, path);
}

static gboolean
copy (const RubixCall *call, const char *text, const char *message)
{
  g_signal_emit_by_name (call->game, "copy", text);
  g_signal_emit_by_name (call->game, "copied", message);
  return TRUE;
}

/* What is in the playback bar, or else the moves since the puzzle was solved. */
gboolean
rubix_handle_copy_moves (const RubixCall *call, GError **error)
{
  const RubixEdit *shown = rubix_game_get_playback (call->game).edit;
  gboolean from_solved;
  g_autoptr (RubixAlgorithm) trace =
      rubix_history_trace (rubix_game_get_history (call->game), &from_solved);
  g_autofree char *text = rubix_algorithm_to_text (shown != NULL ? shown->moves : trace,
                                                   rubix_game_get_puzzle (call->game));

  if (*text == '\0')
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("There are no moves to copy"));
  return copy (call, text, _ ("Moves copied"));
}

gboolean
rubix_handle_copy_state (const RubixCall *call, GError **error)
{
  g_autofree char *text = rubix_colors_to_text (rubix_game_get_final_scene (call->game).colors);

  return copy (call, text, _ ("State copied"));
}

/* Returns the first word of @text, and points @rest at the second. */
static char *
split_word (const char *text, const char **rest)
{
  const gsize length = strcspn (text, " \t");

  *rest = text + length + strspn (text + length, " \t");
  return g_strndup (text, length);
}

static gboolean
check_face (const RubixPuzzle *puzzle, const char *name, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (name, -1);

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++)
    if (g_str_equal (rubix_puzzle_get_face (puzzle, face)->name, name))
      return TRUE;
  return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("There is no face called “%s”"), quoted);
}

gboolean
rubix_handle_set (const RubixCall *call, GError **error)
{
  const char *value;
  g_autofree char *name = split_word (call->argument, &value);

  if (g_str_has_prefix (name, RUBIX_FACE_COLOR_PREFIX)) {
    const RubixPuzzle *puzzle = rubix_game_get_puzzle (call->game);
    const char *face = name + strlen (RUBIX_FACE_COLOR_PREFIX);

    return check_face (puzzle, face, error) &&
           rubix_preferences_set_color (rubix_game_get_preferences (call->game), puzzle, face,
                                        value, error);
  }
  return rubix_preferences_set (rubix_game_get_preferences (call->game), name, value, error);
}

gboolean
rubix_handle_toggle_net (const RubixCall *call, GError **error)
{
  RubixPreferences *preferences = rubix_game_get_preferences (call->game);

  return rubix_preferences_set (
      preferences, "net", rubix_preferences_is_on (preferences, RUBIX_OPTION_NET) ? "off" : "on",
      error);
}

/* NULL unless giving @key to @line takes it from another command. */
static char *
describe_loss (RubixGame *game, const char *key, const char *line)
{
  g_autofree char *name = rubix_key_parse (key, NULL);
  const char *old =
      name != NULL ? rubix_key_map_lookup (rubix_game_get_key_map (game), name) : NULL;
  g_autofree char *label = NULL;
  g_autofree char *meaning = NULL;

  if (old == NULL || *line == '\0' || g_str_equal (old, line))
    return NULL;
  label = rubix_key_get_label (name);
  meaning = rubix_command_describe (old);
  return g_strdup_printf (_ ("The key %s no longer does “%s”"), label, meaning);
}

gboolean
rubix_handle_bind (const RubixCall *call, GError **error)
{
  const char *line, *argument;
  g_autofree char *key = split_word (call->argument, &line);
  g_autofree char *notice = describe_loss (call->game, key, line);

  if (rubix_command_find (line, &argument) == NULL) {
    g_autoptr (RubixAlgorithm) moves =
        rubix_algorithm_parse (rubix_game_get_puzzle (call->game), line, error);

    if (moves == NULL)
      return FALSE;
  }
  if (!rubix_preferences_bind (rubix_game_get_preferences (call->game), key, line, error))
    return FALSE;
  if (notice != NULL)
    g_signal_emit_by_name (call->game, "message", notice);
  return TRUE;
}

gboolean
rubix_handle_reset_keys (const RubixCall *call, GError **error)
{
  return rubix_preferences_reset_keys (rubix_game_get_preferences (call->game), error);
}

gboolean
rubix_handle_request (const RubixCall *call, GError **error)
{
  g_signal_emit_by_name (call->game, "request", call->command->name);
  return TRUE;
}
