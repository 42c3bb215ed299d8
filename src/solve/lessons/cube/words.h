#pragma once

/* What the cases of more than one table have in common. */

#include <glib/gi18n.h>

#define RUBIX_PLACE_TITLE N_ ("Place {piece}")
#define RUBIX_LIFT_TITLE N_ ("Lift {piece}")
#define RUBIX_TURN_OVER_TITLE N_ ("Turn over {piece}")

#define RUBIX_NO_CORNER_TITLE N_ ("No corner is right")
#define RUBIX_TWO_CORNERS_TITLE N_ ("Two corners are right")

#define RUBIX_TRIGGER_WHY                                                                           \
  N_ ("The last three turns are what cubers call a trigger: lift the corner’s slot into the top " \
      "layer, trade its piece for another, and bring it down again. Everything else below the "     \
      "top returns to its place.")

#define RUBIX_SUNE                                                                                 \
  .moves = "R U R' U R U2 R'", .algorithm = N_ ("Sune"),                                           \
  .why = N_ ("It takes the front right slot’s pieces out, carries them once around the top and " \
             "puts them "                                                                          \
             "back. On the way, three top corners are each twisted by a third.")

#define RUBIX_SUNE_CUE                                                                         \
  N_ ("One corner shows {color} on top. Turn the top until it is at the front left: then the " \
      "front right corner shows {color} toward you.")

#define RUBIX_ANTISUNE                                                                          \
  .moves = "R U2 R' U' R U' R'", .algorithm = N_ ("Antisune"),                                  \
  .why = N_ ("It is the Sune backward, so it twists three top corners the other way, and also " \
             "leaves the "                                                                      \
             "rest of the solved pieces alone.")

#define RUBIX_ANTISUNE_CUE                                                                     \
  N_ ("One corner shows {color} on top. Turn the top until it is at the back right: then the " \
      "front left corner shows {color} toward you.")

#define RUBIX_CORNER_CYCLE                                                                     \
  .moves = "R' F R' B2 R F' R' B2 R2", .algorithm = N_ ("Corner cycle"),                       \
  .why = N_ (                                                                                  \
      "Within a turn of R and its undoing, F and R' B2 R are each done and then undone. They " \
      "have just one corner in common, so three top corners trade places and nothing else moves.")
