#include "store/preferences.h"

#include "base/files.h"
#include "base/text.h"
#include "store/preferences-file.h"

struct _RubixPreferences {
  GObject parent_instance;
  RubixClassifyFunc *classify;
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
}

RubixPreferences *
rubix_preferences_new (RubixClassifyFunc *classify)
{
  RubixPreferences *self = g_object_new (RUBIX_TYPE_PREFERENCES, NULL);

  self->classify = classify;
  self->file = rubix_preferences_file_new ("", classify);
  return self;
}

static char *
get_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "rubix", "preferences.ini", NULL);
}

static RubixPreferencesFile *
read_file (const RubixPreferences *self, const char *path, GError **error)
{
  g_autofree char *text =
      g_file_test (path, G_FILE_TEST_EXISTS) ? rubix_text_load (path, error) : g_strdup ("");

  return text != NULL ? rubix_preferences_file_new (text, self->classify) : NULL;
}

gboolean
rubix_preferences_load (RubixPreferences *self, GError **error)
{
  g_autofree char *path = get_path ();
  RubixPreferencesFile *file = read_file (self, path, error);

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
} Change;

static void
apply_change (RubixPreferencesFile *file, const Change *change)
{
  if (change->forgotten != NULL)
    rubix_preferences_file_forget (file, *change->forgotten);
  if (change->setting.name != NULL)
    rubix_preferences_file_set (file, &change->setting);
}

/* The file is read afresh, so that what another running copy chose is kept. */
static gboolean
commit (RubixPreferences *self, const Change *change, const char *changed, GError **error)
{
  g_autofree char *path = get_path ();
  g_autoptr (RubixPreferencesFile) file = read_file (self, path, error);
  g_autofree char *text = NULL;

  apply_change (self->file, change);
  g_signal_emit_by_name (self, "changed", changed);
  if (file == NULL)
    return FALSE;
  apply_change (file, change);
  text = rubix_preferences_file_to_text (file);
  return rubix_files_make_folder_for (path, error) &&
         rubix_files_write (path, text, strlen (text), error);
}

const char *
rubix_preferences_get (RubixPreferences *self, RubixOptionId id)
{
  const RubixOption *option = rubix_option_get (id);
  const char *value = rubix_preferences_file_get (self->file, all_options, option->name);

  return value != NULL ? value : option->default_value;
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

guint
rubix_preferences_get_search_time (RubixPreferences *self)
{
  return 1000 * (guint) g_ascii_strtoull (rubix_preferences_get (self, RUBIX_OPTION_SEARCH_TIME),
                                          NULL, 10);
}

gboolean
rubix_preferences_get_color (RubixPreferences *self, const RubixPuzzle *puzzle, guint face,
                             RubixRgb *color)
{
  const char *value = rubix_preferences_file_get (self->file, get_colors_scope (puzzle),
                                                  rubix_puzzle_get_face (puzzle, face)->name);

  return value != NULL && rubix_rgb_parse (value, color, NULL);
}

gboolean
rubix_preferences_set (RubixPreferences *self, const char *name, const char *value, GError **error)
{
  const RubixOption *option = rubix_option_find (name, error);
  const char *choice = option != NULL ? rubix_option_read (option, value, error) : NULL;

  return choice != NULL &&
         commit (self,
                 &(Change){ option == rubix_option_get (RUBIX_OPTION_COLORS) ? &all_colors : NULL,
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
         commit (self, &(Change){ .setting = { get_colors_scope (puzzle), face, line } }, name,
                 error);
}

static RubixScope
get_keys_scope (RubixPreferences *self)
{
  return (RubixScope){ RUBIX_SETTING_BINDING,
                       .layout = rubix_preferences_get (self, RUBIX_OPTION_KEYS) };
}

GArray *
rubix_preferences_list_bindings (RubixPreferences *self)
{
  g_autoptr (GArray) settings = rubix_preferences_file_list (self->file, get_keys_scope (self));
  GArray *bindings = g_array_new (TRUE, FALSE, sizeof (RubixBinding));

  for (guint i = 0; i < settings->len; i++) {
    const RubixSetting *setting = &g_array_index (settings, RubixSetting, i);

    g_array_append_vals (bindings, &(RubixBinding){ setting->name, setting->value }, 1);
  }
  return bindings;
}

gboolean
rubix_preferences_bind (RubixPreferences *self, const char *key, const char *command,
                        GError **error)
{
  g_autofree char *name = rubix_key_parse (key, error);
  g_autofree char *line = g_strstrip (rubix_text_sanitize (command));

  return name != NULL &&
         commit (self, &(Change){ .setting = { get_keys_scope (self), name, line } }, "bindings",
                 error);
}

gboolean
rubix_preferences_reset_keys (RubixPreferences *self, GError **error)
{
  const RubixScope scope = get_keys_scope (self);

  return commit (self, &(Change){ &scope }, "bindings", error);
}
