#include "app/dialogs/shortcuts-dialog.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/key-names.h"

const RubixSection rubix_shortcut_sections[RUBIX_N_SECTIONS] = {
  RUBIX_SECTION_GAME,  RUBIX_SECTION_SOLVING, RUBIX_SECTION_PLAYBACK,
  RUBIX_SECTION_TURNS, RUBIX_SECTION_VIEW,    RUBIX_SECTION_GENERAL,
};

static void
add (GArray *shortcuts, RubixSection section, const char *title, const char *accelerator)
{
  const RubixShortcut shortcut = { rubix_section_get_title (section), g_intern_string (title),
                                   g_intern_string (accelerator) };

  g_array_append_val (shortcuts, shortcut);
}

static char *
join_accelerators (const RubixKeyMap *map, const char *line)
{
  g_auto (GStrv) keys = rubix_key_map_list_keys (map, line);

  for (char **key = keys; *key != NULL; key++) {
    g_autofree char *name = *key;

    *key = rubix_key_name_to_accelerator (name);
  }
  return g_strjoinv (" ", keys);
}

/* The ten digits, as they usually are, make one line and not ten. */
static gboolean
is_usual_digit (const char *line, const char *accelerators)
{
  return g_str_has_prefix (line, "layer ") && g_str_equal (line + strlen ("layer "), accelerators);
}

static void
add_section (GArray *shortcuts, const RubixKeyMap *map, RubixSection section)
{
  g_auto (GStrv) lines = rubix_key_map_list_commands (map);
  gboolean has_digits = FALSE;

  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *accelerators = join_accelerators (map, *line);
    g_autofree char *title = rubix_command_describe_line (rubix_command_list (), *line);

    if (*accelerators == '\0' ||
        rubix_command_find_section (rubix_command_list (), *line) != section)
      continue;
    if (is_usual_digit (*line, accelerators))
      has_digits = TRUE;
    else
      add (shortcuts, section, title, accelerators);
  }
  if (has_digits)
    add (shortcuts, section, _ ("Choose an inner layer for the next turn"), "0...9");
}

void
rubix_shortcuts_dialog_present (GtkWindow *parent, RubixGame *game,
                                const RubixWindowShortcut *window_shortcuts)
{
  g_autoptr (GArray) shortcuts = g_array_new (FALSE, FALSE, sizeof (RubixShortcut));

  for (guint i = 0; i < RUBIX_N_SECTIONS; i++)
    add_section (shortcuts, rubix_game_get_mode_keys (game), rubix_shortcut_sections[i]);
  for (const RubixWindowShortcut *shortcut = window_shortcuts; shortcut->action != NULL; shortcut++)
    if (shortcut->title != NULL)
      add (shortcuts, RUBIX_SECTION_GENERAL, _ (shortcut->title), shortcut->accelerator);
  rubix_compat_present_shortcuts (parent, (const RubixShortcut *) (gpointer) shortcuts->data,
                                  shortcuts->len);
}
