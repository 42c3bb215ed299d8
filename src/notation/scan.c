#include "notation/scan.h"

#include "engine/text.h"

/* Steps past one of the characters in @set, and returns its index there or -1. */
static int
scan_one_of (const char **cursor, const char *set)
{
  const gunichar c = g_utf8_get_char (*cursor);
  const char *found = c != 0 ? g_utf8_strchr (set, -1, c) : NULL;

  if (found == NULL)
    return -1;
  *cursor = g_utf8_next_char (*cursor);
  return (int) g_utf8_pointer_to_offset (set, found);
}

static gboolean
ends_line (gunichar c)
{
  return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

void
rubix_scan_spaces (const char **cursor)
{
  for (gunichar c;
       (c = g_utf8_get_char (*cursor)) == '.' || (rubix_text_is_blank (c) && !ends_line (c));)
    *cursor = g_utf8_next_char (*cursor);
}

const char *
rubix_scan_past_gap (const char *text)
{
  while (rubix_text_is_blank (g_utf8_get_char (text)) && !ends_line (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

gboolean
rubix_scan_newline (const char **cursor)
{
  if (!ends_line (g_utf8_get_char (*cursor)))
    return FALSE;
  *cursor = g_str_has_prefix (*cursor, "\r\n") ? *cursor + 2 : g_utf8_next_char (*cursor);
  return TRUE;
}

gboolean
rubix_scan_prime (const char **cursor)
{
  /* Most moves are followed by a space, so that is ruled out before the search. */
  return **cursor != ' ' && scan_one_of (cursor, "'iI’‘‛′‵´`ʼʹʻˈ＇") >= 0;
}

gboolean
rubix_scan_label (const char **cursor)
{
  const gboolean hashed = **cursor == '#';
  const char *end = *cursor + hashed;
  gboolean punctuated;

  if (!g_ascii_isdigit (*end))
    return FALSE;
  rubix_text_read_number (&end);
  punctuated = scan_one_of (&end, ".):\t") >= 0;
  if (hashed || punctuated)
    *cursor = end;
  return hashed || punctuated;
}

static void
skip_metric (const char **cursor)
{
  static const char *const words[] = { "htm", "qtm", "stm", "etm", "ftm", "obtm", "moves" };
  const char *start = rubix_scan_past_gap (*cursor);

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strncasecmp (start, words[i], strlen (words[i])) == 0) {
      *cursor = start + strlen (words[i]);
      return;
    }
  scan_one_of (cursor, "fqsh");
}

gboolean
rubix_scan_tally (const char **cursor, guint *number)
{
  const char *end = *cursor;

  do {
    end += strspn (end + 1, " ") + 1;
    if (!g_ascii_isdigit (*end))
      return FALSE;
    *number = rubix_text_read_number (&end);
    skip_metric (&end);
    end += *end == '*';
  } while (*end == ',');
  if (*end == ')')
    *cursor = end + 1;
  return *end == ')';
}

static gboolean
scan_raised_count (const char **cursor, gint64 *count)
{
  const char *end = *cursor;
  const gboolean negative = scan_one_of (&end, "⁻") == 0;
  gint64 value = -1;

  for (int digit; (digit = scan_one_of (&end, "⁰¹²³⁴⁵⁶⁷⁸⁹")) >= 0;)
    value = MIN (MAX (value, 0) * 10 + digit, G_MAXUINT32);
  if (value < 0)
    return FALSE;
  *count = negative ? -value : value;
  *cursor = end;
  return TRUE;
}

/* "*3", "× 3" or "^-1", with or without spaces. */
static gboolean
scan_signed_count (const char **cursor, gint64 *count)
{
  const char *end = rubix_scan_past_gap (*cursor);
  gboolean negative;

  if (g_ascii_isalnum (*end) || scan_one_of (&end, "*×^") < 0)
    return FALSE;
  end = rubix_scan_past_gap (end);
  negative = scan_one_of (&end, "-−") >= 0;
  if (!g_ascii_isdigit (*end))
    return FALSE;
  *count = (negative ? -1 : 1) * (gint64) rubix_text_read_number (&end);
  *cursor = end;
  return TRUE;
}

RubixAmount
rubix_scan_amount (const char **cursor, gboolean after_bracket)
{
  const gboolean primed_first = rubix_scan_prime (cursor);
  RubixAmount amount = { 1, g_ascii_isdigit (**cursor) ? *cursor : NULL };

  if (amount.digits != NULL)
    amount.value = rubix_text_read_number (cursor);
  else if (!((after_bracket || rubix_scan_past_gap (*cursor) == *cursor) &&
             scan_signed_count (cursor, &amount.value)) &&
           (guchar) * *cursor >= 0x80)
    scan_raised_count (cursor, &amount.value);

  if (!primed_first && rubix_scan_prime (cursor))
    return (RubixAmount){ -amount.value, NULL };
  return (RubixAmount){ primed_first ? -amount.value : amount.value, amount.digits };
}

void
rubix_scan_locate (const char *text, const char *place, guint *line, guint *column)
{
  *line = *column = 1;
  text += g_str_has_prefix (text, "\ufeff") ? strlen ("\ufeff") : 0;
  while (text < place) {
    const gboolean broken = rubix_scan_newline (&text);

    *line += broken ? 1 : 0;
    *column = broken ? 1 : *column + 1;
    text = broken ? text : g_utf8_next_char (text);
  }
}
