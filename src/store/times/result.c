#include "store/times/result.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"

/* In milliseconds. */
#define HUNDREDTH 10
#define SECOND G_GUINT64_CONSTANT (1000)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)

RubixResult
rubix_timing_get_result (RubixTiming self)
{
  return self.penalty == RUBIX_PENALTY_DNF
             ? RUBIX_RESULT_DNF
             : (RubixResult) ((self.time + (guint32) self.penalty) / HUNDREDTH);
}

gboolean
rubix_timing_is_valid (RubixTiming self)
{
  return self.time <= RUBIX_MAX_TIME && (self.penalty == RUBIX_PENALTY_DNF ||
                                         (self.penalty >= 0 && self.penalty <= RUBIX_MAX_PENALTY));
}

char *
rubix_result_to_text (RubixResult self)
{
  const int seconds = self / 100, minutes = seconds / 60, hours = minutes / 60;

  if (self == RUBIX_RESULT_NONE)
    return g_strdup ("–");
  if (self == RUBIX_RESULT_DNF)
    return g_strdup ("DNF");
  if (hours > 0)
    return g_strdup_printf ("%d:%02d:%02d.%02d", hours, minutes % 60, seconds % 60, self % 100);
  if (minutes > 0)
    return g_strdup_printf ("%d:%02d.%02d", minutes, seconds % 60, self % 100);
  return g_strdup_printf ("%d.%02d", seconds, self % 100);
}

char *
rubix_milliseconds_to_text (guint32 milliseconds)
{
  return rubix_result_to_text ((RubixResult) (milliseconds / HUNDREDTH));
}

char *
rubix_timing_to_text (RubixTiming self)
{
  const gboolean is_dnf = self.penalty == RUBIX_PENALTY_DNF;
  g_autofree char *number = rubix_result_to_text (
      rubix_timing_get_result ((RubixTiming){ self.time, is_dnf ? 0 : self.penalty }));
  g_autofree char *marks =
      g_strnfill (is_dnf ? 0 : (gsize) self.penalty / RUBIX_PENALTY_PLUS_TWO, '+');

  if (!is_dnf)
    return g_strconcat (number, marks, NULL);
  return self.time == 0 ? g_strdup ("DNF") : g_strdup_printf ("DNF(%s)", number);
}

/* Reading a typed time. */

typedef enum {
  FAULT_NONE,
  FAULT_FORM,
  FAULT_SIXTY,
  FAULT_FEW_DIGITS,
  FAULT_PENALTY,
  FAULT_UNDER_PENALTY,
  FAULT_ZERO,
  FAULT_LIMIT,
} Fault;

typedef struct {
  const char *at;
  Fault fault; /* the first that was met */
} Reader;

typedef struct {
  guint64 whole;
  guint n_digits; /* of the whole part */
  gboolean has_point;
  guint thousandths;
} Number;

/* Lower-case ASCII, whatever keyboard or input method @text came from. */
static char *
fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *folded = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar typed = g_utf8_get_char (at);
    const gunichar c = typed >= U'！' && typed <= U'～' ? typed - U'！' + '!' : typed;

    if (g_unichar_isdigit (c))
      g_string_append_c (folded, (char) ('0' + g_unichar_digit_value (c)));
    else if (c == ',' || c == U'。' || c == U'٫')
      g_string_append_c (folded, '.');
    else if (rubix_text_is_blank (c))
      g_string_append_c (folded, ' ');
    else
      g_string_append_c (folded, (char) (c < 0x80 ? g_ascii_tolower ((char) c) : '?'));
  }
  return g_string_free (folded, FALSE);
}

static void
require (Reader *self, gboolean holds, Fault fault)
{
  if (!holds && self->fault == FAULT_NONE)
    self->fault = fault;
}

/* Steps past any spaces, and then past @word if it is next. */
static gboolean
accept_word (Reader *self, const char *word)
{
  self->at += strspn (self->at, " ");
  if (!rubix_text_starts_with (self->at, word))
    return FALSE;
  self->at += strlen (word);
  return TRUE;
}

static gboolean
is_at_number (Reader *self)
{
  self->at += strspn (self->at, " ");
  return g_ascii_isdigit (self->at[*self->at == '.' ? 1 : 0]);
}

static Number
read_number (Reader *self)
{
  Number number = { 0 };

  require (self, is_at_number (self), FAULT_FORM);
  number.n_digits = (guint) strspn (self->at, "0123456789");
  number.whole = rubix_text_read_number (&self->at);
  number.has_point = *self->at == '.';
  if (number.has_point)
    for (guint place = 100; g_ascii_isdigit (*++self->at); place /= 10)
      number.thousandths += place * (guint) (*self->at - '0');
  return number;
}

/* Returns its length, or 0 if no unit is next. */
static guint64
read_unit (Reader *self)
{
  static const struct {
    const char *word;
    guint64 length;
  } units[] = {
    { "hours", HOUR },    { "hour", HOUR },   { "h", HOUR },     { "minutes", MINUTE },
    { "minute", MINUTE }, { "min", MINUTE },  { "m", MINUTE },   { "seconds", SECOND },
    { "second", SECOND }, { "secs", SECOND }, { "sec", SECOND }, { "s", SECOND },
  };

  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    if (accept_word (self, units[i].word))
      return units[i].length;
  return 0;
}

/* The last two digits are hundredths, the two before them seconds, and so on. */
static guint64
read_as_stopwatch (Reader *self, Number number)
{
  const guint64 seconds = number.whole / 100 % 100, minutes = number.whole / 10000 % 100;
  const guint64 hours = number.whole / 1000000;

  require (self, number.whole > 0, FAULT_ZERO);
  require (self, number.n_digits > 2, FAULT_FEW_DIGITS);
  require (self, hours <= RUBIX_MAX_TIME_HOURS, FAULT_LIMIT);
  require (self, (seconds < 60 || minutes + hours == 0) && (minutes < 60 || hours == 0),
           FAULT_SIXTY);
  return hours * HOUR + minutes * MINUTE + seconds * SECOND + number.whole % 100 * HUNDREDTH;
}

/* Reads what follows @first and its colon in "1:02.03" or "1:02:03.45". */
static guint64
read_after_colon (Reader *self, Number first)
{
  Number field = first;
  guint64 seconds = first.whole;
  guint n_colons = 0;

  do {
    require (self, !field.has_point && ++n_colons <= 2, FAULT_FORM);
    field = read_number (self);

    /* "1:2" might be 1:02, 1:20 or 1.2. */
    require (self, field.n_digits == 2 || (field.n_digits == 1 && field.has_point), FAULT_FORM);
    require (self, field.whole < 60, FAULT_SIXTY);
    seconds = seconds * 60 + field.whole;
  } while (self->fault == FAULT_NONE && accept_word (self, ":"));
  require (self, read_unit (self) <= MINUTE, FAULT_FORM);
  return seconds * SECOND + field.thousandths;
}

/* @above is the unit that came just before, as the hours of "1h 2:03.45" do; or 0. */
static guint64
read_time (Reader *self, guint64 above)
{
  const Number number = read_number (self);
  guint64 unit, time;

  if (accept_word (self, ":")) {
    require (self, above != MINUTE, FAULT_FORM);
    time = read_after_colon (self, number);
    require (self, above == 0 || time < above, FAULT_SIXTY);
    return time;
  }
  unit = read_unit (self);
  if (unit == 0 && above == 0 && !number.has_point)
    return read_as_stopwatch (self, number);

  /* "1h 30" might end in minutes or in seconds, and "1.30 min" might be 1:30 or 1:18. */
  require (self, unit != 0 || above != HOUR || number.has_point, FAULT_FORM);
  unit = MAX (unit, SECOND);
  require (self, (above == 0 || unit < above) && (unit == SECOND || !number.has_point), FAULT_FORM);
  time = number.whole * unit + number.thousandths;
  require (self, above == 0 || time < above, FAULT_SIXTY);
  return self->fault == FAULT_NONE && unit > SECOND && is_at_number (self)
             ? time + read_time (self, unit)
             : time;
}

/* "+2" is added to @time, while a bare "+" says that @time includes two seconds. */
static guint64
read_penalty (Reader *self, guint64 *time)
{
  guint64 added = 0, included = 0;

  while (accept_word (self, "+")) {
    if (is_at_number (self)) {
      const Number number = read_number (self);
      const guint64 penalty = number.whole * SECOND + number.thousandths;

      require (self, read_unit (self) <= SECOND, FAULT_FORM);
      require (self, penalty > 0 && penalty % RUBIX_PENALTY_PLUS_TWO == 0, FAULT_PENALTY);
      added += penalty;
    } else {
      included += RUBIX_PENALTY_PLUS_TWO;
    }
    require (self, added == 0 || included == 0, FAULT_FORM);
    require (self, added + included <= (guint64) RUBIX_MAX_PENALTY, FAULT_PENALTY);
  }
  require (self, included == 0 || *time > included, FAULT_UNDER_PENALTY);
  *time -= MIN (*time, included);
  return added + included;
}

/* The judge's "did not start" counts the same. */
static gboolean
accept_dnf (Reader *self)
{
  return accept_word (self, "dnf") || accept_word (self, "dns") || accept_word (self, "(dnf)");
}

static RubixTiming
read_timing (Reader *self)
{
  gboolean is_dnf = accept_dnf (self);
  const gboolean is_bracketed = is_dnf && accept_word (self, "(");
  guint64 time = !is_dnf || is_bracketed || is_at_number (self) ? read_time (self, 0) : 0;
  const guint64 penalty = read_penalty (self, &time);

  require (self, !is_bracketed || accept_word (self, ")"), FAULT_FORM);
  is_dnf = is_dnf || accept_dnf (self);

  /* Whatever else seemed wrong, text that is left over means that this was never a time. */
  if (self->at[strspn (self->at, " ")] != '\0' && self->fault != FAULT_SIXTY)
    self->fault = FAULT_FORM;
  require (self, time <= (guint64) RUBIX_MAX_TIME, FAULT_LIMIT);
  require (self, is_dnf || time >= HUNDREDTH, FAULT_ZERO);
  return (RubixTiming){ (guint32) time, is_dnf ? RUBIX_PENALTY_DNF : (gint32) penalty };
}

static gboolean
refuse_time (const char *text, Fault fault, GError **error)
{
  g_autofree char *typed = rubix_text_excerpt (text, -1);

  switch (fault) {
  case FAULT_SIXTY:
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("“%s” is not a time: its minutes and seconds must be under 60"), typed);
  case FAULT_FEW_DIGITS:
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("“%s” could be seconds or hundredths. Type it with a decimal point"),
                         typed);
  case FAULT_PENALTY:
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("“%s” is not a time: a penalty is +2, +4 and so on, up to +%d"), typed,
                         RUBIX_MAX_PENALTY / (int) SECOND);
  case FAULT_UNDER_PENALTY:
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("“%s” is too short to include its penalty. To add one, end with +2"),
                         typed);
  case FAULT_ZERO:
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("A time must be at least 0.01 seconds"));
  case FAULT_LIMIT:
    return rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("A time can be at most %d hours"),
                         RUBIX_MAX_TIME_HOURS);
  default:
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("“%s” is not a time. Type one like 12.34, 1:02.03, 12.34+2 or DNF"),
                         typed);
  }
}

gboolean
rubix_timing_parse (const char *text, RubixTiming *timing, GError **error)
{
  g_autofree char *folded = fold (text);
  Reader reader = { folded, FAULT_NONE };
  const RubixTiming read = read_timing (&reader);

  if (reader.fault != FAULT_NONE)
    return refuse_time (text, reader.fault, error);
  *timing = read;
  return TRUE;
}
