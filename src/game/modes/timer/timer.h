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
#include "game/modes/timer/display.h"

#define RUBIX_MODE_TIMER "timer"

#define RUBIX_TYPE_TIMER (rubix_timer_get_type ())
G_DECLARE_FINAL_TYPE (RubixTimer, rubix_timer, RUBIX, TIMER, RubixMode)

RubixTimerDisplay *rubix_timer_dup_display (RubixTimer *self);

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

/* For the commands. */

/* Turns the timer on with the open session, whose puzzle it opens first. */
gboolean rubix_timer_resume (RubixTimer *self, GError **error);

/* Whether it is on, and between solves. */
gboolean rubix_timer_is_idle (RubixTimer *self);

RubixTimerRules rubix_timer_get_rules (RubixTimer *self);

/* Adds a solve of the present scramble, and goes on to the next. */
void rubix_timer_add (RubixTimer *self, RubixTiming timing);

/* The number of cubes in an attempt at Multi-Blind. */
guint rubix_timer_get_cubes (RubixTimer *self);
void rubix_timer_set_cubes (RubixTimer *self, guint n_cubes);

RubixScrambleQueue *rubix_timer_get_scrambles (RubixTimer *self);

/* Whether there is a case, and showing its algorithm. */
gboolean rubix_timer_has_case (RubixTimer *self);
void rubix_timer_reveal (RubixTimer *self);
