/* The beginner's first two layers. Each piece is lifted into the top layer if it is stuck below,
 * brought above its place and put in. The cases serve both front slots, to spare regrips. */

#include "solve/lessons/cube/beginner.h"
#include "solve/lessons/cube/words.h"
#include "solve/lessons/teach.h"

#define FREE_SIDE_WHY \
  N_ ("That face holds no finished edge of the cross, so turning it spoils nothing.")

#define DROP_EDGE                                                \
  .title = RUBIX_PLACE_TITLE, .home = "DF", .is_anywhere = TRUE, \
  .cue = N_ ("Its other color already meets its center, so turn it down."), .why = FREE_SIDE_WHY

#define TIP_EDGE                                                                                    \
  .title = RUBIX_PLACE_TITLE, .home = "DF", .is_anywhere = TRUE,                                    \
  .cue = N_ ("{Sticker} faces sideways, so a half turn would put it in flipped. Turn the top "      \
             "until it is on a side next to its place."),                                           \
  .why = N_ ("One side tips its other color against its center, and that center’s side takes it " \
             "down. Then the first side turns back.")

#define LIFT_EDGE                                 \
  .title = RUBIX_LIFT_TITLE, .is_anywhere = TRUE, \
  .cue = N_ ("It is in the middle layer. Lift it so that {sticker} faces up.")

#define MEND_CROSS_WHY                                                                        \
  N_ ("Lifting it also takes a finished edge out of the cross. So turn the top to carry the " \
      "piece away, and then turn the side back.")

#define FREE_EDGE                                 \
  .title = RUBIX_LIFT_TITLE, .is_anywhere = TRUE, \
  .cue = N_ ("It is at the bottom, but misplaced or flipped. Turn it out."), .why = FREE_SIDE_WHY

static const RubixCase cross_cases[] = {
  { .title = RUBIX_PLACE_TITLE,
    .piece = "UF",
    .home = "DF",
    .moves = "F2",
    .is_anywhere = TRUE,
    .cue = N_ ("{Sticker} faces up. Turn the top until its other color meets the center of that "
               "color, and then turn that face twice."),
    .why = FREE_SIDE_WHY },
  { DROP_EDGE, .piece = "RF", .moves = "F" },
  { DROP_EDGE, .piece = "LF", .moves = "F'" },
  { TIP_EDGE, .piece = "RU", .moves = "R' F R" },
  { TIP_EDGE, .piece = "LU", .moves = "L F' L'" },
  { LIFT_EDGE, .piece = "FR", .moves = "R", .why = FREE_SIDE_WHY },
  { LIFT_EDGE, .piece = "FL", .moves = "L'", .why = FREE_SIDE_WHY },
  { LIFT_EDGE, .piece = "FR", .moves = "R U R'", .why = MEND_CROSS_WHY },
  { LIFT_EDGE, .piece = "FL", .moves = "L' U' L", .why = MEND_CROSS_WHY },
  { FREE_EDGE, .piece = "DF", .moves = "F2" },
  { FREE_EDGE, .piece = "FD", .moves = "F" },
  { FREE_EDGE, .piece = "FD", .moves = "F'" },
  { NULL },
};

const RubixStage rubix_cross_stage = {
  .name = "cross",
  .title = N_ ("The cross"),
  .idea = N_ ("Put the four edges of the first color around its center, each with its other color "
              "against the center of that color. Bring an edge into the top layer, turn the top "
              "until the edge is above its place, and turn that side twice."),
  .goal = "DF DR DL DB",
  .teach = rubix_teach_pieces,
  .cases = cross_cases,
  .loose_layer = "D",
  .line_ups = "U",
  .regrips = "y",
};

#define INSERT_CORNER(words) .title = RUBIX_PLACE_TITLE, .cue = (words), .why = RUBIX_TRIGGER_WHY

#define FACES_YOU N_ ("Turn the top until it is above its place. There {sticker} faces you.")

#define TURN_CORNER                                                                              \
  .title = RUBIX_TURN_OVER_TITLE,                                                                \
  .cue = N_ ("Turn the top until it is above its place. {Sticker} faces up."),                   \
  .why = N_ ("Turning its side tips the corner over, the top carries it away, and turning back " \
             "mends the bottom. Now a trigger can put it in.")

#define LIFT_CORNER                                                          \
  .title = RUBIX_LIFT_TITLE,                                                 \
  .cue = N_ ("It is at the bottom, but misplaced or twisted. Lift it out."), \
  .why = RUBIX_TRIGGER_WHY, .is_anywhere = TRUE

static const RubixCase corner_cases[] = {
  { INSERT_CORNER (N_ ("Turn the top until it is above its place. There {sticker} faces right.")),
    .piece = "RUF", .home = "DFR", .moves = "R U R'" },
  { INSERT_CORNER (N_ ("Turn the top until it is above its place. There {sticker} faces left.")),
    .piece = "LUF", .home = "DFL", .moves = "L' U' L" },
  { INSERT_CORNER (FACES_YOU), .piece = "FUR", .home = "DFR", .moves = "F' U' F" },
  { INSERT_CORNER (FACES_YOU), .piece = "FUL", .home = "DFL", .moves = "F U F'" },
  { TURN_CORNER, .piece = "UFR", .home = "DFR", .moves = "R U2 R'" },
  { TURN_CORNER, .piece = "UFL", .home = "DFL", .moves = "L' U2 L" },
  { LIFT_CORNER, .piece = "DFR RDF", .moves = "R U R'" },
  { LIFT_CORNER, .piece = "DFL LDF", .moves = "L' U' L" },
  { NULL },
};

#define FIRST_CORNERS                                                                             \
  .goal = "DFR DFL DBR DBL", .teach = rubix_teach_pieces, .cases = corner_cases, .line_ups = "U", \
  .regrips = "y"

const RubixStage rubix_first_corners_stage = {
  .name = "first-layer-corners",
  .title = N_ ("First-layer corners"),
  .idea = N_ ("A corner belongs between the centers of its three colors. Turn the top until the "
              "corner is above that place. Then three turns put it in: lift the place, turn the "
              "top, and turn the place back down."),
  FIRST_CORNERS,
};

const RubixStage rubix_first_layer_stage = {
  .name = "first-layer",
  .title = N_ ("The first layer"),
  .idea = N_ ("Take one corner at the bottom as done. Each of the others belongs where its side "
              "colors match its neighbors’. Turn the top until a corner is above its place. Then "
              "three turns put it in: lift the place, turn the top, and turn the place back down."),
  FIRST_CORNERS,
};

#define MIDDLE_EDGE_WHY                                                                            \
  N_ ("The first four moves take out the corner below the slot and join it to the edge. The last " \
      "four put both back as a pair, pushing out the edge that was there.")

#define EDGE_TO_RIGHT \
  .moves = "U R U' R' U' F' U F", .algorithm = N_ ("Edge to the right"), .why = MIDDLE_EDGE_WHY

#define EDGE_TO_LEFT \
  .moves = "U' L' U L U F U' F'", .algorithm = N_ ("Edge to the left"), .why = MIDDLE_EDGE_WHY

#define PUSH_OUT             \
  .title = RUBIX_LIFT_TITLE, \
  .cue =                     \
      N_ ("It is in the middle layer, but misplaced or flipped. Push it out with any top edge.")

#define FROM_SIDE_WHY                                                                          \
  N_ ("It has the same two halves as the algorithm for an edge in front, in the other order. " \
      "That spares you a regrip.")

static const RubixCase middle_cases[] = {
  { .title = RUBIX_PLACE_TITLE,
    .piece = "FU",
    .home = "FR",
    EDGE_TO_RIGHT,
    .cue = N_ (
        "Turn the top until its side color meets the front center. Its top color is that of the "
        "right center, so it goes to the right.") },
  { .title = RUBIX_PLACE_TITLE,
    .piece = "FU",
    .home = "FL",
    EDGE_TO_LEFT,
    .cue = N_ (
        "Turn the top until its side color meets the front center. Its top color is that of the "
        "left center, so it goes to the left.") },
  { .title = RUBIX_PLACE_TITLE,
    .piece = "RU",
    .home = "RF",
    .moves = "U' F' U F U R U' R'",
    .algorithm = N_ ("Edge from the right"),
    .why = FROM_SIDE_WHY,
    .cue = N_ ("Turn the top until its side color meets the right center. Its top color is that of "
               "the front center, so it comes toward you.") },
  { .title = RUBIX_PLACE_TITLE,
    .piece = "LU",
    .home = "LF",
    .moves = "U F U' F' U' L' U L",
    .algorithm = N_ ("Edge from the left"),
    .why = FROM_SIDE_WHY,
    .cue = N_ ("Turn the top until its side color meets the left center. Its top color is that of "
               "the front center, so it comes toward you.") },
  { PUSH_OUT, .piece = "FR RF", EDGE_TO_RIGHT },
  { PUSH_OUT, .piece = "FL LF", EDGE_TO_LEFT },
  { NULL },
};

const RubixStage rubix_middle_edges_stage = {
  .name = "middle-edges",
  .title = N_ ("Middle edges"),
  .idea = N_ ("Find an edge in the top layer that does not have the top center’s color. Turn the "
              "top until its side color meets the center of that color. Its other color tells you "
              "which way it "
              "goes down, and an algorithm puts it there."),
  .goal = "FR FL BR BL",
  .teach = rubix_teach_pieces,
  .cases = middle_cases,
  .line_ups = "U",
  .regrips = "y",
};
