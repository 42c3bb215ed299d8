#pragma once

/* Helpers for the tests of the timer. */

#include "game/modes/timer/timer.h"
#include "support.h"

/* A game of the 3x3x3 in which @line has turned the timer on, and whose scramble is ready. */
RubixGame *test_timer_new (const char *line);

/* Waits for the scramble. The display lasts until the next call. */
const RubixTimerDisplay *test_timer_show (RubixGame *game);

/* A key goes down and up at @time, and is handled as a front end would. */
void test_timer_tap (RubixGame *game, const char *key, guint32 time);

/* Holds Space, releases it, and stops the clock @duration later. */
void test_timer_solve (RubixGame *game, guint32 duration);

/* Makes @moves on screen, one for each event, which are @gap apart from @time on. */
void test_timer_turn (RubixGame *game, const RubixAlgorithm *moves, guint32 time, guint32 gap);

RubixTimedSolve *test_timer_dup_latest (RubixGame *game);

/* The open session, as in "3×3×3 Cube: 12.34 DNF(9.87)". */
void test_timer_assert_session (RubixGame *game, const char *expected);
