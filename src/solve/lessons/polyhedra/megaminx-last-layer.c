/* The Megaminx's last layer, in four looks. Its corners are at the front right (U_F_R), the front
 * left (U_F_L), the left (U_L_BL), the back (U_BL_BR) and the right (U_R_BR). */

#include "solve/lessons/cube/words.h"
#include "solve/lessons/polyhedra/megaminx.h"
#include "solve/lessons/teach.h"

static const RubixCase flipped_edges[] = {
  { RUBIX_MEGAMINX_EDGE_FLIP, .title = N_ ("Two flipped edges, apart"),
    .cue = N_ ("Two top edges do not show {color} on top, and they are not neighbors. Turn the top "
               "until they are at the front and the back right.") },
  { RUBIX_MEGAMINX_EDGE_FLIP, .title = N_ ("Two flipped edges, together"),
    .cue = N_ ("Two neighboring top edges do not show {color} on top. Turn the top until they are "
               "at the front and on the right. This leaves two that are apart."),
    .look = "F_U=U R_U=U U_BR=U U_BL=U U_L=U" },
  { RUBIX_MEGAMINX_EDGE_FLIP, .title = N_ ("Four flipped edges"),
    .cue = N_ ("Only one top edge shows {color} on top. Turn the top until it is at the back left. "
               "This leaves two flipped edges that are apart."),
    .look = "F_U=U R_U=U BR_U=U U_BL=U L_U=U" },
  { NULL },
};

const RubixStage rubix_megaminx_orient_edges = {
  .name = "orient-edges",
  .title = N_ ("Orient the last edges"),
  .idea = N_ ("Make a star on top, with the algorithm that makes the cross on top of a cube. It "
              "flips the edges at the front and the back right, and you need it at most twice. "
              "Ignore the corners and the side colors."),
  .goal = "U_F=U U_R=U U_BR=U U_BL=U U_L=U",
  .teach = rubix_teach_cases,
  .cases = flipped_edges,
  .line_ups = "U",
};

#define SUNE                                                                                    \
  .moves = "R U R' U R U2' R'", .algorithm = N_ ("Sune"),                                       \
  .why =                                                                                        \
      N_ ("As on the cube, it takes a corner and an edge out from under the top, carries them " \
          "along and puts them back. On the way, three top corners are each twisted by a third.")

#define THREE_TOGETHER(mask)                                                                    \
  RUBIX_ANTISUNE,                                                                               \
      .title = N_ ("Three corners are right"),                                                  \
      .cue = N_ ("The two corners that do not show {color} on top are neighbors. Turn the top " \
                 "until the front right corner shows {color} to the right."),                   \
      .look = (mask)

#define THREE_APART(mask)                                                                         \
  SUNE, .title = N_ ("Three corners are right"),                                                  \
        .cue = N_ ("The two corners that do not show {color} on top are not neighbors. Turn the " \
                   "top until the front right corner shows {color} toward you."),                 \
        .look = (mask)

/* The first two rows finish. The others only ask how many corners are right, and lead to those
 * two within three steps. Each relies on the rows before it to rule out more right corners. */
static const RubixCase twisted_corners[] = {
  { SUNE, .title = N_ ("A fish"),
    .cue =
        N_ ("Two neighboring corners show {color} on top. Turn the top until they are at the front "
            "left and on the left: then the front right corner shows {color} toward you.") },
  { RUBIX_ANTISUNE, .title = N_ ("The other fish"),
    .cue = N_ ("Two corners show {color} on top, with one between them. Turn the top until that "
               "one is at the front right: there it shows {color} to the right.") },
  { THREE_TOGETHER ("R_U_F=U U_L_BL=U U_BL_BR=U U_R_BR=U") },
  { THREE_TOGETHER ("R_U_F=U U_F_L=U U_L_BL=U U_BL_BR=U") },
  { THREE_APART ("F_U_R=U U_F_L=U U_BL_BR=U U_R_BR=U") },
  { THREE_APART ("F_U_R=U U_F_L=U U_L_BL=U U_R_BR=U") },
  { RUBIX_ANTISUNE, .title = RUBIX_TWO_CORNERS_TITLE,
    .cue = N_ ("Two neighboring corners show {color} on top, but the others are twisted the wrong "
               "way for a fish. Turn the top until the two are at the front."),
    .look = "U_F_R=U U_F_L=U" },
  { SUNE, .title = RUBIX_TWO_CORNERS_TITLE,
    .cue = N_ ("Two corners show {color} on top, with one between them, but the others are twisted "
               "the wrong way for a fish. Turn the top until that one is at the front left."),
    .look = "U_F_R=U U_L_BL=U" },
  { RUBIX_ANTISUNE, .title = N_ ("One corner is right"),
    .cue = N_ ("Only one corner shows {color} on top. Turn the top until it is on the right, "
               "behind the front right corner."),
    .look = "U_R_BR=U" },
  { SUNE, .title = RUBIX_NO_CORNER_TITLE,
    .cue = N_ ("No corner shows {color} on top. Turn the top until both front corners show {color} "
               "toward you."),
    .look = "F_U_R=U F_U_L=U" },
  { NULL },
};

const RubixStage rubix_megaminx_orient_corners = {
  .name = "orient-corners",
  .title = N_ ("Orient the last corners"),
  .idea = N_ ("The cube’s Sune and Antisune each twist three corners. So each finishes one case in "
              "which two corners are right, called a fish. In any other case, count the corners "
              "that are right: that says how to line the top up and get nearer to a fish."),
  .goal = "U_F_R=U U_F_L=U U_L_BL=U U_BL_BR=U U_R_BR=U",
  .teach = rubix_teach_cases,
  .cases = twisted_corners,
  .line_ups = "U",
};

#define EDGE_CYCLE_MOVES "R2 U2' R2' U' R2 U2' R2'"

#define EDGE_CYCLE                                                                                \
  .moves = EDGE_CYCLE_MOVES, .algorithm = N_ ("Edge cycle"),                                      \
  .why = N_ ("R2 takes an edge and its two corners out of the top together, and R2' brings them " \
             "back, so none of them turns over. The top turns in between, and the edges on the "  \
             "right, the left and the back left move on clockwise.")

/* Where two edges can meet their centers, so can another two, with the rest going the other way. */
static const RubixCase misplaced_edges[] = {
  { EDGE_CYCLE, .title = N_ ("Two edges fit, apart"),
    .cue = N_ (
        "Find two top edges, not neighbors, that can meet their centers while the other three must "
        "move clockwise. Turn the top until those two are at the front and the back right.") },
  { .title = N_ ("Two edges fit, together"),
    .moves = EDGE_CYCLE_MOVES " U " EDGE_CYCLE_MOVES,
    .algorithm = N_ ("Double edge cycle"),
    .cue =
        N_ ("Find two neighboring top edges that can meet their centers while the other three must "
            "move clockwise. Turn the top until those two are at the front and on the left."),
    .why = N_ ("It is the edge cycle twice, with U in between. The first leaves two edges that fit "
               "but are not neighbors, and U lines them up for the second.") },
  { EDGE_CYCLE, .title = N_ ("No two edges fit"),
    .cue = N_ ("However you turn the top, only one of its edges meets its center. After the edge "
               "cycle, two will fit."),
    .look = "U" },
  { NULL },
};

const RubixStage rubix_megaminx_permute_edges = {
  .name = "permute-edges",
  .title = N_ ("Place the last edges"),
  .idea = N_ ("Turn the top until two edges meet their centers and the other three must move "
              "clockwise. If the two are not neighbors, hold them at the front and the back right, "
              "and the edge cycle solves the rest. If they are, hold them at the front and on the "
              "left, and make it twice, with U in between."),
  .goal = "U_F U_R U_BR U_BL U_L",
  .teach = rubix_teach_cases,
  .cases = misplaced_edges,
  .line_ups = "U",
};

/* The top turns by @step twice, and then by @back, which undoes both. */
#define SHUTTLE(step, back, mask, words)                                                          \
  .title = RUBIX_PLACE_TITLE,                                                                     \
  .moves = "R' FR' R " step " R' FR R " step " R' FR' R " back " R' FR R",                        \
  .algorithm = N_ ("Corner shuttle"), .cue = (words),                                             \
  .why = N_ ("R' FR' R and R' FR R alternate. Each swaps the front right corner of the top with " \
             "one that waits below, and each undoes what the other did to the lower layers. In "  \
             "between, the top brings the waiting corner’s next place to the front right."),      \
  .look = (mask), .piece = "U_F_R"

#define CHAIN_CUE                                                                               \
  N_ ("Take it out, turn the top until its place is at the front right, and put it in. That "   \
      "takes out another corner: place it in the same way. Then turn the top back to where it " \
      "began, and put in the last.")
#define SWAP_CUE                                                                                 \
  N_ ("It and another corner are in each other’s places. Take it out, turn the top until its " \
      "place is at the front right, and put it in. Swap the corner that comes out with a third " \
      "wrong one. Then turn the top back to where it began, and put in the last.")

/* Unless the corners are swapped in pairs, two in a row always have equally far to go. */
static const RubixCase misplaced_corners[] = {
  { SHUTTLE ("U", "U2'", "F_U_R=R R_U_BR=BR", CHAIN_CUE) },
  { SHUTTLE ("U'", "U2", "F_U_R=L L_U_F=BL", CHAIN_CUE) },
  { SHUTTLE ("U2", "U", "F_U_R=BR BR_U_BL=L", CHAIN_CUE) },
  { SHUTTLE ("U2'", "U'", "F_U_R=BL BL_U_L=R", CHAIN_CUE) },
  { SHUTTLE ("U", "U2'", "F_U_R=R R_U_BR=F BR_U_BL!=BR", SWAP_CUE) },
  { SHUTTLE ("U2", "U", "F_U_R=BR BR_U_BL=F L_U_F!=L", SWAP_CUE) },
  { NULL },
};

const RubixStage rubix_megaminx_permute_corners = {
  .name = "permute-corners",
  .title = N_ ("Place the last corners"),
  .idea = N_ (
      "A trigger takes the front right corner out of the top, and parks it below. Turn the top "
      "until its place is at the front right, and the opposite trigger puts it in and takes out "
      "the next. After four triggers, three corners have moved and all the rest is as it was."),
  .teach = rubix_teach_cases,
  .cases = misplaced_corners,
  .regrips = "y",
  .regrip_cue = N_ ("Bring the corner that you will move first to the front right."),
};
