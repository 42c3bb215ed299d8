#include "game/timing/stopwatch.h"

#define HOLD_MS 300

/* From the regulations of the World Cube Association, A3 and A4. */
#define FIRST_CALL_MS 8000
#define SECOND_CALL_MS 12000
#define INSPECTION_MS 15000
#define DNF_MS 17000

/* A hand that comes down on the keyboard presses its keys within this time. */
#define SLAP_MS 200

/* A key that is held repeats after a delay, and then at intervals. No usual setting has longer. */
#define REPEAT_DELAY_MS 750
#define REPEAT_INTERVAL_MS 120

struct RubixStopwatch {
  RubixWatchRules rules;
  RubixWatchPhase phase;
  guint32 inspection_start, start, end;
  gboolean was_inspected, has_timing;

  gboolean is_held;
  guint32 held_since;

  /* A key that has done its work, and whose repeats must do no more. */
  char *spent_key;
  guint32 spent_time, spent_gap;

  /* Without releases, an early Space is a quick solve, or else the first repeat of the Space that
   * started it. Only a second repeat tells which. */
  gboolean may_have_ended;
};

/* Events may be a little out of order with the present time. */
static guint32
span (guint32 from, guint32 to)
{
  return to - from <= G_MAXINT32 ? to - from : 0;
}

RubixStopwatch *
rubix_stopwatch_new (void)
{
  RubixStopwatch *self = g_new0 (RubixStopwatch, 1);

  self->rules.has_releases = TRUE;
  return self;
}

void
rubix_stopwatch_free (RubixStopwatch *self)
{
  g_free (self->spent_key);
  g_free (self);
}

void
rubix_stopwatch_set_rules (RubixStopwatch *self, RubixWatchRules rules)
{
  self->rules = rules;
}

void
rubix_stopwatch_inspect (RubixStopwatch *self, guint32 time)
{
  self->phase = RUBIX_WATCH_INSPECTING;
  self->inspection_start = time;
}

void
rubix_stopwatch_start (RubixStopwatch *self, guint32 time)
{
  self->was_inspected = self->phase == RUBIX_WATCH_INSPECTING;
  self->phase = RUBIX_WATCH_RUNNING;
  self->start = time;
}

void
rubix_stopwatch_cancel (RubixStopwatch *self)
{
  self->phase = RUBIX_WATCH_IDLE;
  self->is_held = self->may_have_ended = FALSE;
}

void
rubix_stopwatch_stop (RubixStopwatch *self, guint32 time)
{
  rubix_stopwatch_cancel (self);
  self->end = time;
  self->has_timing = TRUE;
}

static gint32
judge_inspection (guint32 elapsed)
{
  if (elapsed >= DNF_MS)
    return RUBIX_PENALTY_DNF;
  return elapsed >= INSPECTION_MS ? RUBIX_PENALTY_PLUS_TWO : 0;
}

gboolean
rubix_stopwatch_take_timing (RubixStopwatch *self, RubixTiming *timing, guint32 *start)
{
  if (!self->has_timing)
    return FALSE;
  self->has_timing = FALSE;
  *start = self->start;
  *timing = (RubixTiming){
    MIN (span (self->start, self->end), RUBIX_MAX_TIME - 1),
    self->was_inspected ? judge_inspection (span (self->inspection_start, self->start)) : 0,
  };
  return TRUE;
}

/* Keys. */

static gboolean
is_start_key (const char *key)
{
  return g_str_equal (key, RUBIX_START_KEY) || g_str_equal (key, RUBIX_POINTER_KEY);
}

static gboolean
is_inspection_next (const RubixStopwatch *self)
{
  return self->phase == RUBIX_WATCH_IDLE && self->rules.inspects;
}

static void
go_on (RubixStopwatch *self, guint32 time)
{
  if (is_inspection_next (self))
    rubix_stopwatch_inspect (self, time);
  else
    rubix_stopwatch_start (self, time);
}

static void
spend (RubixStopwatch *self, const char *key, guint32 time)
{
  g_free (self->spent_key);
  self->spent_key = g_strdup (key);
  self->spent_time = time;
  self->spent_gap = REPEAT_DELAY_MS;
}

static gboolean
is_spent (const RubixStopwatch *self, const char *key)
{
  return self->spent_key != NULL && g_ascii_strcasecmp (key, self->spent_key) == 0;
}

/* Returns whether @key only follows on the one that was spent. */
static gboolean
absorb (RubixStopwatch *self, const char *key, guint32 time)
{
  if (self->spent_key == NULL)
    return FALSE;
  if (is_spent (self, key) && time - self->spent_time < self->spent_gap) {
    self->spent_time = time;
    self->spent_gap = self->rules.has_releases ? REPEAT_DELAY_MS : REPEAT_INTERVAL_MS;
    return TRUE;
  }
  if (self->phase == RUBIX_WATCH_IDLE && time - self->end < SLAP_MS) {
    spend (self, key, time);
    return TRUE;
  }
  return FALSE;
}

/* Each repeat starts the clock afresh, so that it runs from when Space is let go. */
static void
press_while_running (RubixStopwatch *self, const char *key, guint32 time)
{
  const guint32 latest = self->may_have_ended ? self->end : self->start;
  const gboolean may_repeat = !self->rules.has_releases && g_str_equal (key, RUBIX_START_KEY);

  if (may_repeat && span (latest, time) < REPEAT_INTERVAL_MS) {
    self->start = time;
    self->may_have_ended = FALSE;
    return;
  }
  spend (self, key, time);
  if (may_repeat && !self->may_have_ended && span (latest, time) < REPEAT_DELAY_MS) {
    self->end = time;
    self->may_have_ended = TRUE;
  } else {
    rubix_stopwatch_stop (self, self->may_have_ended ? self->end : time);
  }
}

gboolean
rubix_stopwatch_press (RubixStopwatch *self, const char *key, guint32 time)
{
  if (self->phase == RUBIX_WATCH_RUNNING) {
    press_while_running (self, key, time);
    return TRUE;
  }
  if (absorb (self, key, time))
    return TRUE;
  if (!is_start_key (key))
    return FALSE;
  if (!self->rules.has_releases && g_str_equal (key, RUBIX_START_KEY)) {
    self->is_held = FALSE;
    spend (self, key, time);
    go_on (self, time);
  } else if (!self->is_held) {
    self->is_held = TRUE;
    self->held_since = time;
  }
  return TRUE;
}

void
rubix_stopwatch_release (RubixStopwatch *self, const char *key, guint32 time)
{
  const RubixHold hold = rubix_stopwatch_get_hold (self, time);

  if (is_spent (self, key))
    self->spent_gap = 0;
  if (!is_start_key (key))
    return;
  self->is_held = FALSE;
  if (hold == RUBIX_HOLD_READY)
    go_on (self, time);
}

void
rubix_stopwatch_forget_held (RubixStopwatch *self)
{
  self->is_held = FALSE;
}

/* The passing of time. */

/* The sooner of @wait and the time until @elapsed reaches @mark. */
static guint32
wait_for (guint32 wait, guint32 elapsed, guint32 mark)
{
  return elapsed < mark && (wait == 0 || mark - elapsed < wait) ? mark - elapsed : wait;
}

void
rubix_stopwatch_advance (RubixStopwatch *self, guint32 now)
{
  if (self->may_have_ended && span (self->end, now) >= REPEAT_INTERVAL_MS)
    rubix_stopwatch_stop (self, self->end);
}

guint32
rubix_stopwatch_get_wait (const RubixStopwatch *self, guint32 now)
{
  static const guint32 marks[] = { FIRST_CALL_MS, SECOND_CALL_MS, INSPECTION_MS, DNF_MS };
  guint32 wait = 0;

  if (self->may_have_ended)
    return MAX (wait_for (0, span (self->end, now), REPEAT_INTERVAL_MS), 1);
  if (rubix_stopwatch_get_hold (self, now) == RUBIX_HOLD_EARLY)
    wait = wait_for (wait, span (self->held_since, now), HOLD_MS);
  for (guint i = 0; self->phase == RUBIX_WATCH_INSPECTING && i < G_N_ELEMENTS (marks); i++)
    wait = wait_for (wait, span (self->inspection_start, now), marks[i]);
  return wait;
}

RubixWatchPhase
rubix_stopwatch_get_phase (const RubixStopwatch *self)
{
  return self->phase;
}

RubixHold
rubix_stopwatch_get_hold (const RubixStopwatch *self, guint32 now)
{
  if (!self->is_held)
    return RUBIX_HOLD_NONE;
  return is_inspection_next (self) || span (self->held_since, now) >= HOLD_MS ? RUBIX_HOLD_READY
                                                                              : RUBIX_HOLD_EARLY;
}

guint32
rubix_stopwatch_get_elapsed (const RubixStopwatch *self, guint32 now)
{
  if (self->phase == RUBIX_WATCH_IDLE)
    return 0;
  return span (self->phase == RUBIX_WATCH_RUNNING ? self->start : self->inspection_start, now);
}

guint
rubix_stopwatch_get_call (const RubixStopwatch *self, guint32 now)
{
  const guint32 elapsed = rubix_stopwatch_get_elapsed (self, now);

  if (self->phase != RUBIX_WATCH_INSPECTING || elapsed < FIRST_CALL_MS)
    return 0;
  return (elapsed < SECOND_CALL_MS ? FIRST_CALL_MS : SECOND_CALL_MS) / 1000;
}

gint32
rubix_stopwatch_get_lateness (const RubixStopwatch *self, guint32 now)
{
  return self->phase == RUBIX_WATCH_INSPECTING
             ? judge_inspection (rubix_stopwatch_get_elapsed (self, now))
             : 0;
}

char *
rubix_stopwatch_dup_reading (const RubixStopwatch *self, guint32 now)
{
  const guint32 elapsed = MIN (rubix_stopwatch_get_elapsed (self, now), RUBIX_MAX_TIME);
  const gint32 lateness = rubix_stopwatch_get_lateness (self, now);
  char *text;

  if (lateness != 0)
    return g_strdup (lateness == RUBIX_PENALTY_DNF ? "DNF" : "+2");
  if (self->phase == RUBIX_WATCH_INSPECTING)
    return g_strdup_printf ("%u", (INSPECTION_MS - elapsed + 999) / 1000);
  text = rubix_milliseconds_to_text (elapsed);
  text[strlen (text) - 1] = '\0';
  return text;
}
