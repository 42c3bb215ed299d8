/* The puzzle, as a solid, as a net or as both. */

#include "term/raster.h"
#include "term/screen-private.h"
#include "term/sheet.h"

#define SCROLL_ROWS 4

static gboolean
is_on (RubixScreen *screen, RubixOptionId option)
{
  return rubix_preferences_is_on (rubix_game_get_preferences (screen->game), option);
}

/* Where a net of @size starts in a @room, with @scroll kept to where there is more to see. */
static int
place_sheet (int size, int room, int *scroll)
{
  const int centered = (room - size) / 2;

  *scroll = size > room ? CLAMP (*scroll, centered, centered + size - room) : 0;
  return centered - *scroll;
}

static void
draw_sheet (RubixScreen *screen, RubixCanvas *canvas, RubixArea area, const RubixInks *inks)
{
  const RubixSheet sheet =
      rubix_sheet_fit (rubix_game_get_puzzle (screen->game), screen->depth, area);
  const int x = area.x + place_sheet (sheet.width, area.width, &screen->stage.scroll_x);
  const int y = area.y + place_sheet (sheet.height, area.height, &screen->stage.scroll_y);

  screen->stage.scrolls = sheet.width > area.width || sheet.height > area.height;
  rubix_sheet_draw (&sheet, canvas, area, x, y, rubix_game_get_state (screen->game), inks,
                    is_on (screen, RUBIX_OPTION_LETTERS));
}

/* The part of @area for the solid. A net that is asked for but has no room beside it takes all. */
static RubixArea
place_solid (RubixScreen *screen, RubixArea area, int usual_height)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (screen->game);
  RubixArea solid = area;

  if (is_on (screen, RUBIX_OPTION_NET)) {
    const RubixSheet sheet =
        rubix_sheet_fit (puzzle, screen->depth, (RubixArea){ 0, 0, area.width / 2, area.height });

    solid.width = sheet.height <= area.height ? MAX (0, area.width - sheet.width - 4) : 0;
  }
  /* A long scramble that borrows a few rows does not change the kind of picture. */
  if (!rubix_raster_is_legible (puzzle, screen->depth,
                                (RubixArea){ 0, 0, solid.width, usual_height }))
    solid.width = 0;
  return solid;
}

static RubixView
get_view (RubixScreen *screen)
{
  return rubix_game_get_view (screen->game, screen->stage.solid.width,
                              2 * screen->stage.solid.height);
}

static void
draw (RubixScreen *screen, RubixCanvas *canvas)
{
  const int rows = canvas->height - 1 - rubix_status_draw_moves (screen, canvas);
  const RubixArea area = { 0, 0, canvas->width, MAX (rows, 0) };
  const RubixArea solid = screen->stage.solid = place_solid (screen, area, canvas->height - 2);
  const RubixInks inks = rubix_screen_mix_inks (screen);
  const RubixScene scene = rubix_game_get_scene (screen->game);
  const RubixView view = get_view (screen);

  screen->stage.scrolls = FALSE;
  if (solid.width > 0)
    rubix_raster_draw (canvas, solid, &scene, &view, &inks, is_on (screen, RUBIX_OPTION_LETTERS));
  if (solid.width < area.width)
    draw_sheet (screen, canvas,
                (RubixArea){ solid.width, 0, area.width - solid.width, area.height }, &inks);
  rubix_status_draw_bar (screen, canvas);
}

static void
handle_key (RubixScreen *screen, const RubixInput *input)
{
  const char *line = rubix_key_map_lookup (rubix_game_get_key_map (screen->game), input->key);
  const int across = rubix_input_get_step (input, "left", "right"),
            down = rubix_input_get_step (input, "up", "down");

  if (rubix_input_is (input, ":")) {
    rubix_screen_open_page (screen, &rubix_prompt_page);
  } else if (screen->stage.solid.width == 0 && (across != 0 || down != 0)) {
    screen->stage.scroll_x += 2 * SCROLL_ROWS * across;
    screen->stage.scroll_y += SCROLL_ROWS * down;
  } else if (input->doubtful) {
    rubix_game_dismiss (screen->game);
  } else if (line != NULL && *input->key != '\0') {
    rubix_screen_run_line (screen, line);
  }
}

/* A cell is one pixel wide and two tall, and the pointer is taken to be at its center. */
static void
drag_solid (RubixScreen *screen, const RubixInput *input)
{
  RubixStage *stage = &screen->stage;
  const RubixView view = get_view (screen);

  if (input->type == RUBIX_INPUT_PRESS) {
    stage->drag_x = input->x;
    stage->drag_y = input->y;
    rubix_game_begin_drag (screen->game, &view, input->x + 0.5, 2 * input->y + 1);
  }
  rubix_game_update_drag (screen->game, input->x - stage->drag_x, 2 * (input->y - stage->drag_y));
  if (input->type == RUBIX_INPUT_RELEASE)
    rubix_game_end_drag (screen->game);
}

static void
drag_sheet (RubixStage *stage, const RubixInput *input)
{
  if (input->type == RUBIX_INPUT_MOTION) {
    stage->scroll_x -= input->x - stage->drag_x;
    stage->scroll_y -= input->y - stage->drag_y;
  }
  stage->drag_x = input->x;
  stage->drag_y = input->y;
}

static void
handle (RubixScreen *screen, const RubixInput *input)
{
  const gboolean has_solid = screen->stage.solid.width > 0;
  const int wheel = (input->type == RUBIX_INPUT_WHEEL_DOWN) - (input->type == RUBIX_INPUT_WHEEL_UP);

  if (input->type == RUBIX_INPUT_KEY) {
    handle_key (screen, input);
  } else if (input->type == RUBIX_INPUT_PASTE) {
    rubix_screen_open_page (screen, &rubix_prompt_page);
    rubix_prompt_page.handle (screen, input);
  } else if (wheel != 0 && has_solid) {
    rubix_screen_run_line (screen, wheel < 0 ? "zoom in" : "zoom out");
  } else if (wheel != 0) {
    screen->stage.scroll_y += SCROLL_ROWS * wheel;
  } else if (has_solid) {
    drag_solid (screen, input);
  } else {
    drag_sheet (&screen->stage, input);
  }
}

const RubixPage rubix_play_page = { draw, handle };
