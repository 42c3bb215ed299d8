#pragma once

/* What practice says, and the buttons that it offers. */

#include "game/learn/hint.h"
#include "game/modes/learning/learn-mode.h"

/* How much of the hint has been given. */
typedef enum {
  RUBIX_HELP_NONE,
  RUBIX_HELP_PIECE,
  RUBIX_HELP_IDEA,
  RUBIX_HELP_MOVES,
} RubixHelp;

/* What has just happened, if it is worth a word. */
typedef enum {
  RUBIX_NEWS_NONE,
  RUBIX_NEWS_PLANNING,
  RUBIX_NEWS_STEP_DONE,
  RUBIX_NEWS_NO_CASE, /* there is no hint, since the puzzle shows no case of the set */
} RubixNews;

/* Where practice stands. */
typedef struct {
  RubixState *goal; /* NULL in the library */
  guint color;      /* at its bottom */
  RubixHint *hint;  /* there is one whenever there is help */
  RubixHelp help;
  RubixNews news;
  gboolean has_had_help; /* on this state */
  gboolean is_done;
} RubixPracticeStatus;

void rubix_practice_status_describe (const RubixPracticeStatus *self, RubixLearnMode *mode,
                                     RubixLearnCard *card);
