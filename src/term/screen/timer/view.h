#pragma once

/* Lays out the timer. From the top: the session, the scramble, the clock, the words, and a band
 * with the scramble's picture, the averages and the solves. A puzzle that is solved on screen is
 * beside all that. */

#include "term/screen/timer/band.h"

/* Fills all of @canvas. The page's row is the leaf. */
RubixTimerLayout rubix_timer_view_draw (RubixPage *page, RubixCanvas *canvas);
