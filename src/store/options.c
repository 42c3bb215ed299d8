#include "store/options.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/spelling.h"
#include "base/text.h"

static const RubixChoice switches[] = { { "off", N_ ("Off") }, { "on", N_ ("On") }, { NULL } };

static const RubixChoice color_presets[] = {
  { "standard", N_ ("Standard") },
  { "japanese", N_ ("Japanese") },
  { "color-blind", N_ ("Color-blind friendly") },
  { NULL },
};

static const RubixChoice turn_times[] = {
  { "0", N_ ("Instant") },
  { "80", N_ ("Fast") },
  { "180", N_ ("Normal") },
  { "400", N_ ("Slow") },
  { NULL },
};

static const RubixChoice key_presets[] = { { "standard", N_ ("Standard") },
                                           { "cstimer", N_ ("csTimer style") },
                                           { NULL } };

/* A value starts with its seconds, if it has any. */
static const RubixChoice search_times[] = {
  { "quick", N_ ("Quick") },
  { "5s", N_ ("5 seconds") },
  { "30s", N_ ("30 seconds") },
  { NULL },
};

static const RubixChoice timed_puzzles[] = {
  { "real", N_ ("Real puzzle") },
  { "screen", N_ ("On screen") },
  { NULL },
};

static const RubixOption options[RUBIX_N_OPTIONS] = {
  [RUBIX_OPTION_COLORS] = { "colors", N_ ("Color scheme"), "standard", color_presets },
  [RUBIX_OPTION_LETTERS] = { "letters", N_ ("Letters on stickers"), "off", switches },
  [RUBIX_OPTION_NET] = { "net", N_ ("Flat net"), "off", switches },
  [RUBIX_OPTION_BACK_VIEW] = { "back-view", N_ ("Back view"), "off", switches },
  [RUBIX_OPTION_TURN_TIME] = { "turn-time", N_ ("Turn time"), "180", turn_times },
  [RUBIX_OPTION_KEYS] = { "keys", N_ ("Key layout"), "standard", key_presets },
  [RUBIX_OPTION_KEY_HINTS] = { "key-hints", N_ ("Keys on the puzzle"), "on", switches },
  [RUBIX_OPTION_SEARCH_TIME] = { "search-time", N_ ("Search time"), "quick", search_times },
  [RUBIX_OPTION_INSPECTION] = { "inspection", N_ ("Inspection"), "off", switches },
  [RUBIX_OPTION_TIMED_PUZZLE] = { "timed-puzzle", N_ ("Timed puzzle"), "real", timed_puzzles },
};

/* What other programs' settings call "off" and "on". */
static const char *const switch_words[][2] = {
  { "false", "true" }, { "no", "yes" }, { "0", "1" }, { "disabled", "enabled" }
};

const RubixOption *
rubix_option_get (RubixOptionId id)
{
  return &options[id];
}

const RubixOption *
rubix_option_find (const char *name, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (name, -1);

  for (const RubixOption *option = options; option < options + RUBIX_N_OPTIONS; option++)
    if (rubix_spelling_matches (name, option->name) || rubix_spelling_matches (name, option->title))
      return option;
  rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("There is no preference called “%s”"), quoted);
  return NULL;
}

static const char *
read_turn_time (const char *value, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (value, -1);
  const char *unit = value;
  const guint32 time = rubix_text_read_number (&unit);
  g_autofree char *digits = g_strdup_printf ("%u", time);

  if (unit > value && time <= RUBIX_MAX_TURN_TIME &&
      g_regex_match_simple ("^(\\.0{1,2})?\\s*(ms|milliseconds?)?$", unit,
                            G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return g_intern_string (digits);
  rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("“%s” is not a turn time: give 0 to %d milliseconds"),
                quoted, RUBIX_MAX_TURN_TIME);
  return NULL;
}

const char *
rubix_option_read (const RubixOption *self, const char *value, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (value, -1);
  g_autoptr (GString) choices = g_string_new (NULL);

  for (guint i = 0; self->choices == switches && i < G_N_ELEMENTS (switch_words); i++)
    for (guint on = 0; on < 2; on++)
      if (g_ascii_strcasecmp (value, switch_words[i][on]) == 0)
        return switches[on].value;
  for (const RubixChoice *choice = self->choices; choice->value != NULL; choice++) {
    /* In a number, signs and points do matter. */
    if (rubix_spelling_matches (value, choice->title) ||
        (self->choices != turn_times && rubix_spelling_matches (value, choice->value)))
      return choice->value;
    g_string_append_printf (choices, "%s%s", choices->len > 0 ? ", " : "", choice->value);
  }
  if (self->choices == turn_times)
    return read_turn_time (value, error);
  rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("“%s” is not a choice for %s; there are: %s"), quoted,
                self->name, choices->str);
  return NULL;
}
