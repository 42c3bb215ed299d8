#include "play/preferences.h"

#include "engine/text.h"
#include "play/files.h"
#include "play/preferences-file.h"

struct _RubixPreferences {
  GObject parent_instance;
  RubixPreferencesFile *file; /* as it was loaded, with this program's own changes */
};

G_DEFINE_FINAL_TYPE (RubixPreferences, rubix_preferences, G_TYPE_OBJECT)

static const RubixScope all_options = { RUBIX_SETTING_OPTION };
static const RubixScope all_colors = { RUBIX_SETTING_COLOR };

static void
rubix_preferences_finalize (GObject *object)
{
  rubix_preferences_file_free (RUBIX_PREFERENCES (object)->file);
  G_OBJECT_CLASS (rubix_preferences_parent_class)->finalize (object);
}

static void
rubix_preferences_class_init (RubixPreferencesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_preferences_finalize;
  g_signal_new ("changed", RUBIX_TYPE_PREFERENCES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rubix_preferences_init (RubixPreferences *self)
{
  self->file = rubix_preferences_file_new ("");
}

RubixPreferences *
rubix_preferences_new (void)
{
  return g_object_new (RUBIX_TYPE_PREFERENCES, NULL);
}

static char *
get_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "rubix", "preferences.ini", NULL);
}

static RubixPreferencesFile *
read_file (const char *path, GError **error)
{
  g_autofree char *text =
      g_file_test (path, G_FILE_TEST_EXISTS) ? rubix_text_load (path, error) : g_strdup ("");

  return text != NULL ? rubix_preferences_file_new (text) : NULL;
}

gboolean
rubix_preferences_load (RubixPreferences *self, GError **error)
{
  g_autofree char *path = get_path ();
  RubixPreferencesFile *file = read_file (path, error);

  if (file == NULL)
    return FALSE;
  rubix_preferences_file_free (self->file);
  self->file = file;
  g_signal_emit_by_name (self, "changed", "");
  return rubix_preferences_file_check (self->file, error) || rubix_files_blame (path, error);
}

/* One change to the preferences: settings to forget, one to make, or both. */
typedef struct {
  const RubixScope *forgotten;
  RubixSetting setting;
} Edit;

static void
apply_edit (RubixPreferencesFile *file, const Edit *edit)
{
  if (edit->forgotten != NULL)
    rubix_preferences_file_forget (file, *edit->forgotten);
  if (edit->setting.name != NULL)
    rubix_preferences_file_set (file, &edit->setting);
}

/* The file is read afresh, so that what another running copy chose is kept. */
static gboolean
commit (RubixPreferences *self, const Edit *edit, const char *changed, GError **error)
{
  g_autofree char *path = get_path ();
  g_autoptr (RubixPreferencesFile) file = read_file (path, error);
  g_autofree char *text = NULL;

  apply_edit (self->file, edit);
  g_signal_emit_by_name (self, "changed", changed);
  if (file == NULL)
    return FALSE;
  apply_edit (file, edit);
  text = rubix_preferences_file_to_text (file);
  return rubix_files_make_folder_for (path, error) &&
         rubix_files_write (path, text, strlen (text), error);
}

const char *
rubix_preferences_get (RubixPreferences *self, RubixOptionId id)
{
  const RubixOption *option = rubix_option_get (id);
  const char *value = rubix_preferences_file_get (self->file, all_options, option->name);

  return value != NULL ? value : option->usual;
}

gboolean
rubix_preferences_is_on (RubixPreferences *self, RubixOptionId id)
{
  return g_str_equal (rubix_preferences_get (self, id), "on");
}

guint
rubix_preferences_get_turn_time (RubixPreferences *self)
{
  return (guint) g_ascii_strtoull (rubix_preferences_get (self, RUBIX_OPTION_TURN_TIME), NULL, 10);
}

/* Faces of different solids share names but not colors. */
static RubixScope
get_colors_scope (const RubixPuzzle *puzzle)
{
  return (RubixScope){ RUBIX_SETTING_COLOR, rubix_puzzle_count_faces (puzzle) };
}

RubixPalette
rubix_preferences_get_palette (RubixPreferences *self, const RubixPuzzle *puzzle)
{
  RubixPalette palette =
      rubix_palette_from_preset (puzzle, rubix_preferences_get (self, RUBIX_OPTION_COLORS));

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const char *value = rubix_preferences_file_get (self->file, get_colors_scope (puzzle),
                                                    rubix_puzzle_get_face (puzzle, face)->name);

    if (value != NULL)
      rubix_rgb_parse (value, &palette.colors[face], NULL);
  }
  return palette;
}

gboolean
rubix_preferences_set (RubixPreferences *self, const char *name, const char *value, GError **error)
{
  const RubixOption *option = rubix_option_find (name, error);
  const char *choice = option != NULL ? rubix_option_read (option, value, error) : NULL;

  return choice != NULL &&
         commit (self,
                 &(Edit){ option == rubix_option_get (RUBIX_OPTION_COLORS) ? &all_colors : NULL,
                          { all_options, option->name, choice } },
                 option->name, error);
}

gboolean
rubix_preferences_set_color (RubixPreferences *self, const RubixPuzzle *puzzle, const char *face,
                             const char *value, GError **error)
{
  g_autofree char *name = g_strconcat (RUBIX_FACE_COLOR_PREFIX, face, NULL);
  g_autofree char *line = rubix_text_sanitize (value);
  RubixRgb color;

  return rubix_rgb_parse (line, &color, error) &&
         commit (self, &(Edit){ .setting = { get_colors_scope (puzzle), face, line } }, name,
                 error);
}

static RubixScope
get_keys_scope (RubixPreferences *self)
{
  return (RubixScope){ RUBIX_SETTING_BINDING,
                       .layout = rubix_preferences_get (self, RUBIX_OPTION_KEYS) };
}

RubixKeyMap *
rubix_preferences_make_key_map (RubixPreferences *self, const RubixPuzzle *puzzle)
{
  const RubixScope scope = get_keys_scope (self);
  g_autoptr (GArray) bindings = rubix_preferences_file_list (self->file, scope);
  RubixKeyMap *map = rubix_key_map_new (puzzle, scope.layout);

  for (guint i = 0; i < bindings->len; i++) {
    const RubixSetting *binding = &g_array_index (bindings, RubixSetting, i);

    rubix_key_map_bind (map, binding->name, binding->value);
  }
  return map;
}

gboolean
rubix_preferences_bind (RubixPreferences *self, const char *key, const char *command,
                        GError **error)
{
  g_autofree char *name = rubix_key_parse (key, error);
  g_autofree char *line = g_strstrip (rubix_text_sanitize (command));

  return name != NULL && commit (self, &(Edit){ .setting = { get_keys_scope (self), name, line } },
                                 "bindings", error);
}

gboolean
rubix_preferences_reset_keys (RubixPreferences *self, GError **error)
{
  const RubixScope scope = get_keys_scope (self);

  return commit (self, &(Edit){ &scope }, "bindings", error);
}
