/* No copy of Rubix ever writes what it remembers. It takes the lock, reads the file afresh, makes
 * its own changes to that, and writes it back. So nothing that another copy wrote is lost. */

#include "store/learning.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/files.h"
#include "base/lock.h"
#include "base/text.h"
#include "solve/lessons/library/library.h"

#define VERSION 1

#define HEAD "rubix"
#define STAGE_PREFIX "stage "
#define CASE_PREFIX "case "

#define COURSE "course"
#define PRACTICED "practiced"
#define FINISHED "finished"
#define UNAIDED "without-hints"
#define LEARNED "learned"
#define ALGORITHM "algorithm"

typedef enum {
  CHANGE_COUNT,
  CHANGE_SET,
  CHANGE_REMOVE,
} ChangeKind;

typedef struct {
  ChangeKind kind;
  char *group;
  const char *key;
  char *value; /* to set */
} Change;

struct _RubixLearning {
  GObject parent_instance;
  char *path;             /* NULL until it is loaded */
  GKeyFile *file;         /* as last read, with the changes since */
  GArray *unsaved;        /* those Changes */
  GHashTable *algorithms; /* of that file */
  GHashTable *checked;    /* those as lessons take them; NULL until it is asked for */
};

G_DEFINE_FINAL_TYPE (RubixLearning, rubix_learning, G_TYPE_OBJECT)

static void
change_clear (gpointer data)
{
  Change *change = data;

  g_free (change->group);
  g_free (change->value);
}

static void
rubix_learning_finalize (GObject *object)
{
  RubixLearning *self = RUBIX_LEARNING (object);

  g_free (self->path);
  g_key_file_unref (self->file);
  g_array_unref (self->unsaved);
  g_hash_table_unref (self->algorithms);
  g_clear_pointer (&self->checked, g_hash_table_unref);
  G_OBJECT_CLASS (rubix_learning_parent_class)->finalize (object);
}

static void
rubix_learning_class_init (RubixLearningClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_learning_finalize;
  g_signal_new ("changed", RUBIX_TYPE_LEARNING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static GHashTable *
list_algorithms (GKeyFile *file)
{
  GHashTable *algorithms = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (GStrv group = groups; *group != NULL; group++) {
    g_autofree char *text = g_key_file_get_string (file, *group, ALGORITHM, NULL);

    if (text != NULL && *g_strstrip (text) != '\0' && g_str_has_prefix (*group, CASE_PREFIX))
      g_hash_table_insert (algorithms, g_strdup (*group + strlen (CASE_PREFIX)),
                           g_steal_pointer (&text));
  }
  return algorithms;
}

static void
rubix_learning_init (RubixLearning *self)
{
  self->file = g_key_file_new ();
  self->unsaved = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (self->unsaved, change_clear);
  self->algorithms = list_algorithms (self->file);
}

RubixLearning *
rubix_learning_new (void)
{
  return g_object_new (RUBIX_TYPE_LEARNING, NULL);
}

/* GKeyFile's own booleans are refused if a person writes them with a capital. */
static gboolean
says (GKeyFile *file, const char *group, const char *key, const char *word)
{
  g_autofree char *value = g_key_file_get_value (file, group, key, NULL);

  return value != NULL && g_ascii_strcasecmp (g_strstrip (value), word) == 0;
}

static gboolean
is_sound (GKeyFile *file, const char *group, const char *key)
{
  static const char *const counts[] = { PRACTICED, FINISHED, UNAIDED, NULL };
  g_autoptr (GError) error = NULL;

  if (g_str_has_prefix (group, STAGE_PREFIX) && g_strv_contains (counts, key))
    return g_key_file_get_integer (file, group, key, &error) >= 0 && error == NULL;
  if (g_str_has_prefix (group, CASE_PREFIX) && g_str_equal (key, LEARNED))
    return says (file, group, key, "true") || says (file, group, key, "false");
  return TRUE;
}

static gboolean
refuse_value (const char *group, const char *key, GError **error)
{
  g_autofree char *label = rubix_text_excerpt (group, -1);

  return rubix_refuse (error, RUBIX_ERROR_INPUT,
                       _ ("“%s” under [%s] is missing or has the wrong kind of value"), key, label);
}

static gboolean
check_file (GKeyFile *file, GError **error)
{
  const int version = g_key_file_get_integer (file, HEAD, "version", NULL);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  if (version < 1)
    return refuse_value (HEAD, "version", error);
  if (version > VERSION)
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("This file is from a newer Rubix: it has format version %u, and this "
                            "one reads up to %d"),
                         (guint) version, VERSION);
  for (GStrv group = groups; *group != NULL; group++) {
    g_auto (GStrv) keys = g_key_file_get_keys (file, *group, NULL, NULL);

    for (GStrv key = keys; *key != NULL; key++)
      if (!is_sound (file, *group, *key))
        return refuse_value (*group, *key, error);
  }
  return TRUE;
}

static GKeyFile *
parse (const char *text, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) cause = NULL;

  if (text[strspn (text, " \t\n")] == '\0') {
    g_key_file_set_integer (file, HEAD, "version", VERSION);
  } else if (!g_key_file_load_from_data (file, text, (gsize) -1,
                                         G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS,
                                         &cause)) {
    g_autofree char *reason = rubix_text_sanitize (cause->message);
    g_autofree char *start = g_utf8_substring (reason, 0, MIN (g_utf8_strlen (reason, -1), 200));

    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("This file is damaged: %s"), start);
    return NULL;
  }
  return check_file (file, error) ? g_steal_pointer (&file) : NULL;
}

static void
apply_change (GKeyFile *file, const Change *change)
{
  const int count = g_key_file_get_integer (file, change->group, change->key, NULL);

  if (change->kind == CHANGE_COUNT)
    g_key_file_set_integer (file, change->group, change->key, MIN (count, G_MAXINT - 1) + 1);
  else if (change->kind == CHANGE_SET)
    g_key_file_set_string (file, change->group, change->key, change->value);
  else
    g_key_file_remove_key (file, change->group, change->key, NULL);
}

static GKeyFile *
read_file (const char *path, GError **error)
{
  g_autofree char *text =
      g_file_test (path, G_FILE_TEST_EXISTS) ? rubix_text_load (path, error) : g_strdup ("");
  GKeyFile *file = text != NULL ? parse (text, error) : NULL;

  if (text != NULL && file == NULL)
    rubix_files_blame (path, error);
  return file;
}

/* Takes up the file as it is now, with the changes that it does not have yet. */
static gboolean
merge (RubixLearning *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GKeyFile *file = read_file (self->path, &cause);

  if (cause != NULL)
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("%s. It is left as it is, so your progress is neither read nor saved."),
                         cause->message);
  for (guint i = 0; i < self->unsaved->len; i++)
    apply_change (file, &g_array_index (self->unsaved, Change, i));
  g_key_file_unref (self->file);
  self->file = file;
  return TRUE;
}

static void
announce (RubixLearning *self)
{
  g_hash_table_unref (self->algorithms);
  self->algorithms = list_algorithms (self->file);
  g_clear_pointer (&self->checked, g_hash_table_unref);
  g_signal_emit_by_name (self, "changed");
}

gboolean
rubix_learning_load (RubixLearning *self, GError **error)
{
  if (self->path == NULL)
    self->path = g_build_filename (g_get_user_data_dir (), "rubix", "learning.ini", NULL);
  if (!merge (self, error))
    return FALSE;
  announce (self);
  return TRUE;
}

static gboolean
save (RubixLearning *self, GError **error)
{
  g_autofree char *lock_path = g_strconcat (self->path, ".lock", NULL);
  g_autoptr (RubixLock) lock = NULL;
  g_autofree char *text = NULL;
  gsize length;

  if (!rubix_files_make_folder_for (self->path, error))
    return FALSE;
  lock = rubix_lock_take (lock_path);
  if (lock == NULL) {
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("Another copy of Rubix is writing this file"));
    return rubix_files_blame (self->path, error);
  }
  if (!merge (self, error))
    return FALSE;
  text = g_key_file_to_data (self->file, &length, NULL);
  if (!rubix_files_write (self->path, text, length, error))
    return FALSE;
  g_array_set_size (self->unsaved, 0);
  return TRUE;
}

/* Takes what @change points to. */
static void
note (RubixLearning *self, Change change)
{
  apply_change (self->file, &change);
  g_array_append_val (self->unsaved, change);
}

static gboolean
commit (RubixLearning *self, Change change, GError **error)
{
  gboolean is_kept;

  note (self, change);
  is_kept = self->path == NULL || save (self, error);
  announce (self);
  return is_kept;
}

static char *
name_stage (RubixTopic topic)
{
  return g_strdup_printf (STAGE_PREFIX "%s %s %s", topic.method, topic.puzzle, topic.stage);
}

static char *
name_case (const char *case_name)
{
  return g_strconcat (CASE_PREFIX, case_name, NULL);
}

char *
rubix_learning_dup_course (RubixLearning *self)
{
  char *course = g_key_file_get_string (self->file, HEAD, COURSE, NULL);

  return course != NULL ? g_strstrip (course) : NULL;
}

RubixTally
rubix_learning_get_tally (RubixLearning *self, RubixTopic topic)
{
  g_autofree char *group = name_stage (topic);

  return (RubixTally){
    (guint) g_key_file_get_integer (self->file, group, PRACTICED, NULL),
    (guint) g_key_file_get_integer (self->file, group, FINISHED, NULL),
    (guint) g_key_file_get_integer (self->file, group, UNAIDED, NULL),
  };
}

gboolean
rubix_learning_is_learned (RubixLearning *self, const char *case_name)
{
  g_autofree char *group = name_case (case_name);

  return says (self->file, group, LEARNED, "true");
}

const char *
rubix_learning_get_algorithm (RubixLearning *self, const char *case_name)
{
  return g_hash_table_lookup (self->algorithms, case_name);
}

GHashTable *
rubix_learning_ref_algorithms (RubixLearning *self)
{
  if (self->checked == NULL)
    self->checked = rubix_library_check_all (self->algorithms);
  return g_hash_table_ref (self->checked);
}

gboolean
rubix_learning_set_course (RubixLearning *self, const char *course, GError **error)
{
  return commit (self, (Change){ CHANGE_SET, g_strdup (HEAD), COURSE, g_strdup (course) }, error);
}

gboolean
rubix_learning_count_practice (RubixLearning *self, RubixTopic topic, GError **error)
{
  return commit (self, (Change){ CHANGE_COUNT, name_stage (topic), PRACTICED }, error);
}

gboolean
rubix_learning_count_finish (RubixLearning *self, RubixTopic topic, gboolean unaided,
                             GError **error)
{
  if (unaided)
    note (self, (Change){ CHANGE_COUNT, name_stage (topic), UNAIDED });
  return commit (self, (Change){ CHANGE_COUNT, name_stage (topic), FINISHED }, error);
}

gboolean
rubix_learning_set_learned (RubixLearning *self, const char *case_name, gboolean learned,
                            GError **error)
{
  return commit (
      self,
      (Change){ CHANGE_SET, name_case (case_name), LEARNED, g_strdup (learned ? "true" : "false") },
      error);
}

gboolean
rubix_learning_set_algorithm (RubixLearning *self, const char *case_name, const char *text,
                              GError **error)
{
  return commit (self,
                 (Change){ text != NULL ? CHANGE_SET : CHANGE_REMOVE, name_case (case_name),
                           ALGORITHM, text != NULL ? g_utf8_make_valid (text, -1) : NULL },
                 error);
}
