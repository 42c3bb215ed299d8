#include "term/tty/key-report.h"

#include "base/text.h"

enum {
  FLAG_ACTIONS = 1 << 1,
  FLAG_ALL_KEYS = 1 << 3,
};

enum {
  MODIFIER_SHIFT = 1 << 0,
  MODIFIER_CONTROL = 1 << 2,
  MODIFIERS_OF_DESKTOP = 1 << 1 | 1 << 3 | 1 << 4 | 1 << 5, /* Alt, Super, Hyper and Meta */
};

/* Keys that are no character have numbers in Unicode's private use area. */
#define FIRST_FUNCTIONAL 57344
#define LAST_FUNCTIONAL 63743
#define FIRST_KEYPAD_CHARACTER 57399
#define FIRST_KEYPAD_MOTION 57417

/* Reads a number, which is 0 if it is left out, and steps past the colon after it. */
static guint32
read_part (const char **cursor)
{
  const guint32 number = rubix_text_read_number (cursor);

  *cursor += **cursor == ':';
  return number;
}

static void
go_to_next_field (const char **cursor)
{
  while (g_ascii_isdigit (**cursor) || **cursor == ':')
    ++*cursor;
  *cursor += **cursor == ';';
}

static gboolean
is_functional (guint32 number)
{
  return number >= FIRST_FUNCTIONAL && number <= LAST_FUNCTIONAL;
}

static gboolean
is_text (gunichar c)
{
  return g_unichar_validate (c) && !g_unichar_iscntrl (c) && !is_functional (c);
}

/* The keypad's keys count as their twins. */
static void
read_functional (RubixKeyReport *self)
{
  static const char characters[] = "0123456789./*-+\r=,";
  static const struct {
    char final;
    guint number;
  } motions[] = { { 'D' },    { 'C' }, { 'A' }, { 'B' },    { '~', 5 },
                  { '~', 6 }, { 'H' }, { 'F' }, { '~', 2 }, { '~', 3 } };
  const guint character = self->number - FIRST_KEYPAD_CHARACTER;
  const guint motion = self->number - FIRST_KEYPAD_MOTION;

  if (character < sizeof characters - 1) {
    self->character = (gunichar) characters[character];
  } else if (motion < G_N_ELEMENTS (motions)) {
    self->final = motions[motion].final;
    self->number = motions[motion].number;
  }
}

/* What a key types decides what it is, as with AltGr or a dead key. A terminal need not send it. */
static void
read_text (RubixKeyReport *self, const char *cursor, GString *text)
{
  while (g_ascii_isdigit (*cursor)) {
    const gunichar c = read_part (&cursor);

    if (is_text (c))
      g_string_append_unichar (text, c);
  }
  if (text->len > 0)
    self->character = g_utf8_get_char (text->str);
  else if (is_text (self->character))
    g_string_append_unichar (text, self->character);
}

RubixKeyReport
rubix_key_report_read (const char *parameters, char final, GString *text)
{
  const char *cursor = parameters;
  RubixKeyReport self = { .final = final, .number = read_part (&cursor) };
  const gunichar shifted = read_part (&cursor);
  guint modifiers, action;

  go_to_next_field (&cursor);
  modifiers = read_part (&cursor);
  modifiers -= modifiers > 0;
  action = read_part (&cursor);
  go_to_next_field (&cursor);
  self.action = (RubixKeyAction) CLAMP (action, RUBIX_KEY_PRESS, RUBIX_KEY_RELEASE);
  self.has_control = (modifiers & MODIFIER_CONTROL) != 0;
  /* A key that is held must be seen to come up, whatever has been pressed since. */
  if (final != 'u' || ((modifiers & MODIFIERS_OF_DESKTOP) != 0 && self.action != RUBIX_KEY_RELEASE))
    return self;

  if (is_functional (self.number))
    read_functional (&self);
  else if (g_unichar_validate (self.number))
    self.character = self.number;
  if ((modifiers & MODIFIER_SHIFT) != 0)
    self.character = is_text (shifted) ? shifted : g_unichar_toupper (self.character);
  if (!self.has_control && self.action != RUBIX_KEY_RELEASE)
    read_text (&self, cursor, text);
  return self;
}

gboolean
rubix_key_report_has_releases (const char *flags)
{
  const guint needed = FLAG_ACTIONS | FLAG_ALL_KEYS;

  return (rubix_text_read_number (&flags) & needed) == needed;
}
