#include "game/learn/hint.h"

#include <glib/gi18n.h>

#include "game/learn/case-words.h"
#include "theory/grips.h"

static guint
count_moves (const RubixHint *self)
{
  return rubix_algorithm_get_length (self->moves);
}

static void
clear_step (RubixHint *self)
{
  g_clear_pointer (&self->cue, g_free);
  g_clear_pointer (&self->moves, rubix_algorithm_free);
  g_clear_pointer (&self->marks, rubix_marks_free);
}

/* Takes the steps from @first up to one that is more than a regrip. */
static void
take_steps (RubixHint *self, guint first)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (self->start);
  GString *cue = g_string_new (NULL);

  clear_step (self);
  self->moves = rubix_algorithm_new ();
  for (guint i = first; i < rubix_solution_count_steps (self->solution) &&
                        rubix_algorithm_count_turns (self->moves, puzzle, G_MAXUINT) == 0;
       i++) {
    self->index = i;
    self->step = rubix_solution_get_step (self->solution, i);
    rubix_algorithm_extend (self->moves, self->step->moves);
    self->why = self->step->explanation + strcspn (self->step->explanation, "\n");
    g_string_append_printf (cue, "%s%.*s", i > first ? " " : "",
                            (int) (self->why - self->step->explanation), self->step->explanation);
    self->why += strspn (self->why, "\n");
  }
  self->cue = g_string_free (cue, FALSE);
  if (self->step->marks != NULL) {
    self->marks = rubix_marks_copy (self->step->marks);
    rubix_marks_seek (self->marks, self->moves,
                      count_moves (self) - rubix_algorithm_get_length (self->step->moves), 0);
  }
  self->is_followed = TRUE;
  self->played = 0;
  self->next = rubix_algorithm_get_move (self->moves, 0);
}

RubixHint *
rubix_hint_new (RubixSolution *solution, const RubixState *state)
{
  g_autoptr (RubixHint) self = g_new0 (RubixHint, 1);

  self->solution = solution;
  self->start = rubix_state_copy (state);
  if (rubix_solution_count_steps (solution) == 0)
    return NULL;
  take_steps (self, 0);
  return g_steal_pointer (&self);
}

void
rubix_hint_free (RubixHint *self)
{
  clear_step (self);
  rubix_solution_free (self->solution);
  rubix_state_free (self->start);
  g_free (self);
}

/* The centers, and the pieces that @way brings to the places in the goal of @look. */
static RubixMarks *
mark_goal (const RubixLook *look, const RubixPuzzle *puzzle, const RubixAlgorithm *way)
{
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (puzzle);
  const RubixMask goal = rubix_mask_parse (facelets, look->goal);
  g_autofree guint8 *marked = g_malloc (rubix_puzzle_count_stickers (puzzle));
  RubixMarks *marks;

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    marked[sticker] = rubix_puzzle_is_middle (puzzle, sticker) ||
                      rubix_mask_covers (&goal, facelets->of_sticker[sticker]);
  marks = rubix_marks_new (puzzle, marked);
  rubix_marks_seek (marks, way, rubix_algorithm_get_length (way), 0);
  return marks;
}

/* The method's lesson tells what this very state shows. NULL unless it begins with the case. */
static char *
explain_by_lesson (const RubixSubject *subject, const RubixCase *row, const RubixRequest *request)
{
  g_autoptr (RubixSolution) lesson = rubix_method_run (subject->course->method, request, NULL);
  const RubixStep *step = lesson != NULL && rubix_solution_count_steps (lesson) > 0
                              ? rubix_solution_get_step (lesson, 0)
                              : NULL;

  return step != NULL && g_strcmp0 (step->case_name, row->name) == 0 ? g_strdup (step->explanation)
                                                                     : NULL;
}

RubixHint *
rubix_hint_new_for_case (const RubixSubject *subject, const RubixState *state, guint color,
                         const RubixPalette *palette, GHashTable *own)
{
  const RubixCase *row = NULL;
  g_autoptr (RubixAlgorithm) way = rubix_case_set_find_way (subject->set, state, color, own, &row);
  const RubixLook *look = row != NULL ? rubix_case_set_get_look (subject->set, row) : NULL;
  g_autoptr (RubixState) after = rubix_state_copy (state);
  g_autoptr (RubixMarks) marks = NULL;
  g_autofree char *explanation = NULL;
  RubixRequest request = { state, .first_color = color, .own_algorithms = own };
  RubixSolution *solution;

  if (way == NULL)
    return NULL;
  rubix_algorithm_apply (way, after);
  rubix_palette_name_colors (palette, request.color_names);
  if (look != NULL && look->view != RUBIX_VIEW_SLOT)
    explanation = explain_by_lesson (subject, row, &request);
  if (explanation == NULL)
    explanation = row != NULL ? rubix_case_explain (row, subject->course, after, palette)
                              : g_strdup (_ ("The case is solved, and only this is missing."));
  if (look != NULL && look->goal != NULL)
    marks = mark_goal (look, rubix_state_get_puzzle (state), way);
  solution = rubix_solution_new ();
  rubix_solution_append (
      solution, &(RubixStep){ .stage = subject->set->name,
                              .stage_title = _ (subject->set->title),
                              .title = row != NULL ? _ (row->title) : _ ("Line the layers up"),
                              .explanation = explanation,
                              .moves = way,
                              .marks = marks });
  return rubix_hint_new (solution, state);
}

/* What remains of @move if @state is @before with none or half of it made. Else its amount is 0. */
static RubixMove
find_remainder (const RubixState *before, RubixMove move, const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);

  if (rubix_state_equal (before, state))
    return move;
  for (int amount = -1; amount <= 1 && ABS (move.amount) == 2; amount += 2) {
    const RubixMove rest = rubix_puzzle_with_amount (puzzle, move, move.amount - amount);
    g_autoptr (RubixState) halfway = rubix_state_copy (before);

    rubix_state_turn (halfway, rubix_puzzle_with_amount (puzzle, move, amount));
    if (ABS (rest.amount) == 1 && rubix_state_equal (halfway, state))
      return rest;
  }
  return (RubixMove){ 0 };
}

/* The moves may pass through a state twice. The nearest place in the learner's direction wins. */
static guint
measure_distance (const RubixHint *self, guint played, gboolean is_undo)
{
  const gboolean is_behind = is_undo ? played > self->played : played < self->played;

  return (guint) ABS ((int) played - (int) self->played) + (is_behind ? count_moves (self) : 0);
}

static void
locate (RubixHint *self, const RubixState *state, gboolean is_undo)
{
  g_autoptr (RubixState) along = rubix_state_copy (self->start);
  guint found = self->played, nearest = G_MAXUINT;

  self->next = (RubixMove){ 0 };
  for (guint played = 0; played <= count_moves (self); played++) {
    const gboolean is_end = played == count_moves (self);
    const RubixMove move =
        is_end ? (RubixMove){ 0 } : rubix_algorithm_get_move (self->moves, played);
    const RubixMove rest = find_remainder (along, move, state);

    if ((is_end ? rubix_state_equal (along, state) : rest.amount != 0) &&
        measure_distance (self, played, is_undo) < nearest) {
      nearest = measure_distance (self, played, is_undo);
      found = played;
      self->next = rest;
    }
    if (!is_end)
      rubix_state_turn (along, move);
  }
  self->is_followed = nearest != G_MAXUINT;
  self->played = found;
}

void
rubix_hint_follow (RubixHint *self, const RubixChange *change, const RubixState *state)
{
  const gboolean is_undo = change->cause == RUBIX_CAUSE_UNDO;
  const guint length = rubix_algorithm_get_length (change->edit->moves);

  if (self->marks != NULL)
    rubix_marks_seek (self->marks, change->edit->moves, is_undo ? length : 0, is_undo ? 0 : length);
  locate (self, state, is_undo);
}

/* Whether @state in some grip has the colors of @end on the @marks. */
static gboolean
shows (const RubixState *state, const RubixState *end, const RubixMarks *marks)
{
  const guint n_stickers = rubix_puzzle_count_stickers (rubix_state_get_puzzle (state));
  g_autoptr (GPtrArray) held = rubix_grips_hold (state);

  for (guint grip = 0; grip < held->len; grip++) {
    guint i = 0;

    while (i < n_stickers &&
           ((marks != NULL && !rubix_marks_contain (marks, i)) ||
            rubix_state_get_color (held->pdata[grip], i) == rubix_state_get_color (end, i)))
      i++;
    if (i == n_stickers)
      return TRUE;
  }
  return FALSE;
}

/* Halfway through an algorithm its piece may be in place already, while others are not back yet. */
gboolean
rubix_hint_is_fulfilled (const RubixHint *self, const RubixState *state)
{
  g_autoptr (RubixState) end = NULL;
  g_autoptr (RubixMarks) marks = NULL;

  if (self->is_followed)
    return self->played == count_moves (self);
  end = rubix_state_copy (self->start);
  rubix_algorithm_apply (self->moves, end);
  if (self->step->marks != NULL) {
    marks = rubix_marks_copy (self->step->marks);
    rubix_marks_seek (marks, self->step->moves, 0, rubix_algorithm_get_length (self->step->moves));
  }
  return shows (state, end, marks) && !shows (self->start, end, marks);
}

gboolean
rubix_hint_advance (RubixHint *self)
{
  if (!self->is_followed || self->played < count_moves (self) ||
      self->index + 1 == rubix_solution_count_steps (self->solution))
    return FALSE;
  rubix_algorithm_apply (self->moves, self->start);
  take_steps (self, self->index + 1);
  return TRUE;
}
