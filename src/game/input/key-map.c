#include "game/input/key-map.h"

#include "game/input/prefix.h"

/* clang-format off */
static const RubixBinding digits[] = {
  { "1", "layer 1" }, { "2", "layer 2" }, { "3", "layer 3" }, { "4", "layer 4" },
  { "5", "layer 5" }, { "6", "layer 6" }, { "7", "layer 7" }, { "8", "layer 8" },
  { "9", "layer 9" }, { "0", "layer 0" },
  { NULL },
};

/* A few puzzles need the w for a layer, which leaves the slash. */
static const RubixBinding widening[] = { { "w", "wide" }, { "/", "wide" }, { NULL } };

static const RubixBinding standard[] = {
  { "space", "scramble" }, { "enter", "solve" }, { "p", "play" },
  { ",", "step-back" }, { ".", "step-forward" }, { "v", "reset-view" }, { "n", "toggle-net" },
  { "c", "enter-colors" }, { "g", "guide" }, { "h", "hint" },
  { "q", "quit" }, { "escape", "dismiss-or-quit" },
  { NULL },
};

/* The virtual cube of csTimer. A slip of the finger must not end a solve, so no letter, digit,
 * Space, Enter or Escape does anything but turn. */
static const RubixBinding cstimer[] = {
  { "i", "turn R" },  { "k", "turn R'" },  { "d", "turn L" },  { "e", "turn L'" },
  { "j", "turn U" },  { "f", "turn U'" },  { "s", "turn D" },  { "l", "turn D'" },
  { "h", "turn F" },  { "g", "turn F'" },  { "w", "turn B" },  { "o", "turn B'" },
  { "u", "turn Rw" }, { "m", "turn Rw'" }, { "v", "turn Lw" }, { "r", "turn Lw'" },
  { ",", "turn Uw" }, { "c", "turn Uw'" }, { "z", "turn Dw" }, { "/", "turn Dw'" },
  { "5", "turn M" },  { "6", "turn M" },   { "x", "turn M'" }, { ".", "turn M'" },
  { "2", "turn E" },  { "9", "turn E'" },  { "0", "turn S" },  { "1", "turn S'" },
  { "t", "turn x" },  { "y", "turn x" },   { "b", "turn x'" }, { "n", "turn x'" },
  { ";", "turn y" },  { "a", "turn y'" },  { "p", "turn z" },  { "q", "turn z'" },
  { "escape", "dismiss" },
  { NULL },
};

/* In its place, on a puzzle that it has no keys for. */
static const RubixBinding cautious[] = { { "escape", "dismiss" }, { NULL } };

static const RubixBinding in_any_mode[] = {
  { "backspace", "undo" }, { "ctrl+z", "undo" }, { "escape", "dismiss" }, { "ctrl+q", "quit" },
  { NULL },
};

static const RubixBinding common[] = {
  { "f2", "scramble" }, { "f3", "solve" }, { "f4", "rewind" }, { "ctrl+r", "reset" },
  { "backspace", "undo" }, { "ctrl+z", "undo" }, { "ctrl+y", "redo" }, { "ctrl+Z", "redo" },
  { "ctrl+k", "competition-scramble" }, { "ctrl+f", "reread" },
  { "ctrl+e", "enter-colors" }, { "ctrl+g", "guide" }, { "ctrl+t", "hint" }, { "ctrl+b", "learn" },
  { "f5", "play" }, { "pageup", "step-back" }, { "pagedown", "step-forward" },
  { "home", "to-start" }, { "end", "to-end" },
  { "left", "orbit left" }, { "right", "orbit right" },
  { "up", "orbit up" }, { "down", "orbit down" },
  { "+", "zoom in" }, { "=", "zoom in" }, { "-", "zoom out" },
  { "f6", "reset-view" }, { "f7", "toggle-net" }, { "f8", "preferences" },
  { "?", "help" }, { "f1", "help" }, { "ctrl+q", "quit" },
  { NULL },
};
/* clang-format on */

struct RubixKeyMap {
  GStringChunk *strings;
  GArray *bindings; /* one that has lost its key stays, with an empty one */
};

#define BINDING(self, index) g_array_index ((self)->bindings, RubixBinding, (index))

void
rubix_key_map_bind (RubixKeyMap *self, const char *key, const char *command)
{
  const RubixBinding binding = {
    g_string_chunk_insert_const (self->strings, key),
    g_string_chunk_insert_const (self->strings, command),
  };

  for (guint i = 0; i < self->bindings->len; i++)
    if (g_str_equal (BINDING (self, i).key, key))
      BINDING (self, i).key = "";
  g_array_append_val (self->bindings, binding);
}

void
rubix_key_map_bind_all (RubixKeyMap *self, const RubixBinding *bindings)
{
  for (; bindings->key != NULL; bindings++)
    rubix_key_map_bind (self, bindings->key, bindings->command);
}

static void
bind_letters (RubixKeyMap *self, const RubixPuzzle *puzzle)
{
  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const RubixShapeKey *key = rubix_puzzle_get_key (puzzle, i);
    g_autofree char *clockwise = g_strdup_printf ("turn %s", key->move);
    g_autofree char *counterclockwise = g_strdup_printf ("turn %s'", key->move);

    if (key->letter == '\0')
      continue;
    rubix_key_map_bind (self, (char[]){ key->letter, '\0' }, clockwise);
    rubix_key_map_bind (self, (char[]){ g_ascii_toupper (key->letter), '\0' }, counterclockwise);

    /* The Square-1's slice is also made by typing it. */
    if (g_ascii_ispunct (key->move[0]) && key->move[1] == '\0')
      rubix_key_map_bind (self, key->move, clockwise);
  }
}

/* Whether csTimer's layout has a key for each of the puzzle's moves. */
static gboolean
suits_cstimer (const RubixPuzzle *puzzle)
{
  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    g_autofree char *line = g_strdup_printf ("turn %s", rubix_puzzle_get_key (puzzle, i)->move);
    const RubixBinding *binding = cstimer;

    while (binding->key != NULL && !g_str_equal (binding->command, line))
      binding++;
    if (binding->key == NULL)
      return FALSE;
  }
  return TRUE;
}

static RubixKeyMap *
allocate (void)
{
  RubixKeyMap *self = g_new (RubixKeyMap, 1);

  self->strings = g_string_chunk_new (256);
  self->bindings = g_array_new (FALSE, FALSE, sizeof (RubixBinding));
  return self;
}

RubixKeyMap *
rubix_key_map_new (const RubixPuzzle *puzzle, RubixPreferences *preferences)
{
  const char *preset = rubix_preferences_get (preferences, RUBIX_OPTION_KEYS);
  g_autoptr (GArray) own = rubix_preferences_list_bindings (preferences);
  RubixKeyMap *self = allocate ();

  if (g_str_equal (preset, "cstimer") && suits_cstimer (puzzle)) {
    rubix_key_map_bind_all (self, cstimer);
  } else {
    rubix_key_map_bind_all (self, digits);
    if (!rubix_prefix_gives_amount (puzzle))
      rubix_key_map_bind_all (self, widening);
    rubix_key_map_bind_all (self, g_str_equal (preset, "cstimer") ? cautious : standard);
    bind_letters (self, puzzle);
  }
  rubix_key_map_bind_all (self, common);
  rubix_key_map_bind_all (self, &g_array_index (own, RubixBinding, 0));
  return self;
}

RubixKeyMap *
rubix_key_map_new_subset (const RubixKeyMap *whole, const RubixCommand *table, guint sections)
{
  RubixKeyMap *self = allocate ();

  for (guint i = 0; i < whole->bindings->len; i++) {
    const RubixBinding *binding = &BINDING (whole, i);

    if (*binding->key != '\0' && *binding->command != '\0' &&
        ((sections >> rubix_command_find_section (table, binding->command) & 1) != 0 ||
         g_str_equal (binding->command, "help") || g_str_equal (binding->command, "preferences")))
      rubix_key_map_bind (self, binding->key, binding->command);
  }
  rubix_key_map_bind_all (self, in_any_mode);
  return self;
}

void
rubix_key_map_remove_letters (RubixKeyMap *self)
{
  for (guint i = self->bindings->len; i-- > 0;)
    if (g_ascii_isalpha (BINDING (self, i).key[0]) && BINDING (self, i).key[1] == '\0')
      g_array_remove_index (self->bindings, i);
}

void
rubix_key_map_remove_characters (RubixKeyMap *self)
{
  for (guint i = self->bindings->len; i-- > 0;)
    if (g_utf8_strlen (BINDING (self, i).key, -1) == 1 &&
        !g_str_equal (BINDING (self, i).command, "help"))
      g_array_remove_index (self->bindings, i);
}

void
rubix_key_map_free (RubixKeyMap *self)
{
  g_string_chunk_free (self->strings);
  g_array_unref (self->bindings);
  g_free (self);
}

static const char *
lookup_exactly (const RubixKeyMap *self, const char *key)
{
  for (guint i = 0; i < self->bindings->len; i++)
    if (g_str_equal (BINDING (self, i).key, key))
      return BINDING (self, i).command;
  return NULL;
}

/* A capital that has no meaning of its own acts as its letter, so Caps Lock does no harm. */
const char *
rubix_key_map_lookup (const RubixKeyMap *self, const char *key)
{
  g_autofree char *lower = g_ascii_strdown (key, -1);
  const char *command = lookup_exactly (self, key);

  if (command == NULL)
    command = lookup_exactly (self, lower);
  return command != NULL && *command != '\0' ? command : NULL;
}

GStrv
rubix_key_map_list_commands (const RubixKeyMap *self)
{
  g_autoptr (GStrvBuilder) commands = g_strv_builder_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->bindings->len; i++)
    if (*BINDING (self, i).command != '\0' &&
        g_hash_table_add (seen, (gpointer) BINDING (self, i).command))
      g_strv_builder_add (commands, BINDING (self, i).command);
  return g_strv_builder_end (commands);
}

GStrv
rubix_key_map_list_keys (const RubixKeyMap *self, const char *command)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();

  for (guint i = 0; i < self->bindings->len; i++)
    if (*BINDING (self, i).key != '\0' && g_str_equal (BINDING (self, i).command, command))
      g_strv_builder_add (keys, BINDING (self, i).key);
  return g_strv_builder_end (keys);
}
