#include "game/modes/timer/rules.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "solve/scramble/events.h"

RubixTimerRules
rubix_timer_rules_find (const RubixSession *session, RubixPreferences *preferences)
{
  const RubixEvent *event = session != NULL ? rubix_event_find (session->event, NULL) : NULL;
  const RubixEventKind kind = event != NULL ? event->kind : RUBIX_EVENT_SPEED;
  const char *puzzle = rubix_preferences_get (preferences, RUBIX_OPTION_TIMED_PUZZLE);

  return (RubixTimerRules){
    kind == RUBIX_EVENT_SPEED && rubix_preferences_is_on (preferences, RUBIX_OPTION_INSPECTION),
    kind == RUBIX_EVENT_SPEED && g_str_equal (puzzle, "screen"),
    kind == RUBIX_EVENT_FEWEST_MOVES,
    event != NULL && event->has_several_cubes,
  };
}

gboolean
rubix_timer_rules_depend_on (const char *name)
{
  return g_str_equal (name, rubix_option_get (RUBIX_OPTION_INSPECTION)->name) ||
         g_str_equal (name, rubix_option_get (RUBIX_OPTION_TIMED_PUZZLE)->name);
}

gboolean
rubix_timer_rules_read_timing (RubixTimerRules self, const char *text, RubixTiming *timing,
                               GError **error)
{
  const gboolean is_count = self.counts_moves && text[strspn (text, "0123456789")] == '\0';
  g_autofree char *time = g_strconcat (text, is_count ? ".00" : "", NULL);
  g_autofree char *quoted = rubix_text_excerpt (text, -1);

  if (!self.counts_moves)
    return rubix_timing_parse (time, timing, error);
  return (rubix_timing_parse (time, timing, NULL) && timing->time % 1000 == 0 &&
          timing->penalty <= 0) ||
         rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("“%s” is not a number of moves, or DNF"),
                       quoted);
}
