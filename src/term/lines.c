#include "term/lines.h"

#include "engine/text.h"

static int
read_byte (RubixLines *self)
{
  return self->n_held > 0 ? self->held[--self->n_held] : getc_unlocked (self->file);
}

/* Looks no further than it must, since the writer may be waiting for an answer to one line. */
static void
detect_encoding (RubixLines *self)
{
  const int first = read_byte (self);
  const int second = first == EOF || first == '\n' ? EOF : read_byte (self);
  const gboolean marked = (first == 0xff && second == 0xfe) || (first == 0xfe && second == 0xff);

  self->started = TRUE;
  self->wide = marked || (second != EOF && (first == 0) != (second == 0));
  self->big_endian = first == 0xfe || first == 0;
  if (!marked && second != EOF)
    self->held[self->n_held++] = second;
  if (!marked && first != EOF)
    self->held[self->n_held++] = first;
}

static int
read_unit (RubixLines *self)
{
  const int first = read_byte (self);
  const int second = self->wide ? read_byte (self) : 0;

  if (first == EOF || second == EOF)
    return EOF;
  return self->wide && self->big_endian ? first << 8 | second : second << 8 | first;
}

gboolean
rubix_lines_read (RubixLines *self, char **line, GError **error)
{
  g_autoptr (GString) bytes = NULL;
  gsize length = 0;
  int unit;

  if (!self->started)
    detect_encoding (self);
  unit = read_unit (self);
  if (self->after_return && unit == '\n')
    unit = read_unit (self);
  if (unit == EOF)
    return FALSE;

  /* The mark tells the decoder which encoding this is. */
  bytes = g_string_new (self->wide ? "\xff\xfe" : "\xef\xbb\xbf");
  for (; unit != EOF && unit != '\n' && unit != '\r'; unit = read_unit (self)) {
    if (++length > RUBIX_MAX_INPUT_BYTES)
      continue;
    g_string_append_c (bytes, (char) (unit & 0xff));
    if (self->wide)
      g_string_append_c (bytes, (char) (unit >> 8));
  }
  self->after_return = unit == '\r';

  *line = NULL;
  if (length > RUBIX_MAX_INPUT_BYTES)
    rubix_text_refuse_size (error);
  else
    *line = rubix_text_decode (bytes->str, bytes->len, error);
  return TRUE;
}
