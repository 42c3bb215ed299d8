#pragma once

/* The introduction of a course. It lights each kind of piece, and then asks for each kind of move
 * that the course uses. */

#include "game/modes/learning/learn-mode.h"

#define RUBIX_TYPE_INTRO (rubix_intro_get_type ())
G_DECLARE_FINAL_TYPE (RubixIntro, rubix_intro, RUBIX, INTRO, RubixLearnMode)
