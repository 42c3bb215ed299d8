#pragma once

/* All that the timer has to show, for any front end. */

#include "game/modes/timer/news.h"
#include "game/modes/timer/round.h"
#include "game/modes/timer/rules.h"
#include "game/timing/stopwatch.h"

/* The words are translated, safe to show and never NULL, but may be empty. */
typedef struct {
  RubixWatchPhase phase;
  RubixHold hold;
  gint32 lateness;       /* the penalty that the inspection has earned so far */
  gboolean is_on_screen; /* the puzzle to solve is the one in the scene */
  gboolean is_focused;   /* show only the clock and the prompt, and the puzzle if it is on screen */

  char *clock;      /* "12.3", a countdown such as "9" or "+2", or the latest result */
  char *prompt;     /* what to do now: "Hold Space, and release it to start" */
  char *news;       /* about the latest solve: "New best: ao5 11.20" */
  gboolean is_best; /* the news is of a personal best */

  gboolean has_scramble; /* if not, it is being made, and the prompt says so */
  char *scramble;        /* it may have line breaks */
  char *grip;            /* how to hold the puzzle for it */

  /* Only in the trainer, and only once the algorithm has been asked for. */
  const RubixCaseSet *set;
  const RubixCase *row;
  char *algorithm; /* with the turns that line it up */
} RubixTimerDisplay;

void rubix_timer_display_free (RubixTimerDisplay *self);

/* For the timer. */

typedef struct {
  RubixTimes *times;
  const RubixPalette *palette;
  const RubixStopwatch *watch;
  RubixTimerRules rules;
  gboolean has_releases;
  const RubixRound *round; /* or NULL, for the reason in @excuse */
  const char *excuse;
  const RubixTimerNews *news;
  gboolean is_scrambled; /* the puzzle on screen */
} RubixTimerStatus;

RubixTimerDisplay *rubix_timer_display_new (const RubixTimerStatus *status);
char *rubix_timer_status_dup_clock (const RubixTimerStatus *self);

/* "8 seconds have passed" */
char *rubix_timer_describe_call (guint seconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixTimerDisplay, rubix_timer_display_free)
