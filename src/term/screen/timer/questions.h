#pragma once

/* The forms that ask for the argument of one of the timer's commands. */

#include "term/screen/timer/times-browser.h"

/* NULL if there is no question for @command. */
RubixForm *rubix_question_new (RubixGame *game, const char *command);

/* Opens the form for the command that is its argument. */
RubixActionFunc rubix_question_ask;
