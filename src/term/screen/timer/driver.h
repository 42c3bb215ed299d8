#pragma once

/* Connects the timer with the terminal: it asks for key releases while the timer is on, gives the
 * stopwatch its keys before anything else sees them, keeps a running clock on screen, and rings the
 * bell. */

#include "game/game.h"
#include "term/tty/tty.h"

typedef struct RubixTimerDriver RubixTimerDriver;

/* @redraw is called with @data whenever the timer looks different. */
RubixTimerDriver *rubix_timer_driver_new (RubixGame *game, RubixTty *tty, GCallback redraw,
                                          gpointer data);
void rubix_timer_driver_free (RubixTimerDriver *self);

/* Returns whether @input needs no more handling. It takes every kind that pages do not know. Only a
 * timer that @is_in_view gets presses. */
gboolean rubix_timer_driver_filter (RubixTimerDriver *self, const RubixInput *input,
                                    gboolean is_in_view);

gboolean rubix_timer_driver_is_on (const RubixTimerDriver *self);

/* Whether a solve or its inspection is under way. */
gboolean rubix_timer_driver_is_timing (const RubixTimerDriver *self);

/* Solves that are unsaved make it warn and refuse, once. */
gboolean rubix_timer_driver_agrees_to_quit (RubixTimerDriver *self);

/* For when the terminal has been given back. Sets @error if there are any. */
void rubix_timer_driver_print_unsaved (RubixGame *game, GError **error);
