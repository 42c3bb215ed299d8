/* The beginner's last layer, in four looks. */

#include "solve/lessons/cube/beginner.h"
#include "solve/lessons/cube/words.h"
#include "solve/lessons/teach.h"

#define LINE_TO_CROSS                                                                              \
  .moves = "F R U R' U' F'", .algorithm = N_ ("Line to cross"),                                    \
  .why = N_ (                                                                                      \
      "F tips the solved pieces aside, R U R' U' stirs three edges, and F' tips everything back. " \
      "Two top edges come out flipped.")

static const RubixCase edge_flips[] = {
  { .name = "2-look-oll-line",
    .title = N_ ("A line"),
    .look = "UL=U UR=U",
    LINE_TO_CROSS,
    .cue =
        N_ ("Look only at the top edges: two opposite ones show {color}. Turn the top until their "
            "line runs from left to right.") },
  { .name = "2-look-oll-angle",
    .title = N_ ("An angle"),
    .look = "UB=U UL=U",
    .moves = "F U R U' R' F'",
    .algorithm = N_ ("Angle to cross"),
    .cue = N_ (
        "Look only at the top edges: two neighbors show {color}. Turn the top until they are at "
        "the back and on the left."),
    .why = N_ ("It is the algorithm for the line, backward, and flips two neighboring top edges "
               "instead of "
               "two opposite ones.") },
  { .title = N_ ("A dot"),
    .look = "FU=U RU=U BU=U LU=U",
    LINE_TO_CROSS,
    .cue = N_ ("Look only at the top edges: none shows {color}. Treat it as a line, and an angle "
               "appears.") },
  { NULL },
};

const RubixStage rubix_orient_edges_stage = {
  .name = "orient-edges",
  .title = N_ ("Orient the last edges"),
  .idea = N_ ("Make a cross of the last color on top, and ignore the corners and the sides. You "
              "see a dot, an angle or a line. Each algorithm flips two edges."),
  .goal = "UF=U UR=U UB=U UL=U",
  .teach = rubix_teach_cases,
  .cases = edge_flips,
  .line_ups = "U",
};

#define FISH .title = N_ ("A fish"), .cue = RUBIX_SUNE_CUE, RUBIX_SUNE
#define OTHER_FISH .title = N_ ("The other fish"), .cue = RUBIX_ANTISUNE_CUE, RUBIX_ANTISUNE

#define NO_CORNER                                                                                \
  .title = RUBIX_NO_CORNER_TITLE, .look = "LUF=U LUB=U UFR!=U UBR!=U", RUBIX_SUNE,               \
  .cue = N_ ("No corner shows {color} on top. Turn the top until both corners on the left show " \
             "{color} to the left. This leads to a fish.")

#define TWO_CORNERS                                                                             \
  .title = RUBIX_TWO_CORNERS_TITLE, .look = "FUL=U", RUBIX_SUNE,                                \
  .cue = N_ ("Two corners show {color} on top. Turn the top until the front left corner shows " \
             "{color} toward you. This leads to a fish.")

/* The library has each fish twice: with edges, and without. */
static const RubixCase corner_twists[] = {
  { "oll-27", FISH }, { "oll-26", OTHER_FISH }, { NO_CORNER }, { TWO_CORNERS }, { NULL },
};

static const RubixCase pocket_twists[] = {
  { "ortega-oll-sune", FISH },
  { "ortega-oll-antisune", OTHER_FISH },
  { NO_CORNER },
  { TWO_CORNERS },
  { NULL },
};

#define ORIENT_CORNERS                                                                           \
  .name = "orient-corners", .title = N_ ("Orient the last corners"),                             \
  .idea = N_ ("Twist the top corners until the whole top is one color. Count those that are "    \
              "right already. With just one, which cubers call a fish, one algorithm finishes. " \
              "Otherwise the Sune makes a fish first."),                                         \
  .goal = "UFL=U UFR=U UBR=U UBL=U", .teach = rubix_teach_cases, .line_ups = "U"

const RubixStage rubix_orient_corners_stage = { ORIENT_CORNERS, .cases = corner_twists };
const RubixStage rubix_orient_pocket_stage = { ORIENT_CORNERS, .cases = pocket_twists };

static const RubixCase corner_swaps[] = {
  { .title = N_ ("Headlights"),
    .look = "BUL=BUR",
    RUBIX_CORNER_CYCLE,
    .cue = N_ ("On one side, both top corners show the same color, like headlights. "
               "Turn the top until they are at the back.") },
  { .title = N_ ("No headlights"),
    .look = "",
    RUBIX_CORNER_CYCLE,
    .cue = N_ ("Look for headlights: a side where both top corners show the same "
               "color. There are none yet, and this makes some.") },
  { NULL },
};

const RubixStage rubix_permute_corners_stage = {
  .name = "permute-corners",
  .title = N_ ("Place the last corners"),
  .idea = N_ ("Look for headlights: a side where both top corners show the same color. Hold them "
              "at the back and cycle three corners. When every side has headlights, turn the top "
              "until they match the layer below."),
  .goal = "UFL UFR UBR UBL",
  .teach = rubix_teach_cases,
  .cases = corner_swaps,
  .line_ups = "U",
};

#define EDGE_CYCLE_WHY                                                                            \
  N_ ("F2 parks the front edge at the bottom, and the turn of the top brings another above it. "  \
      "The middle five turns swap those two, and the last two mend the rest. So three top edges " \
      "trade places.")

#define EDGES_CLOCKWISE \
  .moves = "F2 U L R' F2 L' R U F2", .algorithm = N_ ("Edges clockwise"), .why = EDGE_CYCLE_WHY

#define LAST_EDGES_TITLE N_ ("The last three edges")

static const RubixCase edge_cycles[] = {
  { .name = "pll-ub",
    .title = LAST_EDGES_TITLE,
    .look = "BU=BUL FU=LUF",
    EDGES_CLOCKWISE,
    .cue = N_ ("One side is finished. Turn the top until that side’s top row is at the "
               "back. Then the front edge belongs on the left.") },
  { .name = "pll-ua",
    .title = LAST_EDGES_TITLE,
    .look = "BU=BUL FU=RUF",
    .moves = "F2 U' L R' F2 L' R U' F2",
    .algorithm = N_ ("Edges counterclockwise"),
    .why = EDGE_CYCLE_WHY,
    .cue = N_ ("One side is finished. Turn the top until that side’s top row is at the "
               "back. Then the front edge belongs on the right.") },
  { .title = N_ ("No side is finished"),
    .look = "",
    EDGES_CLOCKWISE,
    .cue = N_ ("None of the top edges meets its center. Cycling any three places one.") },
  { NULL },
};

const RubixStage rubix_permute_edges_stage = {
  .name = "permute-edges",
  .title = N_ ("Place the last edges"),
  .idea = N_ ("Only the top edges are left. With a finished side at the back, cycle the other "
              "three to the left or to the right. If no side is finished, cycle any three first."),
  .teach = rubix_teach_cases,
  .cases = edge_cycles,
  .line_ups = "U",
};
