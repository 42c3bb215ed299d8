/* Ortega's method. The first face needs only its own color, so its corners may go in any order.
 * One algorithm then orients the other four, and one more puts both layers in order. */

#include <glib/gi18n.h>

#include "solve/lessons/algorithms.h"
#include "solve/table/table.h"

#define TOP "UFL UFR UBR UBL"
#define BOTTOM "DFL DFR DBR DBL"

/* The front and the back of a layer. */
#define TOP_BARS "FUL FUR", "BUL BUR"
#define BOTTOM_BARS "FDL FDR", "BDL BDR"

static const RubixNamedAlgorithm corner_drop = {
  N_ ("Corner drop"),
  "R2 U R2 U' R2",
  N_ ("Half turns never twist a corner, so the sticker that faces up ends facing down. The other "
      "bottom corners return to their places."),
};

#define TWISTS                                                                      \
  N_ ("It takes a bottom corner out and puts it back by another way, which twists " \
      "just the top corners that need it.")

static const RubixNamedAlgorithm case_h = {
  "H",
  "R2 U2 R U2 R2",
  N_ ("The half turns gather all four twisted corners on the right, where one quarter turn sets "
      "them right, and then bring them back."),
};
static const RubixNamedAlgorithm case_pi = { "Pi", "R U2 R2 U' R2 U' R2 U2 R", TWISTS };
static const RubixNamedAlgorithm case_u = { "U", "F R U R' U' F'", TWISTS };
static const RubixNamedAlgorithm case_t = { "T", "R U R' U' R' F R F'", TWISTS };
static const RubixNamedAlgorithm case_l = { "L", "F R' F' R U R U' R'", TWISTS };

#define SWAPS                                                                            \
  N_ ("Every corner returns to its own layer untwisted, with two swapped in each layer " \
      "that needs it.")

static const RubixNamedAlgorithm two_bars = { N_ ("Two neighbor swaps"), "R2 U' B2 U2 R2 U' R2",
                                              SWAPS };
static const RubixNamedAlgorithm one_bar = { N_ ("Neighbor and diagonal swap"), "R U' R F2 R' U R'",
                                             SWAPS };
static const RubixNamedAlgorithm no_bars = { N_ ("Two diagonal swaps"), "R2 F2 R2", SWAPS };
static const RubixNamedAlgorithm diagonal = { N_ ("Diagonal swap"), "R U' R' U' F2 U' R U R' D R2",
                                              SWAPS };

static char
find_fullest_face (const RubixLesson *lesson)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (lesson->state);
  guint counts[RUBIX_CUBOID_N_FACES] = { 0 };
  guint best = RUBIX_CUBOID_D;

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    counts[rubix_puzzle_get_sticker (puzzle, sticker)->face] +=
        rubix_state_get_color (lesson->state, sticker) == lesson->bottom;
  for (guint face = 0; face < RUBIX_CUBOID_N_FACES; face++)
    best = counts[face] > counts[best] ? face : best;
  return *rubix_puzzle_get_face (puzzle, best)->name;
}

/* The ways in which a corner of the first color can wait, from the easiest. */
static const struct {
  const char *sticker;
  RubixAdvice advice;
} corners[] = {
  { "RUF",
    { RUBIX_PLACE_TITLE,
      N_ ("Turn the top until it is above the gap. There {sticker} faces right."),
      &rubix_right_trigger } },
  { "FUR",
    { RUBIX_PLACE_TITLE, N_ ("Turn the top until it is above the gap. There {sticker} faces you."),
      &rubix_front_trigger } },
  { "UFR",
    { RUBIX_PLACE_TITLE, N_ ("Turn the top until it is above the gap. {Sticker} faces up."),
      &corner_drop } },
  { "RDF",
    { RUBIX_LIFT_TITLE, N_ ("It is at the bottom, but twisted. Lift it out."),
      &rubix_right_trigger } },
  { "FDR",
    { RUBIX_LIFT_TITLE, N_ ("It is at the bottom, but twisted. Lift it out."),
      &rubix_front_trigger } },
};

static void
rotate_to_gap (RubixLesson *lesson, const char *sticker)
{
  static const char *const bottoms[] = { "DFR", "DBR", "DBL", "DFL" };
  guint quarters = 0;

  if (strchr (sticker, 'D') != NULL)
    quarters = rubix_pattern_seek (lesson->state, sticker, lesson->bottom);
  else
    while (rubix_pattern_shows (lesson->state, bottoms[quarters], lesson->bottom))
      quarters++;
  rubix_lesson_bring_round (lesson, quarters,
                            _ ("Keep the top on top, and bring a gap in the bottom face to the "
                               "front right."));
}

static void
make_face (RubixLesson *lesson)
{
  while (!rubix_pattern_shows (lesson->state, BOTTOM, lesson->bottom)) {
    RubixPlaceName place;
    guint i = 0, quarters;

    while (rubix_pattern_seek (lesson->state, corners[i].sticker, lesson->bottom) == RUBIX_NONE)
      i++;
    rubix_lesson_mark (lesson, NULL);
    rotate_to_gap (lesson, corners[i].sticker);
    quarters = rubix_pattern_seek (lesson->state, corners[i].sticker, lesson->bottom);
    g_strlcpy (place, corners[i].sticker, sizeof place);
    rubix_pattern_carry (place, 4 - quarters);
    rubix_lesson_mark (lesson, place);
    rubix_lesson_advise (lesson, place, quarters, &corners[i].advice);
  }
}

static void
orient_top (RubixLesson *lesson)
{
  static const RubixCase cases[] = {
    { "UFL FUR RUB BUL", N_ ("A fish"), RUBIX_SUNE_CUE, &rubix_sune },
    { "UBR FUL RUF LUB", N_ ("The other fish"), RUBIX_ANTISUNE_CUE, &rubix_antisune },
    { "FUL FUR BUL BUR", RUBIX_NO_CORNER_TITLE,
      N_ ("Turn the top until two corners show {color} toward you, and two toward the back."),
      &case_h },
    { "LUF LUB FUR BUR", RUBIX_NO_CORNER_TITLE,
      N_ ("Only one side shows {color} twice. Turn the top until that side is on the left."),
      &case_pi },
    { "UFR UBR LUF LUB", RUBIX_TWO_CORNERS_TITLE,
      N_ ("The other two show {color} on the same side. Turn the top until that is on the left."),
      &case_u },
    { "UFR UBR FUL BUL", RUBIX_TWO_CORNERS_TITLE,
      N_ ("The other two show {color} on opposite sides. Turn the top until they are on the left."),
      &case_t },
    { "UFR UBL FUL RUB", RUBIX_TWO_CORNERS_TITLE,
      N_ ("They lie diagonally. Turn the top until the front left corner shows {color} toward "
          "you."),
      &case_l },
  };

  rubix_lesson_orient (lesson, TOP, cases);
}

/* In the order in which they are better had on top. */
typedef enum {
  LAYER_SOLVED,
  LAYER_NO_BAR,
  LAYER_ONE_BAR
} Layer;

static Layer
read_layer (const RubixLesson *lesson, const char *front, const char *back)
{
  if (rubix_pattern_seek (lesson->state, front, RUBIX_NONE) == RUBIX_NONE)
    return LAYER_NO_BAR;
  return rubix_pattern_shows (lesson->state, front, RUBIX_NONE) &&
                 rubix_pattern_shows (lesson->state, back, RUBIX_NONE)
             ? LAYER_SOLVED
             : LAYER_ONE_BAR;
}

static void
swap_corners (RubixLesson *lesson, Layer top, Layer bottom)
{
  static const struct {
    const char *bar; /* where the top one goes */
    const char *title, *cue;
    const RubixNamedAlgorithm *algorithm;
  } cases[][3] = {
    [LAYER_NO_BAR] = {
      { NULL, N_ ("No bar, and a solved layer"), N_ ("The bottom layer is solved, and the top has no bar."), &diagonal },
      { NULL, N_ ("No bars"), N_ ("Neither layer has a bar."), &no_bars },
    },
    [LAYER_ONE_BAR] = {
      { "BUL BUR", N_ ("A bar, and a solved layer"), N_ ("The bottom layer is solved. Turn the top until its bar is at the back."), &rubix_corner_cycle },
      { "FUL FUR", N_ ("One bar"), N_ ("The bottom layer has no bar. Turn the top until its bar is in front."), &one_bar },
      { "FUL FUR", N_ ("Two bars"), N_ ("The bottom bar is in front. Turn the top until its bar is in front too."), &two_bars },
    },
  };
  const char *bar = cases[top][bottom].bar;
  g_autofree char *cue =
      g_strjoin (" ", _ ("A bar is two stickers of one color on the side of a layer."),
                 _ (cases[top][bottom].cue), NULL);

  if (bottom == LAYER_ONE_BAR)
    rubix_lesson_bring_round (lesson, rubix_pattern_seek (lesson->state, "FDL FDR", RUBIX_NONE),
                              _ ("Two stickers on a side of the bottom layer have one color. Keep "
                                 "the top on top, and bring them toward you."));
  if (bar != NULL)
    rubix_lesson_turn_top (lesson, rubix_pattern_seek (lesson->state, bar, RUBIX_NONE));
  rubix_lesson_apply (lesson, _ (cases[top][bottom].title), cue, cases[top][bottom].algorithm);
}

static void
permute_layers (RubixLesson *lesson)
{
  const Layer top = read_layer (lesson, TOP_BARS);
  const Layer bottom = read_layer (lesson, BOTTOM_BARS);

  rubix_lesson_mark (lesson, NULL);
  if (bottom > top)
    rubix_lesson_turn (lesson, "z2");
  rubix_lesson_explain_rotation (
      lesson, _ ("The algorithm is for the opposite layer, so turn the cube upside down."));
  if (MAX (top, bottom) != LAYER_SOLVED)
    swap_corners (lesson, MAX (top, bottom), MIN (top, bottom));
  rubix_lesson_turn_top (
      lesson,
      rubix_pattern_seek (lesson->state, "FUL", rubix_sticker_get_color (lesson->state, "FDL")));
  rubix_lesson_explain (lesson, _ ("Line up the layers"),
                        _ ("Both layers are solved. Turn the top until they match."),
                        _ ("The corners are in the right order, so one turn places all four."));
}

/* Whether the lesson would put @face at the bottom only to turn the cube upside down at once. */
static gboolean
is_better_on_top (const RubixLesson *lesson, char face)
{
  g_auto (RubixLesson) trial = rubix_lesson_start_trial (lesson);

  rubix_lesson_put_down (&trial, face);
  return rubix_pattern_shows (trial.state, BOTTOM, trial.bottom) &&
         rubix_pattern_shows (trial.state, TOP, trial.top) &&
         read_layer (&trial, BOTTOM_BARS) > read_layer (&trial, TOP_BARS);
}

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return rubix_cuboid_has_size (puzzle, 2, 2, 2);
}

static gboolean
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  static const RubixLessonStage stages[] = {
    { "face", N_ ("The first face"), make_face },
    { "orient", N_ ("Orient the opposite face"), orient_top },
    { "permute", N_ ("Permute both layers"), permute_layers },
    { NULL },
  };
  g_auto (RubixLesson) lesson = rubix_lesson_begin (request, solution);

  if (is_better_on_top (&lesson, find_fullest_face (&lesson))) {
    lesson.bottom = lesson.top;
    lesson.top = request->first_color;
  }
  rubix_lesson_teach (&lesson, find_fullest_face (&lesson), stages);
  return TRUE;
}

static const RubixMethod method = { applies_to, solve };

const RubixMethodInfo rubix_ortega_info = {
  .name = "ortega",
  .title = N_ ("Ortega"),
  .summary = N_ ("One face, the opposite face, and then both layers. About 27 moves."),
  .is_lesson = TRUE,
  .methods = { &method },
};
