#pragma once

/* A demonstration of the learner's subject, for the player to play. It is entered with one of the
 * arguments below, or with the number of a row of the latest review; 0 is the whole solve. */

#include "game/modes/learning/learn-mode.h"

#define RUBIX_DEMO_GOAL "goal"       /* of a stage */
#define RUBIX_DEMO_EXAMPLE "example" /* of a stage being solved */
#define RUBIX_DEMO_CASE "case"       /* an algorithm of a stage, or a case of the library */

#define RUBIX_TYPE_DEMO (rubix_demo_get_type ())
G_DECLARE_FINAL_TYPE (RubixDemo, rubix_demo, RUBIX, DEMO, RubixLearnMode)
