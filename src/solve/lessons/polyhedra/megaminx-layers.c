/* The Megaminx below its last layer, one piece at a time. The five faces around the top are the
 * upper faces, and the five around the bottom the lower ones. A piece is lifted into the top layer,
 * which stays free, and carried around to its side from there. */

#include <glib/gi18n.h>

#include "solve/lessons/cube/words.h"
#include "solve/lessons/polyhedra/megaminx.h"
#include "solve/lessons/teach.h"

/* Lifting a piece, on whichever side it is. */

#define FREE_FACE_WHY N_ ("That face holds nothing that is finished, so turning it spoils nothing.")

#define BY_ITSELF(facelets, turns) \
  .moves = (turns), .piece = (facelets), .line_ups = "", .is_anywhere = TRUE

#define LIFT(facelets, turn)                                                                    \
  BY_ITSELF (facelets, turn),                                                                   \
      .title = RUBIX_LIFT_TITLE,                                                                \
      .cue = N_ (                                                                               \
          "Use a free face to turn it up into the top layer, which can carry it to any side."), \
      .why = FREE_FACE_WHY

#define LIFT_BY_TRIGGER(facelets, trigger)                                                         \
  BY_ITSELF (facelets, trigger),                                                                   \
      .title = RUBIX_LIFT_TITLE,                                                                   \
      .cue =                                                                                       \
          N_ ("The face that can raise it holds finished pieces, so take it out with a trigger."), \
      .why = N_ ("That face raises it, the face above carries it away, and the first face turns "  \
                 "back, which restores the finished pieces.")

#define UPPER_RIGHT_CORNER "F_R_FR R_F_FR FR_F_R"
#define UPPER_LEFT_CORNER "F_L_FL L_F_FL FL_F_L"
#define LOWER_CORNER "F_FL_FR FL_F_FR FR_F_FL"

/* The star. */

#define STAR_DOWN(facelet, turn)                                                \
  BY_ITSELF (facelet, turn),                                                    \
      .home = "D_FR", .title = RUBIX_PLACE_TITLE,                               \
      .cue = N_ ("Its other color already meets its center, so turn it down."), \
      .why = FREE_FACE_WHY

#define STAR_FROM_ABOVE(facelet, place, turn)                                                       \
  .title = RUBIX_PLACE_TITLE, .moves = (turn),                                                      \
  .cue = N_ ("{Sticker} is on an upper face. It should be on one that touches the center of the "   \
             "edge’s other color: if it is not, turn the top. Turn that upper face until the "    \
             "other color meets its center, and then turn the edge down to the bottom."),           \
  .why = N_ ("It is the cube’s cross with five arms. Each lower face holds just one edge of the " \
             "star, so no finished edge moves."),                                                   \
  .piece = (facelet), .home = (place), .is_anywhere = TRUE

#define STAR_TURN_OVER(facelets, turn)                                                         \
  BY_ITSELF (facelets, turn),                                                                  \
      .title = RUBIX_TURN_OVER_TITLE,                                                          \
      .cue = N_ ("{Sticker} must first lie on an upper face, one of the five around the top. " \
                 "Turn the face on which the edge’s other sticker lies."),                     \
      .why = FREE_FACE_WHY

#define STAR_RAISE(facelets, turn)                                                                 \
  BY_ITSELF (facelets, turn),                                                                      \
      .title = RUBIX_LIFT_TITLE,                                                                   \
      .cue = N_ ("It is low down, but not solved. Use a free face to turn it up until it touches " \
                 "an upper face, one of the five around the top."),                                \
      .why = FREE_FACE_WHY

static const RubixCase star_edges[] = {
  { STAR_DOWN ("DR_FR", "FR") },
  { STAR_DOWN ("FL_FR", "FR'") },
  { STAR_DOWN ("R_FR", "FR2") },
  { STAR_DOWN ("F_FR", "FR2'") },
  { STAR_FROM_ABOVE ("F_FR", "D_FR", "FR2'") },
  { STAR_FROM_ABOVE ("F_FL", "D_FL", "FL2") },
  { STAR_TURN_OVER ("U_F FL_F", "F") },
  { STAR_TURN_OVER ("U_F FR_F", "F'") },
  { LIFT ("F_R R_F", "F'") },
  { LIFT ("F_L L_F", "F") },
  { LIFT ("F_FR FR_F", "F2'") },
  { LIFT ("F_FL FL_F", "F2") },
  { STAR_RAISE ("D_FR FR_D", "FR2") },
  { STAR_RAISE ("D_FR FR_D", "FR2'") },
  { STAR_RAISE ("FL_FR FR_FL", "FR") },
  { STAR_RAISE ("FL_FR FR_FL", "FL'") },
  { LIFT_BY_TRIGGER ("FL_FR FR_FL", "FR F FR'") },
  { NULL },
};

const RubixStage rubix_megaminx_star = {
  .name = "star",
  .title = N_ ("The star"),
  .idea = N_ ("As in the cube’s cross, bring the five edges of your first color to the bottom, "
              "each matching the center beside it. The upper half is still free, so use it to "
              "carry an edge to the center of its other color. Then turn that face."),
  .goal = "D_FR D_FL D_DR D_DL D_B",
  .teach = rubix_teach_pieces,
  .cases = star_edges,
  .loose_layer = "D",
  .line_ups = "U F",
  .regrips = "y",
};

/* The first layer and the edges above it, for which the front face is what a cube's top is. */

#define LOW_TRIGGER(facelet, trigger, words)                                                         \
  .title = RUBIX_PLACE_TITLE, .moves = (trigger), .cue = (words),                                    \
  .why = N_ ("It is the cube’s trigger, with the front face as the top. The face with that "       \
             "sticker raises the corner’s place, the front carries the corner along, and turning " \
             "back takes it down."),                                                                 \
  .piece = (facelet), .home = "D_FL_FR"

static const RubixCase first_corners[] = {
  { LOW_TRIGGER ("FR_F_FL", "FR F FR'",
                 N_ ("Bring it above its place by turning the top, if needed, and then the front "
                     "face. There {sticker} faces right.")) },
  { LOW_TRIGGER ("FL_F_FR", "FL' F' FL",
                 N_ ("Bring it above its place by turning the top, if needed, and then the front "
                     "face. There {sticker} faces left.")) },
  { LIFT (UPPER_RIGHT_CORNER, "F'") },
  { LIFT (UPPER_LEFT_CORNER, "F") },
  { LIFT (LOWER_CORNER, "F2") },
  { LIFT_BY_TRIGGER ("D_FL_FR FL_D_FR FR_D_FL", "FR F FR'") },
  { NULL },
};

const RubixStage rubix_megaminx_first_corners = {
  .name = "first-layer-corners",
  .title = N_ ("First-layer corners"),
  .idea =
      N_ ("Hold a corner’s place toward you, and treat the front face as you would a cube’s top. "
          "Bring the corner above its place, with your first color facing left or right. A trigger "
          "of three turns puts it in: raise the place, turn the front, and lower it."),
  .goal = "D_FL_FR D_FR_DR D_DR_B D_B_DL D_DL_FL",
  .teach = rubix_teach_pieces,
  .cases = first_corners,
  .line_ups = "U F",
  .regrips = "y",
};

/* An edge that is in a place of its own ring, but not solved. */
#define PUSH_OUT(facelets, ...)                                                                    \
  __VA_ARGS__,                                                                                     \
      .title = RUBIX_LIFT_TITLE,                                                                   \
      .cue =                                                                                       \
          N_ ("It is misplaced or flipped. Push it out, by putting any other edge in its place."), \
      .piece = (facelets), .line_ups = ""

#define LOW_EDGE_WHY                                                                                \
  N_ ("It is the cube’s algorithm for a middle edge, with the front face as the top. Four turns " \
      "take out the corner below the place and join it to the edge, and four put both back.")

#define LOW_EDGE_FROM_LEFT                                                        \
  .moves = "F FR F' FR' F' FL' F FL", .algorithm = N_ ("Low edge from the left"), \
  .why = LOW_EDGE_WHY

#define LOW_EDGE_CUE                                                                           \
  N_ ("Turn the top, if needed, and then the front face, until {sticker} meets the center of " \
      "that color, below the front face.")

static const RubixCase lower_edges[] = {
  { LOW_EDGE_FROM_LEFT, .title = RUBIX_PLACE_TITLE, .cue = LOW_EDGE_CUE, .piece = "FL_F",
    .home = "FL_FR" },
  { .title = RUBIX_PLACE_TITLE,
    .moves = "F' FL' F FL F FR F' FR'",
    .algorithm = N_ ("Low edge from the right"),
    .cue = LOW_EDGE_CUE,
    .why = LOW_EDGE_WHY,
    .piece = "FR_F",
    .home = "FR_FL" },
  { LIFT ("F_R R_F", "F'") },
  { LIFT ("F_L L_F", "F") },
  { LIFT ("F_FR FR_F", "F2'") },
  { LIFT ("F_FL FL_F", "F2") },
  { PUSH_OUT ("FL_FR FR_FL", LOW_EDGE_FROM_LEFT) },
  { NULL },
};

const RubixStage rubix_megaminx_lower_edges = {
  .name = "lower-edges",
  .title = N_ ("Lower edges"),
  .idea = N_ ("Five edges stand on the corners that you have just placed. They go in as a cube’s "
              "middle edges do, with the front face as the top. Hold the place toward you, and "
              "match the edge to the center on its left or right."),
  .goal = "FL_FR FR_DR DR_B B_DL DL_FL",
  .teach = rubix_teach_pieces,
  .cases = lower_edges,
  .line_ups = "U F",
  .regrips = "y",
};

/* The lower half of each upper face. */

#define CORNER_DOWN(facelet, turn, layers, words)                                    \
  .title = RUBIX_PLACE_TITLE, .moves = (turn), .cue = (words), .why = FREE_FACE_WHY, \
  .piece = (facelet), .home = "F_FL_FR", .line_ups = (layers), .is_anywhere = TRUE

#define FROM_TOP_CUE                                                                              \
  N_ ("Turn the top until {sticker} is on the face of that color. Then turn that face until the " \
      "corner is at its lowest.")
#define FROM_SIDE_CUE                                                                              \
  N_ ("{Sticker} is already on the face of that color. Turn that face until the corner is at its " \
      "lowest.")

static const RubixCase lower_corners[] = {
  { CORNER_DOWN ("F_U_R", "F2", "U", FROM_TOP_CUE) },
  { CORNER_DOWN ("F_U_L", "F2'", "U", FROM_TOP_CUE) },
  { CORNER_DOWN ("F_R_FR", "F", "", FROM_SIDE_CUE) },
  { CORNER_DOWN ("F_L_FL", "F'", "", FROM_SIDE_CUE) },
  { .title = RUBIX_PLACE_TITLE,
    .moves = "R' F R",
    .cue = N_ ("{Sticker} faces up. Turn the top until the corner is at the upper right of the "
               "face of that color, as you look at that face."),
    .why = N_ ("The face on the right tips the sticker onto the face of its color, which carries "
               "the corner down. Then the face on the right turns back."),
    .piece = "U_F_R",
    .home = "F_FL_FR",
    .is_anywhere = TRUE },
  { LIFT (UPPER_RIGHT_CORNER, "F'") },
  { LIFT (UPPER_LEFT_CORNER, "F") },
  { LIFT (LOWER_CORNER, "F2") },
  { LIFT_BY_TRIGGER (UPPER_RIGHT_CORNER, "R U R'") },
  { NULL },
};

const RubixStage rubix_megaminx_lower_corners = {
  .name = "lower-corners",
  .title = N_ ("Lower corners"),
  .idea = N_ (
      "Each of the five faces around the top has one lowest corner. It needs no algorithm: bring "
      "the corner onto that face, with the face’s own color showing there, and turn it down."),
  .goal = "F_FL_FR R_FR_DR BR_DR_B BL_B_DL L_DL_FL",
  .teach = rubix_teach_pieces,
  .cases = lower_corners,
  .line_ups = "U",
  .regrips = "y",
};

#define RAISED_EDGE_WHY                                                                                  \
  N_ ("The first turn raises the edge’s place to where a cube’s middle edge would be. The cube’s " \
      "algorithm follows, without its first turn, since the edge is already out of the way. The "        \
      "last turn goes one fifth further, to lower the place again.")

#define RAISED_EDGE_TO_RIGHT                                                      \
  .moves = "F' R U' R' U' F' U F2", .algorithm = N_ ("Raised edge to the right"), \
  .why = RAISED_EDGE_WHY
#define RAISED_EDGE_TO_LEFT                                                    \
  .moves = "F L' U L U F U' F2'", .algorithm = N_ ("Raised edge to the left"), \
  .why = RAISED_EDGE_WHY

#define FLIP(place)                                                                          \
  RUBIX_MEGAMINX_EDGE_FLIP,                                                                  \
      .title = RUBIX_TURN_OVER_TITLE,                                                        \
      .cue = N_ ("{Sticker} belongs on the front face. It faces up, but must face sideways " \
                 "before the edge can go in. Turn the top until the edge is at the front."), \
      .piece = "U_F", .home = (place)

static const RubixCase middle_edges[] = {
  { RAISED_EDGE_TO_RIGHT, .title = RUBIX_PLACE_TITLE,
    .cue = N_ ("{Sticker} faces sideways, as it should. The edge belongs at the lower right of the "
               "front face, so turn the top until it waits on the left."),
    .piece = "L_U", .home = "F_FR" },
  { RAISED_EDGE_TO_LEFT, .title = RUBIX_PLACE_TITLE,
    .cue = N_ ("{Sticker} faces sideways, as it should. The edge belongs at the lower left of the "
               "front face, so turn the top until it waits on the right."),
    .piece = "R_U", .home = "F_FL" },
  { FLIP ("F_FR") },
  { FLIP ("F_FL") },
  { LIFT_BY_TRIGGER ("F_R R_F", "R U R'") },
  { LIFT_BY_TRIGGER ("F_R R_F", "F' U' F") },
  { PUSH_OUT ("F_FR FR_F", RAISED_EDGE_TO_RIGHT) },
  { PUSH_OUT ("F_FL FL_F", RAISED_EDGE_TO_LEFT) },
  { NULL },
};

const RubixStage rubix_megaminx_middle_edges = {
  .name = "middle-edges",
  .title = N_ ("Middle edges"),
  .idea = N_ ("Ten edges zigzag around the middle, two beside each corner that you have just "
              "placed. A turn of the front face raises such a place to where a cube’s middle edge "
              "would be, so the cube’s algorithm can fill it. The edge starts in the top layer, "
              "with the front face’s color on its side."),
  .goal = "F_FL F_FR R_FR R_DR BR_DR BR_B BL_B BL_DL L_DL L_FL",
  .teach = rubix_teach_pieces,
  .cases = middle_edges,
  .line_ups = "U",
  .regrips = "y",
};

/* The last ring of corners and edges, which is a cube's first two layers over again. */

#define TRIGGER(facelet, place, trigger, words)                                                     \
  .title = RUBIX_PLACE_TITLE, .moves = (trigger), .cue = (words),                                   \
  .why = N_ ("It is the cube’s trigger. The face with that sticker raises the corner’s place, " \
             "the top carries the corner along, and turning back takes it down."),                  \
  .piece = (facelet), .home = (place)

#define FACES_YOU_CUE N_ ("Turn the top until it is above its place. There {sticker} faces you.")

#define DOUBLE_TRIGGER(facelet, place, trigger)                                                 \
  .title = RUBIX_TURN_OVER_TITLE, .moves = (trigger),                                           \
  .cue = N_ ("{Sticker} belongs on the face below its place, but faces up. Turn the top until " \
             "the corner is above that place."),                                                \
  .why = N_ ("Turning its side tips the corner over, the top carries it two places away, and "  \
             "turning back restores the finished pieces. Now a trigger can put it in."),        \
  .piece = (facelet), .home = (place)

static const RubixCase upper_corners[] = {
  { TRIGGER ("R_U_F", "FR_F_R", "R U R'",
             N_ ("Turn the top until it is above its place. There {sticker} faces right.")) },
  { TRIGGER ("L_U_F", "FL_F_L", "L' U' L",
             N_ ("Turn the top until it is above its place. There {sticker} faces left.")) },
  { TRIGGER ("F_U_R", "FR_F_R", "F' U' F", FACES_YOU_CUE) },
  { TRIGGER ("F_U_L", "FL_F_L", "F U F'", FACES_YOU_CUE) },
  { DOUBLE_TRIGGER ("U_F_R", "FR_F_R", "R U2 R'") },
  { DOUBLE_TRIGGER ("U_F_L", "FL_F_L", "L' U2' L") },
  { LIFT_BY_TRIGGER (UPPER_RIGHT_CORNER, "R U R'") },
  { LIFT_BY_TRIGGER (UPPER_RIGHT_CORNER, "F' U' F") },
  { NULL },
};

const RubixStage rubix_megaminx_upper_corners = {
  .name = "upper-corners",
  .title = N_ ("Upper corners"),
  .idea = N_ ("From here on, the puzzle works like a cube, and these five corners are its first "
              "layer. Bring a corner above its place, and look at its color that belongs on the "
              "face below. Start the trigger with the face that shows that color."),
  .goal = "FR_F_R DR_R_BR B_BR_BL DL_BL_L FL_L_F",
  .teach = rubix_teach_pieces,
  .cases = upper_corners,
  .line_ups = "U",
  .regrips = "y",
};

#define EDGE_WHY                                                                                  \
  N_ ("It is the cube’s algorithm for a middle edge. Four turns take out the corner below the " \
      "place and join it to the edge, and four put both back.")

#define EDGE_TO_RIGHT \
  .moves = "U R U' R' U' F' U F", .algorithm = N_ ("Edge to the right"), .why = EDGE_WHY
#define EDGE_TO_LEFT \
  .moves = "U' L' U L U F U' F'", .algorithm = N_ ("Edge to the left"), .why = EDGE_WHY

static const RubixCase upper_edges[] = {
  { EDGE_TO_RIGHT, .title = RUBIX_PLACE_TITLE,
    .cue = N_ ("Turn the top until its side color meets the front center. Its top color is that of "
               "the right center, so it goes to the right."),
    .piece = "F_U", .home = "F_R" },
  { EDGE_TO_LEFT, .title = RUBIX_PLACE_TITLE,
    .cue = N_ ("Turn the top until its side color meets the front center. Its top color is that of "
               "the left center, so it goes to the left."),
    .piece = "F_U", .home = "F_L" },
  { PUSH_OUT ("F_R R_F", EDGE_TO_RIGHT) },
  { PUSH_OUT ("F_L L_F", EDGE_TO_LEFT) },
  { NULL },
};

const RubixStage rubix_megaminx_upper_edges = {
  .name = "upper-edges",
  .title = N_ ("Upper edges"),
  .idea = N_ ("These five edges go in exactly as a cube’s middle edges do. Match an edge’s side "
              "color to its center, and hold that center toward you. Its top color says whether it "
              "goes to the left or to the right."),
  .goal = "F_R R_BR BR_BL BL_L L_F",
  .teach = rubix_teach_pieces,
  .cases = upper_edges,
  .line_ups = "U",
  .regrips = "y",
};
