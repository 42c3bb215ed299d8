#include "term/decoder.h"

#include "engine/text.h"

#define ESCAPE '\033'
#define PASTE_END "\033[201~"
#define MAX_SEQUENCE 64

/* Escape quits, so it waits long enough for an arrow key that a slow link has cut in two. */
#define ESCAPE_PATIENCE 300
#define SEQUENCE_PATIENCE 3000

struct RubixDecoder {
  GString *bytes;
  gsize used;
  gboolean escape_waited; /* the first byte is an Escape that ended a read */
  gboolean pasting;
  GString *text;
  char key[16];
};

RubixDecoder *
rubix_decoder_new (void)
{
  RubixDecoder *self = g_new0 (RubixDecoder, 1);

  self->bytes = g_string_new (NULL);
  self->text = g_string_new (NULL);
  return self;
}

void
rubix_decoder_free (RubixDecoder *self)
{
  g_string_free (self->bytes, TRUE);
  g_string_free (self->text, TRUE);
  g_free (self);
}

void
rubix_decoder_feed (RubixDecoder *self, const char *bytes, gsize length)
{
  g_string_erase (self->bytes, 0, (gssize) self->used);
  self->used = 0;
  self->escape_waited = self->bytes->len == 1 && self->bytes->str[0] == ESCAPE;
  g_string_append_len (self->bytes, bytes, (gssize) length);
}

/* A terminal reports characters and not keys, so other alphabets go by their usual layouts. */
static char
find_latin_key (gunichar c)
{
  static const char *const layouts[] = {
    "фисвуапршолдьтщзйкыегмцчня", /* Russian, in the order of the keys a to z */
    "αβψδεφγηιξκλμνοπ;ρστθωςχυζ", /* Greek */
    "שנבגקכעיןחלךצמםפ/רדאוה'סטז", /* Hebrew */
  };
  const gunichar lower = c == 0x456 ? 0x44b : g_unichar_tolower (c); /* Ukrainian і for ы */

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++) {
    const char *found = g_utf8_strchr (layouts[i], -1, lower);

    if (found != NULL)
      return (char) ((g_unichar_isupper (c) ? 'A' : 'a') +
                     g_utf8_pointer_to_offset (layouts[i], found));
  }
  return '\0';
}

static const char *
name_character (RubixDecoder *self, gunichar c)
{
  switch (c) {
  case '\r':
  case '\n':
    return "enter";
  case '\b':
  case 0x7f:
    return "backspace";
  case '\t':
    return "tab";
  case ' ':
    return "space";
  default:
    if (c < ' ')
      g_snprintf (self->key, sizeof self->key, "ctrl+%c", g_ascii_tolower ((char) (c + '@')));
    else
      g_snprintf (self->key, sizeof self->key, "%c", c < 0x80 ? (char) c : find_latin_key (c));
    return self->key;
  }
}

/* The readers return the number of bytes that they took, or 0 if they need more. An unknown
 * sequence becomes a key with no name. */
static gsize
read_character (RubixDecoder *self, const char *bytes, gsize length, RubixInput *input)
{
  const gunichar c = *bytes == '\0' ? 0 : g_utf8_get_char_validated (bytes, (gssize) length);

  /* GLib also calls a character unfinished when a zero byte has broken it. */
  if (c == (gunichar) -2 && length < 4 && memchr (bytes, '\0', length) == NULL)
    return 0;
  if (!g_unichar_validate (c))
    return 1;
  input->key = name_character (self, c);
  if (!g_unichar_iscntrl (c))
    input->text = g_string_append_unichar (self->text, c)->str;
  return (gsize) g_unichar_to_utf8 (c, NULL);
}

static const char *
name_sequence (char final, guint number)
{
  static const char *const by_letter[] = {
    ['A'] = "up", ['B'] = "down", ['C'] = "right", ['D'] = "left", ['F'] = "end", ['H'] = "home",
    ['P'] = "f1", ['Q'] = "f2",   ['R'] = "f3",    ['S'] = "f4",   ['~'] = NULL,
  };
  static const char *const by_number[] = {
    [1] = "home", [3] = "delete", [4] = "end",  [5] = "pageup", [6] = "pagedown",
    [7] = "home", [8] = "end",    [11] = "f1",  [12] = "f2",    [13] = "f3",
    [14] = "f4",  [15] = "f5",    [17] = "f6",  [18] = "f7",    [19] = "f8",
    [20] = "f9",  [21] = "f10",   [23] = "f11", [24] = "f12",
  };
  const char *name = by_letter[(guchar) final];

  if (final == '~' && number < G_N_ELEMENTS (by_number))
    name = by_number[number];
  return name != NULL ? name : "";
}

static void
read_mouse (guint button, guint column, guint row, gboolean released, RubixInput *input)
{
  const guint modifiers = 4 | 8 | 16, moving = 32, wheel = 64;

  input->x = (int) MIN (column, 10000) - 1;
  input->y = (int) MIN (row, 10000) - 1;
  button &= ~modifiers;
  if (button == wheel || button == wheel + 1)
    input->type = button == wheel ? RUBIX_INPUT_WHEEL_UP : RUBIX_INPUT_WHEEL_DOWN;
  else if (released)
    input->type = RUBIX_INPUT_RELEASE;
  else if (button == 0 || button == moving)
    input->type = button == 0 ? RUBIX_INPUT_PRESS : RUBIX_INPUT_MOTION;
}

static void
interpret (RubixDecoder *self, const char *parameters, char final, RubixInput *input)
{
  const gboolean is_mouse = *parameters == '<';
  const char *cursor = parameters + is_mouse;
  guint numbers[3];

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++) {
    numbers[i] = rubix_text_read_number (&cursor);
    cursor += *cursor == ';';
  }
  if (is_mouse)
    read_mouse (numbers[0], numbers[1], numbers[2], final == 'm', input);
  else if (final == 'n')
    input->type = RUBIX_INPUT_RECEIPT;
  else if (final == '~' && numbers[0] == 200)
    self->pasting = TRUE;
  else
    input->key = name_sequence (final, numbers[0]);
}

/* The oldest mouse reports, and the Linux console's first five function keys, break the rules. */
static gsize
read_irregular (RubixDecoder *self, const char *bytes, gsize length, RubixInput *input)
{
  const guchar *raw = (const guchar *) bytes;
  const gsize needed = bytes[2] == 'M' ? 6 : 4;

  if (length < needed)
    return 0;
  if (bytes[2] == 'M') {
    read_mouse (raw[3] - 32U, raw[4] - 32U, raw[5] - 32U, (raw[3] & 3) == 3, input);
  } else if (bytes[3] >= 'A' && bytes[3] <= 'E') {
    g_snprintf (self->key, sizeof self->key, "f%d", bytes[3] - 'A' + 1);
    input->key = self->key;
  }
  return needed;
}

static gsize
read_escape (RubixDecoder *self, const char *bytes, gsize length, RubixInput *input)
{
  gsize end = 2;

  if (length < 2)
    return 0;
  if (bytes[1] != '[' && bytes[1] != 'O') {
    input->key = "escape";
    input->doubtful = !(self->escape_waited && self->used == 0);
    return 1;
  }
  if (bytes[1] == '[' && (bytes[2] == 'M' || bytes[2] == '['))
    return read_irregular (self, bytes, length, input);

  while (end < MIN (length, MAX_SEQUENCE) && bytes[end] >= ' ' && bytes[end] < '@')
    end++;
  if (end == length)
    return 0;
  if (bytes[end] < '@' || bytes[end] > '~')
    return end;
  interpret (self, bytes + 2, bytes[end], input);
  return end + 1;
}

static gsize
read_paste (RubixDecoder *self, const char *bytes, gsize length, RubixInput *input)
{
  gsize taken = 0;

  for (; taken < length &&
         memcmp (bytes + taken, PASTE_END, MIN (length - taken, strlen (PASTE_END))) != 0;
       taken++)
    if (bytes[taken] != '\0' && self->text->len <= RUBIX_MAX_INPUT_BYTES)
      g_string_append_c (self->text, bytes[taken]);
  if (length - taken < strlen (PASTE_END))
    return taken;
  self->pasting = FALSE;
  input->type = RUBIX_INPUT_PASTE;
  input->text = self->text->str;
  return taken + strlen (PASTE_END);
}

gboolean
rubix_decoder_next (RubixDecoder *self, RubixInput *input)
{
  while (self->used < self->bytes->len) {
    const char *bytes = self->bytes->str + self->used;
    const gsize length = self->bytes->len - self->used;
    gsize taken;

    *input = (RubixInput){ RUBIX_INPUT_KEY, "", "" };
    if (self->pasting) {
      taken = read_paste (self, bytes, length, input);
    } else {
      g_string_truncate (self->text, 0);
      taken = (*bytes == ESCAPE ? read_escape : read_character) (self, bytes, length, input);
    }
    if (taken == 0)
      break;
    self->used += taken;
    if (input->type != RUBIX_INPUT_KEY || *input->key != '\0' || *input->text != '\0')
      return TRUE;
  }
  return FALSE;
}

static gboolean
has_lone_escape (const RubixDecoder *self)
{
  return !self->pasting && self->bytes->len == self->used + 1 &&
         self->bytes->str[self->used] == ESCAPE;
}

guint
rubix_decoder_get_patience (const RubixDecoder *self)
{
  /* A paste waits for ever: if it gave up, the rest would be taken as keys. */
  if (self->pasting || self->used == self->bytes->len)
    return 0;
  return has_lone_escape (self) ? ESCAPE_PATIENCE : SEQUENCE_PATIENCE;
}

gboolean
rubix_decoder_give_up (RubixDecoder *self, RubixInput *input)
{
  const gboolean escape = has_lone_escape (self);

  *input = (RubixInput){ RUBIX_INPUT_KEY, "escape", "" };
  self->used = self->bytes->len;
  return escape;
}
