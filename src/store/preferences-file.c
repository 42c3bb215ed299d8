#include "store/preferences-file.h"

#include <glib/gi18n.h>

#include "base/error.h"

/* A message has to fit on a screen: the first bad lines get a reason, the next only a number. */
#define MAX_EXPLAINED 8
#define MAX_NAMED 60

typedef struct {
  char *text;
  RubixPreferencesLine meaning;
  GError *fault;
} Line;

struct RubixPreferencesFile {
  GArray *lines;
  RubixClassifyFunc *classify;
};

#define LINE(self, index) (&g_array_index ((self)->lines, Line, (index)))

static void
line_clear (gpointer data)
{
  Line *line = data;

  g_free (line->text);
  g_clear_error (&line->fault);
}

/* Takes @text. */
static void
insert (RubixPreferencesFile *self, guint index, char *text)
{
  const RubixScope heading =
      index > 0 ? LINE (self, index - 1)->meaning.heading : (RubixScope){ RUBIX_SETTING_OPTION };
  Line line = { text };

  line.meaning = rubix_preferences_line_read (text, heading, self->classify, &line.fault);
  g_array_insert_val (self->lines, index, line);
}

static void
replace (RubixPreferencesFile *self, guint index, char *text)
{
  g_array_remove_index (self->lines, index);
  insert (self, index, text);
}

RubixPreferencesFile *
rubix_preferences_file_new (const char *text, RubixClassifyFunc *classify)
{
  RubixPreferencesFile *self = g_new (RubixPreferencesFile, 1);

  self->classify = classify;
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_array_set_clear_func (self->lines, line_clear);
  while (*text != '\0') {
    const gsize length = strcspn (text, "\n");

    insert (self, self->lines->len, g_strndup (text, length));
    text += length + (text[length] == '\n');
  }
  return self;
}

void
rubix_preferences_file_free (RubixPreferencesFile *self)
{
  g_array_unref (self->lines);
  g_free (self);
}

char *
rubix_preferences_file_to_text (const RubixPreferencesFile *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->lines->len; i++)
    g_string_append_printf (text, "%s\n", LINE (self, i)->text);
  return g_string_free (text, FALSE);
}

gboolean
rubix_preferences_file_check (const RubixPreferencesFile *self, GError **error)
{
  g_autoptr (GString) message = g_string_new (NULL);
  g_autoptr (GString) numbers = g_string_new (NULL);
  guint n_faults = 0;

  for (guint i = 0; i < self->lines->len; i++) {
    if (LINE (self, i)->fault == NULL)
      continue;
    if (++n_faults <= MAX_EXPLAINED) {
      g_string_append (message, n_faults > 1 ? " " : "");
      g_string_append_printf (message, _ ("Skipped line %u: %s."), i + 1,
                              LINE (self, i)->fault->message);
    } else if (n_faults <= MAX_NAMED) {
      g_string_append_printf (numbers, "%s%u", numbers->len > 0 ? ", " : "", i + 1);
    }
  }
  if (n_faults > MAX_NAMED)
    g_string_append (numbers, ", …");
  if (n_faults > MAX_EXPLAINED) {
    g_string_append_c (message, ' ');
    g_string_append_printf (message, _ ("Other lines skipped: %s"), numbers->str);
  }
  return n_faults == 0 || rubix_refuse (error, RUBIX_ERROR_INPUT, "%s", message->str);
}

static gboolean
applies_to (const RubixSetting *setting, RubixScope scope)
{
  return setting->name != NULL && rubix_scope_covers (setting->scope, scope);
}

/* The number of lines up to and with the last that sets @name, or 0 if none does. */
static guint
find_last (const RubixPreferencesFile *self, RubixScope scope, const char *name)
{
  guint end = self->lines->len;

  while (end > 0 && !(applies_to (&LINE (self, end - 1)->meaning.setting, scope) &&
                      g_str_equal (LINE (self, end - 1)->meaning.setting.name, name)))
    end--;
  return end;
}

const char *
rubix_preferences_file_get (const RubixPreferencesFile *self, RubixScope scope, const char *name)
{
  const guint end = find_last (self, scope, name);

  return end > 0 ? LINE (self, end - 1)->meaning.setting.value : NULL;
}

GArray *
rubix_preferences_file_list (const RubixPreferencesFile *self, RubixScope scope)
{
  GArray *settings = g_array_new (FALSE, FALSE, sizeof (RubixSetting));

  for (guint i = 0; i < self->lines->len; i++)
    if (applies_to (&LINE (self, i)->meaning.setting, scope))
      g_array_append_val (settings, LINE (self, i)->meaning.setting);
  return settings;
}

/* The value goes in quotes if it would run into what stands around it. */
static void
change_value (RubixPreferencesFile *self, guint index, const char *value)
{
  const RubixPreferencesLine old = LINE (self, index)->meaning;
  g_autofree char *before = g_strndup (LINE (self, index)->text, old.start);
  g_autofree char *after = g_strdup (LINE (self, index)->text + old.end);

  replace (self, index, g_strconcat (before, value, after, NULL));
  if (g_strcmp0 (LINE (self, index)->meaning.setting.value, value) != 0)
    replace (self, index,
             g_strchomp (
                 g_strdup_printf ("%s \"%s\" %s", g_strchomp (before), value, g_strchug (after))));
}

/* Where a new line for @scope goes: after the last setting under its heading, which is added if
 * need be. */
static guint
find_insertion_point (RubixPreferencesFile *self, RubixScope scope)
{
  for (guint end = self->lines->len; end > 0; end--) {
    const RubixPreferencesLine *line = &LINE (self, end - 1)->meaning;

    if ((line->is_heading || line->setting.name != NULL) &&
        rubix_scope_covers (line->heading, scope) && rubix_scope_covers (scope, line->heading))
      return end;
  }
  if (self->lines->len > 0)
    insert (self, self->lines->len, g_strdup (""));
  insert (self, self->lines->len, rubix_scope_to_heading (scope));
  return self->lines->len;
}

void
rubix_preferences_file_set (RubixPreferencesFile *self, const RubixSetting *setting)
{
  guint end = find_last (self, setting->scope, setting->name);

  if (end == 0) {
    end = find_insertion_point (self, setting->scope);
    insert (self, end, rubix_setting_to_line (setting));
  } else {
    change_value (self, end - 1, setting->value);
  }
}

void
rubix_preferences_file_forget (RubixPreferencesFile *self, RubixScope scope)
{
  for (guint i = self->lines->len; i-- > 0;) {
    const RubixSetting *setting = &LINE (self, i)->meaning.setting;
    g_autofree char *own = NULL;

    if (setting->name == NULL ||
        !(rubix_scope_covers (setting->scope, scope) || rubix_scope_covers (scope, setting->scope)))
      continue;
    own = rubix_setting_to_line (setting);
    if (g_str_equal (own, LINE (self, i)->text))
      g_array_remove_index (self->lines, i);
    else
      replace (self, i, g_strconcat ("# ", LINE (self, i)->text, NULL));
  }
}
