#pragma once

/* The timer is the mode that times solves of a real puzzle or of the one on screen. With a session
 * that has cases, it is the trainer. Its session is always of the game's puzzle, and its scene
 * shows the scramble in the game's place. Esc does not end it.
 *
 * Signals:
 *   "changed"          what rubix_timer_dup_display() gives has changed, other than by the clock
 *   "called" (words)   inspection has reached 8 or 12 seconds, which should also be heard
 *
 * A command that lacks its argument asks the front end for it, by a request of the command's name:
 * "session", "train", "add-time", "correct-time", "comment" and "move-solves". */

#include "game/mode.h"
#include "game/timing/stopwatch.h"
#include "solve/lessons/library/library.h"

#define RUBIX_MODE_TIMER "timer"

#define RUBIX_TYPE_TIMER (rubix_timer_get_type ())
G_DECLARE_FINAL_TYPE (RubixTimer, rubix_timer, RUBIX, TIMER, RubixMode)

/* The words are translated, safe to show and never NULL, but may be empty. */
typedef struct {
  RubixWatchPhase phase;
  RubixHold hold;
  gboolean is_on_screen; /* the puzzle to solve is the one in the scene */
  gboolean is_focused;   /* show only the clock and the prompt, and the puzzle if it is on screen */

  char *clock;      /* "12.34", a countdown such as "9" or "+2", or the latest result */
  char *prompt;     /* what to do now: "Hold Space, and release it to start" */
  char *news;       /* about the latest solve: "New best ao5: 11.20" */
  gboolean is_best; /* the news is of a personal best */

  gboolean has_scramble; /* if not, it is being made, and the prompt says so */
  char *scramble;        /* it may have line breaks */
  char *grip;            /* how to hold the puzzle for it */

  /* Only in the trainer, and only once the algorithm has been asked for. */
  const RubixCaseSet *set;
  const RubixCase *row;
  char *algorithm; /* with the turns that line it up */
} RubixTimerDisplay;

RubixTimerDisplay *rubix_timer_dup_display (RubixTimer *self);
void rubix_timer_display_free (RubixTimerDisplay *self);

/* The display's clock alone. Unless the phase is idle it keeps changing, so ask for each frame. */
char *rubix_timer_dup_clock (RubixTimer *self);

/* A press on the screen and its release, which act as Space does. Times are the events' own, on the
 * clock of RubixKeyEvent. */
void rubix_timer_press (RubixTimer *self, guint32 time);
void rubix_timer_release (RubixTimer *self, guint32 time);

/* Releases will not come for what is held now, as when the window has lost the keyboard. */
void rubix_timer_forget_held (RubixTimer *self);

/* The time of the pointer's event that is being handled, which may go on to turn the puzzle. */
void rubix_timer_note_event (RubixTimer *self, guint32 time);

/* Whether the front end reports that keys come up, as is assumed at first. If it does not, a press
 * starts the clock. */
void rubix_timer_set_has_releases (RubixTimer *self, gboolean has_releases);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixTimerDisplay, rubix_timer_display_free)
