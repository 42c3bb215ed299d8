#include "game/input/command.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"

/* The words for lines whose argument changes what they do. */
/* clang-format off */
static const struct {
  const char *line, *help;
} variants[] = {
  { "bandage blank", N_("Start blank") },
  { "bandage current", N_("Start from the puzzle") },
  { "orbit left", N_("Orbit left") }, { "orbit right", N_("Orbit right") },
  { "orbit up", N_("Orbit up") },     { "orbit down", N_("Orbit down") },
  { "zoom in", N_("Zoom in") },       { "zoom out", N_("Zoom out") },
  { "cursor left", N_("Cursor left") }, { "cursor right", N_("Cursor right") },
  { "cursor up", N_("Cursor up") },     { "cursor down", N_("Cursor down") },
  { "face previous", N_("Previous face") }, { "face next", N_("Next face") },
  { "enter-colors blank", N_("Start blank") },
  { "enter-colors current", N_("Start from the puzzle") },
};
/* clang-format on */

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
rubix_command_look_up (const RubixCommand *table, const char *line, const char **argument)
{
  const char *start = line + strspn (line, " \t");
  const gsize length = strcspn (start, " \t");

  *argument = start + length + strspn (start + length, " \t");
  for (const RubixCommand *command = table; command->name != NULL; command++)
    if (is_word (command->name, start, length) || is_word (command->aliases, start, length))
      /* As in "state = […]", the word is a label; but = is also a key to bind, and may start a
       * comment or a session's name. */
      return **argument != '=' || g_str_equal (command->name, "bind") ||
                     command->section == RUBIX_SECTION_TIMER
                 ? command
                 : NULL;
  return NULL;
}

char *
rubix_command_split_word (const char *text, const char **rest)
{
  const gsize length = strcspn (text, " \t\r\n");

  *rest = text + length + strspn (text + length, " \t\r\n");
  return g_strndup (text, length);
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

char *
rubix_command_describe_line (const RubixCommand *table, const char *line)
{
  const char *argument;
  const RubixCommand *command = rubix_command_look_up (table, line, &argument);

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    if (g_str_equal (variants[i].line, line))
      return g_strdup (_ (variants[i].help));
  if (command != NULL && g_str_equal (command->name, "turn"))
    return g_strdup_printf (_ ("Turn %s"), argument);
  if (command != NULL && g_str_equal (command->name, "paint"))
    return g_strdup_printf (_ ("Paint the color marked “%s”"), argument);
  if (command != NULL && g_str_equal (command->name, "layer"))
    return g_strdup_printf (_ ("Layer number: %s"), argument);
  return g_strdup (command != NULL && *argument == '\0' ? _ (command->help) : line);
}

RubixSection
rubix_command_find_section (const RubixCommand *table, const char *line)
{
  const char *argument;
  const RubixCommand *command = rubix_command_look_up (table, line, &argument);

  return command != NULL ? command->section : RUBIX_SECTION_TURNS;
}

const char *
rubix_section_get_title (RubixSection section)
{
  static const char *const titles[RUBIX_N_SECTIONS] = { N_ ("Turns"),   N_ ("Game"),
                                                        N_ ("Solving"), N_ ("Learning"),
                                                        N_ ("Timer"),   N_ ("Playback"),
                                                        N_ ("View"),    N_ ("General") };

  return _ (titles[section]);
}

gboolean
rubix_call_refuse_usage (const RubixCall *call, GError **error)
{
  const char *usage = call->command->usage;

  return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("Usage: %s %s"), call->command->name,
                       usage != NULL ? usage : "");
}

gboolean
rubix_command_read_number (const char *name, const char *text, guint least, guint most,
                           guint *number, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (text, -1);
  guint64 value = 0;

  if (!g_ascii_string_to_unsigned (text, 10, least, most, &value, NULL))
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("%s takes a whole number from %u to %u, not “%s”"), name, least, most,
                         quoted);
  *number = (guint) value;
  return TRUE;
}

gboolean
rubix_call_read_number (const RubixCall *call, guint least, guint most, guint *number,
                        GError **error)
{
  return rubix_command_read_number (call->command->name, call->argument, least, most, number,
                                    error);
}

gboolean
rubix_call_read_direction (const RubixCall *call, int *right, int *down, GError **error)
{
  *right = g_str_equal (call->argument, "right") - g_str_equal (call->argument, "left");
  *down = g_str_equal (call->argument, "down") - g_str_equal (call->argument, "up");
  return *right != 0 || *down != 0 || rubix_call_refuse_usage (call, error);
}
