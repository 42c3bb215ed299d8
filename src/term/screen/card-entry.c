/* Entering colors: the net to paint, and under it the colors, the grip and any refusal. */

#include <glib/gi18n.h>

#include "game/modes/color-entry.h"
#include "game/modes/entry-words.h"
#include "term/screen/bar.h"
#include "term/screen/card.h"
#include "term/tty/charset.h"

/* For the grip and the advice. A long refusal borrows more. */
#define TEXT_ROWS 4

static RubixColorEntry *
get_mode (RubixGame *game)
{
  return RUBIX_COLOR_ENTRY (rubix_game_get_mode (game));
}

/* A swatch is the color with its letter, and then its name and how many are still to come. */
static char *
label_swatch (RubixGame *game, guint color)
{
  return g_strdup_printf (
      "%s %d", rubix_rgb_get_name (rubix_game_get_palette (game)->colors[color]),
      rubix_draft_editor_count_missing (rubix_color_entry_get_editor (get_mode (game)), color));
}

/* Returns the number of rows. The boxes start at row 0. */
static int
lay_out_swatches (RubixGame *game, int width, RubixArea boxes[RUBIX_MAX_FACES])
{
  int x = 1, y = 0;

  for (guint color = 0; color < rubix_puzzle_count_faces (rubix_game_get_puzzle (game)); color++) {
    g_autofree char *label = label_swatch (game, color);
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
draw_swatches (RubixGame *game, const RubixPicture *picture, RubixCanvas *canvas,
               const RubixArea *boxes, int top)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  const RubixTermColors term_colors = rubix_picture_mix_inks (picture);
  char letters[RUBIX_MAX_FACES];

  rubix_palette_choose_letters (rubix_game_get_palette (game), puzzle, letters);
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++) {
    g_autofree char *label = label_swatch (game, color);
    const RubixArea box = boxes[color];

    for (int i = 0; i < 3; i++)
      rubix_canvas_put (canvas, box.x + i, top + box.y,
                        (RubixCell){ i == 1 ? (gunichar) letters[color] : ' ',
                                     term_colors.letters[color], term_colors.stickers[color],
                                     RUBIX_STYLE_BOLD });
    rubix_canvas_write (canvas, box.x + 4, top + box.y, label,
                        color == rubix_color_entry_get_brush (get_mode (game)) ? RUBIX_STYLE_REVERSE
                                                                               : RUBIX_STYLE_PLAIN);
  }
}

static void
draw (RubixGame *game, RubixPicture *picture, RubixCanvas *canvas)
{
  const RubixDraftEditor *editor = rubix_color_entry_get_editor (get_mode (game));
  g_autofree char *reading = rubix_entry_describe_grip (editor, rubix_game_get_palette (game));
  g_autofree char *advice = rubix_entry_advise (editor);
  RubixArea boxes[RUBIX_MAX_FACES], text = { 1, 0, canvas->width - 2, 0 };
  const int swatch_rows = lay_out_swatches (game, canvas->width, boxes);
  const int needed = rubix_canvas_write_paragraph (canvas, text, reading, 0) +
                     rubix_canvas_write_paragraph (canvas, text, advice, 0);
  const int rows = MAX (0, canvas->height - 1 - MAX (needed, TEXT_ROWS) - swatch_rows);

  rubix_picture_draw (picture, canvas, (RubixArea){ 0, 0, canvas->width, rows }, rows);
  draw_swatches (game, picture, canvas, boxes, rows);
  text.y = rows + swatch_rows;
  text.height = canvas->height;
  text.y = rubix_canvas_write_paragraph (canvas, text, reading, RUBIX_STYLE_BOLD);
  rubix_canvas_write_paragraph (canvas, text, advice, RUBIX_STYLE_PLAIN);
}

static void
click (RubixGame *game, int width, int x, int y)
{
  RubixArea boxes[RUBIX_MAX_FACES];

  lay_out_swatches (game, width, boxes);
  for (guint color = 0; color < rubix_puzzle_count_faces (rubix_game_get_puzzle (game)); color++)
    if (rubix_area_contains (boxes[color], x, y))
      rubix_color_entry_toggle_brush (get_mode (game), color);
}

static char *
describe (RubixGame *game, int width, GString *hints)
{
  rubix_bar_add_hint (game, hints, "own-scheme", _ ("other scheme"));
  rubix_bar_add_hint (game, hints, "dismiss", _ ("leave"));
  rubix_bar_add_hint (game, hints, "undo", _ ("undo"));
  if (rubix_draft_editor_count_offers (rubix_color_entry_get_editor (get_mode (game))) > 0)
    rubix_bar_add_hint (game, hints, "accept", _ ("accept"));
  rubix_bar_add_hint (game, hints, "done", _ ("done"));
  return g_strdup (_ ("Enter colors"));
}

const RubixCard rubix_entry_card = { draw, describe, click };
