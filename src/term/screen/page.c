#include "term/screen/page.h"

#include "game/commands/commands.h"

void
rubix_page_run_line (RubixPage *self, const char *line)
{
  g_autoptr (GError) error = NULL;

  if (!rubix_command_run_line (self->game, line, &error))
    rubix_messenger_send (rubix_game_get_messenger (self->game), RUBIX_MESSAGE_INFO,
                          error->message);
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
