/* The commands for files and preferences, and those that a front end carries out. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "game/commands/tables.h"
#include "game/tables/cache-words.h"
#include "notation/parse.h"
#include "scene/net-svg.h"

static gboolean
report_saved (const RubixCall *call, const char *path)
{
  g_autofree char *message = rubix_files_describe_saved (path);

  rubix_messenger_send (rubix_game_get_messenger (call->game), RUBIX_MESSAGE_INFO, message);
  return TRUE;
}

static gboolean
run_load (const RubixCall *call, GError **error)
{
  g_autofree char *path = rubix_files_resolve (call->argument);

  return rubix_store_open_file (rubix_game_get_store (call->game), path, error);
}

static gboolean
run_save (const RubixCall *call, GError **error)
{
  g_autofree char *path = rubix_files_resolve (call->argument);

  return rubix_store_save_file (rubix_game_get_store (call->game), path, error) &&
         report_saved (call, path);
}

static gboolean
run_save_svg (const RubixCall *call, GError **error)
{
  const RubixScene scene = rubix_viewport_get_final_scene (rubix_game_get_viewport (call->game));
  const gboolean letters =
      rubix_preferences_is_on (rubix_game_get_preferences (call->game), RUBIX_OPTION_LETTERS);
  g_autofree char *svg =
      rubix_net_to_svg (scene.colors, rubix_game_get_palette (call->game), letters);
  g_autofree char *path = rubix_files_resolve (call->argument);

  return rubix_files_write_picture (path, svg, strlen (svg), error) && report_saved (call, path);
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

static gboolean
run_set (const RubixCall *call, GError **error)
{
  RubixPreferences *preferences = rubix_game_get_preferences (call->game);
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (call->game);
  const char *value, *face;
  g_autofree char *name = rubix_command_split_word (call->argument, &value);

  if (!g_str_has_prefix (name, RUBIX_FACE_COLOR_PREFIX))
    return rubix_preferences_set (preferences, name, value, error);
  face = name + strlen (RUBIX_FACE_COLOR_PREFIX);
  return check_face (puzzle, face, error) &&
         rubix_preferences_set_color (preferences, puzzle, face, value, error);
}

static gboolean
run_toggle_net (const RubixCall *call, GError **error)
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
  meaning = rubix_command_describe_line (rubix_game_get_commands (game), old);
  return g_strdup_printf (_ ("The key %s no longer does “%s”"), label, meaning);
}

static gboolean
run_bind (const RubixCall *call, GError **error)
{
  const char *line, *argument;
  g_autofree char *key = rubix_command_split_word (call->argument, &line);
  g_autofree char *notice = describe_loss (call->game, key, line);

  if (rubix_command_look_up (rubix_game_get_commands (call->game), line, &argument) == NULL) {
    g_autoptr (RubixAlgorithm) moves =
        rubix_algorithm_parse (rubix_game_get_puzzle (call->game), line, error);

    if (moves == NULL)
      return FALSE;
  }
  if (!rubix_preferences_bind (rubix_game_get_preferences (call->game), key, line, error))
    return FALSE;
  rubix_messenger_send (rubix_game_get_messenger (call->game), RUBIX_MESSAGE_INFO, notice);
  return TRUE;
}

static gboolean
run_reset_keys (const RubixCall *call, GError **error)
{
  return rubix_preferences_reset_keys (rubix_game_get_preferences (call->game), error);
}

static gboolean
run_cache (const RubixCall *call, GError **error)
{
  RubixTableBuilder *builder = rubix_game_get_table_builder (call->game);
  RubixCacheAction action = RUBIX_CACHE_LIST;
  g_autoptr (GArray) entries = NULL;
  g_autofree char *report = NULL;

  if (!rubix_cache_action_parse (call->argument, &action, error))
    return FALSE;
  if (action == RUBIX_CACHE_EMPTY)
    return rubix_table_builder_empty_cache (builder, error);
  if (action == RUBIX_CACHE_BUILD)
    return rubix_table_builder_start (builder, rubix_game_get_puzzle (call->game), error);
  entries = rubix_cache_list (error);
  report = entries != NULL ? rubix_describe_cache (entries) : NULL;
  rubix_messenger_send (rubix_game_get_messenger (call->game), RUBIX_MESSAGE_REPORT, report);
  return entries != NULL;
}

gboolean
rubix_call_ask_front_end (const RubixCall *call, GError **error)
{
  rubix_messenger_send (rubix_game_get_messenger (call->game), RUBIX_MESSAGE_REQUEST,
                        call->command->name);
  return TRUE;
}

static gboolean
run_dismiss (const RubixCall *call, GError **error)
{
  rubix_game_dismiss (call->game);
  return TRUE;
}

/* Findings are not saved, and an Esc that was meant to stop their search may come long after it. */
static gboolean
run_dismiss_or_quit (const RubixCall *call, GError **error)
{
  if (!rubix_game_dismiss (call->game) && !rubix_game_has_recent_ending (call->game) &&
      !rubix_findings_are_current (rubix_game_get_findings (call->game)))
    rubix_messenger_send (rubix_game_get_messenger (call->game), RUBIX_MESSAGE_REQUEST, "quit");
  return TRUE;
}

/* clang-format off */
const RubixCommand rubix_general_commands[] = {
  { "change", NULL, NULL, RUBIX_SECTION_GAME, N_("Choose another puzzle; each keeps its state"), rubix_call_ask_front_end },
  { "toggle-net", NULL, NULL, RUBIX_SECTION_VIEW, N_("Show or hide the net"), run_toggle_net },
  { "load", NULL, "FILE", RUBIX_SECTION_GENERAL, N_("Open a game file"), run_load },
  { "save", NULL, "FILE", RUBIX_SECTION_GENERAL, N_("Save the game to a file"), run_save },
  { "save-svg", NULL, "FILE", RUBIX_SECTION_GENERAL, N_("Export the net as SVG"), run_save_svg },
  { "set", NULL, "NAME VALUE", RUBIX_SECTION_GENERAL, N_("Change a preference"), run_set },
  { "bind", NULL, "KEY [COMMAND]", RUBIX_SECTION_GENERAL, N_("Give a key a command, or none"), run_bind },
  { "reset-keys", NULL, NULL, RUBIX_SECTION_GENERAL, N_("Restore the usual keys"), run_reset_keys },
  { "cache", NULL, "[empty|build]", RUBIX_SECTION_GENERAL, N_("List, remove or build the solvers’ tables"), run_cache },
  { "preferences", NULL, NULL, RUBIX_SECTION_GENERAL, N_("Preferences"), rubix_call_ask_front_end },
  { "help", "?", NULL, RUBIX_SECTION_GENERAL, N_("Keyboard Shortcuts"), rubix_call_ask_front_end },
  { "dismiss", NULL, NULL, RUBIX_SECTION_GENERAL, N_("Cancel"), run_dismiss },
  { "dismiss-or-quit", NULL, NULL, RUBIX_SECTION_GENERAL, N_("Cancel, or else quit"), run_dismiss_or_quit },
  { "quit", "exit end q", NULL, RUBIX_SECTION_GENERAL, N_("Quit"), rubix_call_ask_front_end },
  { NULL },
};
/* clang-format on */
