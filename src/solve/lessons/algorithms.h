#pragma once

/* The algorithms that more than one lesson, or more than one stage, is built from. */

#include <glib/gi18n.h>

#include "solve/lessons/lesson.h"

extern const RubixNamedAlgorithm rubix_right_trigger, rubix_front_trigger, rubix_sune,
    rubix_antisune, rubix_corner_cycle;

#define RUBIX_PLACE_TITLE N_ ("Place {piece}")
#define RUBIX_LIFT_TITLE N_ ("Lift {piece}")

#define RUBIX_NO_CORNER_TITLE N_ ("No corner is right")
#define RUBIX_TWO_CORNERS_TITLE N_ ("Two corners are right")

#define RUBIX_SUNE_CUE                                                                         \
  N_ ("One corner shows {color} on top. Turn the top until it is at the front left: then the " \
      "front right corner shows {color} toward you.")
#define RUBIX_ANTISUNE_CUE                                                                     \
  N_ ("One corner shows {color} on top. Turn the top until it is at the back right: then the " \
      "front left corner shows {color} toward you.")
