#include "game/modes/timer/display.h"

#include <glib/gi18n.h>

#include "game/timing/event-clock.h"

char *
rubix_timer_describe_call (guint seconds)
{
  return g_strdup_printf (ngettext ("%u second has passed", "%u seconds have passed", seconds),
                          seconds);
}

char *
rubix_timer_status_dup_clock (const RubixTimerStatus *self)
{
  const guint32 now = rubix_event_clock_get_now ();
  const guint count = rubix_statistics_count (rubix_times_get_statistics (self->times));
  const GPtrArray *unsaved = rubix_times_get_unsaved (self->times);
  const RubixSessionLog *log = unsaved->len > 0 ? unsaved->pdata[unsaved->len - 1] : NULL;

  if (rubix_stopwatch_get_phase (self->watch) != RUBIX_WATCH_IDLE)
    return rubix_stopwatch_dup_reading (self->watch, now);
  if (rubix_stopwatch_get_hold (self->watch, now) != RUBIX_HOLD_NONE || (count == 0 && log == NULL))
    return rubix_result_to_text (0);
  return rubix_timing_to_text (log != NULL
                                   ? ((const RubixTimedSolve *) log->solves->pdata[0])->timing
                                   : rubix_times_get_timing (self->times, count - 1));
}

static const char *
prompt_on_screen (const RubixTimerDisplay *self, const RubixTimerStatus *status)
{
  if (self->phase == RUBIX_WATCH_RUNNING)
    return _ ("Esc gives up");
  if (status->is_scrambled)
    return _ ("The first turn starts the clock");
  return status->rules.inspects ? _ ("Press Space to scramble and inspect")
                                : _ ("Press Space to scramble");
}

static const char *
prompt_in_hand (const RubixTimerDisplay *self, const RubixTimerStatus *status)
{
  const gboolean inspects_next = self->phase == RUBIX_WATCH_IDLE && status->rules.inspects;

  if (self->phase == RUBIX_WATCH_RUNNING)
    return "";
  if (self->hold == RUBIX_HOLD_EARLY)
    return _ ("Keep holding…");
  if (self->hold == RUBIX_HOLD_READY)
    return inspects_next ? _ ("Release to inspect") : _ ("Release to start");
  if (status->rules.counts_moves)
    return _ ("Press Space to type in your number of moves");
  if (inspects_next)
    return _ ("Press Space to inspect");
  return status->has_releases ? _ ("Hold Space, and release it to start. Any key stops.")
                              : _ ("Press Space to start. Any key stops.");
}

static char *
dup_prompt (const RubixTimerDisplay *self, const RubixTimerStatus *status)
{
  const guint call = rubix_stopwatch_get_call (status->watch, rubix_event_clock_get_now ());

  if (status->round == NULL)
    return g_strdup (status->excuse);
  if (self->phase == RUBIX_WATCH_IDLE && rubix_times_get_problem (status->times) != NULL)
    return g_strdup (_ ("The timer does not start while solves cannot be saved"));
  if (self->lateness != 0 && self->hold == RUBIX_HOLD_NONE)
    return g_strdup (self->lateness == RUBIX_PENALTY_DNF ? _ ("Too late: the solve will be a DNF")
                                                         : _ ("Starting now costs two seconds"));
  if (call > 0 && self->hold == RUBIX_HOLD_NONE)
    return rubix_timer_describe_call (call);
  return g_strdup (self->is_on_screen ? prompt_on_screen (self, status)
                                      : prompt_in_hand (self, status));
}

static void
add_round (RubixTimerDisplay *self, const RubixRound *round, const RubixPalette *palette)
{
  const RubixQueuedScramble *scramble = rubix_round_get_scramble (round);

  self->has_scramble = TRUE;
  self->scramble = g_strdup (scramble->text);
  self->grip = rubix_round_describe_grip (round, palette);
  self->algorithm = g_strdup (rubix_round_get_algorithm (round));
  if (self->algorithm != NULL) {
    self->set = scramble->set;
    self->row = scramble->row;
  }
}

RubixTimerDisplay *
rubix_timer_display_new (const RubixTimerStatus *status)
{
  RubixTimerDisplay *self = g_new0 (RubixTimerDisplay, 1);
  char **const texts[] = { &self->prompt, &self->news, &self->scramble, &self->grip,
                           &self->algorithm };

  self->phase = rubix_stopwatch_get_phase (status->watch);
  self->hold = rubix_stopwatch_get_hold (status->watch, rubix_event_clock_get_now ());
  self->lateness = rubix_stopwatch_get_lateness (status->watch, rubix_event_clock_get_now ());
  self->is_on_screen = status->rules.is_on_screen;
  self->clock = rubix_timer_status_dup_clock (status);
  self->prompt = dup_prompt (self, status);
  self->news = g_strdup (status->news->text);
  self->is_best = status->news->is_best;
  if (status->round != NULL)
    add_round (self, status->round, status->palette);
  self->is_focused = self->phase != RUBIX_WATCH_IDLE && !(self->is_on_screen && self->row != NULL);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (*texts[i] == NULL)
      *texts[i] = g_strdup ("");
  return self;
}

void
rubix_timer_display_free (RubixTimerDisplay *self)
{
  g_free (self->clock);
  g_free (self->prompt);
  g_free (self->news);
  g_free (self->scramble);
  g_free (self->grip);
  g_free (self->algorithm);
  g_free (self);
}
