/* The commands that search for algorithms. Their options are those of `rubix-term find`, but a
 * value runs up to the next option, so that primes and spaces need no quotation marks. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "game/commands/tables.h"
#include "notation/parse.h"
#include "search/goal/goal-text.h"

typedef struct {
  RubixGame *game;
  RubixReading reading;
  RubixGoal *goal;
  RubixFindSettings settings;
} Line;

static void
line_clear (Line *line)
{
  rubix_reading_clear (&line->reading);
  g_clear_pointer (&line->goal, rubix_goal_free);
  g_clear_pointer (&line->settings.generators, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Line, line_clear)

static gboolean
read_option (Line *line, const char *name, const char *value, GError **error)
{
  RubixFindSettings *settings = &line->settings;

  if (g_str_equal (name, "--to")) {
    g_clear_pointer (&line->goal, rubix_goal_free);
    return rubix_goal_parse (value, rubix_game_get_state (line->game), NULL, &line->reading,
                             &line->goal, error);
  }
  if (g_str_equal (name, "--using")) {
    g_clear_pointer (&settings->generators, g_ptr_array_unref);
    settings->generators = rubix_algorithm_parse_list (rubix_game_get_puzzle (line->game), value,
                                                       &line->reading, error);
    return settings->generators != NULL;
  }
  if (g_str_equal (name, "--all") && *value == '\0') {
    settings->count = 0;
    return TRUE;
  }
  if (g_str_equal (name, "--max-length")) {
    settings->bounded = TRUE;
    return rubix_command_read_number (name, value, 0, RUBIX_MAX_DEPTH, &settings->max_length,
                                      error);
  }
  if (g_str_equal (name, "--count"))
    return rubix_command_read_number (name, value, 1, RUBIX_MAX_FINDINGS, &settings->count, error);
  if (g_str_equal (name, "--time"))
    return rubix_command_read_number (name, value, 1, G_MAXINT32, &settings->time_ms, error);
  if (g_str_equal (name, "--metric"))
    return rubix_metric_parse (value, &settings->metric, error);
  return rubix_refuse (
      error, RUBIX_ERROR_USAGE, _ ("Usage: %s %s"), "find",
      "[GOAL] [--using MOVES] [--count N | --all] [--max-length N] [--metric htm|qtm] [--time MS]");
}

/* Strips @value of spaces, and of the quotation marks that a shell would want. */
static char *
unquote (char *value)
{
  const gsize length = strlen (g_strstrip (value));

  if (length < 2 || (*value != '"' && *value != '\'') || value[length - 1] != *value)
    return value;
  value[length - 1] = '\0';
  return value + 1;
}

static gboolean
run_find (const RubixCall *call, GError **error)
{
  RubixTextReader *reader = rubix_game_get_reader (call->game);
  g_auto (Line)
      line = { call->game, { rubix_text_reader_get_dialects (reader) }, .settings.count = 1 };
  g_auto (GStrv) parts = g_regex_split_simple (
      "(?:^|\\s)(--[a-z][a-z-]*)=?", call->argument != NULL ? call->argument : "", G_REGEX_RAW, 0);

  /* The goal, and then each option's name and value. */
  if (parts[0] != NULL && *g_strstrip (parts[0]) != '\0' &&
      !read_option (&line, "--to", unquote (parts[0]), error))
    return FALSE;
  for (guint i = 1, n = g_strv_length (parts); i < n; i += 2)
    if (!read_option (&line, parts[i], i + 1 < n ? unquote (parts[i + 1]) : "", error))
      return FALSE;
  line.settings.goal = line.goal;
  rubix_game_leave_mode (call->game);
  rubix_player_set_playing (rubix_game_get_player (call->game), FALSE);
  rubix_findings_start (rubix_game_get_findings (call->game), &line.settings);
  rubix_text_reader_tell (reader, &line.reading, NULL);
  return TRUE;
}

static gboolean
has_findings (const RubixCall *call)
{
  return rubix_findings_count (rubix_game_get_findings (call->game)) > 0;
}

static gboolean
run_use (const RubixCall *call, GError **error)
{
  RubixFindings *findings = rubix_game_get_findings (call->game);
  guint number;

  if (!rubix_call_read_number (call, 1, rubix_findings_count (findings), &number, error))
    return FALSE;
  if (!rubix_findings_are_current (findings))
    rubix_messenger_send (
        rubix_game_get_messenger (call->game), RUBIX_MESSAGE_INFO,
        _ ("The puzzle went back to the case of that search first. Undo brings back your state."));
  rubix_findings_perform (findings, number - 1);
  return TRUE;
}

/* clang-format off */
const RubixCommand rubix_find_commands[] = {
  { "find", NULL, "[GOAL] [OPTIONS]", RUBIX_SECTION_GAME, N_("Find the shortest way to a goal"), run_find },
  { "use", NULL, "NUMBER", RUBIX_SECTION_GAME, N_("Perform a solution that find has listed"), run_use, has_findings },
  { NULL },
};
/* clang-format on */
