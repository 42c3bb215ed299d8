/* The beginner's last layer, in four looks. */

#include <glib/gi18n.h>

#include "solve/lessons/algorithms.h"
#include "solve/lessons/beginner.h"

#define TOP_EDGES "UF UR UB UL"
#define TOP_CORNERS "UFL UFR UBR UBL"

static const RubixNamedAlgorithm line = {
  N_ ("Line to cross"),
  "F R U R' U' F'",
  N_ ("F tips the solved pieces aside, R U R' U' stirs three edges, and F' tips everything back. "
      "Two top edges come out flipped."),
};

static const RubixNamedAlgorithm angle = {
  N_ ("Angle to cross"),
  "F U R U' R' F'",
  N_ ("It is the algorithm for the line, backward, and flips two neighboring top edges instead of "
      "two opposite ones."),
};

#define EDGE_CYCLE_WHY                                                                        \
  N_ ("L R' F2 L' R swaps the front and back edges of the middle slice. The turns around it " \
      "bring the right edges there and mend the rest, so three top edges trade places.")

static const RubixNamedAlgorithm edges_clockwise = { N_ ("Edges clockwise"),
                                                     "F2 U L R' F2 L' R U F2", EDGE_CYCLE_WHY };

static const RubixNamedAlgorithm edges_counterclockwise = { N_ ("Edges counterclockwise"),
                                                            "F2 U' L R' F2 L' R U' F2",
                                                            EDGE_CYCLE_WHY };

void
rubix_beginner_orient_edges (RubixLesson *lesson)
{
  static const RubixCase cases[] = {
    { "UL UR", N_ ("A line"),
      N_ ("Look only at the top edges: two opposite ones show {color}. Turn the top until their "
          "line runs from left to right."),
      &line },
    { "UB UL", N_ ("An angle"),
      N_ ("Look only at the top edges: two neighbors show {color}. Turn the top until they are at "
          "the back and on the left."),
      &angle },
    { "U", N_ ("A dot"),
      N_ ("Look only at the top edges: none shows {color}. Treat it as a line, and an angle "
          "appears."),
      &line },
  };

  rubix_lesson_orient (lesson, TOP_EDGES, cases);
}

#define NO_CORNER_CUE                                                                             \
  N_ ("No corner shows {color} on top. Turn the top until both corners on the left show {color} " \
      "to the left. This leads to a fish.")

void
rubix_beginner_orient_corners (RubixLesson *lesson)
{
  static const RubixCase cases[] = {
    { "UFL FUR RUB BUL", N_ ("A fish"), RUBIX_SUNE_CUE, &rubix_sune },
    { "UBR FUL RUF LUB", N_ ("The other fish"), RUBIX_ANTISUNE_CUE, &rubix_antisune },
    { "LUF LUB FUR BUR", RUBIX_NO_CORNER_TITLE, NO_CORNER_CUE, &rubix_sune },
    { "LUF LUB RUF RUB", RUBIX_NO_CORNER_TITLE, NO_CORNER_CUE, &rubix_sune },
    { "FUL", RUBIX_TWO_CORNERS_TITLE,
      N_ ("Two corners show {color} on top. Turn the top until the front left corner shows {color} "
          "toward you. This leads to a fish."),
      &rubix_sune },
  };

  rubix_lesson_orient (lesson, TOP_CORNERS, cases);
}

void
rubix_beginner_permute_corners (RubixLesson *lesson)
{
  guint quarters;

  rubix_lesson_mark (lesson, TOP_CORNERS);
  if (rubix_pattern_seek (lesson->state, "BUL BUR", RUBIX_NONE) == RUBIX_NONE)
    rubix_lesson_apply (lesson, _ ("No headlights"),
                        _ ("Look for headlights: a side where both top corners show the same "
                           "color. There are none yet, and this makes some."),
                        &rubix_corner_cycle);
  if (!rubix_pattern_shows (lesson->state, "BUL BUR", RUBIX_NONE) ||
      !rubix_pattern_shows (lesson->state, "FUL FUR", RUBIX_NONE)) {
    rubix_lesson_turn_top (lesson, rubix_pattern_seek (lesson->state, "BUL BUR", RUBIX_NONE));
    rubix_lesson_apply (lesson, _ ("Headlights"),
                        _ ("On one side, both top corners show the same color, like headlights. "
                           "Turn the top until they are at the back."),
                        &rubix_corner_cycle);
  }
  quarters =
      rubix_pattern_seek (lesson->state, "FUL", rubix_sticker_get_color (lesson->state, "F"));
  rubix_lesson_turn_top (lesson, quarters);
  rubix_lesson_explain (
      lesson, _ ("Line up the corners"),
      _ ("Every side has headlights. Turn the top until they meet their centers."),
      _ ("The corners are in the right order, so one turn places all four."));
}

/* Puts the finished side at the back. Right after a rotation, the top alone is turned instead. */
static void
cycle_last_edges (RubixLesson *lesson)
{
  const guint quarters = rubix_pattern_seek (lesson->state, "BU B", RUBIX_NONE);
  const gboolean by_top = lesson->has_just_rotated && quarters > 0;
  const char *cue;
  gboolean goes_left;

  if (by_top)
    rubix_lesson_turn_top (lesson, quarters);
  else
    rubix_lesson_bring_round (
        lesson, quarters,
        _ ("One side is finished. Keep the top on top, and put that side at the back."));
  goes_left = rubix_pattern_shows (lesson->state, "FU LUF", RUBIX_NONE);
  if (by_top)
    cue = goes_left ? _ ("One side is finished. Turn the top until that side’s top row is at the "
                         "back. Then the front edge belongs on the left.")
                    : _ ("One side is finished. Turn the top until that side’s top row is at the "
                         "back. Then the front edge belongs on the right.");
  else
    cue = goes_left ? _ ("The back is finished, and the front edge belongs on the left.")
                    : _ ("The back is finished, and the front edge belongs on the right.");
  rubix_lesson_apply (lesson, _ ("The last three edges"), cue,
                      goes_left ? &edges_clockwise : &edges_counterclockwise);
}

void
rubix_beginner_permute_edges (RubixLesson *lesson)
{
  if (rubix_state_is_solved (lesson->state))
    return;
  rubix_lesson_mark (lesson, TOP_EDGES);
  if (rubix_pattern_seek (lesson->state, "BU B", RUBIX_NONE) == RUBIX_NONE)
    rubix_lesson_apply (lesson, _ ("No side is finished"),
                        _ ("None of the top edges meets its center. Cycling any three places one."),
                        &edges_clockwise);
  cycle_last_edges (lesson);
  rubix_lesson_mark (lesson, NULL);
  rubix_lesson_turn_top (lesson, rubix_pattern_seek (lesson->state, "FU",
                                                     rubix_sticker_get_color (lesson->state, "F")));
  rubix_lesson_explain (lesson, _ ("Line up the layers"),
                        _ ("The top layer is in order. Turn it back until it meets the centers."),
                        _ ("This undoes the turn that brought the finished row to the back."));
}
