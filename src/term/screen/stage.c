/* The puzzle, as a solid, as a net or as both. */

#include "game/game-entry.h"
#include "game/commands/reference.h"
#include "term/draw/raster.h"
#include "term/screen/screen-private.h"

/* The columns that a net to be painted leaves for the solid, if it can. */
#define SOLID_BESIDE_DRAFT 24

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
scroll_to (int cell, int size, int room, int *scroll)
{
  const int uncentered = cell + (room - size) / 2;

  *scroll = CLAMP (*scroll, uncentered - room + 2, uncentered - 1);
}

/* To be painted, each sticker needs a cell of its own, as it does for a letter. */
static RubixSheet
fit_sheet (RubixScreen *screen, RubixArea area)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (screen->game);
  const RubixSheet fitted = rubix_sheet_fit (puzzle, screen->depth, area);
  const RubixSheet lettered = rubix_sheet_fit (puzzle, RUBIX_DEPTH_NONE, area);

  return rubix_game_get_mode (screen->game) == RUBIX_MODE_ENTRY &&
                 fitted.rows_per_sticker < lettered.rows_per_sticker
             ? lettered
             : fitted;
}

static void
draw_sheet (RubixScreen *screen, RubixCanvas *canvas, RubixArea area, const RubixInks *inks)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (screen->game);
  const RubixDraftEditor *draft = rubix_game_get_draft (screen->game);
  const RubixScene scene = rubix_viewport_get_final_scene (rubix_game_get_viewport (screen->game));
  RubixStage *stage = &screen->stage;
  const RubixSheet sheet = stage->sheet = fit_sheet (screen, area);

  if (draft != NULL) {
    int x, y;

    rubix_sheet_locate (&sheet, puzzle, rubix_draft_editor_get_cursor (draft), &x, &y);
    scroll_to (x, sheet.width, area.width, &stage->scroll_x);
    scroll_to (y, sheet.height, area.height, &stage->scroll_y);
  }
  stage->sheet_x = area.x + place_sheet (sheet.width, area.width, &stage->scroll_x);
  stage->sheet_y = area.y + place_sheet (sheet.height, area.height, &stage->scroll_y);
  stage->scrolls = sheet.width > area.width || sheet.height > area.height;
  rubix_sheet_draw (&sheet, canvas, area, stage->sheet_x, stage->sheet_y, &scene, inks,
                    is_on (screen, RUBIX_OPTION_LETTERS));
}

/* The part of @area for the solid. A net that is asked for but has no room beside it takes all. */
static RubixArea
place_solid (RubixScreen *screen, RubixArea area, int usual_height)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (screen->game);
  const gboolean entering = rubix_game_get_mode (screen->game) == RUBIX_MODE_ENTRY;
  RubixArea solid = area;

  if (entering || is_on (screen, RUBIX_OPTION_NET)) {
    const int room = entering ? area.width - SOLID_BESIDE_DRAFT - 4 : area.width / 2;
    const RubixSheet sheet = fit_sheet (screen, (RubixArea){ 0, 0, room, area.height });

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
  return rubix_viewport_get_view (rubix_game_get_viewport (screen->game), screen->stage.solid.width,
                              2 * screen->stage.solid.height);
}

static void
draw_solid (RubixScreen *screen, RubixCanvas *canvas, const RubixInks *inks)
{
  const RubixScene scene = rubix_viewport_get_scene (rubix_game_get_viewport (screen->game));
  const RubixView view = get_view (screen);
  RubixKeyHint hints[2 * RUBIX_MAX_AXES];
  const guint n_hints = rubix_reference_list_hints (screen->game, &view, hints);

  rubix_raster_draw (canvas, screen->stage.solid, &scene, &view, inks,
                     is_on (screen, RUBIX_OPTION_LETTERS));
  for (const RubixKeyHint *hint = hints; hint < hints + n_hints; hint++)
    if (rubix_area_contains (screen->stage.solid, (int) hint->x, (int) hint->y / 2))
      rubix_canvas_put (
          canvas, (int) hint->x, (int) hint->y / 2,
          (RubixCell){ (gunichar) hint->letter, inks->arrow, inks->plastic, RUBIX_STYLE_BOLD });
}

void
rubix_stage_draw (RubixScreen *screen, RubixCanvas *canvas, RubixArea area, int usual_height)
{
  const RubixArea solid = screen->stage.solid = place_solid (screen, area, usual_height);
  const RubixInks inks = rubix_screen_mix_inks (screen);

  screen->stage.scrolls = FALSE;
  if (solid.width > 0)
    draw_solid (screen, canvas, &inks);
  if (solid.width < area.width)
    draw_sheet (screen, canvas,
                (RubixArea){ solid.width, 0, area.width - solid.width, area.height }, &inks);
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
    rubix_viewport_begin_drag (rubix_game_get_viewport (screen->game), &view, input->x + 0.5, 2 * input->y + 1);
  }
  rubix_viewport_update_drag (rubix_game_get_viewport (screen->game), input->x - stage->drag_x, 2 * (input->y - stage->drag_y));
  if (input->type == RUBIX_INPUT_RELEASE)
    rubix_viewport_end_drag (rubix_game_get_viewport (screen->game));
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

void
rubix_stage_handle_pointer (RubixScreen *screen, const RubixInput *input)
{
  const gboolean has_solid = screen->stage.solid.width > 0;
  const int wheel = (input->type == RUBIX_INPUT_WHEEL_DOWN) - (input->type == RUBIX_INPUT_WHEEL_UP);

  if (wheel != 0 && has_solid)
    rubix_screen_run_line (screen, wheel < 0 ? "zoom in" : "zoom out");
  else if (wheel != 0)
    screen->stage.scroll_y += RUBIX_SCROLL_ROWS * wheel;
  else if (has_solid)
    drag_solid (screen, input);
  else
    drag_sheet (&screen->stage, input);
}
