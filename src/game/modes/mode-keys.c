#include "game/modes/mode-keys.h"

#include "game/input/commands.h"

/* clang-format off */
static const RubixBinding entry[] = {
  { "enter", "done" }, { "d", "done" }, { "space", "accept" }, { "delete", "erase" },
  { "backspace", "undo" }, { "ctrl+z", "undo" },
  { "left", "cursor left" }, { "right", "cursor right" },
  { "up", "cursor up" }, { "down", "cursor down" },
  { "ctrl+n", "enter-colors blank" }, { "ctrl+t", "enter-colors current" },
  { "ctrl+u", "own-scheme" }, { "escape", "dismiss" }, { "ctrl+q", "quit" },
  { NULL },
};

static const RubixBinding guide[] = {
  { "space", "next" }, { "enter", "next" }, { "backspace", "undo" }, { "ctrl+z", "undo" },
  { "ctrl+e", "differs" }, { "ctrl+f", "reread" }, { "escape", "dismiss" }, { "ctrl+q", "quit" },
  { NULL },
};

static const RubixBinding question[] = { { "y", "next" }, { "n", "differs" }, { NULL } };
/* clang-format on */

/* Keeps the keys for the sections in a set of them, and those for the help. */
static RubixKeyMap *
borrow (const RubixKeyMap *play, guint sections, gboolean letters)
{
  g_auto (GStrv) lines = rubix_key_map_list_commands (play);
  RubixKeyMap *self = rubix_key_map_new_empty ();

  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) keys = rubix_key_map_list_keys (play, *line);
    const gboolean wanted = (sections >> rubix_command_get_section (*line) & 1) != 0 ||
                            g_str_equal (*line, "help") || g_str_equal (*line, "preferences");

    for (char **key = keys; wanted && *key != NULL; key++)
      if (letters || !g_ascii_isalpha (**key) || strlen (*key) > 1)
        rubix_key_map_bind (self, *key, *line);
  }
  return self;
}

RubixKeyMap *
rubix_key_map_new_for_entry (const RubixKeyMap *play, const RubixPuzzle *puzzle,
                             const RubixPalette *palette)
{
  RubixKeyMap *self = borrow (play, 1U << RUBIX_SECTION_VIEW, FALSE);
  char letters[RUBIX_MAX_FACES];

  rubix_palette_choose_letters (palette, puzzle, letters);
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++) {
    g_autofree char *line = g_strdup_printf ("paint %c", letters[color]);

    rubix_key_map_bind (self, (char[]){ letters[color], '\0' }, line);
  }
  rubix_key_map_bind_all (self, entry);
  return self;
}

RubixKeyMap *
rubix_key_map_new_for_guide (const RubixKeyMap *play, gboolean asking)
{
  RubixKeyMap *self = borrow (
      play, 1U << RUBIX_SECTION_TURNS | 1U << RUBIX_SECTION_PLAYBACK | 1U << RUBIX_SECTION_VIEW,
      TRUE);

  if (asking)
    rubix_key_map_bind_all (self, question);
  rubix_key_map_bind_all (self, guide);
  return self;
}
