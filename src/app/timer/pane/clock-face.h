#pragma once

/* The timer's digits, as large as their room allows. They keep up with a clock that is going, and
 * have the keyboard's focus in the Timer view. */

#include <gtk/gtk.h>

#include "game/modes/timer/timer.h"

#define RUBIX_TYPE_CLOCK_FACE (rubix_clock_face_get_type ())
G_DECLARE_FINAL_TYPE (RubixClockFace, rubix_clock_face, RUBIX, CLOCK_FACE, GtkWidget)

RubixClockFace *rubix_clock_face_new (RubixTimer *timer);
void rubix_clock_face_show (RubixClockFace *self, const RubixTimerDisplay *display);
