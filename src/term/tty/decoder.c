#include "term/tty/decoder.h"

#include "base/text.h"
#include "term/tty/key-report.h"

#define ESCAPE '\033'
#define PASTE_END "\033[201~"
#define STATUS_REPORT "\033[0n"
#define MAX_SEQUENCE 512 /* an input method sends a whole phrase in one */
#define MAX_COORDINATE 10000

/* Escape quits, so it waits long enough for an arrow key that a slow link has cut in two. */
#define ESCAPE_TIMEOUT 300
#define SEQUENCE_TIMEOUT 3000
#define PASTE_TIMEOUT 1000

/* When a paste falls silent, its end marker may be lost or its rest only late. So what has come is
 * handed over, and what follows is judged by how it arrives: see read_after_stall(). */
typedef enum {
  PASTE_NONE,
  PASTE_FLOWING,
  PASTE_STALLED,
} Paste;

struct RubixDecoder {
  GString *bytes;
  gsize used;
  gboolean escape_waited; /* the first byte is an Escape that ended a read */
  Paste paste;
  gint64 fed_at, heard_at; /* when bytes last came, and last were more than a status report */
  gint64 begun_at;         /* when the first byte that is waiting came */
  GString *text;
  char key[16];
};

/* Returns the number of bytes that it took, or 0 if it needs more. Bytes that make no event leave
 * @input as a key with no name. */
typedef gsize (*Reader) (RubixDecoder *self, const char *bytes, gsize length, RubixInput *input);

static const RubixInput no_input = { RUBIX_INPUT_KEY, "", "" };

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
rubix_decoder_feed (RubixDecoder *self, const char *bytes, gsize length, gint64 time)
{
  g_string_erase (self->bytes, 0, (gssize) self->used);
  self->used = 0;
  self->fed_at = time;
  if (self->bytes->len == 0)
    self->begun_at = time;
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
  case ESCAPE:
    return "escape";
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

static gboolean
is_unfinished_character (const char *bytes, gsize length)
{
  /* GLib also calls a character unfinished when a zero byte has broken it. */
  return length < 4 && memchr (bytes, '\0', length) == NULL &&
         g_utf8_get_char_validated (bytes, (gssize) length) == (gunichar) -2;
}

static void
mark_if_nameless (RubixInput *input)
{
  if (*input->key == '\0' && *input->text == '\0')
    input->type = RUBIX_INPUT_OTHER_KEY;
}

static gsize
read_character (RubixDecoder *self, const char *bytes, gsize length, RubixInput *input)
{
  const gunichar c = *bytes == '\0' ? 0 : g_utf8_get_char_validated (bytes, (gssize) length);

  if (is_unfinished_character (bytes, length))
    return 0;
  if (!g_unichar_validate (c)) {
    input->type = RUBIX_INPUT_OTHER_KEY;
    return 1;
  }
  input->key = name_character (self, c);
  if (!g_unichar_iscntrl (c))
    input->text = g_string_append_unichar (self->text, c)->str;
  mark_if_nameless (input);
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

  input->x = (int) MIN (column, MAX_COORDINATE) - 1;
  input->y = (int) MIN (row, MAX_COORDINATE) - 1;
  button &= ~modifiers;
  if (button == wheel || button == wheel + 1)
    input->type = button == wheel ? RUBIX_INPUT_WHEEL_UP : RUBIX_INPUT_WHEEL_DOWN;
  else if (released)
    input->type = RUBIX_INPUT_RELEASE;
  else if (button == 0 || button == moving)
    input->type = button == 0 ? RUBIX_INPUT_PRESS : RUBIX_INPUT_MOTION;
}

/* Ctrl with a letter is named as if it had come as a control character. */
static const char *
name_reported (RubixDecoder *self, const RubixKeyReport *report)
{
  const char *name = name_character (self, report->character);

  if (!report->has_control || strlen (name) != 1)
    return name;
  return g_ascii_isalpha (*name) ? name_character (self, (gunichar) *name & 0x1f) : "";
}

static void
read_key (RubixDecoder *self, const char *parameters, char final, RubixInput *input)
{
  const RubixKeyReport report = rubix_key_report_read (parameters, final, self->text);

  input->key = report.character != 0 ? name_reported (self, &report)
                                     : name_sequence (report.final, report.number);
  input->text = self->text->str;
  input->is_repeat = report.action == RUBIX_KEY_REPEAT;
  mark_if_nameless (input);
  if (report.action == RUBIX_KEY_RELEASE)
    input->type = RUBIX_INPUT_KEY_UP;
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
  if (is_mouse) {
    read_mouse (numbers[0], numbers[1], numbers[2], final == 'm', input);
  } else if (final == 'n') {
    input->type = RUBIX_INPUT_STATUS_REPORT;
  } else if (final == 'R' && numbers[0] > 1) {
    /* In the first row, this would be F3 with a modifier. */
    input->type = RUBIX_INPUT_POSITION;
    input->x = (int) MIN (numbers[1], MAX_COORDINATE) - 1;
    input->y = (int) MIN (numbers[0], MAX_COORDINATE) - 1;
  } else if (final == '~' && (numbers[0] == 200 || numbers[0] == 201)) {
    self->paste = numbers[0] == 200 ? PASTE_FLOWING : PASTE_NONE;
  } else if (final == 'u' && *parameters == '?') {
    if (rubix_key_report_has_releases (parameters + 1))
      input->type = RUBIX_INPUT_HAS_RELEASES;
  } else if (*parameters == 'O') {
    input->type = RUBIX_INPUT_FOCUS_LOST;
  } else if (*parameters != 'I') { /* the focus coming back is of no interest */
    read_key (self, parameters, final, input);
  }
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
  } else {
    input->type = RUBIX_INPUT_OTHER_KEY;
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
    input->may_be_alt = !(self->escape_waited && self->used == 0);
    return 1;
  }
  if (bytes[1] == '[' && (bytes[2] == 'M' || bytes[2] == '['))
    return read_irregular (self, bytes, length, input);

  while (end < MIN (length, MAX_SEQUENCE) && bytes[end] >= ' ' && bytes[end] < '@')
    end++;
  if (end == length)
    return 0;
  if (bytes[end] < '@' || bytes[end] > '~') {
    input->type = RUBIX_INPUT_OTHER_KEY;
    return end;
  }
  interpret (self, bytes + 2, bytes[end], input);
  return end + 1;
}

static gsize
read_typed (RubixDecoder *self, const char *bytes, gsize length, RubixInput *input)
{
  g_string_truncate (self->text, 0);
  return (*bytes == ESCAPE ? read_escape : read_character) (self, bytes, length, input);
}

/* Whether @bytes start with @sequence, as far as they go. */
static gboolean
may_be (const char *sequence, const char *bytes, gsize length)
{
  return memcmp (bytes, sequence, MIN (length, strlen (sequence))) == 0;
}

/* A multiplexer that is passing a slow paste on puts its own status reports in the middle. */
static gsize
read_pasted (RubixDecoder *self, const char *bytes, gsize length, RubixInput *input)
{
  if (may_be (PASTE_END, bytes, length)) {
    if (length < strlen (PASTE_END))
      return 0;
    self->paste = PASTE_NONE;
    *input = (RubixInput){ RUBIX_INPUT_PASTE, "", self->text->str };
    return strlen (PASTE_END);
  }
  if (may_be (STATUS_REPORT, bytes, length)) {
    input->type = RUBIX_INPUT_STATUS_REPORT;
    return length < strlen (STATUS_REPORT) ? 0 : strlen (STATUS_REPORT);
  }
  if (is_unfinished_character (bytes, length))
    return 0;
  if (*bytes != '\0' && self->text->len <= RUBIX_MAX_INPUT_BYTES)
    g_string_append_c (self->text, *bytes);
  return 1;
}

/* Several characters at once are more of the paste, and one alone was typed. Enter, which would
 * run half a paste, must also be followed by silence. A key that no text holds ends the paste. */
static gsize
read_after_stall (RubixDecoder *self, const char *bytes, gsize length, RubixInput *input)
{
  const gsize taken = read_typed (self, bytes, length, input);
  const gboolean is_enter = g_str_equal (input->key, "enter");

  if (*bytes == ESCAPE || (*input->text == '\0' && !is_enter && *bytes != '\t')) {
    if (*input->key != '\0' && input->type == RUBIX_INPUT_KEY)
      self->paste = PASTE_NONE;
    return taken;
  }
  if (taken == length)
    return is_enter ? 0 : taken;
  self->paste = PASTE_FLOWING;
  g_string_append_len (g_string_truncate (self->text, 0), bytes, (gssize) taken);
  *input = no_input;
  return taken;
}

gboolean
rubix_decoder_next (RubixDecoder *self, RubixInput *input)
{
  static const Reader readers[] = {
    [PASTE_NONE] = read_typed,
    [PASTE_FLOWING] = read_pasted,
    [PASTE_STALLED] = read_after_stall,
  };

  while (self->used < self->bytes->len) {
    gsize taken;

    *input = no_input;
    taken = readers[self->paste](self, self->bytes->str + self->used, self->bytes->len - self->used,
                                 input);
    if (taken == 0)
      break;
    self->used += taken;
    input->time = self->begun_at;
    self->begun_at = self->fed_at;
    if (input->type != RUBIX_INPUT_STATUS_REPORT)
      self->heard_at = self->fed_at;
    if (input->type != RUBIX_INPUT_KEY || *input->key != '\0' || *input->text != '\0')
      return TRUE;
  }
  return FALSE;
}

/* The one byte that is waiting, or 0. */
static int
get_lone_byte (const RubixDecoder *self)
{
  return self->bytes->len == self->used + 1 ? self->bytes->str[self->used] : '\0';
}

static gboolean
has_lone_enter (const RubixDecoder *self)
{
  return get_lone_byte (self) == '\r' || get_lone_byte (self) == '\n';
}

guint
rubix_decoder_get_timeout (const RubixDecoder *self)
{
  /* The status reports of an animation do not keep a paste waiting. */
  if (self->paste == PASTE_FLOWING)
    return (guint) MAX (1, PASTE_TIMEOUT - (self->fed_at - self->heard_at) / 1000);
  if (has_lone_enter (self))
    return PASTE_TIMEOUT;
  if (self->used == self->bytes->len)
    return 0;
  return get_lone_byte (self) == ESCAPE ? ESCAPE_TIMEOUT : SEQUENCE_TIMEOUT;
}

gboolean
rubix_decoder_time_out (RubixDecoder *self, RubixInput *input)
{
  const gboolean is_key = get_lone_byte (self) == ESCAPE || has_lone_enter (self);

  /* Half a character or half an end marker stays, for its rest to find. */
  if (self->paste == PASTE_FLOWING) {
    self->paste = PASTE_STALLED;
    *input = (RubixInput){ RUBIX_INPUT_PASTE, "", self->text->str, .time = self->begun_at };
    return TRUE;
  }
  if (self->used == self->bytes->len)
    return FALSE;
  *input = (RubixInput){ RUBIX_INPUT_OTHER_KEY, "", "", .time = self->begun_at };
  if (is_key) {
    self->paste = PASTE_NONE;
    input->type = RUBIX_INPUT_KEY;
    input->key = has_lone_enter (self) ? "enter" : "escape";
  }
  self->used = self->bytes->len;
  return TRUE;
}
