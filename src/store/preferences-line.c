/* Rubix writes "name=value" under headings. People write what the manual shows: its names under
 * any heading or none, and its set and bind commands, with the habits of other settings files. */

#include "store/preferences-line.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/rgb.h"
#include "base/text.h"
#include "engine/shapes/polyhedron/platonic.h"
#include "store/key.h"
#include "store/options.h"

#define CUBE_FACES 6

/* The first group is the value as it is written, and the second is without its quotes. */
#define VALUE(bare) "^((?|\"(.*?)\"|'(.*?)'|`(.*?)`|“(.*?)”|‘(.*?)’|(" bare ")))"
#define KEY "(?|\"(\\S+)\"|((?:ctrl\\+|shift\\+)*(?:[\\w%]+|\\S)))"

#define COMMENT_PATTERN "^\\s*(?:#|;|//|$)"
#define SEMICOLON_KEY_PATTERN "^\\s*;\\s*=(?!=)"
#define HEADING_PATTERN "^\\s*\\[\\s*([a-z]*)[\\s._:-]*(.*?)\\s*\\]\\s*(?:(?:#|;|//).*)?$"
#define NAME_PATTERN "^\\s*(?::?set\\s+)?(?|([^=:#;/]+?)\\s*[=:]|(\\S+)\\s)\\s*"
#define FACE_PATTERN "^\\W*colou?r[\\W_]+(\\w+)\\W*$"
#define VALUE_PATTERN VALUE ("#?.*?") ",?\\s*(?:(?:#|;|//).*)?$"
#define BIND_PATTERN "^\\s*:?bind\\s+" KEY "(?:\\s*[=:]|\\s|$)\\s*"
#define KEY_PATTERN "^\\s*" KEY "(?:\\s*[=:]|\\s(?=\\s*\\S))\\s*"

/* A semicolon may also stand between moves, so it starts a comment only if a word follows. */
#define COMMAND_PATTERN VALUE (".*?") "\\s*(?:(?<!\\S)(?:#|//|;(?=.*\\p{L}{3})).*)?$"

/* A word that cannot be moves written without spaces. */
#define WORD_PATTERN "^(?![rufldbmesxyzwvi]+\\b)[a-z][a-z-]{3,}(?:\\s|$)"

/* NULL if there is none. */
static GMatchInfo *
match (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;

  return g_regex_match (regex, text, 0, &info) ? g_steal_pointer (&info) : NULL;
}

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS, 0);
}

static gsize
get_end (const GMatchInfo *info, int group)
{
  int end = 0;

  g_match_info_fetch_pos (info, group, NULL, &end);
  return (gsize) end;
}

static gboolean
refuse_line (const char *text, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (text, -1);

  return rubix_refuse (error, RUBIX_ERROR_INPUT,
                       _ ("“%s” is not understood; write it like colors = japanese"), quoted);
}

/* Whether a solid with @n_faces, or any if that is 0, has a face called @name, or any if that is
 * NULL. */
static gboolean
has_face (guint n_faces, const char *name)
{
  RubixPlatonic solid;

  for (const char *letter = RUBIX_PLATONIC_LETTERS; *letter != '\0'; letter++)
    for (gboolean face_cut = FALSE; face_cut <= TRUE; face_cut++) {
      rubix_platonic_init (&solid, *letter, face_cut);
      for (guint i = 0; i < solid.n_faces && (n_faces == 0 || n_faces == solid.n_faces); i++)
        if (name == NULL || g_str_equal (solid.faces[i].name, name))
          return TRUE;
    }
  return FALSE;
}

/* The lines under a heading that is not understood are read as if there were none. */
static RubixScope
read_heading (const char *text, const GMatchInfo *info, GError **error)
{
  g_autofree char *word = g_match_info_fetch (info, 1);
  g_autofree char *rest = g_match_info_fetch (info, 2);
  g_autofree char *quoted = rubix_text_excerpt (text, -1);
  RubixScope scope = { RUBIX_SETTING_OPTION };
  guint64 n_faces = CUBE_FACES;

  if (matches ("^(keys|bindings)$", word)) {
    if (*rest != '\0')
      scope.layout = rubix_option_read (rubix_option_get (RUBIX_OPTION_KEYS), rest, error);
    if (*rest == '\0' || scope.layout != NULL)
      scope.kind = RUBIX_SETTING_BINDING;
  } else if (matches ("^(faces|colou?rs)$", word) &&
             (*rest == '\0' ||
              g_ascii_string_to_unsigned (rest, 10, 1, RUBIX_MAX_FACES, &n_faces, NULL)) &&
             has_face ((guint) n_faces, NULL)) {
    scope = (RubixScope){ RUBIX_SETTING_COLOR, (guint) n_faces };
  } else if (*rest != '\0' || !matches ("^(preferences|settings|general|rubix)$", word)) {
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("There is no heading called “%s”"), quoted);
  }
  return scope;
}

/* The value that starts at the line's start offset. Sets its end. */
static char *
take_value (RubixPreferencesLine *line, const char *pattern, const char *text, GError **error)
{
  g_autoptr (GMatchInfo) info = match (pattern, text + line->start);

  if (info == NULL) {
    refuse_line (text, error);
    return NULL;
  }
  line->end = line->start + get_end (info, 1);
  return g_strstrip (g_match_info_fetch (info, 2));
}

/* Unless the heading gives a number of faces, a name that the cube has is the cube's face, and any
 * other name applies to every solid that has it. */
static gboolean
read_color (RubixPreferencesLine *line, const char *face, const char *value, GError **error)
{
  g_autofree char *name = g_ascii_strup (face, -1);
  g_autofree char *quoted = rubix_text_excerpt (face, -1);
  guint n_faces = line->heading.kind == RUBIX_SETTING_COLOR ? line->heading.n_faces : CUBE_FACES;
  RubixRgb color;

  if (n_faces == CUBE_FACES && !has_face (n_faces, name))
    n_faces = 0;
  if (!has_face (n_faces, name))
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("There is no face called “%s”"), quoted);
  if (!rubix_rgb_parse (value, &color, error))
    return FALSE;
  line->setting = (RubixSetting){ { RUBIX_SETTING_COLOR, n_faces },
                                  g_intern_string (name),
                                  g_intern_string (value) };
  return TRUE;
}

static gboolean
read_named (RubixPreferencesLine *line, const char *text, const GMatchInfo *info, GError **error)
{
  g_autofree char *name = g_match_info_fetch (info, 1);
  g_autoptr (GMatchInfo) color = match (FACE_PATTERN, name);
  g_autofree char *face = color != NULL ? g_match_info_fetch (color, 1) : NULL;
  g_autofree char *value = NULL;
  const RubixOption *option;
  const char *choice;

  line->start = get_end (info, 0);
  value = take_value (line, VALUE_PATTERN, text, error);
  if (value == NULL)
    return FALSE;
  if (face != NULL && strlen (face) <= 2)
    return read_color (line, face, value, error);
  if (line->heading.kind == RUBIX_SETTING_COLOR && strlen (name) <= 2)
    return read_color (line, name, value, error);
  option = rubix_option_find (name, error);
  choice = option != NULL ? rubix_option_read (option, value, error) : NULL;
  if (choice != NULL)
    line->setting = (RubixSetting){ { RUBIX_SETTING_OPTION }, option->name, choice };
  return choice != NULL;
}

/* The manual's tables show keys by their labels, where Ctrl+K needs no Shift. */
static char *
read_key (const char *text, GError **error)
{
  static const char *const labels[][2] = { { "Esc", "escape" },
                                           { "PgUp", "pageup" },
                                           { "PgDn", "pagedown" } };
  g_autofree char *unescaped = g_uri_unescape_string (text, NULL);
  g_autofree char *lower = g_ascii_strdown (text, -1);

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    if (g_ascii_strcasecmp (text, labels[i][0]) == 0)
      return g_strdup (labels[i][1]);
  if (text[0] == 'C' && g_str_has_prefix (lower, "ctrl+"))
    return rubix_key_parse (lower, error);
  return rubix_key_parse (unescaped != NULL ? unescaped : text, error);
}

/* Moves are left for the puzzle to judge when their key is pressed. */
static gboolean
check_command (char *command, RubixClassifyFunc *classify, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (command, -1);

  if (classify (command) != RUBIX_WORD_UNKNOWN || !matches (WORD_PATTERN, command))
    return TRUE;
  for (char *c = command; *c != '\0' && *c != ' '; c++)
    *c = g_ascii_tolower (*c);
  return classify (command) != RUBIX_WORD_UNKNOWN ||
         rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("“%s” is neither a command nor moves"), quoted);
}

static gboolean
read_binding (RubixPreferencesLine *line, const char *text, const GMatchInfo *info,
              RubixClassifyFunc *classify, GError **error)
{
  g_autofree char *written = g_match_info_fetch (info, 1);
  g_autofree char *key = read_key (written, error);
  g_autofree char *value = NULL;
  g_autofree char *command = NULL;
  gboolean is_verbatim;

  if (key == NULL)
    return FALSE;
  line->start = get_end (info, 0);
  /* Rubix itself writes a command just as it was given, with no spaces around the sign. */
  is_verbatim = line->start == strlen (written) + 1 && text[line->start - 1] == '=' &&
                !matches ("^[\"'`“‘]", text + line->start) &&
                classify (text + line->start) != RUBIX_WORD_COMMAND;
  value = take_value (line, is_verbatim ? "^((.*?))\\s*$" : COMMAND_PATTERN, text, error);
  command = value != NULL ? rubix_text_sanitize (value) : NULL;
  if (command == NULL || !check_command (command, classify, error))
    return FALSE;
  line->setting = (RubixSetting){ { RUBIX_SETTING_BINDING, .layout = line->heading.layout },
                                  g_intern_string (key),
                                  g_intern_string (command) };
  return TRUE;
}

/* No key is called anything like a preference. */
static gboolean
names_preference (const GMatchInfo *named)
{
  g_autofree char *name = named != NULL ? g_match_info_fetch (named, 1) : NULL;

  return name != NULL && (matches (FACE_PATTERN, name) || rubix_option_find (name, NULL) != NULL);
}

static gboolean
read_setting (RubixPreferencesLine *line, const char *text, RubixClassifyFunc *classify,
              GError **error)
{
  g_autoptr (GMatchInfo) binding = match (BIND_PATTERN, text);
  g_autoptr (GMatchInfo) named = match (NAME_PATTERN, text);

  if (binding == NULL && line->heading.kind == RUBIX_SETTING_BINDING && !names_preference (named))
    binding = match (KEY_PATTERN, text);
  if (binding != NULL)
    return read_binding (line, text, binding, classify, error);
  return named != NULL ? read_named (line, text, named, error) : refuse_line (text, error);
}

RubixPreferencesLine
rubix_preferences_line_read (const char *text, RubixScope heading, RubixClassifyFunc *classify,
                             GError **error)
{
  g_autoptr (GMatchInfo) info = match (HEADING_PATTERN, text);
  RubixPreferencesLine line = { heading };

  if (info != NULL)
    return (RubixPreferencesLine){ read_heading (text, info, error), .is_heading = TRUE };
  if (!matches (COMMENT_PATTERN, text) ||
      (heading.kind == RUBIX_SETTING_BINDING && matches (SEMICOLON_KEY_PATTERN, text)))
    read_setting (&line, text, classify, error);
  return line;
}

char *
rubix_scope_to_heading (RubixScope scope)
{
  if (scope.kind == RUBIX_SETTING_OPTION)
    return g_strdup ("[preferences]");
  if (scope.kind == RUBIX_SETTING_BINDING)
    return g_strdup_printf ("[keys %s]", scope.layout);
  return scope.n_faces == CUBE_FACES ? g_strdup ("[faces]")
                                     : g_strdup_printf ("[faces %u]", scope.n_faces);
}

/* The file's syntax gives meanings to some keys, such as = and [. */
char *
rubix_setting_to_line (const RubixSetting *self)
{
  g_autofree char *name = g_uri_escape_string (self->name, "+,;/?'", FALSE);

  return g_strconcat (name, "=", self->value, NULL);
}

gboolean
rubix_scope_covers (RubixScope self, RubixScope other)
{
  return self.kind == other.kind && (self.n_faces == 0 || self.n_faces == other.n_faces) &&
         (self.layout == NULL || g_strcmp0 (self.layout, other.layout) == 0);
}
