/* The Skewb by the sledgehammer method. Only the four top corners are ever turned: F at the front
 * right, UL at the front left, UR at the back right and U at the back left. None of them moves the
 * bottom center. */

#include <glib/gi18n.h>

#include "solve/lessons/cube/words.h"
#include "solve/lessons/lesson.h"
#include "solve/lessons/polyhedra/likeness.h"
#include "solve/lessons/teach.h"
#include "solve/method.h"

#define ONE_CORNER_WHY                                                                          \
  N_ ("Turning a top corner changes only the bottom corner right under it, so the rest of the " \
      "layer is safe.")

#define SWING_DOWN(facelet, turn)                                                               \
  .title = RUBIX_PLACE_TITLE, .moves = (turn),                                                  \
  .cue = N_ ("{Sticker} is on a side that does not touch its place. Turn the top corner above " \
             "that place, so that it swings down."),                                            \
  .why = ONE_CORNER_WHY, .piece = (facelet), .home = "DFR", .is_anywhere = TRUE

#define TWIST_AND_SWING(facelet, turns)                                                         \
  .title = RUBIX_PLACE_TITLE, .moves = (turns),                                                 \
  .cue = N_ ("{Sticker} is on a side that touches its place. Turn this corner itself, so that " \
             "the sticker goes to its other side. Swing it down, and undo the first turn."),    \
  .why = N_ ("The first turn also lifts a bottom corner, but out of reach of the second. The "  \
             "third brings it back."),                                                          \
  .piece = (facelet), .home = "DFR", .is_anywhere = TRUE

#define TURN_OVER(facelet, turn)                                                                \
  .title = RUBIX_TURN_OVER_TITLE, .moves = (turn),                                              \
  .cue = N_ ("{Sticker} faces up. Turn the top corner above its place, so that it crosses the " \
             "top and the sticker faces sideways."),                                            \
  .why = ONE_CORNER_WHY, .piece = (facelet), .home = "DFR", .is_anywhere = TRUE

#define LIFT(turn)                                                                            \
  .title = RUBIX_LIFT_TITLE, .moves = (turn),                                                 \
  .cue = N_ ("It is at the bottom, but misplaced or twisted. Turn the top corner above it."), \
  .why = ONE_CORNER_WHY, .piece = "DFR FDR RDF", .is_anywhere = TRUE

static const RubixCase bottom_corners[] = {
  { SWING_DOWN ("LUF", "F'") },
  { SWING_DOWN ("BUR", "F") },
  { TWIST_AND_SWING ("FUL", "UL F' UL'") },
  { TWIST_AND_SWING ("RUB", "UR' F UR") },
  { TURN_OVER ("UFL", "F") },
  { TURN_OVER ("UBR", "F'") },
  { LIFT ("F") },
  { LIFT ("F'") },
  { NULL },
};

static gboolean
has_a_corner (const RubixLesson *lesson)
{
  return rubix_lesson_matches (lesson, "DFR") || rubix_lesson_matches (lesson, "DFL") ||
         rubix_lesson_matches (lesson, "DBR") || rubix_lesson_matches (lesson, "DBL");
}

/* Until a corner is in place, nothing says which color belongs to which side. Two of the four ways
 * can be reached, and this takes the easier. */
static void
choose_sides (RubixLesson *lesson)
{
  const RubixScheme given = lesson->scheme;
  const guint bottom = rubix_facelets_get_bottom (lesson->facelets);
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < lesson->facelets->grips->len; i++) {
    const RubixScheme *faces = &rubix_facelets_get_grip (lesson->facelets, i)->faces;
    g_auto (RubixLesson) trial = rubix_lesson_start_trial (lesson);

    trial.scheme = rubix_scheme_transform (&given, faces);
    if (faces->faces[bottom] == bottom && rubix_teach_pieces (&trial) && trial.n_turns < fewest) {
      fewest = trial.n_turns;
      lesson->scheme = trial.scheme;
    }
  }
}

static gboolean
teach_first_layer (RubixLesson *lesson)
{
  if (!has_a_corner (lesson))
    choose_sides (lesson);
  return rubix_teach_pieces (lesson);
}

static const RubixStage first_layer = {
  .name = "first-layer",
  .title = N_ ("The first layer"),
  .idea = N_ ("Hold the center of your first color at the bottom, and bring its four corners down "
              "to it. The first may go to any place, and the others must match their neighbors’ "
              "side colors. Turn only top corners: each changes just the bottom corner under it."),
  .goal = "D DFR DFL DBR DBL",
  .teach = teach_first_layer,
  .cases = bottom_corners,
  .regrips = "y",
};

#define SLEDGEHAMMER                                                                               \
  .moves = "F' UL F UL'", .algorithm = N_ ("Sledgehammer"),                                        \
  .why = N_ ("The two front corners on top go down, right and then left, and come up in the same " \
             "order. That restores the bottom layer and twists all four top corners. It also "     \
             "swaps the top and front centers, and the left and right ones.")

static const RubixCase top_corners[] = {
  { .title = N_ ("Four twisted corners"),
    SLEDGEHAMMER,
    .cue = N_ ("No corner shows {color} on top. Both corners on the right show it to the right.") },
  { .title = N_ ("Two twisted corners"),
    SLEDGEHAMMER,
    .cue = N_ ("Two corners show {color} on top, and the one at the front right shows it toward "
               "you. This leads to four twisted corners, which another sledgehammer solves."),
    .look = "FUR=U UFL=U" },
  { NULL },
};

static const RubixStage orient_corners = {
  .name = "orient-corners",
  .title = N_ ("Orient the last corners"),
  .idea = N_ (
      "The top corners are now in their places, but two or four may be twisted. The sledgehammer "
      "solves four, if the two that show the top color on one side are on your right. With two, "
      "let the front right one show it toward you, and the sledgehammer leaves four."),
  .goal = "UFR UFL UBR UBL",
  .teach = rubix_teach_cases,
  .cases = top_corners,
  .regrips = "y",
  .regrip_cue = N_ ("See where the top corners show {color}. If two do on one side, put that side "
                    "on the right. Otherwise, make the front right corner show it toward you."),
};

#define DOUBLE_SLEDGEHAMMER                                                                     \
  .moves = "F' UL F UL' U' UR U UR'", .algorithm = N_ ("Double sledgehammer"),                  \
  .why = N_ ("It is a sledgehammer at the front and then one at the back, which untwists the "  \
             "corners again. The back center comes to the top, the top one goes to the front, " \
             "and the front one to the back.")

static const RubixCase top_centers[] = {
  { .title = RUBIX_PLACE_TITLE,
    DOUBLE_SLEDGEHAMMER,
    .cue = N_ ("It belongs on top, between the corners of its color."),
    .look = "B=U",
    .piece = "B" },
  { NULL },
};

static const RubixStage top_center = {
  .name = "top-center",
  .title = N_ ("The top center"),
  .idea = N_ ("A sledgehammer at the front and another at the back move three centers and nothing "
              "else. Hold the center that belongs on top at the back, and they bring it up."),
  .goal = "U",
  .teach = rubix_teach_cases,
  .cases = top_centers,
  .regrips = "y",
  .regrip_cue = N_ ("Put the center that belongs on top at the back."),
};

static const RubixCase side_centers[] = {
  { .title = N_ ("Three wrong centers"),
    DOUBLE_SLEDGEHAMMER,
    .cue =
        N_ ("They are at the front, on top and at the back. The top one belongs at the front.") },
  { .title = N_ ("Four wrong centers"),
    DOUBLE_SLEDGEHAMMER,
    .cue = N_ ("Only the centers on the left and the right are solved. This solves one more, and "
               "leaves three in a row."),
    .look = "L R" },
  { NULL },
};

static const RubixStage last_centers = {
  .name = "last-centers",
  .title = N_ ("The last centers"),
  .idea = N_ ("Three or four centers may be left. Tip the puzzle so that they run over the top, "
              "from front to back. Three are solved by the double sledgehammer if the middle one "
              "is on top and its place is in front. Four need it twice."),
  .teach = rubix_teach_cases,
  .cases = side_centers,
  .regrips = "x y",
  .regrip_cue = N_ ("Make the wrong centers run over the top, from front to back. If there are "
                    "three, put the middle one on top and its place in front."),
};

static const RubixCourse course = {
  .puzzle = "skewb",
  .anchor = "D",
  .opening = N_ ("The first layer goes at the bottom, so that the work still to do stays in view. "
                 "Put the center that shows {bottom} there."),
  .stages = { &first_layer, &orient_corners, &top_center, &last_centers },
};

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return rubix_likeness_fits (&(const RubixLikeness){ 6, 30, "UL", 7 }, puzzle);
}

const RubixMethod rubix_skewb_beginner = { .applies_to = applies_to, .course = &course };
