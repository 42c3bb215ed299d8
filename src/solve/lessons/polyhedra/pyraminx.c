/* The Pyraminx, layer by layer, with three algorithms. No turn takes a center away from its corner,
 * so the centers settle which color belongs to which face. */

#include <glib/gi18n.h>

#include "solve/lessons/cube/words.h"
#include "solve/lessons/lesson.h"
#include "solve/lessons/polyhedra/likeness.h"
#include "solve/lessons/teach.h"
#include "solve/method.h"

/* The stickers of a tip share their facelets with those of its center. */
#define TOP_TIP "FRL=FRL RFL=RFL LFR=LFR"
#define LEFT_TIP "FDL=FDL DFL=DFL LDF=LDF"
#define RIGHT_TIP "FDR=FDR DFR=DFR RDF=RDF"
#define BACK_TIP "DLR=DLR LDR=LDR RDL=RDL"

static gboolean
aligns (const RubixLesson *lesson, const char *turn, const char *tip)
{
  g_auto (RubixLesson) trial = rubix_lesson_start_trial (lesson);

  rubix_lesson_turn (&trial, turn);
  return rubix_lesson_matches (&trial, tip);
}

/* No mask can say which way a tip must turn, so both ways are tried. */
static gboolean
teach_tips (RubixLesson *lesson)
{
  static const struct {
    const char *mask, *turns[2], *title;
  } tips[] = {
    { TOP_TIP, { "u", "u'" }, N_ ("The top tip") },
    { LEFT_TIP, { "l", "l'" }, N_ ("The left tip") },
    { RIGHT_TIP, { "r", "r'" }, N_ ("The right tip") },
    { BACK_TIP, { "b", "b'" }, N_ ("The back tip") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (tips); i++) {
    if (rubix_lesson_matches (lesson, tips[i].mask))
      continue;
    rubix_lesson_mark (lesson, tips[i].mask);
    rubix_lesson_turn (lesson, tips[i].turns[!aligns (lesson, tips[i].turns[0], tips[i].mask)]);
    rubix_lesson_explain (
        lesson, _ (tips[i].title),
        _ ("Turn only the tip, until it matches its center: the piece of three colors that it sits "
           "on."),
        _ ("Every later turn takes a tip along with its center, so the two stay matched."));
  }
  return TRUE;
}

static const RubixStage tips = {
  .name = "tips",
  .title = N_ ("The tips"),
  .idea = N_ ("Each corner is a small tip on a center of the same three colors. Turn each tip "
              "until it matches its center. From then on, the two move as one."),
  .goal = TOP_TIP " " LEFT_TIP " " RIGHT_TIP " " BACK_TIP,
  .teach = teach_tips,
};

#define CENTER(facelet, turn)                                                                  \
  .title = N_ ("Twist {piece}"), .moves = (turn),                                              \
  .cue = N_ ("Turn it, together with the three edges around it, until {sticker} faces down."), \
  .why = N_ ("A corner only spins where it is, and turning it moves no other corner."),        \
  .piece = (facelet), .is_anywhere = TRUE

static const RubixStage centers = {
  .name = "centers",
  .title = N_ ("Bottom centers"),
  .idea =
      N_ ("One corner lacks your first color: hold it on top. Turn each of the other three until "
          "that color faces down. Their other colors then show which color belongs to each side."),
  .goal = "DFR DFL DLR",
  .teach = rubix_teach_pieces,
  .cases = (const RubixCase[]){ { CENTER ("FDR", "R'") }, { CENTER ("RDF", "R") }, { NULL } },
  .regrips = "y",
};

#define EDGE(facelet, trigger)                                                                     \
  .title = RUBIX_PLACE_TITLE, .moves = (trigger),                                                  \
  .cue = N_ ("Turn the top until {sticker} is on the side whose bottom corners have that color. "  \
             "Of those two corners, start with the one that does not touch the edge."),            \
  .why = N_ ("That corner raises the edge’s place into the top layer, the top carries the edge " \
             "into it, and the corner lowers it again. Three such turns are called a trigger."),   \
  .piece = (facelet), .home = "FD", .is_anywhere = TRUE

static const RubixCase bottom_edges[] = {
  { EDGE ("FL", "R U' R'") },
  { EDGE ("FR", "L' U L") },
  { .title = RUBIX_LIFT_TITLE,
    .moves = "R U' R'",
    .cue = N_ ("It is at the bottom, but misplaced or flipped. Push it out with any top edge."),
    .why = N_ ("A corner beside it raises it into the top layer, the top carries it away, and the "
               "corner turns back."),
    .piece = "DF FD",
    .is_anywhere = TRUE },
  { NULL },
};

static const RubixStage first_layer = {
  .name = "first-layer",
  .title = N_ ("The first layer"),
  .idea = N_ ("Three edges complete the bottom layer. Each goes in by a trigger: a bottom corner "
              "raises the edge’s place, the top brings the edge there, and the corner turns back."),
  .goal = "DF DR DL",
  .teach = rubix_teach_pieces,
  .cases = bottom_edges,
  .line_ups = "U",
  .regrips = "y",
};

#define TOP_CORNER(turn, mask)                                                                    \
  .title = N_ ("Line up the top"), .moves = (turn),                                               \
  .cue = N_ ("Turn the top until its corner matches the bottom layer on every side."),            \
  .why = N_ ("The algorithms that follow leave that corner as it is, so it shows where the last " \
             "edges belong."),                                                                    \
  .look = (mask)

#define CYCLE_WHY                                                                             \
  N_ ("The first three turns take the front bottom edge out. The top turns on, and the same " \
      "three put it back. On the way, all three top edges move on by one place.")

static const RubixCase cycles[] = {
  { TOP_CORNER ("U", "RFL=F") },
  { TOP_CORNER ("U'", "LFR=F") },
  { .title = N_ ("The last three edges"),
    .moves = "R U' R' U' R U' R'",
    .algorithm = N_ ("Edges clockwise"),
    .cue = N_ ("The edge at the front right belongs at the front left. Whether it is flipped does "
               "not matter yet."),
    .why = CYCLE_WHY },
  { .title = N_ ("The last three edges"),
    .moves = "R U R' U R U R'",
    .algorithm = N_ ("Edges counterclockwise"),
    .cue = N_ ("The edge at the front left belongs at the front right. Whether it is flipped does "
               "not matter yet."),
    .why = CYCLE_WHY },
  { NULL },
};

static const RubixStage permute_edges = {
  .name = "permute-edges",
  .title = N_ ("Place the last edges"),
  .idea = N_ ("Turn the top until its corner matches the sides. Then either all three top edges "
              "are in their places, perhaps flipped, or none is. One algorithm moves all three, "
              "clockwise or counterclockwise as seen from above."),
  .goal = "FRL FR=F|R RF=F|R FL=F|L LF=F|L RL=R|L LR=R|L",
  .teach = rubix_teach_cases,
  .cases = cycles,
};

static const RubixCase flips[] = {
  { .title = N_ ("Two flipped edges"),
    .moves = "R' L R L' U L' U' L",
    .algorithm = N_ ("Edge flip"),
    .cue = N_ ("The edges at the front left and the front right are in their places, but flipped."),
    .why = N_ ("The first four turns move the three front edges around the face. The last four "
               "bring them back by another way, on which two of them turn over.") },
  { NULL },
};

static const RubixStage orient_edges = {
  .name = "orient-edges",
  .title = N_ ("Flip the last edges"),
  .idea = N_ ("Edges only flip in pairs, so two may be left. Hold them at the front, and one "
              "algorithm flips both."),
  .teach = rubix_teach_cases,
  .cases = flips,
  .regrips = "y",
  .regrip_cue = N_ ("Two edges are flipped. Bring the side that has both toward you."),
};

static const RubixCourse course = {
  .puzzle = "pyraminx",
  .anchor = "FRL=F|R|L RFL=F|R|L LFR=F|R|L FDR=F|D|R DFR=F|D|R RDF=F|D|R",
  .opening = N_ ("The layer that has {bottom} goes at the bottom. So find the corner that has no "
                 "{bottom}, and put it on top."),
  .stages = { &tips, &centers, &first_layer, &permute_edges, &orient_edges },
};

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return rubix_likeness_fits (&(const RubixLikeness){ 4, 36, "U", 5 }, puzzle);
}

const RubixMethod rubix_pyraminx_beginner = { .applies_to = applies_to, .course = &course };
