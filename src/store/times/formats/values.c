#include "store/times/formats/values.h"

#include "base/text.h"
#include "store/times/formats/importer.h"

static void
skip_blanks (const char **p)
{
  while (**p != '\0' && rubix_text_is_blank (g_utf8_get_char (*p)))
    *p = g_utf8_next_char (*p);
}

/* Steps past @word, in any case. */
static gboolean
take (const char **p, const char *word)
{
  if (g_ascii_strncasecmp (*p, word, strlen (word)) != 0)
    return FALSE;
  *p += strlen (word);
  return TRUE;
}

static gboolean
take_number (const char **p, guint32 *number)
{
  if (!g_ascii_isdigit (**p))
    return FALSE;
  *number = rubix_text_read_number (p);
  return TRUE;
}

/* The thousandths after a decimal mark, if there is one. */
static guint
take_fraction (const char **p)
{
  guint thousandths = 0;

  if ((**p != '.' && **p != ',') || !g_ascii_isdigit ((*p)[1]))
    return 0;
  (*p)++;
  for (guint weight = 100; g_ascii_isdigit (**p); (*p)++, weight /= 10)
    thousandths += weight * (guint) (**p - '0');
  return thousandths;
}

gboolean
rubix_duration_parse (const char *text, guint32 *time)
{
  const char *p = text;
  guint32 part, hours = 0;
  guint64 total;

  skip_blanks (&p);
  if (!take_number (&p, &part))
    return FALSE;
  if (take (&p, "h")) {
    hours = part;
    skip_blanks (&p);
    if (!take_number (&p, &part))
      return FALSE;
  }
  total = part;
  for (guint i = 0; i < 2 && take (&p, ":"); i++) {
    if (!take_number (&p, &part) || part >= 60)
      return FALSE;
    total = total * 60 + part;
  }
  total = (hours * G_GUINT64_CONSTANT (3600) + total) * 1000 + take_fraction (&p);
  skip_blanks (&p);
  *time = (guint32) total;
  return *p == '\0' && total <= (guint64) RUBIX_MAX_TIME;
}

typedef struct {
  guint32 year, month, day, hour, minute, second, millisecond;
} Moment;

/* With slashes, only the year may come first: countries differ on the order of day and month. */
static gboolean
take_day (const char **p, Moment *moment)
{
  guint32 first, last;
  char mark[2] = "";

  if (!take_number (p, &first) || **p == '\0' || strchr ("-/.", **p) == NULL)
    return FALSE;
  mark[0] = *(*p)++;
  if (!take_number (p, &moment->month) || !take (p, mark) || !take_number (p, &last))
    return FALSE;
  moment->year = first > 31 || mark[0] != '.' ? first : last;
  moment->day = first > 31 || mark[0] != '.' ? last : first;
  return moment->year >= 1969 && moment->year <= 9999 && moment->month <= 12 && moment->day <= 31;
}

static gboolean
take_clock (const char **p, Moment *moment)
{
  if (!take_number (p, &moment->hour) || !take (p, ":") || !take_number (p, &moment->minute) ||
      (take (p, ":") && !take_number (p, &moment->second)))
    return FALSE;
  moment->millisecond = take_fraction (p);
  skip_blanks (p);
  if (moment->hour <= 12 && take (p, "am"))
    moment->hour %= 12;
  else if (moment->hour <= 12 && take (p, "pm"))
    moment->hour = moment->hour % 12 + 12;
  skip_blanks (p);
  return moment->hour < 24 && moment->minute < 60 && moment->second < 60;
}

/* "Z", "+01:00" or "-0700", in minutes. Leaves anything else where it is. */
static gboolean
take_offset (const char **p, int *minutes)
{
  const char *q = *p;
  int digits[4], sign;

  if (take (p, "z") || take (p, "utc"))
    return TRUE;
  sign = rubix_text_read_sign (&q);
  for (guint i = 0; sign != 0 && i < G_N_ELEMENTS (digits); i++) {
    q += i == 2 && *q == ':';
    if (!g_ascii_isdigit (*q))
      return FALSE;
    digits[i] = *q++ - '0';
  }
  if (sign == 0)
    return FALSE;
  *minutes = sign * ((digits[0] * 10 + digits[1]) * 60 + digits[2] * 10 + digits[3]);
  *p = q;
  return TRUE;
}

gboolean
rubix_date_parse (const char *text, GTimeZone *zone, gint64 *date, gboolean *is_local)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autoptr (GDateTime) time = NULL;
  const char *p = text;
  Moment moment = { 0 };
  int offset = 0;
  gboolean has_offset;

  skip_blanks (&p);
  if (!take_day (&p, &moment))
    return FALSE;
  take (&p, "t");
  skip_blanks (&p);
  if (*p != '\0' && !take_clock (&p, &moment))
    return FALSE;
  has_offset = take_offset (&p, &offset);
  if (has_offset)
    zone = utc;
  skip_blanks (&p);
  if (*p != '\0' || zone == NULL)
    return FALSE;
  time = g_date_time_new (zone, (int) moment.year, (int) moment.month, (int) moment.day,
                          (int) moment.hour, (int) moment.minute, moment.second);
  if (time == NULL)
    return FALSE;
  *date = (g_date_time_to_unix (time) - (gint64) offset * 60) * 1000 + moment.millisecond;
  *date = CLAMP (*date, RUBIX_NO_DATE, RUBIX_MAX_DATE);
  *is_local |= !has_offset;
  return TRUE;
}
