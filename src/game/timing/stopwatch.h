#pragma once

/* The stopwatch turns presses and releases into inspection, times and penalties. */

#include "store/times/result.h"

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
