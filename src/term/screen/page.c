#include "term/screen/page.h"

#include "game/commands/commands.h"

gboolean
rubix_page_run_line (RubixPage *self, const char *line)
{
  g_autoptr (GError) error = NULL;

  if (rubix_command_run_line (self->game, line, &error))
    return TRUE;
  rubix_messenger_send (rubix_game_get_messenger (self->game), RUBIX_MESSAGE_INFO, error->message);
  return FALSE;
}

RubixCaseDiagram *
rubix_page_make_diagram (const RubixPage *self, const RubixCaseSet *set, const RubixCase *row,
                         RubixTermColors *inks)
{
  RubixLearner *learner = rubix_game_get_learner (self->game);
  const RubixPuzzle *puzzle = rubix_case_set_get_puzzle (set);
  guint bottom = 0;
  const RubixPalette palette = rubix_learner_get_palette (learner, puzzle, &bottom);
  g_autoptr (RubixAlgorithm) moves =
      rubix_case_set_dup_moves (set, row, rubix_learner_get_moves (learner, row), NULL);

  *inks = rubix_term_colors_from_palette (self->depth, &palette, rubix_puzzle_count_faces (puzzle));
  return rubix_case_diagram_new (set, row, moves, bottom);
}

RubixPageId
rubix_page_scroll_or_close (RubixPage *self, const RubixInput *input)
{
  const int lines = rubix_input_get_step (input, "up", "down") + 3 * rubix_input_get_wheel (input) +
                    20 * rubix_input_get_step (input, "pageup", "pagedown");

  if (rubix_input_is (input, ":"))
    return RUBIX_PAGE_PROMPT;
  self->row += lines;
  return lines == 0 && input->type == RUBIX_INPUT_KEY ? RUBIX_PAGE_PLAY : RUBIX_PAGE_SAME;
}
