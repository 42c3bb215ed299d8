#include "term/sheet.h"

#include "play/net.h"
#include "play/solid.h"
#include "term/charset.h"

#define MAX_ROWS_PER_STICKER 5

/* Faces are one row or two columns apart. */
static RubixPoint
get_gap (const RubixSheet *self, double unit)
{
  return (RubixPoint){ unit / self->rows_per_sticker, unit / self->rows_per_sticker };
}

RubixSheet
rubix_sheet_fit (const RubixPuzzle *puzzle, RubixDepth depth, RubixArea area)
{
  const double unit = rubix_solid_measure_stickers (puzzle);
  RubixSheet sheet = { .unit = unit };

  for (int rows = depth != RUBIX_DEPTH_NONE && rubix_charset_is_utf8 () ? MAX_ROWS_PER_STICKER : 1;
       rows >= 1; rows--) {
    RubixPoint size;

    sheet.rows_per_sticker = rows;
    size = rubix_net_measure (puzzle, get_gap (&sheet, unit));
    sheet.width = (int) lround (2 * rows * size.x / unit);
    sheet.height = (int) lround (rows * size.y / unit);
    if (sheet.width <= area.width && sheet.height <= area.height)
      break;
  }
  return sheet;
}

static gboolean
contains (RubixArea area, int x, int y)
{
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/* A sticker of more than one row gives up a pixel on two sides, which parts it from the next. */
static void
draw_sticker (RubixCanvas *canvas, RubixArea area, RubixArea box, RubixCell letter)
{
  const gboolean parted = box.height > 1;

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width - parted; x++)
      if (contains (area, x, y))
        rubix_canvas_put_pixels (canvas, x, y, letter.background,
                                 parted && y == box.y + box.height - 1 ? 0 : letter.background);
  if (letter.glyph != 0 && contains (area, box.x + box.height - 1, box.y + (box.height - 1) / 2))
    rubix_canvas_put (canvas, box.x + box.height - 1, box.y + (box.height - 1) / 2, letter);
}

static RubixArea
get_box (const RubixSheet *self, const RubixPuzzle *puzzle, guint sticker)
{
  const RubixSticker *info = rubix_puzzle_get_sticker (puzzle, sticker);
  const RubixPoint center = rubix_net_locate (rubix_puzzle_get_face (puzzle, info->face),
                                              info->center, get_gap (self, self->unit));
  const int rows = self->rows_per_sticker;

  return (RubixArea){ (int) lround (2 * rows * (center.x / self->unit - 0.5)),
                      (int) lround (rows * (center.y / self->unit - 0.5)), 2 * rows, rows };
}

void
rubix_sheet_locate (const RubixSheet *self, const RubixPuzzle *puzzle, guint sticker, int *x,
                    int *y)
{
  const RubixArea box = get_box (self, puzzle, sticker);

  *x = box.x + box.height - 1;
  *y = box.y + (box.height - 1) / 2;
}

void
rubix_sheet_draw (const RubixSheet *self, RubixCanvas *canvas, RubixArea area, int x, int y,
                  const RubixState *state, const RubixInks *inks, gboolean letters)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);

  letters = letters || inks->depth == RUBIX_DEPTH_NONE || !rubix_charset_is_utf8 ();
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++) {
    const guint color = rubix_state_get_color (state, sticker);
    RubixArea box = get_box (self, puzzle, sticker);

    box.x += x;
    box.y += y;
    draw_sticker (canvas, area, box,
                  (RubixCell){ letters && color != RUBIX_BLANK
                                   ? (gunichar) rubix_puzzle_get_face (puzzle, color)->symbol
                                   : 0,
                               inks->letters[color], inks->stickers[color] });
  }
}

RubixCanvas *
rubix_sheet_draw_whole (const RubixState *state, const RubixInks *inks, gboolean letters,
                        RubixArea room)
{
  const RubixSheet sheet = rubix_sheet_fit (rubix_state_get_puzzle (state), inks->depth, room);
  RubixCanvas *canvas = rubix_canvas_new (sheet.width, sheet.height);

  rubix_sheet_draw (&sheet, canvas, (RubixArea){ 0, 0, sheet.width, sheet.height }, 0, 0, state,
                    inks, letters);
  return canvas;
}
