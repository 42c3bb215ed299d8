#include "term/draw/net-layout.h"

#include "engine/net.h"
#include "term/tty/charset.h"

#define MAX_ROWS_PER_STICKER 5

/* Stickers of other shapes are drawn pixel by pixel, at any size from this one up. Letters and
 * whole cells need more room, to keep apart. */
#define FINE_STEP 0.125
#define MIN_ROWS_FOR_PIXELS 0.75

/* Faces are one row or two columns apart. */
static RubixNetPoint
get_gap (const RubixNetLayout *self)
{
  return (RubixNetPoint){ self->unit / self->rows_per_sticker,
                          self->unit / self->rows_per_sticker };
}

/* A cell is one pixel wide and two tall. */
static double
get_scale (const RubixNetLayout *self)
{
  return 2 * self->rows_per_sticker / self->unit;
}

RubixNetLayout
rubix_net_layout_fit (const RubixPuzzle *puzzle, RubixColorDepth depth, RubixArea area)
{
  const gboolean has_pixels = depth != RUBIX_DEPTH_NONE && rubix_charset_is_utf8 ();
  RubixNetLayout layout = { .is_grid = rubix_net_is_grid (puzzle),
                            .unit = rubix_puzzle_get_sticker_width (puzzle) };
  const double step = layout.is_grid ? 1 : FINE_STEP;
  const double least = layout.is_grid                                  ? 1
                       : has_pixels && rubix_canvas_can_split_cells () ? MIN_ROWS_FOR_PIXELS
                                                                       : RUBIX_NET_ROWS_PER_LETTER;

  for (int i = has_pixels ? (int) ((MAX_ROWS_PER_STICKER - least) / step) : 0; i >= 0; i--) {
    RubixNetPoint size;

    layout.rows_per_sticker = least + i * step;
    size = rubix_net_measure (puzzle, get_gap (&layout));
    layout.width = (int) ceil (size.x * get_scale (&layout) - RUBIX_EPSILON);
    layout.height = (int) ceil (size.y * get_scale (&layout) / 2 - RUBIX_EPSILON);
    if (layout.width <= area.width && layout.height <= area.height)
      break;
  }
  if (!has_pixels && !layout.is_grid) {
    g_autofree RubixNetCell *cells = rubix_net_place_letters (puzzle);

    for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
      layout.width = MAX (layout.width, cells[sticker].x + 1);
  }
  return layout;
}

guint
rubix_net_layout_pick (const RubixNetLayout *self, const RubixPuzzle *puzzle, int x, int y)
{
  return rubix_net_pick (
      puzzle, (RubixNetPoint){ (x + 0.5) / get_scale (self), (2 * y + 1) / get_scale (self) },
      get_gap (self));
}

/* The cells of a sticker in a grid. */
static RubixArea
get_box (const RubixNetLayout *self, const RubixPuzzle *puzzle, guint sticker)
{
  const RubixNetPoint center = rubix_net_locate_sticker (puzzle, sticker, get_gap (self));
  const int rows = (int) self->rows_per_sticker;

  return (RubixArea){ (int) lround (2 * rows * (center.x / self->unit - 0.5)),
                      (int) lround (rows * (center.y / self->unit - 0.5)), 2 * rows, rows };
}

void
rubix_net_layout_locate (const RubixNetLayout *self, const RubixPuzzle *puzzle, guint sticker,
                         int *x, int *y)
{
  const RubixNetCell cell =
      rubix_net_locate_cell (puzzle, sticker, self->rows_per_sticker, self->is_grid);

  *x = cell.x;
  *y = cell.y;
}

typedef struct {
  const RubixNetLayout *layout;
  const RubixPuzzle *puzzle;
  RubixArea area; /* that is in view, in the net's own cells */
  RubixTermColor *pixels;
} Painter;

static void
put_pixel (const Painter *painter, int x, int y, RubixTermColor term_color)
{
  x -= painter->area.x;
  y -= 2 * painter->area.y;
  if (x >= 0 && x < painter->area.width && y >= 0 && y < 2 * painter->area.height)
    painter->pixels[y * painter->area.width + x] = term_color;
}

/* A sticker of more than one row gives up a pixel on two sides, which parts it from the next. */
static void
paint_square (const Painter *painter, guint sticker, RubixTermColor term_color)
{
  const RubixArea box = get_box (painter->layout, painter->puzzle, sticker);
  const int side = box.width - (box.height > 1);

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      put_pixel (painter, box.x + x, 2 * box.y + y, term_color);
}

/* A row of pixels meets a convex outline in one run. */
static void
paint_polygon (const Painter *painter, guint sticker, RubixTermColor term_color)
{
  const RubixNetLayout *layout = painter->layout;
  const guint n_corners = rubix_puzzle_get_sticker (painter->puzzle, sticker)->n_corners;
  const double share = layout->rows_per_sticker >= 2 ? 1 - 0.5 / layout->rows_per_sticker : 1;
  const double scale = get_scale (layout);
  g_autofree RubixNetPoint *corners = g_new (RubixNetPoint, n_corners);
  double top = G_MAXDOUBLE, bottom = 0;

  for (guint i = 0; i < n_corners; i++) {
    corners[i] = rubix_net_locate_corner (painter->puzzle, sticker, i, share, get_gap (layout));
    top = fmin (top, corners[i].y);
    bottom = fmax (bottom, corners[i].y);
  }
  for (int y = (int) lround (top * scale); y < lround (bottom * scale); y++) {
    const double level = (y + 0.5) / scale;
    double left = layout->width / scale, right = 0;

    for (guint i = 0; i < n_corners; i++) {
      const RubixNetPoint a = corners[i], b = corners[(i + 1) % n_corners];

      if ((a.y <= level) == (b.y <= level))
        continue;
      left = fmin (left, a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y));
      right = fmax (right, a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y));
    }
    for (int x = (int) lround (left * scale); x < lround (right * scale); x++)
      put_pixel (painter, x, y, term_color);
  }
}

/* With no colors to dim, a sticker that is not marked has a lowercase letter. */
static RubixCell
get_letter (const RubixScene *scene, const RubixTermColors *term_colors, guint sticker)
{
  const guint color = rubix_scene_get_color (scene, sticker);
  const gboolean marked = rubix_scene_is_marked (scene, sticker);
  const char symbol =
      (char) (color != RUBIX_BLANK
                  ? rubix_puzzle_get_face (rubix_scene_get_puzzle (scene), color)->symbol
                  : '.');

  return (RubixCell){ (gunichar) (marked ? symbol : g_ascii_tolower (symbol)),
                      term_colors->letters[color],
                      rubix_term_colors_get_sticker (term_colors, scene, sticker) };
}

/* The letter stands in for a symbol that would take two columns. */
static RubixCell
get_symbol (const RubixScene *scene, const RubixTermColors *term_colors, guint sticker)
{
  const gunichar symbol = term_colors->symbols[rubix_scene_get_color (scene, sticker)];
  RubixCell cell = get_letter (scene, term_colors, sticker);

  if (symbol != 0 && rubix_canvas_can_split_cells ())
    cell.glyph = symbol;
  return cell;
}

void
rubix_net_layout_draw (const RubixNetLayout *self, RubixCanvas *canvas, RubixArea area, int x,
                       int y, const RubixScene *scene, const RubixTermColors *term_colors,
                       gboolean letters)
{
  const RubixPuzzle *puzzle = rubix_scene_get_puzzle (scene);
  g_autofree RubixTermColor *pixels =
      g_new0 (RubixTermColor, 2 * (gsize) (area.width * area.height) + 1);
  const Painter painter = {
    self, puzzle, { area.x - x, area.y - y, area.width, area.height }, pixels
  };
  const gboolean has_pixels = term_colors->depth != RUBIX_DEPTH_NONE && rubix_charset_is_utf8 ();
  g_autofree RubixNetCell *cells =
      has_pixels || self->is_grid ? NULL : rubix_net_place_letters (puzzle);

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    if (self->is_grid || has_pixels)
      (self->is_grid ? paint_square : paint_polygon) (
          &painter, sticker, rubix_term_colors_get_sticker (term_colors, scene, sticker));
  for (int row = 0; row < area.height; row++)
    for (int column = 0; column < area.width; column++)
      rubix_canvas_put_pixels (canvas, area.x + column, area.y + row,
                               pixels[2 * row * area.width + column],
                               pixels[(2 * row + 1) * area.width + column]);
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++) {
    const guint color = rubix_scene_get_color (scene, sticker);
    const gboolean lettered = letters || !has_pixels || color == RUBIX_BLANK;
    RubixNetCell cell;

    if (!lettered && term_colors->symbols[color] == 0)
      continue;

    cell = cells != NULL
               ? cells[sticker]
               : rubix_net_locate_cell (puzzle, sticker, self->rows_per_sticker, self->is_grid);
    if (rubix_area_contains (painter.area, cell.x, cell.y))
      rubix_canvas_put (canvas, x + cell.x, y + cell.y,
                        (lettered ? get_letter : get_symbol) (scene, term_colors, sticker));
  }
}

RubixCanvas *
rubix_net_layout_draw_whole (const RubixState *state, const RubixTermColors *term_colors,
                             gboolean letters, RubixArea room)
{
  const RubixNetLayout layout =
      rubix_net_layout_fit (rubix_state_get_puzzle (state), term_colors->depth, room);
  RubixCanvas *canvas = rubix_canvas_new (layout.width, layout.height);

  rubix_net_layout_draw (&layout, canvas, (RubixArea){ 0, 0, layout.width, layout.height }, 0, 0,
                         &(RubixScene){ rubix_state_get_colors (state) }, term_colors, letters);
  return canvas;
}
