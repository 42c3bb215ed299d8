/* Ortega's method. The first face needs only its own color, so its corners may go in any order.
 * One algorithm then orients the other four, and one more puts both layers in order. */

#include "solve/lessons/cube/ortega.h"

#include "engine/shapes/cuboid/cuboid.h"
#include "solve/lessons/cube/words.h"
#include "solve/lessons/teach.h"
#include "solve/method.h"

#define LIFT_CORNER                                                                        \
  .title = RUBIX_LIFT_TITLE, .cue = N_ ("It is at the bottom, but twisted. Lift it out."), \
  .why = RUBIX_TRIGGER_WHY

/* The ways in which a corner of the first color can wait, from the easiest. */
static const RubixCase face_cases[] = {
  { .title = RUBIX_PLACE_TITLE,
    .look = "RUF=D DFR!=D",
    .piece = "RUF",
    .moves = "R U R'",
    .cue = N_ ("Turn the top until it is above the gap. There {sticker} faces right."),
    .why = RUBIX_TRIGGER_WHY },
  { .title = RUBIX_PLACE_TITLE,
    .look = "FUR=D DFR!=D",
    .piece = "FUR",
    .moves = "F' U' F",
    .cue = N_ ("Turn the top until it is above the gap. There {sticker} faces you."),
    .why = RUBIX_TRIGGER_WHY },
  { .title = RUBIX_PLACE_TITLE,
    .look = "UFR=D DFR!=D",
    .piece = "UFR",
    .moves = "R2 U R2 U' R2",
    .algorithm = N_ ("Corner drop"),
    .cue = N_ ("Turn the top until it is above the gap. {Sticker} faces up."),
    .why = N_ (
        "Half turns never twist a corner, so the sticker that faces up ends facing down. The other "
        "bottom corners return to their places.") },
  { LIFT_CORNER, .look = "RDF=D", .piece = "RDF", .moves = "R U R'" },
  { LIFT_CORNER, .look = "FDR=D", .piece = "FDR", .moves = "F' U' F" },
  { NULL },
};

static const RubixStage face_stage = {
  .name = "face",
  .title = N_ ("The first face"),
  .idea = N_ ("Make the bottom face one color. Its sides need not match, so any corner of that "
              "color may go into any gap."),
  .goal = "DFL=D DFR=D DBR=D DBL=D",
  .teach = rubix_teach_cases,
  .cases = face_cases,
  .line_ups = "U",
  .regrips = "y",
  .regrip_cue = N_ ("Keep the top on top, and bring a gap in the bottom face to the "
                    "front right."),
};

#define TWISTS                                                                      \
  N_ ("It takes a bottom corner out and puts it back by another way, which twists " \
      "just the top corners that need it.")

const RubixCase rubix_ortega_oll_cases[] = {
  { "ortega-oll-sune", N_ ("Sune"), RUBIX_SUNE, .cue = RUBIX_SUNE_CUE },
  { "ortega-oll-antisune", N_ ("Antisune"), RUBIX_ANTISUNE, .cue = RUBIX_ANTISUNE_CUE },
  { "ortega-oll-h", N_ ("Case H"), "R2 U2 R U2 R2", .algorithm = N_ ("Case H"),
    .cue = N_ ("Turn the top until two corners show {color} toward you, and two toward the back."),
    .why = N_ (
        "The half turns gather all four twisted corners on the right, where one quarter turn sets "
        "them right, and then bring them back.") },
  { "ortega-oll-pi", N_ ("Case Pi"), "R U2 R2 U' R2 U' R2 U2 R", .algorithm = N_ ("Case Pi"),
    .why = TWISTS,
    .cue = N_ ("No corner is right, and only one side shows {color} twice. Turn the top until that "
               "side is on the left.") },
  { "ortega-oll-u", N_ ("Case U"), "F R U R' U' F'", .algorithm = N_ ("Case U"), .why = TWISTS,
    .cue = N_ ("Two corners are right, and the other two show {color} on the same side. Turn the "
               "top until that is on the left.") },
  { "ortega-oll-t", N_ ("Case T"), "R U R' U' R' F R F'", .algorithm = N_ ("Case T"), .why = TWISTS,
    .cue = N_ ("Two corners are right, and the other two show {color} on opposite sides. Turn the "
               "top until those are on the left.") },
  { "ortega-oll-l", N_ ("Case L"), "F R' F' R U R U' R'", .algorithm = N_ ("Case L"), .why = TWISTS,
    .cue = N_ ("Two diagonal corners are right. Turn the top until the front left corner shows "
               "{color} toward "
               "you.") },
  { NULL },
};

static const RubixStage orient_stage = {
  .name = "orient",
  .title = N_ ("Orient the opposite face"),
  .idea = N_ ("Make the top face one color too. There are seven cases, and you tell them apart by "
              "where that color shows."),
  .goal = "UFL=U UFR=U UBR=U UBL=U",
  .teach = rubix_teach_cases,
  .cases = rubix_ortega_oll_cases,
  .line_ups = "U",
};

#define SWAPS                                                                            \
  N_ ("Every corner returns to its own layer untwisted, with two swapped in each layer " \
      "that needs it.")

const RubixCase rubix_ortega_pbl_cases[] = {
  { "ortega-pbl-adjacent", N_ ("A bar, and a solved layer"), RUBIX_CORNER_CYCLE,
    .cue = N_ ("A bar is two stickers of one color on the side of a layer. The bottom layer is "
               "solved. Turn the top until its bar is at the back.") },
  { "ortega-pbl-diagonal", N_ ("No bar, and a solved layer"), "R U' R' U' F2 U' R U R' D R2",
    .algorithm = N_ ("Diagonal swap"), .why = SWAPS,
    .cue = N_ ("A bar is two stickers of one color on the side of a layer. The bottom layer is "
               "solved, and the top has no bar.") },
  { "ortega-pbl-diagonal-diagonal", N_ ("No bars"), "R2 F2 R2",
    .algorithm = N_ ("Two diagonal swaps"), .why = SWAPS,
    .cue =
        N_ ("A bar is two stickers of one color on the side of a layer. Neither layer has one.") },
  { "ortega-pbl-adjacent-diagonal", N_ ("One bar"), "R U' R F2 R' U R'",
    .algorithm = N_ ("Neighbor and diagonal swap"), .why = SWAPS,
    .cue = N_ ("A bar is two stickers of one color on the side of a layer. The bottom layer has "
               "none. Turn the top until its bar is in front.") },
  { "ortega-pbl-adjacent-adjacent", N_ ("Two bars"), "R2 U' B2 U2 R2 U' R2",
    .algorithm = N_ ("Two neighbor swaps"), .why = SWAPS,
    .cue = N_ ("A bar is two stickers of one color on the side of a layer. Turn both layers until "
               "their bars are in front.") },
  { NULL },
};

/* The side colors may end on any side. */
static const RubixStage permute_stage = {
  .name = "permute",
  .title = N_ ("Permute both layers"),
  .idea =
      N_ ("Look at the sides of each layer for bars, which are two stickers of one color. A layer "
          "has four, one or none. One of five algorithms then solves both layers at once."),
  .goal = "FUL=FDL FUR=FDL FDR=FDL RUF=RDF RUB=RDF RDB=RDF "
          "BUL=BDL BUR=BDL BDR=BDL LUF=LDF LUB=LDF LDB=LDF",
  .teach = rubix_teach_cases,
  .cases = rubix_ortega_pbl_cases,
  .line_ups = "U D",
  .regrips = "z2 y",
  .regrip_cue = N_ ("The algorithm is for the opposite layer, so turn the cube upside down."),
};

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return rubix_cuboid_has_size (puzzle, 2, 2, 2);
}

static const RubixCourse course = {
  .puzzle = "2x2x2",
  .stages = { &face_stage, &orient_stage, &permute_stage },
};

static const RubixMethod method = { applies_to, .course = &course };

const RubixMethodInfo rubix_ortega_info = {
  .name = "ortega",
  .title = N_ ("Ortega"),
  .summary = N_ ("One face, the opposite face, and then both layers. About 27 moves."),
  .is_lesson = TRUE,
  .methods = { &method },
};
