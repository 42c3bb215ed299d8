#pragma once

/* What there is to say about the latest solve: the bests that it has beaten, and its case. */

#include "game/timing/times.h"
#include "solve/lessons/case.h"

/* Starts as zeros. */
typedef struct {
  char *text; /* translated, or NULL */
  gboolean is_best;
  guint n_solves; /* in the session then */
  RubixResult result;
} RubixTimerNews;

/* After a solve of the case @row, or NULL. @bests has a bit for each average that it has beaten. */
void rubix_timer_news_tell (RubixTimerNews *self, const RubixStatistics *statistics, guint bests,
                            const RubixCase *row);

/* Drops the news if its solve is no longer the latest, or has been given another result. */
void rubix_timer_news_check (RubixTimerNews *self, const RubixStatistics *statistics);
void rubix_timer_news_clear (RubixTimerNews *self);
