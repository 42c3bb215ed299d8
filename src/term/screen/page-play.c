/* The puzzle, with its moves under it or the guide beside it. */

#include "term/screen/screen-private.h"

static void
draw (RubixScreen *screen, RubixCanvas *canvas)
{
  const RubixMode mode = rubix_game_get_mode (screen->game);

  if (mode == RUBIX_MODE_ENTRY) {
    rubix_entry_page.draw (screen, canvas);
  } else if (mode == RUBIX_MODE_GUIDE) {
    const RubixArea area = rubix_guide_panel_draw (screen, canvas);

    rubix_stage_draw (screen, canvas, area, area.height);
  } else {
    const int rows = canvas->height - 1 - rubix_status_draw_moves (screen, canvas);

    rubix_stage_draw (screen, canvas, (RubixArea){ 0, 0, canvas->width, MAX (rows, 0) },
                      canvas->height - 2);
  }
  rubix_status_draw_bar (screen, canvas);
}

void
rubix_screen_handle_text (RubixScreen *screen, const RubixInput *input)
{
  g_autofree char *line =
      g_strdup (rubix_key_map_lookup (rubix_game_get_mode_keys (screen->game), input->key));

  if (input->type == RUBIX_INPUT_PASTE) {
    rubix_screen_open_page (screen, &rubix_prompt_page);
    rubix_prompt_page.handle (screen, input);
  } else if (rubix_input_is (input, ":")) {
    rubix_screen_open_page (screen, &rubix_prompt_page);
  } else if (input->doubtful) {
    rubix_game_dismiss (screen->game);
  } else if (line != NULL && *input->key != '\0') {
    rubix_screen_run_line (screen, line);
  }
}

static void
handle (RubixScreen *screen, const RubixInput *input)
{
  const int across = rubix_input_get_step (input, "left", "right"),
            down = rubix_input_get_step (input, "up", "down");

  if (rubix_game_get_mode (screen->game) == RUBIX_MODE_ENTRY) {
    rubix_entry_page.handle (screen, input);
  } else if (screen->stage.solid.width == 0 && (across != 0 || down != 0)) {
    screen->stage.scroll_x += 2 * RUBIX_SCROLL_ROWS * across;
    screen->stage.scroll_y += RUBIX_SCROLL_ROWS * down;
  } else if (input->type == RUBIX_INPUT_KEY || input->type == RUBIX_INPUT_PASTE) {
    rubix_screen_handle_text (screen, input);
  } else {
    rubix_stage_handle_pointer (screen, input);
  }
}

const RubixPage rubix_play_page = { draw, handle };
