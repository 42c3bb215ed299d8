/* The commands that review a solve, and play its parts. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "engine/shapes/catalog.h"
#include "game/commands/commands.h"
#include "game/commands/tables.h"
#include "game/modes/learning/learn-mode.h"

static gboolean
is_empty (const char *text)
{
  return text == NULL || text[strspn (text, " \t\r\n")] == '\0';
}

/* Text is always of the one puzzle that can be reviewed, whichever is on screen. */
static gboolean
read_solve (RubixGame *game, const char *scramble, const char *solution, RubixReconstruction *solve,
            GError **error)
{
  RubixTextReader *reader = rubix_game_get_reader (game);
  g_autoptr (RubixPuzzle) cube = rubix_catalog_open (RUBIX_DEFAULT_PUZZLE, NULL);
  g_auto (RubixReading) reading = { rubix_text_reader_get_dialects (reader) };
  const gboolean has_both = !is_empty (scramble) && !is_empty (solution);

  if (!rubix_reconstruction_read (solve, cube, is_empty (scramble) ? solution : scramble,
                                  has_both ? solution : NULL, &reading, error))
    return FALSE;
  rubix_text_reader_tell (reader, &reading, NULL);
  return TRUE;
}

gboolean
rubix_command_review (RubixGame *game, const char *scramble, const char *solution,
                      const char *method, GError **error)
{
  RubixLearner *learner = rubix_game_get_learner (game);
  g_auto (RubixReconstruction) solve = { 0 };

  if (is_empty (scramble) && is_empty (solution)
          ? !rubix_reconstruction_trace (&solve, rubix_game_get_history (game), error)
          : !read_solve (game, scramble, solution, &solve, error))
    return FALSE;
  /* A part of the old review may be playing. */
  if (RUBIX_IS_LEARN_MODE (rubix_game_get_mode (game)) &&
      rubix_learner_get_subject (learner).course == NULL)
    rubix_game_leave_mode (game);
  return rubix_learner_review (learner, &solve, method, error);
}

/* The text may start with the method to review it by. */
static gboolean
run_review (const RubixCall *call, GError **error)
{
  const char *rest;
  g_autofree char *word =
      rubix_command_split_word (call->argument != NULL ? call->argument : "", &rest);
  const RubixCourseInfo *course = rubix_courses_find (NULL, word);

  return rubix_command_review (call->game, course != NULL ? rest : call->argument, NULL,
                               course != NULL ? course->info->name : NULL, error);
}

static gboolean
run_replay (const RubixCall *call, GError **error)
{
  RubixLearner *learner = rubix_game_get_learner (call->game);
  const RubixReviewOutline *review = rubix_learner_get_review (learner);
  g_autofree char *number = NULL;
  guint part = 0;

  if (review == NULL)
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("Review a solve first"));
  if (call->argument != NULL && !g_str_equal (call->argument, "all") &&
      !rubix_call_read_number (call, 1, review->rows->len, &part, error))
    return FALSE;
  if (part > 0 && g_array_index (review->rows, RubixReviewRow, part - 1).line == NULL)
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("That part has no moves"));
  number = g_strdup_printf ("%u", part);
  return rubix_start_learning (
      call->game,
      rubix_puzzle_get_name (rubix_state_get_puzzle (rubix_learner_get_solve (learner)->start)),
      (RubixSubject){ .stage = RUBIX_NONE }, RUBIX_MODE_DEMO, number, error);
}

/* clang-format off */
const RubixCommand rubix_review_commands[] = {
  { "review", NULL, "[METHOD] [TEXT]", RUBIX_SECTION_LEARNING, N_("Review your solve, or SCRAMBLE | SOLUTION"), run_review },
  { "replay", NULL, "[NUMBER]", RUBIX_SECTION_LEARNING, N_("Play the reviewed solve, or one part"), run_replay },
  { NULL },
};
/* clang-format on */
