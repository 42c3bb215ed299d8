#include "store/times/formats/json-reader.h"

#include <math.h>

#include "base/text.h"

#define MAX_NESTING 256
#define DIGITS "0123456789"
#define REPLACEMENT_CHARACTER 0xfffd

char
rubix_json_peek (RubixJsonReader *self)
{
  if (self->importer->error != NULL)
    return '\0';
  while (*self->at == ' ' || *self->at == '\n' || *self->at == '\t' || *self->at == '\r')
    self->at++;
  return *self->at;
}

const char *
rubix_json_locate (RubixJsonReader *self)
{
  rubix_json_peek (self);
  return self->origin != NULL ? self->origin : self->at;
}

/* @complaint is to be translated, and may have a %s for the text that stands at the reader's place.
 */
static gboolean
refuse (RubixJsonReader *self, const char *complaint)
{
  const char *place = self->origin != NULL ? self->origin : self->at;
  char found[4 * 20 + 1];

  if (self->at[strspn (self->at, " \t\r\n")] == '\0' && self->origin == NULL) {
    while (place > self->importer->text && g_ascii_isspace (place[-1]))
      place--;
    return rubix_importer_refuse (self->importer, place, _ ("the file is cut short"));
  }
  g_utf8_strncpy (found, self->at, 20);
  found[strcspn (found, "\n")] = '\0';
  return rubix_importer_refuse_value (self->importer, place, complaint, found);
}

static gboolean
refuse_syntax (RubixJsonReader *self)
{
  return refuse (self, N_ ("this is not valid JSON, at “%s”"));
}

static gboolean
take (RubixJsonReader *self, const char *token)
{
  if (rubix_json_peek (self) != *token || !rubix_text_starts_with (self->at, token))
    return FALSE;
  self->at += strlen (token);
  return TRUE;
}

/* The value of the \u escape at @escape, or -1. */
static int
read_code_unit (const char *escape)
{
  int unit = 0;

  if (escape[0] != '\\' || escape[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit (escape[i]))
      return -1;
    unit = unit * 16 + g_ascii_xdigit_value (escape[i]);
  }
  return unit;
}

static gboolean
read_escape (RubixJsonReader *self)
{
  static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = self->at[1] != '\0' ? strchr (letters, self->at[1]) : NULL;
  int c, low;

  if (letter != NULL) {
    g_string_append_c (self->word, meanings[letter - letters]);
    self->at += 2;
    return TRUE;
  }
  c = read_code_unit (self->at);
  if (c < 0)
    return refuse_syntax (self);
  self->at += 6;
  low = read_code_unit (self->at);
  if (c >> 10 == 0xd800 >> 10 && low >= 0 && low >> 10 == 0xdc00 >> 10) {
    c = 0x10000 + ((c & 0x3ff) << 10) + (low & 0x3ff);
    self->at += 6;
  }
  g_string_append_unichar (self->word, c != 0 && g_unichar_validate ((gunichar) c)
                                           ? (gunichar) c
                                           : REPLACEMENT_CHARACTER);
  return TRUE;
}

static gboolean
read_string (RubixJsonReader *self)
{
  if (!take (self, "\""))
    return refuse_syntax (self);
  g_string_truncate (self->word, 0);
  for (;;) {
    const char *start = self->at;

    while (*self->at != '"' && *self->at != '\\' && (guchar) *self->at >= ' ')
      self->at++;
    g_string_append_len (self->word, start, self->at - start);
    if (*self->at == '"') {
      self->at++;
      return TRUE;
    }
    if (*self->at != '\\')
      return refuse (self,
                     N_ ("a quotation mark is missing, or a control character is in the way"));
    if (!read_escape (self))
      return FALSE;
  }
}

/* How many bytes the number at @start has, or 0. */
static gsize
measure_number (const char *start)
{
  const char *p = start + (*start == '-');

  if (!g_ascii_isdigit (*p))
    return 0;
  p += strspn (p, DIGITS);
  if (*p == '.' && g_ascii_isdigit (p[1]))
    p += 1 + strspn (p + 1, DIGITS);
  if (*p == 'e' || *p == 'E') {
    const char *exponent = p + 1 + (p[1] == '+' || p[1] == '-');

    if (g_ascii_isdigit (*exponent))
      p = exponent + strspn (exponent, DIGITS);
  }
  return (gsize) (p - start);
}

/* A string or a number goes into the word. */
static const char *
read_scalar (RubixJsonReader *self, const char *complaint)
{
  gsize length;

  if (rubix_json_peek (self) == '"')
    return read_string (self) ? self->word->str : NULL;
  if (take (self, "null") || self->importer->error != NULL)
    return NULL;
  length = measure_number (self->at);
  if (length == 0) {
    refuse (self, complaint);
    return NULL;
  }
  g_string_append_len (g_string_truncate (self->word, 0), self->at, (gssize) length);
  self->at += length;
  return self->word->str;
}

const char *
rubix_json_read_text (RubixJsonReader *self)
{
  return read_scalar (self, N_ ("expected text at “%s”"));
}

void
rubix_json_copy_text (RubixJsonReader *self, char **text)
{
  g_free (*text);
  *text = g_strdup (rubix_json_read_text (self));
}

double
rubix_json_read_number (RubixJsonReader *self, double least, double most, const char *complaint)
{
  const char *place = rubix_json_locate (self);
  const char *text = read_scalar (self, complaint);
  double number;

  if (text == NULL)
    return NAN;
  number = g_ascii_strtod (text, NULL);
  if (*text != '\0' && text[measure_number (text)] == '\0' && number >= least && number <= most)
    return number;
  rubix_importer_refuse_value (self->importer, place, complaint, text);
  return NAN;
}

gboolean
rubix_json_read_boolean (RubixJsonReader *self)
{
  if (take (self, "true") || take (self, "1"))
    return TRUE;
  if (!take (self, "false") && !take (self, "null") && !take (self, "0"))
    refuse (self, N_ ("expected true or false at “%s”"));
  return FALSE;
}

void
rubix_json_enter (RubixJsonReader *self, char bracket)
{
  if (!take (self, (const char[]){ bracket, '\0' }))
    refuse (self,
            bracket == '[' ? N_ ("expected a list at “%s”") : N_ ("expected an object at “%s”"));
  self->is_first = TRUE;
}

static gboolean
step (RubixJsonReader *self, const char *closing)
{
  const gboolean was_first = self->is_first;

  self->is_first = FALSE;
  if (take (self, closing) || self->importer->error != NULL)
    return FALSE;
  return was_first || take (self, ",") || refuse_syntax (self);
}

gboolean
rubix_json_next_element (RubixJsonReader *self)
{
  return step (self, "]");
}

const char *
rubix_json_next_member (RubixJsonReader *self)
{
  return step (self, "}") && read_string (self) && (take (self, ":") || refuse_syntax (self))
             ? self->word->str
             : NULL;
}

static void
skip_within (RubixJsonReader *self, guint depth)
{
  const char first = rubix_json_peek (self);

  if (first != '[' && first != '{') {
    if (!take (self, "true") && !take (self, "false"))
      read_scalar (self, N_ ("this is not valid JSON, at “%s”"));
    return;
  }
  if (depth == MAX_NESTING) {
    rubix_importer_refuse_limit (self->importer, rubix_json_locate (self),
                                 _ ("this nests deeper than the limit of 256"));
    return;
  }
  rubix_json_enter (self, first);
  while (first == '[' ? rubix_json_next_element (self) : rubix_json_next_member (self) != NULL)
    skip_within (self, depth + 1);
}

void
rubix_json_skip (RubixJsonReader *self)
{
  skip_within (self, 0);
}

static void
read_whole (RubixJsonReader json, RubixJsonFunc *func, gpointer data)
{
  g_autoptr (GString) word = g_string_new (NULL);

  json.word = word;
  func (&json, data);
  if (rubix_json_peek (&json) != '\0')
    refuse_syntax (&json);
}

void
rubix_json_read_file (RubixImporter *importer, RubixJsonFunc *func, gpointer data)
{
  read_whole ((RubixJsonReader){ importer, importer->text }, func, data);
}

void
rubix_json_unwrap (RubixJsonReader *self, RubixJsonFunc *func, gpointer data)
{
  const char *origin = rubix_json_locate (self);

  if (take (self, "null"))
    return;
  if (rubix_json_peek (self) != '"')
    func (self, data);
  else if (read_string (self) && self->word->len > 0)
    read_whole ((RubixJsonReader){ self->importer, self->word->str, origin }, func, data);
}
