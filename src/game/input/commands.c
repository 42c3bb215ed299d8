#include "game/input/commands.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "game/input/handlers.h"

/* clang-format off */
static const RubixCommand commands[] = {
  { "turn", NULL, "LAYER", RUBIX_SECTION_TURNS, N_("Turn a layer, as its key would"), rubix_handle_turn, NULL },
  { "layer", NULL, "DIGIT", RUBIX_SECTION_TURNS, N_("Choose an inner layer for the next turn"), rubix_handle_layer, NULL },
  { "enter", "do", "TEXT", RUBIX_SECTION_TURNS, N_("Perform moves, or take a state"), rubix_handle_enter, NULL },
  { "reread", NULL, NULL, RUBIX_SECTION_GAME, N_("Read the last text the other way"), rubix_handle_reread, rubix_can_reread },

  { "scramble", "scr", "[MOVES]", RUBIX_SECTION_GAME, N_("Scramble"), rubix_handle_scramble, NULL },
  { "competition-scramble", "wca", NULL, RUBIX_SECTION_GAME, N_("Competition scramble"), rubix_handle_competition_scramble, NULL },
  { "solve", NULL, "[METHOD]", RUBIX_SECTION_GAME, N_("Solve"), rubix_handle_solve, NULL },
  { "rewind", NULL, NULL, RUBIX_SECTION_GAME, N_("Rewind"), rubix_handle_rewind, NULL },
  { "reset", "rst", NULL, RUBIX_SECTION_GAME, N_("Reset"), rubix_handle_reset, NULL },
  { "undo", NULL, NULL, RUBIX_SECTION_GAME, N_("Undo"), rubix_handle_undo, rubix_can_undo },
  { "redo", NULL, NULL, RUBIX_SECTION_GAME, N_("Redo"), rubix_handle_redo, rubix_can_redo },
  { "go-to", NULL, "STEP", RUBIX_SECTION_GAME, N_("Go to a step of the history"), rubix_handle_go_to, NULL },
  { "analyze", NULL, "[MOVES]", RUBIX_SECTION_GAME, N_("Analyze the state, or some moves"), rubix_handle_analyze, NULL },
  { "state", NULL, NULL, RUBIX_SECTION_GAME, N_("Print the state text"), rubix_handle_state, NULL },
  { "change", NULL, NULL, RUBIX_SECTION_GAME, N_("Choose another puzzle; each keeps its state"), rubix_handle_request, NULL },
  { "puzzle", NULL, "PUZZLE", RUBIX_SECTION_GAME, N_("Open a puzzle as it was left"), rubix_handle_puzzle, NULL },
  { "new", NULL, "PUZZLE", RUBIX_SECTION_GAME, N_("Open a puzzle and reset it"), rubix_handle_new, NULL },

  { "enter-colors", NULL, "[blank|current]", RUBIX_SECTION_SOLVING, N_("Enter colors"), rubix_handle_enter_colors, NULL },
  { "colors", NULL, "TEXT", RUBIX_SECTION_SOLVING, N_("Enter colors from state text"), rubix_handle_colors, NULL },
  { "load-colors", NULL, "FILE", RUBIX_SECTION_SOLVING, N_("Enter colors from a text file"), rubix_handle_load_colors, NULL },
  { "paint", NULL, "COLOR", RUBIX_SECTION_SOLVING, N_("Paint at the cursor, and go on"), rubix_handle_paint, rubix_is_entering },
  { "brush", NULL, "[COLOR]", RUBIX_SECTION_SOLVING, N_("Choose the color that clicks paint"), rubix_handle_brush, rubix_is_entering },
  { "cursor", NULL, "left|right|up|down", RUBIX_SECTION_SOLVING, N_("Move the cursor"), rubix_handle_cursor, rubix_is_entering },
  { "erase", NULL, NULL, RUBIX_SECTION_SOLVING, N_("Erase at the cursor"), rubix_handle_erase, rubix_is_entering },
  { "accept", NULL, NULL, RUBIX_SECTION_SOLVING, N_("Take the offered colors"), rubix_handle_accept, rubix_has_offers },
  { "own-scheme", NULL, NULL, RUBIX_SECTION_SOLVING, N_("Unlock or lock the centers"), rubix_handle_own_scheme, rubix_is_entering },
  { "done", NULL, NULL, RUBIX_SECTION_SOLVING, N_("Check the colors"), rubix_handle_done, rubix_is_entering },
  { "guide", NULL, NULL, RUBIX_SECTION_SOLVING, N_("Start the guide"), rubix_handle_guide, NULL },
  { "hint", NULL, NULL, RUBIX_SECTION_SOLVING, N_("Hint"), rubix_handle_hint, NULL },
  { "method", NULL, "NAME", RUBIX_SECTION_SOLVING, N_("Choose the guide’s method"), rubix_handle_method, NULL },
  { "cross", NULL, "COLOR", RUBIX_SECTION_SOLVING, N_("Choose the color that lessons start on"), rubix_handle_cross, NULL },
  { "next", "yes", NULL, RUBIX_SECTION_SOLVING, N_("Next move, or yes"), rubix_handle_next, rubix_is_guiding },
  { "differs", "no", NULL, RUBIX_SECTION_SOLVING, N_("Correct the colors"), rubix_handle_differs, rubix_is_guiding },

  { "play", "pause", NULL, RUBIX_SECTION_PLAYBACK, N_("Play or pause"), rubix_handle_play, rubix_can_play },
  { "step-back", NULL, NULL, RUBIX_SECTION_PLAYBACK, N_("Previous move"), rubix_handle_step_back, rubix_can_play },
  { "step-forward", NULL, NULL, RUBIX_SECTION_PLAYBACK, N_("Next move"), rubix_handle_step_forward, rubix_can_play },
  { "to-start", NULL, NULL, RUBIX_SECTION_PLAYBACK, N_("Go to the start"), rubix_handle_to_start, rubix_can_play },
  { "to-end", NULL, NULL, RUBIX_SECTION_PLAYBACK, N_("Go to the end"), rubix_handle_to_end, rubix_can_play },
  { "seek", NULL, "MOVE", RUBIX_SECTION_PLAYBACK, N_("Go to a move"), rubix_handle_seek, rubix_can_play },
  { "speed", NULL, "FACTOR", RUBIX_SECTION_PLAYBACK, N_("Set the playback speed"), rubix_handle_speed, NULL },
  { "turnTime", NULL, "MS", RUBIX_SECTION_PLAYBACK, N_("How long a move takes on screen; 0 is at once"), rubix_handle_turn_time, NULL },

  { "orbit", NULL, "left|right|up|down", RUBIX_SECTION_VIEW, N_("Orbit"), rubix_handle_orbit, NULL },
  { "zoom", NULL, "in|out", RUBIX_SECTION_VIEW, N_("Zoom"), rubix_handle_zoom, NULL },
  { "reset-view", NULL, NULL, RUBIX_SECTION_VIEW, N_("Reset the view"), rubix_handle_reset_view, NULL },
  { "toggle-net", NULL, NULL, RUBIX_SECTION_VIEW, N_("Show or hide the net"), rubix_handle_toggle_net, NULL },

  { "load", NULL, "FILE", RUBIX_SECTION_GENERAL, N_("Open a game file"), rubix_handle_load, NULL },
  { "save", NULL, "FILE", RUBIX_SECTION_GENERAL, N_("Save the game to a file"), rubix_handle_save, NULL },
  { "save-svg", NULL, "FILE", RUBIX_SECTION_GENERAL, N_("Export the net as SVG"), rubix_handle_save_svg, NULL },
  { "copy-moves", NULL, NULL, RUBIX_SECTION_GENERAL, N_("Copy the moves"), rubix_handle_copy_moves, NULL },
  { "copy-state", NULL, NULL, RUBIX_SECTION_GENERAL, N_("Copy the state"), rubix_handle_copy_state, NULL },
  { "set", NULL, "NAME VALUE", RUBIX_SECTION_GENERAL, N_("Change a preference"), rubix_handle_set, NULL },
  { "bind", NULL, "KEY [COMMAND]", RUBIX_SECTION_GENERAL, N_("Give a key a command, or none"), rubix_handle_bind, NULL },
  { "reset-keys", NULL, NULL, RUBIX_SECTION_GENERAL, N_("Restore the usual keys"), rubix_handle_reset_keys, NULL },
  { "preferences", NULL, NULL, RUBIX_SECTION_GENERAL, N_("Preferences"), rubix_handle_request, NULL },
  { "help", "?", NULL, RUBIX_SECTION_GENERAL, N_("Show the help"), rubix_handle_request, NULL },
  { "dismiss", NULL, NULL, RUBIX_SECTION_GENERAL, N_("Cancel"), rubix_handle_dismiss, NULL },
  { "dismiss-or-quit", NULL, NULL, RUBIX_SECTION_GENERAL, N_("Cancel, or else quit"), rubix_handle_dismiss_or_quit, NULL },
  { "quit", "exit end q", NULL, RUBIX_SECTION_GENERAL, N_("Quit"), rubix_handle_request, NULL },
  { NULL },
};

static const struct {
  const char *line, *help;
} variants[] = {
  { "orbit left", N_("Orbit left") }, { "orbit right", N_("Orbit right") },
  { "orbit up", N_("Orbit up") },     { "orbit down", N_("Orbit down") },
  { "zoom in", N_("Zoom in") },       { "zoom out", N_("Zoom out") },
  { "cursor left", N_("Cursor left") }, { "cursor right", N_("Cursor right") },
  { "cursor up", N_("Cursor up") },     { "cursor down", N_("Cursor down") },
  { "enter-colors blank", N_("Start blank") },
  { "enter-colors current", N_("Start from the puzzle") },
};
/* clang-format on */

const RubixCommand *
rubix_command_list (void)
{
  return commands;
}

/* Whether the first @length bytes of @text are one of @words, which have spaces between them. */
static gboolean
is_word (const char *words, const char *text, gsize length)
{
  while (words != NULL && (strcspn (words, " ") != length || strncmp (words, text, length) != 0)) {
    words = strchr (words, ' ');
    words = words != NULL ? words + 1 : NULL;
  }
  return words != NULL;
}

const RubixCommand *
rubix_command_find (const char *line, const char **argument)
{
  const char *start = line + strspn (line, " \t");
  const gsize length = strcspn (start, " \t");

  *argument = start + length + strspn (start + length, " \t");
  for (const RubixCommand *command = commands; command->name != NULL; command++)
    if (is_word (command->name, start, length) || is_word (command->aliases, start, length))
      /* As in "state = […]", the word is a label; but = is also a key to bind. */
      return **argument != '=' || command->run == rubix_handle_bind ? command : NULL;
  return NULL;
}

RubixWordKind
rubix_command_classify (const char *line)
{
  const char *argument;
  const RubixCommand *command = rubix_command_find (line, &argument);

  if (command == NULL)
    return RUBIX_WORD_UNKNOWN;
  return g_strcmp0 (command->usage, "FILE") == 0 || g_strcmp0 (command->usage, "TEXT") == 0
             ? RUBIX_WORD_TEXT_COMMAND
             : RUBIX_WORD_COMMAND;
}

char *
rubix_command_get_usage (const RubixCommand *self)
{
  g_autoptr (GString) names = g_string_new (self->name);

  if (self->aliases != NULL)
    g_string_append_printf (names, " %s", self->aliases);
  g_string_replace (names, " ", ", ", 0);
  return g_strjoin (" ", names->str, self->usage, NULL);
}

gboolean
rubix_command_needs_argument (const RubixCommand *self)
{
  return self->usage != NULL && self->usage[0] != '[';
}

gboolean
rubix_command_is_available (const RubixCommand *self, RubixGame *game)
{
  return rubix_game_get_puzzle (game) != NULL &&
         (self->is_available == NULL || self->is_available (game));
}

gboolean
rubix_command_run (const RubixCommand *self, RubixGame *game, const char *argument, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (argument != NULL ? argument : ""));
  const RubixCall call = { game, self, *trimmed != '\0' ? trimmed : NULL };

  if (call.argument == NULL ? rubix_command_needs_argument (self) : self->usage == NULL)
    return rubix_call_refuse_usage (&call, error);
  return !rubix_command_is_available (self, game) || self->run (&call, error);
}

gboolean
rubix_command_run_line (RubixGame *game, const char *line, GError **error)
{
  const char *argument;
  const RubixCommand *command = rubix_command_find (line, &argument);
  const gsize length = strcspn (line, " \t");
  g_autoptr (GError) cause = NULL;
  g_autofree char *word = NULL;

  if (command != NULL)
    return rubix_command_run (command, game, argument, error);
  if (rubix_handle_enter (&(RubixCall){ .game = game, .argument = line }, &cause))
    return TRUE;
  /* A plain word was more likely meant as a command. */
  word = rubix_text_excerpt (line, (gssize) length);
  if (length > 2 && strspn (line, "abcdefghijklmnopqrstuvwxyz-") == length &&
      cause->code == RUBIX_ERROR_NOTATION)
    g_prefix_error (&cause, _ ("“%s” is not a command (see help), and not moves either: "), word);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

char *
rubix_command_describe (const char *line)
{
  const char *argument;
  const RubixCommand *command = rubix_command_find (line, &argument);

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    if (g_str_equal (variants[i].line, line))
      return g_strdup (_ (variants[i].help));
  if (command != NULL && command->run == rubix_handle_turn)
    return g_strdup_printf (_ ("Turn %s"), argument);
  if (command != NULL && command->run == rubix_handle_paint)
    return g_strdup_printf (_ ("Paint the color marked “%s”"), argument);
  if (command != NULL && command->run == rubix_handle_layer)
    return g_strdup_printf (_ ("Layer number: %s"), argument);
  return g_strdup (command != NULL && *argument == '\0' ? _ (command->help) : line);
}

RubixSection
rubix_command_get_section (const char *line)
{
  const char *argument;
  const RubixCommand *command = rubix_command_find (line, &argument);

  return command != NULL ? command->section : RUBIX_SECTION_TURNS;
}

const char *
rubix_section_get_title (RubixSection section)
{
  static const char *const titles[RUBIX_N_SECTIONS] = { N_ ("Turns"),   N_ ("Game"),
                                                        N_ ("Solving"), N_ ("Playback"),
                                                        N_ ("View"),    N_ ("General") };

  return _ (titles[section]);
}
