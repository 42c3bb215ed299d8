#include "play/reference.h"

#include <glib/gi18n.h>

#include "play/commands.h"

static void
clear_row (gpointer data)
{
  RubixReferenceRow *row = data;

  g_free (row->input);
  g_free (row->meaning);
}

void
rubix_reference_add (GArray *rows, const char *input, const char *meaning)
{
  const RubixReferenceRow row = { g_strdup (input), g_strdup (meaning) };

  g_array_append_val (rows, row);
}

char *
rubix_reference_name_keys (RubixGame *game, const char *line, RubixReferenceStyle style, guint most)
{
  g_auto (GStrv) keys = rubix_key_map_list_keys (rubix_game_get_key_map (game), line);
  GString *names = g_string_new (NULL);

  for (char **key = keys; *key != NULL && most > 0; key++) {
    g_autofree char *label = rubix_key_get_label (*key);

    /* In a terminal, Ctrl+Z suspends. */
    if (style == RUBIX_REFERENCE_TERMINAL && g_ascii_strcasecmp (*key, "ctrl+z") == 0)
      continue;
    g_string_append_printf (names, "%s%s", names->len > 0 ? "  " : "", label);
    most--;
  }
  return g_string_free (names, FALSE);
}

static gboolean
turns_as_usual (const RubixKeyMap *map, char letter, const char *move, const char *prime)
{
  g_autofree char *line = g_strdup_printf ("turn %s%s", move, prime);

  return g_strcmp0 (rubix_key_map_lookup (map, (char[]){ letter, '\0' }), line) == 0;
}

/* The usual keys need no row each, since a letter is its move. Fails if some are not usual. */
static gboolean
add_usual_letters (RubixGame *game, GArray *rows)
{
  const RubixKeyMap *map = rubix_game_get_key_map (game);
  g_autoptr (GString) layered = g_string_new (NULL);
  g_autoptr (GString) others = g_string_new (NULL);

  for (const RubixShapeKey *key = rubix_puzzle_get_shape (rubix_game_get_puzzle (game))->keys;
       key->letter != '\0'; key++) {
    if (!turns_as_usual (map, key->letter, key->move, "") ||
        !turns_as_usual (map, g_ascii_toupper (key->letter), key->move, "'"))
      return FALSE;
    g_string_append_printf (key->layered ? layered : others, "%c ", key->letter);
  }
  rubix_reference_add (rows, layered->str, _ ("Turn a face clockwise"));
  rubix_reference_add (rows, others->str, _ ("A slice, or the whole"));
  rubix_reference_add (rows, _ ("Shift+letter"), _ ("Counterclockwise"));
  rubix_reference_add (rows, _ ("Digits, letter"), _ ("Inner layer: 2 r is 2R"));
  return TRUE;
}

static void
add_section (RubixGame *game, GArray *rows, RubixSection section, RubixReferenceStyle style)
{
  g_auto (GStrv) lines = rubix_key_map_list_commands (rubix_game_get_key_map (game));

  if (style == RUBIX_REFERENCE_TERMINAL)
    rubix_reference_add (rows, rubix_section_get_title (section), NULL);
  if (section == RUBIX_SECTION_TURNS && add_usual_letters (game, rows))
    return;
  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *keys = rubix_reference_name_keys (game, *line, style, 2);
    g_autofree char *meaning = rubix_command_describe (*line);

    if (*keys != '\0' && rubix_command_get_section (*line) == section)
      rubix_reference_add (rows, keys, meaning);
  }
}

GArray *
rubix_reference_list (RubixGame *game, RubixReferenceStyle style)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (RubixReferenceRow));

  g_array_set_clear_func (rows, clear_row);
  if (style == RUBIX_REFERENCE_TERMINAL)
    rubix_reference_add (rows, _ ("Mouse"), NULL);
  rubix_reference_add (rows, _ ("Drag a sticker"), _ ("Turn its layer"));
  rubix_reference_add (rows, _ ("Drag elsewhere"), _ ("Orbit"));
  rubix_reference_add (rows, _ ("Scroll"), _ ("Zoom"));
  for (guint section = 0;
       section <= (style == RUBIX_REFERENCE_SIDEBAR ? RUBIX_SECTION_GAME : RUBIX_SECTION_GENERAL);
       section++)
    add_section (game, rows, (RubixSection) section, style);
  return rows;
}
