#include "term/draw/net-layout.h"

#include "scene/flat/flat.h"
#include "term/tty/charset.h"

/* With fewer rows for a dial, its hand could not be read, and it shows the hour instead. */
#define MIN_ROWS_FOR_HANDS 7

/* Two tiles' common edge must go to the same pixel, even if it lies halfway between two. */
#define ROUNDING (0.5 + RUBIX_EPSILON)

/* Faces are one row or two columns apart, or one sticker if that is less. */
static RubixNetPoint
get_gap (const RubixNetLayout *self)
{
  const double gap = self->unit / fmax (self->rows_per_sticker, 1);

  return (RubixNetPoint){ gap, gap };
}

/* A cell is one pixel wide and two tall. */
static double
get_scale (const RubixNetLayout *self)
{
  return 2 * self->rows_per_sticker / self->unit;
}

static gboolean
has_pixels (RubixColorDepth depth)
{
  return depth != RUBIX_DEPTH_NONE && rubix_charset_is_utf8 ();
}

/* Tries each size from @most rows down to @least. Returns whether one fits. */
static gboolean
fit_tiles (RubixNetLayout *self, const RubixPuzzle *puzzle, RubixFlatStyle style, RubixArea area)
{
  for (int i = (int) ((style.most_rows - style.least_rows) / style.row_step); i >= 0; i--) {
    RubixNetPoint size;

    self->rows_per_sticker = style.least_rows + i * style.row_step;
    size = rubix_flat_measure (puzzle, get_gap (self));
    self->width = (int) ceil (size.x * get_scale (self) - RUBIX_EPSILON);
    self->height = (int) ceil (size.y * get_scale (self) / 2 - RUBIX_EPSILON);
    if (self->width <= area.width && self->height <= area.height)
      return TRUE;
  }
  return FALSE;
}

RubixNetLayout
rubix_net_layout_fit (const RubixPuzzle *puzzle, RubixColorDepth depth, RubixArea area)
{
  const gboolean is_fine = has_pixels (depth) && rubix_canvas_can_split_cells ();
  RubixFlatStyle style = rubix_flat_get_style (puzzle);
  RubixNetLayout layout = { .is_grid = style.has_boxes, .unit = rubix_flat_get_unit (puzzle) };
  gboolean fits;

  /* Letters and whole cells need more room than pixels, to keep apart. */
  if (!is_fine && !layout.is_grid)
    style.least_rows = RUBIX_NET_ROWS_PER_LETTER;
  if (!has_pixels (depth))
    style.most_rows = style.least_rows;
  fits = fit_tiles (&layout, puzzle, style, area);
  /* Where tiles are too large, the lettering takes over unless it would overflow even more. */
  if (style.lettering.x > 0 &&
      (!is_fine || (!fits && style.lettering.x <= MAX (area.width, layout.width) &&
                    style.lettering.y <= MAX (area.height, layout.height))))
    return (RubixNetLayout){ .is_lettering = TRUE,
                             .width = style.lettering.x,
                             .height = style.lettering.y };
  if (!has_pixels (depth) && !layout.is_grid) {
    g_autofree RubixNetCell *cells = rubix_net_place_letters (puzzle);

    for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
      layout.width = MAX (layout.width, cells[sticker].x + 1);
  }
  return layout;
}

RubixNetLayout
rubix_net_layout_fit_small (const RubixPuzzle *puzzle, RubixColorDepth depth, RubixArea area)
{
  const RubixFlatStyle one_pixel = { .least_rows = 0.5, .most_rows = 0.5, .row_step = 1 };
  RubixNetLayout layout = rubix_net_layout_fit (puzzle, depth, area);

  if ((layout.width > area.width || layout.height > area.height) && layout.is_grid &&
      layout.rows_per_sticker == 1 && has_pixels (depth) && rubix_canvas_can_split_cells ())
    fit_tiles (&layout, puzzle, one_pixel, area);
  return layout;
}

static RubixNetPoint
get_middle (const RubixNetLayout *self, int x, int y)
{
  return (RubixNetPoint){ (x + 0.5) / get_scale (self), (2 * y + 1) / get_scale (self) };
}

/* The pixels of a tile in a grid, with its border. */
static RubixArea
get_box (const RubixNetLayout *self, const RubixFlat *flat, guint index)
{
  const double scale = get_scale (self);
  const RubixNetPoint a = rubix_flat_locate_corner (flat, index, 0, 1);
  const RubixNetPoint b = rubix_flat_locate_corner (flat, index, 2, 1);
  const int left = (int) (MIN (a.x, b.x) * scale + ROUNDING);
  const int top = (int) (MIN (a.y, b.y) * scale + ROUNDING);

  return (RubixArea){ left, top, (int) (MAX (a.x, b.x) * scale + ROUNDING) - left,
                      (int) (MAX (a.y, b.y) * scale + ROUNDING) - top };
}

/* A sticker of more than one row gives up a pixel on two sides, which parts it from the next. */
static int
leave_border (const RubixNetLayout *self, int pixels)
{
  return MAX (1, pixels - (self->rows_per_sticker > 1));
}

/* The cell for the letter of a tile. */
static RubixNetCell
locate_tile (const RubixNetLayout *self, const RubixFlat *flat, guint index)
{
  RubixNetPoint center;

  if (self->is_grid) {
    const RubixArea box = get_box (self, flat, index);

    return (RubixNetCell){ box.x + (leave_border (self, box.width) - 1) / 2,
                           (box.y + (leave_border (self, box.height) - 1) / 2) / 2 };
  }
  center = rubix_flat_get_tile (flat, index).center;
  return (RubixNetCell){ (int) (center.x * get_scale (self)),
                         (int) (center.y * get_scale (self) / 2) };
}

guint
rubix_net_layout_find_sticker (const RubixNetLayout *self, const RubixScene *scene, int x, int y)
{
  g_autoptr (RubixLettering) lettering = self->is_lettering ? rubix_flat_spell (scene) : NULL;
  g_autoptr (RubixFlat) flat = NULL;

  if (lettering != NULL)
    return rubix_lettering_pick (lettering, (RubixNetCell){ x, y });
  flat = rubix_flat_new (scene->colors, get_gap (self));
  /* A narrow sticker may miss the middle even of the cell that has its letter. */
  for (guint i = rubix_flat_count_tiles (flat); i-- > 0;) {
    const RubixTile tile = rubix_flat_get_tile (flat, i);
    const RubixNetCell cell = locate_tile (self, flat, i);

    if (tile.kind == RUBIX_TILE_STICKER && cell.x == x && cell.y == y)
      return tile.sticker;
  }
  return rubix_flat_pick (flat, get_middle (self, x, y));
}

gboolean
rubix_net_layout_find_cell (const RubixNetLayout *self, const RubixScene *scene, guint sticker,
                            RubixNetCell *cell)
{
  g_autoptr (RubixLettering) lettering = self->is_lettering ? rubix_flat_spell (scene) : NULL;
  g_autoptr (RubixFlat) flat = NULL;
  guint index;

  if (lettering != NULL)
    return rubix_lettering_locate (lettering, sticker, cell);
  flat = rubix_flat_new (scene->colors, get_gap (self));
  index = rubix_flat_find_tile (flat, sticker);
  if (index == RUBIX_NONE)
    return FALSE;
  *cell = locate_tile (self, flat, index);
  return TRUE;
}

typedef struct {
  const RubixNetLayout *layout;
  const RubixScene *scene;
  const RubixTermColors *inks;
  RubixCanvas *canvas;
  RubixNetCell corner; /* of the net, on the canvas */
  RubixArea area;      /* that is in view, in the net's own cells */
  const RubixFlat *flat;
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

static void
put_cell (const Painter *painter, int x, int y, RubixCell cell)
{
  if (rubix_area_contains (painter->area, x, y))
    rubix_canvas_put (painter->canvas, painter->corner.x + x, painter->corner.y + y, cell);
}

static RubixTermColor
get_ink (const Painter *painter, const RubixTile *tile)
{
  RubixTermColor ink;

  if (tile->sticker == RUBIX_NONE)
    return tile->kind == RUBIX_TILE_CUT ? painter->inks->accent : painter->inks->cut;
  ink = rubix_term_colors_get_sticker (painter->inks, painter->scene, tile->sticker);
  return tile->shade > 0 ? rubix_term_color_shade (ink, 1 - tile->shade) : ink;
}

/* The border clears whatever lies behind it. */
static void
paint_box (const Painter *painter, guint index, const RubixTile *tile)
{
  const RubixArea box = get_box (painter->layout, painter->flat, index);
  const int width = leave_border (painter->layout, box.width);
  const int height = leave_border (painter->layout, box.height);
  const RubixTermColor ink = get_ink (painter, tile);

  for (int y = 0; y < (tile->is_stacked ? box.height : height); y++)
    for (int x = 0; x < (tile->is_stacked ? box.width : width); x++)
      put_pixel (painter, box.x + x, box.y + y, x < width && y < height ? ink : 0);
}

/* A row of pixels meets a convex outline in one run. A @thin one gets a pixel in every row. */
static void
paint_outline (const Painter *painter, const RubixNetPoint *corners, guint n_corners, gboolean thin,
               RubixTermColor term_color)
{
  const double scale = get_scale (painter->layout);
  double top = G_MAXDOUBLE, bottom = 0;

  for (guint i = 0; i < n_corners; i++) {
    top = fmin (top, corners[i].y);
    bottom = fmax (bottom, corners[i].y);
  }
  for (int y = (int) lround (top * scale); y < lround (bottom * scale); y++) {
    const double level = (y + 0.5) / scale;
    double left = painter->layout->width / scale, right = 0;

    for (guint i = 0; i < n_corners; i++) {
      const RubixNetPoint a = corners[i], b = corners[(i + 1) % n_corners];

      if ((a.y <= level) == (b.y <= level))
        continue;
      left = fmin (left, a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y));
      right = fmax (right, a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y));
    }
    if (thin && left <= right)
      put_pixel (painter, (int) ((left + right) / 2 * scale), y, term_color);
    for (int x = (int) lround (left * scale); x < lround (right * scale); x++)
      put_pixel (painter, x, y, term_color);
  }
}

static gboolean
has_hand (const Painter *painter, const RubixTile *tile)
{
  return tile->kind == RUBIX_TILE_PART && tile->hour != 0 &&
         painter->layout->rows_per_sticker >= MIN_ROWS_FOR_HANDS;
}

/* Its point is narrower than a pixel, so a line runs out to that. */
static void
paint_hand (const Painter *painter, const RubixTile *tile)
{
  const RubixTermColor ink =
      painter->inks->letters[rubix_scene_get_color (painter->scene, tile->sticker)];
  const double scale = get_scale (painter->layout);
  RubixNetPoint hand[RUBIX_MAX_POINTER_CORNERS];
  const guint n_corners = rubix_tile_trace_pointer (tile, FALSE, hand);
  const RubixNetPoint way = { hand[0].x - tile->center.x, hand[0].y - tile->center.y };
  const double n_steps = ceil (fmax (fabs (way.x), fabs (way.y)) * scale);

  paint_outline (painter, hand, n_corners, FALSE, ink);
  for (int i = 0; i < n_steps; i++)
    put_pixel (painter, (int) ((tile->center.x + way.x * i / n_steps) * scale),
               (int) ((tile->center.y + way.y * i / n_steps) * scale), ink);
}

/* A sticker gives up half a pixel all round, and a round part just enough to lose its corners. */
static double
get_share (const RubixNetLayout *self, const RubixTile *tile)
{
  if (self->rows_per_sticker < 2 || tile->kind == RUBIX_TILE_CUT)
    return 1;
  if (tile->kind == RUBIX_TILE_PART)
    return 1 - 0.2 / self->rows_per_sticker;
  return 1 - 0.5 / self->rows_per_sticker * (self->unit / tile->letter_room);
}

static void
paint_polygon (const Painter *painter, guint index, const RubixTile *tile)
{
  const double share = get_share (painter->layout, tile), scale = get_scale (painter->layout);
  const RubixTermColor ink = get_ink (painter, tile);
  g_autofree RubixNetPoint *corners = g_new (RubixNetPoint, tile->n_corners);

  for (guint i = 0; i < tile->n_corners; i++)
    corners[i] = rubix_flat_locate_corner (painter->flat, index, i, share);
  paint_outline (painter, corners, tile->n_corners, tile->kind == RUBIX_TILE_CUT, ink);
  /* Even the smallest part is to be seen. */
  if (tile->kind == RUBIX_TILE_PART)
    put_pixel (painter, (int) (tile->center.x * scale - RUBIX_EPSILON),
               (int) (tile->center.y * scale), ink);
  if (has_hand (painter, tile))
    paint_hand (painter, tile);
}

static void
paint_tiles (const Painter *painter)
{
  const RubixArea area = painter->area;
  const gboolean is_grid = painter->layout->is_grid;

  for (guint i = 0; i < rubix_flat_count_tiles (painter->flat); i++) {
    const RubixTile tile = rubix_flat_get_tile (painter->flat, i);

    if (is_grid || has_pixels (painter->inks->depth))
      (is_grid ? paint_box : paint_polygon) (painter, i, &tile);
  }
  for (int row = 0; row < area.height; row++)
    for (int column = 0; column < area.width; column++)
      rubix_canvas_put_pixels (painter->canvas, painter->corner.x + area.x + column,
                               painter->corner.y + area.y + row,
                               painter->pixels[2 * row * area.width + column],
                               painter->pixels[(2 * row + 1) * area.width + column]);
}

/* With no colors to dim, a sticker that is not marked has a lowercase letter. */
static RubixCell
get_letter (const Painter *painter, guint sticker)
{
  const RubixScene *scene = painter->scene;
  const guint color = rubix_scene_get_color (scene, sticker);
  const gboolean marked = rubix_scene_is_marked (scene, sticker);
  const char symbol =
      (char) (color != RUBIX_BLANK
                  ? rubix_puzzle_get_face (rubix_scene_get_puzzle (scene), color)->symbol
                  : '.');

  return (RubixCell){ (gunichar) (marked ? symbol : g_ascii_tolower (symbol)),
                      painter->inks->letters[color],
                      rubix_term_colors_get_sticker (painter->inks, scene, sticker) };
}

/* A tile's letter or symbol, and then its arrow or its hour. The letter stands in for a symbol that
 * would take two columns. */
static void
label_tile (const Painter *painter, const RubixTile *tile, RubixNetCell at, gboolean letters)
{
  const guint color = rubix_scene_get_color (painter->scene, tile->sticker);
  const gunichar symbol = painter->inks->symbols[color];
  const gboolean lettered = letters || color == RUBIX_BLANK;
  const char *pointer = has_hand (painter, tile) ? "" : rubix_tile_spell_pointer (tile, FALSE);
  RubixCell cell = get_letter (painter, tile->sticker);

  cell.background = get_ink (painter, tile);
  if (!lettered && symbol != 0 && rubix_canvas_can_split_cells ())
    cell.glyph = symbol;
  if (tile->kind == RUBIX_TILE_PART)
    at.x = (int) lround (tile->center.x * get_scale (painter->layout) -
                         (double) strlen (pointer) / 2 - RUBIX_EPSILON);
  else if (lettered || symbol != 0)
    put_cell (painter, at.x++, at.y, cell);
  for (; *pointer != '\0'; pointer = g_utf8_next_char (pointer)) {
    cell.glyph = g_utf8_get_char (pointer);
    put_cell (painter, at.x++, at.y, cell);
  }
}

static void
label_tiles (const Painter *painter, gboolean letters)
{
  const gboolean is_text = !has_pixels (painter->inks->depth);
  g_autofree RubixNetCell *cells =
      is_text && !painter->layout->is_grid
          ? rubix_net_place_letters (rubix_scene_get_puzzle (painter->scene))
          : NULL;

  for (guint i = 0; i < rubix_flat_count_tiles (painter->flat); i++) {
    const RubixTile tile = rubix_flat_get_tile (painter->flat, i);
    guint color;

    if (tile.sticker == RUBIX_NONE)
      continue;
    color = rubix_scene_get_color (painter->scene, tile.sticker);
    if (letters || is_text || color == RUBIX_BLANK || painter->inks->symbols[color] != 0 ||
        tile.hour != 0)
      label_tile (painter, &tile,
                  cells != NULL ? cells[i] : locate_tile (painter->layout, painter->flat, i),
                  letters || is_text);
  }
}

/* Centered on column @x as far as the net's width lets it be. */
static void
write_caption (const Painter *painter, const char *text, double x, int y)
{
  const int width = MIN (painter->layout->width, rubix_charset_measure (text));
  const int left = CLAMP ((int) lround (x - width / 2.0), 0, painter->layout->width - width);
  g_autoptr (RubixCanvas) line = rubix_canvas_new (width, 1);

  rubix_canvas_write (line, 0, 0, text, RUBIX_STYLE_PLAIN);
  for (int i = 0; i < width; i++)
    put_cell (painter, left + i, y, line->cells[i]);
}

static void
draw_tiles (Painter painter, gboolean letters)
{
  const double scale = get_scale (painter.layout);
  g_autoptr (RubixFlat) flat = rubix_flat_new (painter.scene->colors, get_gap (painter.layout));
  g_autofree RubixTermColor *pixels =
      g_new0 (RubixTermColor, 2 * (gsize) (painter.area.width * painter.area.height) + 1);
  guint n_captions;
  const RubixCaption *captions = rubix_flat_get_captions (flat, &n_captions);

  painter.flat = flat;
  painter.pixels = pixels;
  paint_tiles (&painter);
  label_tiles (&painter, letters);
  for (guint i = 0; i < n_captions; i++)
    write_caption (&painter, captions[i].text, captions[i].center.x * scale,
                   (int) ceil (captions[i].center.y * scale / 2 - 0.5 - RUBIX_EPSILON));
}

static void
draw_lettering (const Painter *painter)
{
  g_autoptr (RubixLettering) lettering = rubix_flat_spell (painter->scene);

  for (guint i = 0; i < lettering->glyphs->len; i++) {
    const RubixGlyph *glyph = &g_array_index (lettering->glyphs, RubixGlyph, i);
    RubixCell cell =
        glyph->sticker != RUBIX_NONE ? get_letter (painter, glyph->sticker) : (RubixCell){ 0 };

    if (glyph->character != 0)
      cell.glyph = (gunichar) glyph->character;
    if (cell.glyph == ' ')
      cell.foreground = 0;
    put_cell (painter, glyph->cell.x, glyph->cell.y, cell);
  }
  for (guint i = 0; i < lettering->captions->len; i++) {
    const RubixCaption *caption = &g_array_index (lettering->captions, RubixCaption, i);

    write_caption (painter, caption->text, caption->center.x, (int) caption->center.y);
  }
}

void
rubix_net_layout_draw (const RubixNetLayout *self, RubixCanvas *canvas, RubixArea area, int x,
                       int y, const RubixScene *scene, const RubixTermColors *term_colors,
                       gboolean letters)
{
  const Painter painter = { self,   scene,    term_colors,
                            canvas, { x, y }, { area.x - x, area.y - y, area.width, area.height } };

  if (self->is_lettering)
    draw_lettering (&painter);
  else
    draw_tiles (painter, letters);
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
