#include "game/game-guide.h"

#include <glib/gi18n.h>

#include "game/game-private.h"
#include "scene/color-names.h"
#include "solve/registry.h"

static gboolean
is_on_plan (RubixGame *self)
{
  const RubixEdit *latest = rubix_history_get_latest (self->record->history);

  return self->plan != NULL && latest != NULL && latest->type == RUBIX_EDIT_SOLVE &&
         rubix_algorithm_equal (latest->moves, rubix_solution_get_moves (self->plan));
}

static gboolean
ends_stage (const RubixSolution *plan, guint index)
{
  return index + 1 == rubix_solution_count_steps (plan) ||
         !g_str_equal (rubix_solution_get_step (plan, index)->stage,
                       rubix_solution_get_step (plan, index + 1)->stage);
}

RubixGuidance
rubix_game_get_guidance (RubixGame *self)
{
  RubixGuidance guidance = { self->plan, .is_hint = self->hinting };
  const RubixStep *last;
  guint index;

  if (self->mode != RUBIX_MODE_GUIDE || !is_on_plan (self))
    return (RubixGuidance){ NULL };
  guidance.played = rubix_game_get_playback (self).played;
  index = rubix_solution_find_step (self->plan, MAX (guidance.played, 1) - 1);
  last = rubix_solution_get_step (self->plan, index);
  guidance.asking = guidance.played == last->start + rubix_algorithm_get_length (last->moves) &&
                    ends_stage (self->plan, index) && guidance.played != self->confirmed;
  guidance.index = guidance.asking ? index : rubix_solution_find_step (self->plan, guidance.played);
  guidance.step = rubix_solution_get_step (self->plan, guidance.index);
  return guidance;
}

RubixMarks *
rubix_game_mark_step (RubixGame *self)
{
  const RubixGuidance guidance = rubix_game_get_guidance (self);
  RubixMarks *marks;

  if (guidance.plan == NULL || guidance.asking || guidance.step->marks == NULL)
    return NULL;
  marks = rubix_marks_copy (guidance.step->marks);
  rubix_marks_seek (marks, guidance.step->moves, 0, guidance.played - guidance.step->start);
  return marks;
}

/* The steps up to and including the first that is more than a regrip. */
static RubixSolution *
cut_to_hint (const RubixSolution *plan, const RubixPuzzle *puzzle)
{
  RubixSolution *hint = rubix_solution_new ();

  for (guint i = 0;
       i < rubix_solution_count_steps (plan) &&
       rubix_algorithm_count_turns (rubix_solution_get_moves (hint), puzzle, G_MAXUINT) == 0;
       i++)
    rubix_solution_append (hint, rubix_solution_get_step (plan, i));
  return hint;
}

/* Takes over @plan, and returns an entry for it. */
static RubixEdit *
adopt (RubixGame *self, RubixSolution *plan)
{
  g_clear_pointer (&self->plan, rubix_solution_free);
  self->plan = plan;
  self->confirmed = RUBIX_NONE;
  return rubix_edit_new (RUBIX_EDIT_SOLVE, rubix_algorithm_copy (rubix_solution_get_moves (plan)));
}

/* Asking for a plan is not a step of the user's, so it leaves what they have undone. */
void
rubix_game_take_plan (RubixGame *self, RubixSolution *plan)
{
  g_autoptr (RubixSolution) whole = self->hinting ? plan : NULL;

  if (self->hinting)
    plan = cut_to_hint (whole, rubix_game_get_puzzle (self));
  rubix_history_insert (self->record->history, adopt (self, plan));
  rubix_game_state_changed (self);
}

static gboolean
make_plan (RubixGame *self, GError **error)
{
  const gboolean started =
      rubix_game_start_search (self, rubix_game_get_method (self), TRUE, error);

  g_clear_pointer (&self->plan, rubix_solution_free);
  rubix_game_set_mode (self, started ? RUBIX_MODE_GUIDE : RUBIX_MODE_PLAY);
  return started;
}

gboolean
rubix_game_guide (RubixGame *self, GError **error)
{
  const gboolean resumes =
      !self->hinting && is_on_plan (self) && !rubix_state_is_solved (rubix_game_get_state (self));

  rubix_game_end_preview (self);
  self->hinting = FALSE;
  if (resumes)
    rubix_game_set_mode (self, RUBIX_MODE_GUIDE);
  return resumes || make_plan (self, error);
}

gboolean
rubix_game_hint (RubixGame *self, GError **error)
{
  rubix_game_end_preview (self);
  self->hinting = TRUE;
  return make_plan (self, error);
}

void
rubix_game_advance (RubixGame *self)
{
  const RubixGuidance guidance = rubix_game_get_guidance (self);

  if (guidance.plan == NULL)
    return;
  if (guidance.played == rubix_game_get_playback (self).length) {
    rubix_game_set_mode (self, RUBIX_MODE_PLAY);
    if (rubix_state_is_solved (rubix_game_get_state (self)))
      g_signal_emit_by_name (self, "message", _ ("Solved. Well done!"));
  } else if (guidance.asking) {
    self->confirmed = guidance.played;
    rubix_game_set_mode (self, RUBIX_MODE_GUIDE);
  } else {
    rubix_game_seek (self, guidance.played + 1);
  }
}

/* The index of the user's last step off a plan, if no move of a plan has been made since. What
 * they did before the guide began is not the guide's to undo. */
static guint
find_slip (RubixGame *self)
{
  const RubixHistory *history = self->record->history;
  const RubixPosition position = rubix_history_get_position (history);

  for (guint index = position.done; index-- > self->guide_start;) {
    const RubixEdit *entry = rubix_history_get_edit (history, index);
    const guint unplayed = index + 1 == position.done ? position.unplayed : entry->unplayed;

    if (entry->type == RUBIX_EDIT_MOVES)
      return index;
    if (unplayed < rubix_algorithm_get_length (entry->moves))
      break;
  }
  return RUBIX_NONE;
}

gboolean
rubix_game_can_retreat (RubixGame *self)
{
  return self->mode == RUBIX_MODE_GUIDE &&
         (rubix_game_get_guidance (self).played > 0 || find_slip (self) != RUBIX_NONE);
}

void
rubix_game_retreat (RubixGame *self)
{
  const guint played = rubix_game_get_guidance (self).played, guide_start = self->guide_start;

  if (played > 0) {
    rubix_game_seek (self, played - 1);
  } else if (rubix_game_can_retreat (self)) {
    rubix_game_go_to (self, find_slip (self));
    make_plan (self, NULL);
    self->guide_start = guide_start;
  }
}

/* The plan with move number @at made in two parts, of which @first is the first. */
static RubixSolution *
split_move (const RubixSolution *plan, guint at, RubixMove first, const RubixPuzzle *puzzle)
{
  RubixSolution *split = rubix_solution_new ();

  for (guint i = 0; i < rubix_solution_count_steps (plan); i++) {
    RubixStep step = *rubix_solution_get_step (plan, i);
    g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();

    for (guint j = 0; j < rubix_algorithm_get_length (step.moves); j++) {
      RubixMove move = rubix_algorithm_get_move (step.moves, j);

      if (step.start + j == at) {
        rubix_algorithm_append (moves, first);
        move = rubix_puzzle_with_amount (puzzle, move, move.amount - first.amount);
      }
      rubix_algorithm_append (moves, move);
    }
    step.moves = moves;
    rubix_solution_append (split, &step);
  }
  return split;
}

/* Keys make a half turn as two quarters, and the first must not count as leaving the plan. */
gboolean
rubix_game_follow_plan (RubixGame *self, RubixMove move)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self);
  const RubixGuidance guidance = rubix_game_get_guidance (self);
  RubixHistory *history = self->record->history;
  RubixMove next;

  if (guidance.plan == NULL || guidance.played == rubix_game_get_playback (self).length)
    return FALSE;
  next = rubix_algorithm_get_move (rubix_solution_get_moves (guidance.plan), guidance.played);
  if (!rubix_move_same_layers (move, next))
    return FALSE;
  if (rubix_puzzle_with_amount (puzzle, next, next.amount - move.amount).amount != 0) {
    const RubixPosition position = rubix_history_get_position (history);

    rubix_history_seek (history, rubix_history_locate (history, position.done - 1));
    rubix_history_push (history,
                        adopt (self, split_move (guidance.plan, guidance.played, move, puzzle)));
    rubix_history_seek (history, (RubixPosition){ position.done, position.unplayed + 1 });
  }
  rubix_game_seek (self, guidance.played + 1);
  return TRUE;
}

void
rubix_game_plan_again (RubixGame *self)
{
  if (self->mode == RUBIX_MODE_GUIDE)
    make_plan (self, NULL);
}

const char *
rubix_game_get_method (RubixGame *self)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self);

  return self->method != NULL && rubix_method_find (puzzle, self->method, NULL) != NULL
             ? self->method
             : rubix_method_choose_lesson (puzzle);
}

static void
choice_changed (RubixGame *self)
{
  g_clear_pointer (&self->plan, rubix_solution_free);
  rubix_game_plan_again (self);
  rubix_game_set_mode (self, self->mode);
}

gboolean
rubix_game_set_method (RubixGame *self, const char *name, GError **error)
{
  if (rubix_method_find (rubix_game_get_puzzle (self), name, error) == NULL)
    return FALSE;
  self->method = g_intern_string (name);
  choice_changed (self);
  return TRUE;
}

guint
rubix_game_get_first_color (RubixGame *self)
{
  RubixRequest request = { NULL };

  rubix_palette_prepare_request (rubix_game_get_palette (self), rubix_game_get_puzzle (self), NULL,
                                 &request, NULL);
  return self->first_color != RUBIX_NONE ? self->first_color : request.first_color;
}

gboolean
rubix_game_set_first_color (RubixGame *self, const char *name, GError **error)
{
  RubixRequest request = { NULL };

  if (!rubix_palette_prepare_request (rubix_game_get_palette (self), rubix_game_get_puzzle (self),
                                      name, &request, error))
    return FALSE;
  self->first_color = request.first_color;
  choice_changed (self);
  return TRUE;
}
