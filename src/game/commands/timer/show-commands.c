/* The commands that look back at the timer's selected solve. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "game/commands/tables.h"
#include "game/modes/guide.h"
#include "game/modes/timer/replay.h"
#include "game/modes/timer/timer.h"
#include "game/timing/timed-moves.h"
#include "notation/print.h"
#include "theory/cubies.h"

static guint
get_index (const RubixCall *call)
{
  return rubix_times_get_selection (rubix_game_get_times (call->game)).first;
}

/* NULL unless there is a solve with a scramble to look back at now. */
static RubixTimedSolve *
dup_solve (const RubixCall *call)
{
  RubixMode *mode = rubix_game_get_mode (call->game);
  RubixTimes *times = rubix_game_get_times (call->game);
  g_autoptr (RubixTimedSolve) solve = NULL;

  if (!(RUBIX_IS_TIMER (mode) ? rubix_timer_is_idle (RUBIX_TIMER (mode))
                              : RUBIX_IS_REPLAY (mode)) ||
      rubix_times_get_selection (times).count == 0)
    return NULL;
  solve = rubix_times_dup_solve (times, get_index (call));
  return solve != NULL && *g_strchug (solve->scramble) != '\0' ? g_steal_pointer (&solve) : NULL;
}

/* NULL unless @solve is a trainer's case. Its session may since have been given another puzzle. */
static const RubixCourseInfo *
find_case_course (RubixGame *game, const RubixTimedSolve *solve)
{
  const RubixCase *row = NULL;
  const RubixCaseSet *set =
      solve->case_name != NULL ? rubix_library_find (solve->case_name, &row, NULL) : NULL;
  const RubixCourseInfo *course = set != NULL ? rubix_courses_find_for_set (set) : NULL;

  return course != NULL && course->method->applies_to (rubix_game_get_puzzle (game)) ? course
                                                                                     : NULL;
}

/* The trainer scrambles a puzzle that is held with the learner's first color at the bottom. */
static void
add_trainers_grip (RubixGame *game, RubixTimedSolve *solve)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (puzzle);
  const guint grip = rubix_facelets_put_down (
      facelets, rubix_learner_get_first_color (rubix_game_get_learner (game), NULL));
  g_autofree char *rotations =
      rubix_algorithm_to_text (rubix_facelets_get_grip (facelets, grip)->rotations, puzzle);
  g_autofree char *turns = solve->scramble;

  solve->scramble = g_strjoin (" ", rotations, turns, NULL);
}

/* Refuses if another program has deleted it just now. */
static RubixTimedSolve *
require_solve (const RubixCall *call, GError **error)
{
  RubixTimedSolve *solve = dup_solve (call);

  if (solve == NULL)
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("That solve is no longer there"));
  else if (find_case_course (call->game, solve) != NULL)
    add_trainers_grip (call->game, solve);
  return solve;
}

static gboolean
has_scramble (const RubixCall *call)
{
  g_autoptr (RubixTimedSolve) solve = dup_solve (call);

  return solve != NULL;
}

static gboolean
has_moves (const RubixCall *call)
{
  g_autoptr (RubixTimedSolve) solve = dup_solve (call);

  return solve != NULL && solve->moves != NULL;
}

/* A trainer's case comes with its cross made. */
static gboolean
has_cross (const RubixCall *call)
{
  g_autoptr (RubixTimedSolve) solve = dup_solve (call);

  return solve != NULL && solve->case_name == NULL &&
         rubix_cubies_apply_to (rubix_game_get_puzzle (call->game));
}

static gboolean
run_replay (const RubixCall *call, GError **error)
{
  g_autoptr (RubixTimedSolve) solve = require_solve (call, error);

  return solve != NULL &&
         rubix_replay_show_solve (rubix_game_find_mode (call->game, RUBIX_TYPE_REPLAY), solve,
                                  get_index (call) + 1, error);
}

static gboolean
run_cross (const RubixCall *call, GError **error)
{
  g_autoptr (RubixTimedSolve) solve = require_solve (call, error);

  return solve != NULL &&
         rubix_replay_show_cross (rubix_game_find_mode (call->game, RUBIX_TYPE_REPLAY), solve,
                                  get_index (call) + 1, error);
}

/* It has no method if the puzzle has no lessons. */
static RubixLessonChoice
choose_lesson (RubixGame *game, const RubixTimedSolve *solve)
{
  RubixLearner *learner = rubix_game_get_learner (game);
  const RubixCourseInfo *trained = find_case_course (game, solve);
  const RubixCourseInfo *course = rubix_learner_get_course (learner);
  RubixLessonChoice lesson = *rubix_learner_get_choice (learner);

  if (trained != NULL)
    return (RubixLessonChoice){ trained->info->name, RUBIX_START_CHOSEN,
                                rubix_learner_get_first_color (learner, NULL) };
  lesson.method =
      course->method->applies_to (rubix_game_get_puzzle (game)) ? course->info->name : NULL;
  return lesson;
}

static gboolean
run_lesson (const RubixCall *call, GError **error)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (call->game);
  g_autoptr (RubixTimedSolve) solve = require_solve (call, error);
  g_autoptr (RubixAlgorithm) scramble =
      solve != NULL ? rubix_timed_solve_read_scramble (solve, puzzle, error) : NULL;
  g_autoptr (RubixState) scrambled = rubix_state_new_solved (puzzle);
  RubixLessonChoice lesson;

  if (scramble == NULL)
    return FALSE;
  rubix_algorithm_apply (scramble, scrambled);
  if (rubix_state_is_solved (scrambled))
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("This scramble leaves the puzzle solved"));
  lesson = choose_lesson (call->game, solve);
  /* A change to the game would end the replay, and with it the way back to the timer. */
  rubix_mode_finish (rubix_game_find_mode (call->game, RUBIX_TYPE_REPLAY));
  rubix_document_perform (rubix_game_get_document (call->game), RUBIX_EDIT_SCRAMBLE, scramble);
  return rubix_guide_start (rubix_game_find_mode (call->game, RUBIX_TYPE_GUIDE), &lesson, error);
}

/* clang-format off */
const RubixCommand rubix_show_commands[] = {
  { "show-cross", NULL, NULL, RUBIX_SECTION_TIMER, N_("Show the shortest cross of the solve’s scramble"), run_cross, has_cross },
  { "show-lesson", NULL, NULL, RUBIX_SECTION_TIMER, N_("Give a lesson on the solve’s scramble"), run_lesson, has_scramble },
  { "show-replay", NULL, NULL, RUBIX_SECTION_TIMER, N_("Replay the solve at its real pace"), run_replay, has_moves },
  { NULL },
};
/* clang-format on */
