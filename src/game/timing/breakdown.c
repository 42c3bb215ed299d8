#include "game/timing/breakdown.h"

#include <glib/gi18n.h>

#include "solve/lessons/library/library.h"
#include "solve/review/stage-ends.h"
#include "theory/cubies.h"

static void
stage_clear (gpointer data)
{
  g_free (((RubixSolveStage *) data)->title);
}

static RubixBreakdown *
breakdown_new (gboolean has_moves)
{
  RubixBreakdown *self = g_new (RubixBreakdown, 1);

  *self = (RubixBreakdown){ g_array_new (FALSE, FALSE, sizeof (RubixSolveStage)), has_moves };
  g_array_set_clear_func (self->stages, stage_clear);
  return self;
}

static void
add_up (RubixBreakdown *self)
{
  self->total.title = g_strdup (_ ("Total"));
  for (guint i = 0; i < self->stages->len; i++) {
    const RubixSolveStage *stage = &g_array_index (self->stages, RubixSolveStage, i);

    self->total.time += stage->time;
    self->total.pauses += stage->pauses;
    self->total.n_moves += stage->n_moves;
    self->total.n_turns += stage->n_turns;
  }
}

static RubixSolveStage *
get_last (RubixBreakdown *self)
{
  return self->stages->len > 0
             ? &g_array_index (self->stages, RubixSolveStage, self->stages->len - 1)
             : NULL;
}

static guint
count_moves (RubixBreakdown *self)
{
  const RubixSolveStage *last = get_last (self);

  return last != NULL ? last->first_move + last->n_moves : 0;
}

/* Takes over @title. The stage has the moves from the end of the last one until @end. */
static void
add_stage (RubixBreakdown *self, char *title, guint end)
{
  const guint first = count_moves (self);
  RubixSolveStage stage = { .first_move = first, .n_moves = end - first };

  stage.title = title;
  g_array_append_val (self->stages, stage);
}

/* One algorithm often does several stages of a beginner's course, which then share a row. Those
 * that only test for parity build nothing, and are not worth naming. */
static void
join_stage (RubixBreakdown *self, const RubixStage *stage)
{
  RubixSolveStage *last = get_last (self);
  g_autofree char *earlier = NULL;

  if (last == NULL || g_strcmp0 (stage->goal, "") == 0)
    return;
  earlier = last->title;
  last->title = g_strjoin (" + ", earlier, _ (stage->title), NULL);
}

/* In CFOP and in Roux, a stage with no turns is a skip, which a cuber wants to see. */
static void
add_course (RubixBreakdown *self, const RubixStageEnds *found, gboolean shows_skips, guint n_moves)
{
  for (guint i = 0; found->course->stages[i] != NULL; i++) {
    const RubixStage *stage = found->course->stages[i];
    /* A puzzle may pass through solved unnoticed. */
    const guint end = found->course->stages[i + 1] != NULL ? found->ends[i] : n_moves;

    if (found->ends[i] == RUBIX_STAGE_UNFINISHED) {
      if (count_moves (self) < n_moves)
        /* Translators: %s is a stage of a solve, as in "The cross". */
        add_stage (self, g_strdup_printf (_ ("%s (not finished)"), _ (stage->title)), n_moves);
      return;
    }
    if (shows_skips || end > count_moves (self))
      add_stage (self, g_strdup (_ (stage->title)), end);
    else
      join_stage (self, stage);
  }
}

static char *
name_whole (const RubixTimedSolve *solve)
{
  const RubixCase *row = NULL;

  if (solve->case_name != NULL)
    rubix_library_find (solve->case_name, &row, NULL);
  return g_strdup (row != NULL ? _ (row->title) : _ ("The whole solve"));
}

/* The solve's time may have been corrected to less than that of its last move. */
static void
measure (RubixBreakdown *self, const RubixTimedMoves *timed, guint32 total)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (timed->start);
  guint32 latest_turn = 0;

  for (guint i = 0; i < self->stages->len; i++) {
    RubixSolveStage *stage = &g_array_index (self->stages, RubixSolveStage, i);
    const guint32 start = latest_turn;

    for (guint j = stage->first_move; j < stage->first_move + stage->n_moves; j++) {
      const guint32 time = MIN (g_array_index (timed->times, guint32, j), total);

      if (rubix_puzzle_is_rotation (puzzle, rubix_algorithm_get_move (timed->moves, j)))
        continue;
      stage->n_turns++;
      stage->pauses += time - latest_turn > RUBIX_PAUSE_MS ? time - latest_turn : 0;
      latest_turn = time;
    }
    stage->time = latest_turn - start;
  }
  /* The timer is stopped after the last stage that was not skipped. */
  for (guint i = self->stages->len; i-- > 0;)
    if (i == 0 || g_array_index (self->stages, RubixSolveStage, i).n_turns > 0) {
      g_array_index (self->stages, RubixSolveStage, i).time += total - latest_turn;
      break;
    }
}

RubixBreakdown *
rubix_breakdown_new_for_moves (const RubixTimedSolve *solve, const RubixTimedMoves *moves)
{
  RubixBreakdown *self = breakdown_new (TRUE);
  const RubixStageEnds found = solve->case_name == NULL
                                   ? rubix_stage_ends_find (moves->start, moves->moves)
                                   : (RubixStageEnds){ NULL };

  if (found.course != NULL)
    add_course (self, &found, rubix_cubies_apply_to (rubix_state_get_puzzle (moves->start)),
                moves->times->len);
  else
    add_stage (self, name_whole (solve), moves->times->len);
  measure (self, moves, solve->timing.time);
  add_up (self);
  return self;
}

static RubixBreakdown *
list_phases (const RubixTimedSolve *solve)
{
  RubixBreakdown *self = breakdown_new (FALSE);
  const guint n_splits = solve->splits != NULL ? solve->splits->len : 0;
  const guint32 total = solve->timing.time;
  guint32 start = 0;

  for (guint i = 0; n_splits > 0 && i <= n_splits; i++) {
    const guint32 split = i < n_splits ? g_array_index (solve->splits, guint32, i) : total;
    const guint32 end = CLAMP (split, start, total);

    add_stage (self, g_strdup_printf (_ ("Phase %u"), i + 1), 0);
    get_last (self)->time = end - start;
    start = end;
  }
  add_up (self);
  return self;
}

RubixBreakdown *
rubix_breakdown_new (const RubixPuzzle *puzzle, const RubixTimedSolve *solve)
{
  g_autoptr (RubixTimedMoves) moves =
      solve->moves != NULL ? rubix_timed_moves_read (solve, puzzle, NULL) : NULL;

  return moves != NULL ? rubix_breakdown_new_for_moves (solve, moves) : list_phases (solve);
}

void
rubix_breakdown_free (RubixBreakdown *self)
{
  g_array_unref (self->stages);
  stage_clear (&self->total);
  g_free (self);
}
