#include "game/commands/commands.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "game/commands/tables.h"
#include "game/modes/registry.h"

static void
add_table (GArray *list, const RubixCommand *table, GType mode_type)
{
  for (; table != NULL && table->name != NULL; table++) {
    RubixCommand command = *table;

    command.mode_type = mode_type;
    g_array_append_val (list, command);
  }
}

static int
compare_sections (gconstpointer a, gconstpointer b)
{
  return (int) ((const RubixCommand *) a)->section - (int) ((const RubixCommand *) b)->section;
}

static gpointer
join_tables (gpointer data)
{
  GArray *list = g_array_new (TRUE, FALSE, sizeof (RubixCommand));
  GType type;

  add_table (list, rubix_game_commands, G_TYPE_NONE);
  add_table (list, rubix_text_commands, G_TYPE_NONE);
  add_table (list, rubix_find_commands, G_TYPE_NONE);
  add_table (list, rubix_course_commands, G_TYPE_NONE);
  add_table (list, rubix_library_commands, G_TYPE_NONE);
  add_table (list, rubix_review_commands, G_TYPE_NONE);
  add_table (list, rubix_timer_commands, G_TYPE_NONE);
  add_table (list, rubix_solve_list_commands, G_TYPE_NONE);
  add_table (list, rubix_show_commands, G_TYPE_NONE);
  add_table (list, rubix_session_commands, G_TYPE_NONE);
  add_table (list, rubix_playback_commands, G_TYPE_NONE);
  add_table (list, rubix_general_commands, G_TYPE_NONE);
  add_table (list, rubix_entry_commands, G_TYPE_NONE);
  for (guint i = 0; (type = rubix_mode_get_registered (i)) != G_TYPE_NONE; i++)
    add_table (list, ((const RubixModeClass *) g_type_class_ref (type))->commands, type);
  g_array_sort (list, compare_sections);
  return g_array_free (list, FALSE);
}

const RubixCommand *
rubix_command_list (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, join_tables, NULL);
}

const RubixCommand *
rubix_command_find (const char *line, const char **argument)
{
  return rubix_command_look_up (rubix_command_list (), line, argument);
}

RubixWordKind
rubix_command_classify (const char *line)
{
  const char *argument;
  const RubixCommand *command = rubix_command_find (line, &argument);

  if (command == NULL)
    return RUBIX_WORD_UNKNOWN;
  return g_strcmp0 (command->usage, "FILE") == 0 || g_strcmp0 (command->usage, "TEXT") == 0 ||
                 g_strcmp0 (command->usage, "[TEXT]") == 0 ||
                 g_strcmp0 (command->usage, "[SESSION]") == 0
             ? RUBIX_WORD_TEXT_COMMAND
             : RUBIX_WORD_COMMAND;
}

gboolean
rubix_command_is_available (const RubixCommand *self, RubixGame *game)
{
  return rubix_game_get_puzzle (game) != NULL &&
         (self->is_available == NULL ||
          self->is_available (
              &(RubixCall){ game, rubix_game_find_mode (game, self->mode_type), self }));
}

gboolean
rubix_command_run (const RubixCommand *self, RubixGame *game, const char *argument, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (argument != NULL ? argument : ""));
  const RubixCall call = { game, rubix_game_find_mode (game, self->mode_type), self,
                           *trimmed != '\0' ? trimmed : NULL };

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
  if (rubix_enter_text (game, line, &cause))
    return TRUE;
  /* A plain word was more likely meant as a command. */
  word = rubix_text_excerpt (line, (gssize) length);
  if (length > 2 && strspn (line, "abcdefghijklmnopqrstuvwxyz-") == length &&
      cause->code == RUBIX_ERROR_NOTATION)
    g_prefix_error (&cause, _ ("“%s” is not a command (see help), and not moves either: "), word);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}
