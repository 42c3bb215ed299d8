#include "play/preferences.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/text.h"
#include "play/files.h"

#define GROUP "preferences"
#define FACES_GROUP "faces"

static const RubixChoice switches[] = { { "off", N_ ("Off") }, { "on", N_ ("On") }, { NULL } };

static const RubixChoice color_presets[] = {
  { "standard", N_ ("Standard") },
  { "japanese", N_ ("Japanese") },
  { "color-blind", N_ ("Color-blind friendly") },
  { NULL },
};

static const RubixChoice turn_times[] = {
  { "0", N_ ("Instant") },
  { "80", N_ ("Fast") },
  { "180", N_ ("Normal") },
  { "400", N_ ("Slow") },
  { NULL },
};

static const RubixChoice key_presets[] = { { "standard", N_ ("Standard") },
                                           { "cstimer", N_ ("csTimer style") },
                                           { NULL } };

static const RubixOption options[RUBIX_N_OPTIONS] = {
  [RUBIX_OPTION_COLORS] = { "colors", N_ ("Color scheme"), "standard", color_presets },
  [RUBIX_OPTION_LETTERS] = { "letters", N_ ("Letters on stickers"), "off", switches },
  [RUBIX_OPTION_NET] = { "net", N_ ("Flat net"), "off", switches },
  [RUBIX_OPTION_TURN_TIME] = { "turn-time", N_ ("Turn time"), "180", turn_times },
  [RUBIX_OPTION_KEYS] = { "keys", N_ ("Key layout"), "standard", key_presets },
  [RUBIX_OPTION_KEY_HINTS] = { "key-hints", N_ ("Keys on the puzzle"), "on", switches },
};

struct _RubixPreferences {
  GObject parent_instance;
  GKeyFile *values; /* only valid ones */
};

G_DEFINE_FINAL_TYPE (RubixPreferences, rubix_preferences, G_TYPE_OBJECT)

const RubixOption *
rubix_option_get (RubixOptionId id)
{
  return &options[id];
}

static void
rubix_preferences_finalize (GObject *object)
{
  g_key_file_unref (RUBIX_PREFERENCES (object)->values);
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
  self->values = g_key_file_new ();
}

RubixPreferences *
rubix_preferences_new (void)
{
  return g_object_new (RUBIX_TYPE_PREFERENCES, NULL);
}

static const RubixOption *
find_option (const char *name)
{
  for (guint id = 0; id < RUBIX_N_OPTIONS; id++)
    if (g_str_equal (options[id].name, name))
      return &options[id];
  return NULL;
}

static gboolean
check_value (const RubixOption *option, const char *value, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (value, -1);
  g_autoptr (GString) choices = g_string_new (NULL);

  if (option == &options[RUBIX_OPTION_TURN_TIME])
    return g_ascii_string_to_unsigned (value, 10, 0, RUBIX_MAX_TURN_TIME, NULL, NULL) ||
           rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("“%s” is not a turn time: give 0 to %d milliseconds"), quoted,
                         RUBIX_MAX_TURN_TIME);
  for (const RubixChoice *choice = option->choices; choice->value != NULL; choice++) {
    if (g_str_equal (choice->value, value))
      return TRUE;
    g_string_append_printf (choices, "%s%s", choices->len > 0 ? ", " : "", choice->value);
  }
  return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("“%s” is not a choice for %s; there are: %s"),
                       quoted, option->name, choices->str);
}

/* Names that this release does not know are left alone, for the release that does. */
static gboolean
check_entry (const char *group, const char *name, const char *value, GError **error)
{
  RubixRgb color;

  if (g_str_has_prefix (group, FACES_GROUP))
    return rubix_rgb_parse (value, &color, error);
  return !g_str_equal (group, GROUP) || find_option (name) == NULL ||
         check_value (find_option (name), value, error);
}

static char *
get_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "rubix", "preferences.ini", NULL);
}

static GKeyFile *
read_file (GError **error)
{
  g_autofree char *path = get_path ();
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&file);
  text = rubix_text_load (path, error);
  if (text == NULL)
    return NULL;
  if (strchr (text, '\n') == NULL)
    g_strdelimit (text, "\r", '\n');
  if (g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_KEEP_COMMENTS, error))
    return g_steal_pointer (&file);
  rubix_files_blame (path, error);
  return NULL;
}

static void
load_group (RubixPreferences *self, GKeyFile *file, const char *group, GError **first_error)
{
  g_auto (GStrv) names = g_key_file_get_keys (file, group, NULL, NULL);

  for (char **name = names; *name != NULL; name++) {
    g_autofree char *value = g_key_file_get_value (file, group, *name, NULL);

    if (check_entry (group, *name, g_strstrip (value), *first_error == NULL ? first_error : NULL))
      g_key_file_set_value (self->values, group, *name, value);
  }
}

gboolean
rubix_preferences_load (RubixPreferences *self, GError **error)
{
  g_autoptr (GKeyFile) file = read_file (error);
  g_autofree char *path = get_path ();
  g_auto (GStrv) groups = NULL;
  GError *first_error = NULL;

  if (file == NULL)
    return FALSE;
  groups = g_key_file_get_groups (file, NULL);
  for (char **group = groups; *group != NULL; group++)
    load_group (self, file, *group, &first_error);
  g_signal_emit_by_name (self, "changed", "");
  if (first_error == NULL)
    return TRUE;
  g_propagate_error (error, first_error);
  return rubix_files_blame (path, error);
}

/* One change to the preferences: the groups to empty, a value to set, or both. */
typedef struct {
  const char *emptied; /* how their names start */
  const char *group, *name, *value;
} Edit;

static void
apply_edit (GKeyFile *file, const Edit *edit)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (char **group = groups; edit->emptied != NULL && *group != NULL; group++)
    if (g_str_has_prefix (*group, edit->emptied))
      g_key_file_remove_group (file, *group, NULL);
  if (edit->name != NULL)
    g_key_file_set_value (file, edit->group, edit->name, edit->value);
}

/* The file is read afresh, so that what another running copy chose is kept. */
static gboolean
commit (RubixPreferences *self, const Edit *edit, const char *changed, GError **error)
{
  g_autoptr (GKeyFile) file = read_file (error);
  g_autofree char *path = get_path ();
  g_autofree char *text = NULL;

  apply_edit (self->values, edit);
  g_signal_emit_by_name (self, "changed", changed);
  if (file == NULL)
    return FALSE;
  apply_edit (file, edit);
  text = g_key_file_to_data (file, NULL, NULL);
  return rubix_files_make_folder_for (path, error) &&
         rubix_files_write (path, text, strlen (text), error);
}

const char *
rubix_preferences_get (RubixPreferences *self, RubixOptionId id)
{
  g_autofree char *value = g_key_file_get_value (self->values, GROUP, options[id].name, NULL);

  return value != NULL ? g_intern_string (value) : options[id].usual;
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

/* Faces of different solids share names but not colors. The plain group is for six faces. */
static char *
get_faces_group (const RubixPuzzle *puzzle)
{
  const guint n_faces = rubix_puzzle_count_faces (puzzle);

  return n_faces == 6 ? g_strdup (FACES_GROUP) : g_strdup_printf (FACES_GROUP " %u", n_faces);
}

RubixPalette
rubix_preferences_get_palette (RubixPreferences *self, const RubixPuzzle *puzzle)
{
  RubixPalette palette =
      rubix_palette_from_preset (puzzle, rubix_preferences_get (self, RUBIX_OPTION_COLORS));
  g_autofree char *group = get_faces_group (puzzle);

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    g_autofree char *value = g_key_file_get_value (
        self->values, group, rubix_puzzle_get_face (puzzle, face)->name, NULL);

    if (value != NULL)
      rubix_rgb_parse (value, &palette.colors[face], NULL);
  }
  return palette;
}

gboolean
rubix_preferences_set (RubixPreferences *self, const char *name, const char *value, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (name, -1);
  Edit edit = { .group = GROUP, .name = name, .value = value };

  if (find_option (name) == NULL)
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("There is no preference called “%s”"),
                         quoted);
  if (find_option (name) == &options[RUBIX_OPTION_COLORS])
    edit.emptied = FACES_GROUP;
  return check_entry (edit.group, edit.name, value, error) && commit (self, &edit, name, error);
}

gboolean
rubix_preferences_set_color (RubixPreferences *self, const RubixPuzzle *puzzle, const char *face,
                             const char *value, GError **error)
{
  g_autofree char *group = get_faces_group (puzzle);
  g_autofree char *name = g_strconcat (RUBIX_FACE_COLOR_PREFIX, face, NULL);

  return check_entry (group, face, value, error) &&
         commit (self, &(Edit){ .group = group, .name = face, .value = value }, name, error);
}

static char *
get_keys_group (RubixPreferences *self)
{
  return g_strconcat ("keys ", rubix_preferences_get (self, RUBIX_OPTION_KEYS), NULL);
}

RubixKeyMap *
rubix_preferences_make_key_map (RubixPreferences *self, const RubixPuzzle *puzzle)
{
  RubixKeyMap *map = rubix_key_map_new (puzzle, rubix_preferences_get (self, RUBIX_OPTION_KEYS));
  g_autofree char *group = get_keys_group (self);
  g_auto (GStrv) names = g_key_file_get_keys (self->values, group, NULL, NULL);

  for (char **name = names; name != NULL && *name != NULL; name++) {
    g_autofree char *written = g_uri_unescape_string (*name, NULL);
    g_autofree char *key = written != NULL ? rubix_key_parse (written, NULL) : NULL;
    g_autofree char *value = g_key_file_get_value (self->values, group, *name, NULL);
    g_autofree char *command = rubix_text_sanitize (value);

    if (key != NULL)
      rubix_key_map_bind (map, key, command);
  }
  return map;
}

gboolean
rubix_preferences_bind (RubixPreferences *self, const char *key, const char *command,
                        GError **error)
{
  g_autofree char *parsed = rubix_key_parse (key, error);
  g_autofree char *group = get_keys_group (self);
  g_autofree char *line = rubix_text_sanitize (command);
  g_autofree char *name = NULL;

  if (parsed == NULL)
    return FALSE;
  /* The file's syntax gives meanings to some characters, such as = and [. */
  name = g_uri_escape_string (parsed, "+,;/?'", FALSE);
  return commit (self, &(Edit){ .group = group, .name = name, .value = line }, "bindings", error);
}

gboolean
rubix_preferences_reset_keys (RubixPreferences *self, GError **error)
{
  g_autofree char *group = get_keys_group (self);

  return commit (self, &(Edit){ .emptied = group }, "bindings", error);
}
