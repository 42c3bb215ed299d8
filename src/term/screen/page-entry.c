/* Entering colors: the net to paint, and under it the colors, the grip and any refusal. */

#include "game/game-entry.h"
#include "game/modes/coaching.h"
#include "term/screen/screen-private.h"
#include "term/tty/charset.h"

/* For the grip and the advice. A long refusal borrows more. */
#define TEXT_ROWS 4

/* A swatch is the color with its letter, and then its name and how many are still to come. */
static char *
label_swatch (RubixScreen *screen, guint color)
{
  return g_strdup_printf (
      "%s %d", rubix_rgb_get_name (rubix_game_get_palette (screen->game)->colors[color]),
      rubix_draft_editor_count_missing (rubix_game_get_draft (screen->game), color));
}

/* Returns the number of rows. The boxes start at row 0. */
static int
lay_out_swatches (RubixScreen *screen, int width, RubixArea boxes[RUBIX_MAX_FACES])
{
  int x = 1, y = 0;

  for (guint color = 0; color < rubix_puzzle_count_faces (rubix_game_get_puzzle (screen->game));
       color++) {
    g_autofree char *label = label_swatch (screen, color);
    const int length = 4 + rubix_charset_measure (label);

    if (x > 1 && x + length > width) {
      x = 1;
      y++;
    }
    boxes[color] = (RubixArea){ x, y, length, 1 };
    x += length + 2;
  }
  return y + 1;
}

static void
draw_swatches (RubixScreen *screen, RubixCanvas *canvas, const RubixArea *boxes, int top)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (screen->game);
  const RubixInks inks = rubix_screen_mix_inks (screen);
  char letters[RUBIX_MAX_FACES];

  rubix_palette_choose_letters (rubix_game_get_palette (screen->game), puzzle, letters);
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++) {
    g_autofree char *label = label_swatch (screen, color);
    const RubixArea box = boxes[color];

    for (int i = 0; i < 3; i++)
      rubix_canvas_put (canvas, box.x + i, top + box.y,
                        (RubixCell){ i == 1 ? (gunichar) letters[color] : ' ', inks.letters[color],
                                     inks.stickers[color], RUBIX_STYLE_BOLD });
    rubix_canvas_write (canvas, box.x + 4, top + box.y, label,
                        color == rubix_game_get_brush (screen->game) ? RUBIX_STYLE_REVERSE
                                                                     : RUBIX_STYLE_PLAIN);
  }
}

/* Writes @text over a sticker, in @ink or else in whatever can be read there. */
static void
mark_sticker (RubixScreen *screen, RubixCanvas *canvas, guint sticker, const char *text,
              RubixInk ink)
{
  const RubixInks inks = rubix_screen_mix_inks (screen);
  const guint color = rubix_labels_get (rubix_viewport_get_final_scene (rubix_game_get_viewport (screen->game)).colors, sticker);
  int x, y;

  rubix_sheet_locate (&screen->stage.sheet, rubix_game_get_puzzle (screen->game), sticker, &x, &y);
  for (x += screen->stage.sheet_x, y += screen->stage.sheet_y;
       *text != '\0' && x >= screen->stage.solid.width && y < screen->stage.solid.height;
       text = g_utf8_next_char (text))
    rubix_canvas_put (canvas, x++, y,
                      (RubixCell){ g_utf8_get_char (text), ink != 0 ? ink : inks.letters[color],
                                   inks.stickers[color], RUBIX_STYLE_BOLD });
}

static void
mark_draft (RubixScreen *screen, RubixCanvas *canvas)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (screen->game);
  const RubixDraftEditor *draft = rubix_game_get_draft (screen->game);
  const RubixInks inks = rubix_screen_mix_inks (screen);

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    if (rubix_draft_editor_get_offer (draft, sticker) != RUBIX_BLANK)
      mark_sticker (screen, canvas, sticker, inks.depth != RUBIX_DEPTH_NONE ? "*" : "?",
                    inks.stickers[rubix_draft_editor_get_offer (draft, sticker)]);
  mark_sticker (screen, canvas, rubix_draft_editor_get_cursor (draft),
                screen->stage.sheet.is_grid ? "[]" : "+", 0);
}

static void
draw (RubixScreen *screen, RubixCanvas *canvas)
{
  g_autofree char *reading = rubix_coach_reading (screen->game);
  g_autofree char *advice = rubix_coach_draft (screen->game);
  RubixArea boxes[RUBIX_MAX_FACES], text = { 1, 0, canvas->width - 2, 0 };
  const int swatch_rows = lay_out_swatches (screen, canvas->width, boxes);
  const int needed = rubix_canvas_write_paragraph (canvas, text, reading, 0) +
                     rubix_canvas_write_paragraph (canvas, text, advice, 0);
  const int rows = MAX (0, canvas->height - 1 - MAX (needed, TEXT_ROWS) - swatch_rows);

  rubix_stage_draw (screen, canvas, (RubixArea){ 0, 0, canvas->width, rows }, rows);
  mark_draft (screen, canvas);
  draw_swatches (screen, canvas, boxes, rows);
  text.y = rows + swatch_rows;
  text.height = canvas->height;
  text.y = rubix_canvas_write_paragraph (canvas, text, reading, RUBIX_STYLE_BOLD);
  rubix_canvas_write_paragraph (canvas, text, advice, RUBIX_STYLE_PLAIN);
}

static void
click_swatch (RubixScreen *screen, const RubixInput *input)
{
  RubixArea boxes[RUBIX_MAX_FACES];

  lay_out_swatches (screen, screen->shown->width, boxes);
  for (guint color = 0; color < rubix_puzzle_count_faces (rubix_game_get_puzzle (screen->game));
       color++)
    if (rubix_area_contains (boxes[color], input->x, input->y - screen->stage.solid.height))
      rubix_game_toggle_brush (screen->game, color);
}

static void
handle (RubixScreen *screen, const RubixInput *input)
{
  const RubixStage *stage = &screen->stage;
  const gboolean paints = input->type == RUBIX_INPUT_PRESS || input->type == RUBIX_INPUT_MOTION;

  if (input->type == RUBIX_INPUT_KEY || input->type == RUBIX_INPUT_PASTE)
    rubix_screen_handle_text (screen, input);
  else if (screen->shown == NULL || stage->sheet.width == 0)
    return;
  else if (input->type == RUBIX_INPUT_PRESS && input->y >= stage->solid.height)
    click_swatch (screen, input);
  else if (paints && input->x >= stage->solid.width && input->y < stage->solid.height)
    rubix_viewport_touch (rubix_game_get_viewport (screen->game),
                      rubix_sheet_pick (&stage->sheet, rubix_game_get_puzzle (screen->game),
                                        input->x - stage->sheet_x, input->y - stage->sheet_y),
                      input->type == RUBIX_INPUT_MOTION);
  else
    rubix_stage_handle_pointer (screen, input);
}

const RubixPage rubix_entry_page = { draw, handle };
