#pragma once

/* The stopwatch turns presses and releases into inspection, times and penalties. It reads no clock:
 * each call brings its own time, in milliseconds that may wrap around. */

#include "store/times/result.h"

/* The keys that start it. The second stands for a press on the screen. */
#define RUBIX_START_KEY "space"
#define RUBIX_POINTER_KEY "pointer"

typedef enum {
  RUBIX_WATCH_IDLE,
  RUBIX_WATCH_INSPECTING,
  RUBIX_WATCH_RUNNING,
} RubixWatchPhase;

typedef enum {
  RUBIX_HOLD_NONE,
  RUBIX_HOLD_EARLY, /* a release now does nothing */
  RUBIX_HOLD_READY, /* a release now starts the inspection or the solve */
} RubixHold;

typedef struct {
  gboolean inspects;
  gboolean has_releases; /* without them, a press starts it */
} RubixWatchRules;

typedef struct RubixStopwatch RubixStopwatch;

RubixStopwatch *rubix_stopwatch_new (void);
void rubix_stopwatch_free (RubixStopwatch *self);

/* They count from the next solve on. */
void rubix_stopwatch_set_rules (RubixStopwatch *self, RubixWatchRules rules);

/* For a real puzzle. A key that is held may be pressed again and again. Returns whether the key is
 * the stopwatch's: one that starts it, any while it runs, and those that came down with the one
 * that stopped it. */
gboolean rubix_stopwatch_press (RubixStopwatch *self, const char *key, guint32 time);
void rubix_stopwatch_release (RubixStopwatch *self, const char *key, guint32 time);
void rubix_stopwatch_forget_held (RubixStopwatch *self);

/* For a puzzle that tells when it is turned and solved. */
void rubix_stopwatch_inspect (RubixStopwatch *self, guint32 time);
void rubix_stopwatch_start (RubixStopwatch *self, guint32 time);
void rubix_stopwatch_stop (RubixStopwatch *self, guint32 time);

/* Goes back to idle with no time. */
void rubix_stopwatch_cancel (RubixStopwatch *self);

/* The milliseconds until something changes by itself, or 0 if nothing will. Advance it then, once
 * the keys that came meanwhile have been pressed. */
guint32 rubix_stopwatch_get_wait (const RubixStopwatch *self, guint32 now);
void rubix_stopwatch_advance (RubixStopwatch *self, guint32 now);

/* Returns TRUE once for each solve that has ended. @start receives when it began. */
gboolean rubix_stopwatch_take_timing (RubixStopwatch *self, RubixTiming *timing, guint32 *start);

RubixWatchPhase rubix_stopwatch_get_phase (const RubixStopwatch *self);
RubixHold rubix_stopwatch_get_hold (const RubixStopwatch *self, guint32 now);

/* Since the inspection or the solve began. */
guint32 rubix_stopwatch_get_elapsed (const RubixStopwatch *self, guint32 now);

/* The latest call of this inspection, which is 8 or 12 seconds; or 0. */
guint rubix_stopwatch_get_call (const RubixStopwatch *self, guint32 now);

/* The penalty for starting now, while an inspection lasts; or 0. */
gint32 rubix_stopwatch_get_lateness (const RubixStopwatch *self, guint32 now);

/* The seconds of inspection that are left, or its penalty; or the running time in tenths. */
char *rubix_stopwatch_dup_reading (const RubixStopwatch *self, guint32 now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixStopwatch, rubix_stopwatch_free)
