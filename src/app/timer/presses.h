#pragma once

/* Tells the timer of the mouse and of fingers, with the times of their events. */

#include <gtk/gtk.h>

#include "game/modes/timer/timer.h"

/* A press on @pad itself, and not on a child of it, acts as Space does. While nothing but the clock
 * is shown, so does one anywhere in @window that is not on a puzzle in @pad. */
void rubix_presses_attach (GtkWindow *window, GtkWidget *pad, RubixTimer *timer);
