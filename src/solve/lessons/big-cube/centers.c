/* The first stage: the centers, one after another, in words. */

#include <glib/gi18n.h>

#include "base/text.h"
#include "solve/lessons/big-cube/bars.h"
#include "solve/lessons/big-cube/center-order.h"
#include "solve/lessons/big-cube/parity.h"
#include "solve/lessons/big-cube/stages.h"

static const char *const places[RUBIX_CUBOID_N_FACES] = {
  NC_ ("where", "on top"),        NC_ ("where", "on the right"), NC_ ("where", "in front"),
  NC_ ("where", "at the bottom"), NC_ ("where", "on the left"),  NC_ ("where", "at the back"),
};

#define INSERT_TITLE N_ ("Bring a bar to the top")
#define INSERT_WHY                                                                             \
  N_ ("The slice brings the bar up, and a half turn of the top puts an unfinished bar in its " \
      "place. The slice takes that one back down, and mends the other centers.")

/* In a cue, {from} and {to} are the places of the two faces. */
static const RubixCase join = {
  .title = N_ ("Add a piece to a bar"),
  /* Translators: {color} is a noun, and {from} and {to} are like "on top" or "in front". */
  .cue = N_ ("The fullest bar of {color} is {to}, and a piece for it is {from}. Line the bar up "
             "across a slice that can carry the piece into one of its gaps."),
  .why = N_ ("Slice, turn, slice back: the quarter turn takes the bar out of the slice’s way, so "
             "the slice can return and mend the other centers."),
};

static const RubixCase insertion = {
  .title = INSERT_TITLE,
  .cue = N_ ("A whole bar of {color} is {from}. Line it up along a slice, with an unfinished bar "
             "of the top along the opposite slice."),
  .why = INSERT_WHY,
};

static const RubixCase early_insertion = {
  .title = INSERT_TITLE,
  .cue = N_ ("The fullest bar of {color} is {from}, but no slice can reach a piece for it, so its "
             "gaps must wait. Line it up along a slice, with an unfinished bar of the top along "
             "the opposite slice."),
  .why = INSERT_WHY,
};

static const RubixCase last_piece = {
  .title = N_ ("Add the last piece"),
  .cue = N_ ("The last piece of {color} is {from}. Line it up so that its slice will bring it to "
             "the top diagonally across from the gap."),
  .why = N_ ("The slice pushes a whole bar away and makes a second one. Turn that one aside, and "
             "the slice brings the first one back next to it."),
};

static const RubixCase commutator = {
  .title = N_ ("Fill a gap"),
  .algorithm = N_ ("Gap filler"),
  .cue = N_ ("The fullest unfinished bar of {color} is on top, beside finished ones that a plain "
             "slice, turn, slice back would break. A piece for it is {from}. Line the piece up so "
             "that its slice will bring it into the gap."),
  .why = N_ (
      "One slice brings the piece up, and the top passes it to a second slice, which takes it "
      "away. Then each slice is turned back in its own place. They share only the gap, so the "
      "piece lands there and the rest of the top is unchanged. The pattern works from any side."),
};

static const RubixCase whole_bar = {
  .title = N_ ("Build a whole bar"),
  .cue = N_ ("Take the fullest bar of {color}, and fill its gaps one by one: slice a piece in, "
             "turn the bar aside, and slice back. The bar ends up on top."),
  .why = N_ ("Every slice is turned back, so the finished centers are mended each time."),
};

/* The center that is being built on top. */
typedef struct {
  RubixLesson *lesson;
  RubixCenter center;
  const char *preface; /* for its first step */
} Builder;

static void
mark_row (const RubixCenter *center, RubixGrid grid, guint row, guint8 *marked)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (center->state);

  for (RubixCell cell = { row, 1 }; cell.column < rubix_cube_get_size (puzzle) - 1; cell.column++)
    if (rubix_grid_get_color (grid, center->state, cell) == center->color)
      marked[rubix_grid_get_sticker (grid, puzzle, cell)] = TRUE;
}

/* Lights the finished bars, the one in the making, and the piece that @transfer brings. Without a
 * transfer, it lights all the center's pieces. */
static void
mark (Builder *self, const RubixTransfer *transfer)
{
  const RubixCenter *center = &self->center;
  const RubixPuzzle *puzzle = rubix_lesson_get_puzzle (self->lesson);
  g_autofree guint8 *marked = g_malloc0 (rubix_puzzle_count_stickers (puzzle));

  mark_row (center, center->bar.grid, center->bar.row, marked);
  for (guint row = 1; row < rubix_cube_get_size (puzzle) - 1; row++) {
    if (center->is_finished[row])
      mark_row (center, center->grid, row, marked);
    for (guint face = 0; transfer == NULL && face < RUBIX_CUBOID_N_FACES; face++)
      mark_row (center, (RubixGrid){ face }, row, marked);
  }
  if (transfer != NULL && transfer->kind != RUBIX_TRANSFER_INSERT)
    marked[rubix_grid_get_sticker (transfer->from, puzzle, transfer->cell)] = TRUE;
  rubix_lesson_mark_stickers (self->lesson, marked);
}

static char *
fill_place (const char *text, const char *blank, RubixCuboidFace face)
{
  return rubix_text_fill (text, blank, g_dpgettext2 (NULL, "where", places[face]));
}

/* Ends the step, whose algorithm was @moves. */
static void
explain (Builder *self, const RubixCase *row, const RubixTransfer *transfer,
         const RubixAlgorithm *moves)
{
  const RubixRgb color = self->lesson->colors[self->center.color];
  const char *preface = g_steal_pointer (&self->preface);
  g_autofree char *title =
      g_strdup_printf ("%s (%s)", _ (row->title), rubix_color_get_phrase (color, RUBIX_COLOR_NOUN));
  g_autofree char *half = fill_place (_ (row->cue), "{from}", transfer->from.face);
  g_autofree char *filled = fill_place (half, "{to}", transfer->to.face);
  g_autofree char *cue =
      preface != NULL ? g_strjoin (" ", preface, filled, NULL) : g_strdup (filled);
  RubixCase told = *row;

  told.title = title;
  told.cue = cue;
  rubix_lesson_explain_case (self->lesson, &told, moves, RUBIX_NONE);
}

static const RubixCase *
find_words (const Builder *self, const RubixTransfer *transfer)
{
  const guint size = rubix_cube_get_size (rubix_lesson_get_puzzle (self->lesson));

  switch (transfer->kind) {
  case RUBIX_TRANSFER_JOIN:
    return &join;
  case RUBIX_TRANSFER_INSERT:
    return self->center.bar.length == size - 2 ? &insertion : &early_insertion;
  case RUBIX_TRANSFER_LAST_PIECE:
    return &last_piece;
  default:
    return &commutator;
  }
}

static void
build_bar (Builder *self)
{
  const RubixPuzzle *puzzle = rubix_lesson_get_puzzle (self->lesson);
  const gboolean is_detailed = rubix_cube_get_size (puzzle) <= RUBIX_MAX_DETAILED_SIZE;
  g_autoptr (RubixAlgorithm) moves = NULL;
  RubixTransfer transfer;

  if (!is_detailed)
    mark (self, NULL);
  while (rubix_center_plan (&self->center, &transfer)) {
    g_autoptr (RubixAlgorithm) line_up = rubix_transfer_line_up (&transfer, puzzle);

    if (is_detailed)
      mark (self, &transfer);
    g_clear_pointer (&moves, rubix_algorithm_free);
    moves = rubix_center_transfer (&self->center, &transfer);
    rubix_lesson_perform (self->lesson, line_up);
    rubix_lesson_perform (self->lesson, moves);
    if (is_detailed)
      explain (self, find_words (self, &transfer), &transfer, moves);
  }
  if (!is_detailed)
    explain (self, &whole_bar, &transfer, moves);
}

/* @basics, unless NULL, go before the first cue. */
static gboolean
build_center (RubixLesson *lesson, const char *basics)
{
  const guint color = rubix_lesson_get_face_color (lesson, RUBIX_CUBOID_U);
  const guint spare_faces =
      rubix_centers_find_unfinished (lesson->state, &lesson->scheme) & ~(1U << RUBIX_CUBOID_U);
  g_autofree char *order = rubix_centers_explain_order (lesson);
  g_autofree char *preface = g_strjoin (" ", order, basics, NULL);
  Builder builder = { lesson, .preface = preface };

  while (!g_cancellable_is_cancelled (lesson->request->cancellable)) {
    builder.center = rubix_center_survey (lesson->state, RUBIX_CUBOID_U, color, spare_faces);
    if (rubix_center_is_built (&builder.center))
      return TRUE;
    build_bar (&builder);
  }
  return FALSE;
}

static gboolean
teach (RubixLesson *lesson)
{
  const guint first_color = rubix_lesson_get_face_color (lesson, RUBIX_CUBOID_D);
  const char *basics = _ ("A bar is a straight line of center pieces. A slice is an inner layer, "
                          "and the outer layer beside one may turn with it.");

  while (rubix_centers_hold_next (lesson, first_color))
    if (!build_center (lesson, g_steal_pointer (&basics)))
      return FALSE;
  rubix_centers_put_down (lesson, first_color);
  return TRUE;
}

const RubixStage rubix_centers_stage = {
  .name = "centers",
  .title = N_ ("The centers"),
  .idea = N_ ("Give the middle of each face one color: first two opposite centers, and then the "
              "other four. Build each from straight bars, by turning an inner layer, called a "
              "slice, then a face, and then the slice back. Where no fixed piece shows a face’s "
              "color, the corners show the order of the colors."),
  .goal = RUBIX_CENTERS_BUILT,
  .teach = teach,
};
