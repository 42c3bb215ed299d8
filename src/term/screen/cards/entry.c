/* Entering colors: one large face to paint, with the solid and the net beside it if there is room,
 * and under them the colors, the grip and any refusal. */

#include <glib/gi18n.h>

#include "check/face-outline.h"
#include "game/modes/color-entry.h"
#include "game/modes/entry-words.h"
#include "term/draw/net-layout.h"
#include "term/draw/raster.h"
#include "term/screen/bar.h"
#include "term/screen/cards/form.h"
#include "term/tty/charset.h"

/* For the grip and the advice. A long refusal borrows more. */
#define TEXT_ROWS 3

/* In pixels, of which a cell has two, one above the other. */
#define BAND 2
#define MIN_ROOMY 4 /* narrower stickers have no gap between them, and no room for brackets */
#define MAX_STICKER 14
#define MAX_BARE_STICKER 6 /* with no colors, letters that are far apart make no shape */

#define SPACING 2 /* columns */

/* Where everything was last drawn, so that a click can be understood. */
typedef struct {
  RubixArea face, net, solid; /* the last two may have no width */
  double scale;               /* of the face, in pixels for each unit */
  RubixNetPoint origin;       /* the pixel of the screen at its middle */
  RubixNetLayout net_layout;
  RubixArea swatches[RUBIX_MAX_FACES];
} Layout;

typedef struct {
  RubixGame *game;
  RubixCanvas *canvas;
  Layout *layout;
  RubixScene scene;
  RubixFaceOutline outline;
  RubixTermColors inks;
  char letters[RUBIX_MAX_FACES];
} Painter;

static RubixColorEntry *
get_mode (RubixGame *game)
{
  return RUBIX_COLOR_ENTRY (rubix_game_get_mode (game));
}

static const RubixPuzzle *
get_puzzle (RubixGame *game)
{
  return rubix_puzzle_get_plain (rubix_game_get_puzzle (game));
}

static Layout *
get_layout (RubixGame *game)
{
  return rubix_form_card_get_layout (game, sizeof (Layout));
}

/* The face. */

static RubixNetPoint
to_pixel (const Painter *self, RubixNetPoint point)
{
  return (RubixNetPoint){ self->layout->origin.x + self->layout->scale * point.x,
                          self->layout->origin.y + self->layout->scale * point.y };
}

static RubixNetPoint
flatten (const Painter *self, RubixVector point)
{
  return rubix_face_flatten (rubix_puzzle_get_face (self->outline.puzzle, self->outline.face),
                             point);
}

static gboolean
is_roomy (const Painter *self)
{
  return self->layout->scale * rubix_puzzle_get_sticker_width (self->outline.puzzle) >
         MIN_ROOMY - RUBIX_EPSILON;
}

/* Where a face of @size starts in a @room. If it does not fit, the @cursor in it is kept in view.
 * The answer is even, so that a grid's stickers fill whole cells. */
static double
place_face (double size, int room, double cursor)
{
  const double start =
      size <= room ? (room - size) / 2 : CLAMP (room / 2.0 - cursor, room - size - BAND, BAND);

  return 2 * floor (start / 2 + RUBIX_EPSILON);
}

static void
fit_face (const Painter *self, RubixArea area)
{
  const RubixPuzzle *puzzle = self->outline.puzzle;
  const RubixNetPoint min = self->outline.min, max = self->outline.max;
  const RubixNetPoint cursor =
      flatten (self, rubix_puzzle_get_sticker (puzzle, self->scene.painting->cursor)->center);
  const double unit = rubix_puzzle_get_sticker_width (puzzle);
  const double most = unit * fmin ((area.width - 2 * BAND) / (max.x - min.x),
                                   (2 * area.height - 2 * BAND) / (max.y - min.y));
  const double pixels = rubix_net_is_grid (puzzle) ? fmax (2, 2 * floor (most / 2 + RUBIX_EPSILON))
                                                   : fmax (2 * RUBIX_NET_ROWS_PER_LETTER, most);
  const double scale =
      fmin (pixels, self->inks.depth != RUBIX_DEPTH_NONE ? MAX_STICKER : MAX_BARE_STICKER) / unit;

  self->layout->face = area;
  self->layout->scale = scale;
  self->layout->origin = (RubixNetPoint){
    area.x - scale * min.x +
        place_face (scale * (max.x - min.x), area.width, scale * (cursor.x - min.x)),
    2 * area.y - scale * min.y +
        place_face (scale * (max.y - min.y), 2 * area.height, scale * (cursor.y - min.y)),
  };
}

/* Whether a convex polygon has @point inside it, whichever way round its corners go. */
static gboolean
encloses (const RubixNetPoint *corners, guint n_corners, RubixNetPoint point)
{
  guint n_left = 0;

  for (guint i = 0; i < n_corners; i++) {
    const RubixNetPoint a = corners[i], b = corners[(i + 1) % n_corners];

    n_left += (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x);
  }
  return n_left == 0 || n_left == n_corners;
}

/* @pixels are those of the face's area. A shape that is @parted gives up its last pixel on the
 * right and at the bottom. */
static void
fill (const Painter *self, RubixTermColor *pixels, const RubixNetPoint *corners, guint n_corners,
      gboolean parted, RubixTermColor ink)
{
  const RubixArea area = self->layout->face;
  RubixNetPoint min = corners[0], max = corners[0];

  for (guint i = 1; i < n_corners; i++) {
    min = (RubixNetPoint){ fmin (min.x, corners[i].x), fmin (min.y, corners[i].y) };
    max = (RubixNetPoint){ fmax (max.x, corners[i].x), fmax (max.y, corners[i].y) };
  }
  for (int y = MAX ((int) min.y, 2 * area.y); y < MIN ((int) max.y + 1, 2 * (area.y + area.height));
       y++)
    for (int x = MAX ((int) min.x, area.x); x < MIN ((int) max.x + 1, area.x + area.width); x++)
      if (encloses (corners, n_corners, (RubixNetPoint){ x + 0.5, y + 0.5 }) &&
          (!parted || (encloses (corners, n_corners, (RubixNetPoint){ x + 1.5, y + 0.5 }) &&
                       encloses (corners, n_corners, (RubixNetPoint){ x + 0.5, y + 1.5 }))))
        pixels[(y - 2 * area.y) * area.width + x - area.x] = ink;
}

static void
fill_sticker (const Painter *self, RubixTermColor *pixels, guint sticker)
{
  const guint n_corners = rubix_puzzle_get_sticker (self->outline.puzzle, sticker)->n_corners;
  g_autofree RubixNetPoint *corners = g_new0 (RubixNetPoint, n_corners);

  for (guint i = 0; i < n_corners; i++)
    corners[i] = to_pixel (
        self, flatten (self, rubix_puzzle_get_outline (self->outline.puzzle, sticker)[i]));
  fill (self, pixels, corners, n_corners, is_roomy (self),
        self->inks.stickers[rubix_scene_get_color (&self->scene, sticker)]);
}

/* The pixel @distance beyond @point, which is on @band's side of the face. */
static RubixNetPoint
go_beyond (const Painter *self, const RubixNeighborBand *band, RubixNetPoint point, double distance)
{
  const RubixNetPoint pixel = to_pixel (self, point);

  return (RubixNetPoint){ pixel.x + distance * band->outward.x,
                          pixel.y + distance * band->outward.y };
}

/* The stickers leave a gap on the right and at the bottom; a band leaves it on the other sides. */
static void
fill_band (const Painter *self, RubixTermColor *pixels, const RubixNeighborBand *band)
{
  const double gap = band->outward.x + band->outward.y < 0 || !is_roomy (self) ? 1 : 0;
  const RubixNetPoint corners[] = {
    go_beyond (self, band, band->segment.from, gap),
    go_beyond (self, band, band->segment.to, gap),
    go_beyond (self, band, band->segment.to, gap + BAND - 0.5),
    go_beyond (self, band, band->segment.from, gap + BAND - 0.5),
  };

  fill (self, pixels, corners, G_N_ELEMENTS (corners), FALSE, self->inks.stickers[band->color]);
}

/* Puts @cell @shift columns from the one that has @pixel. A tie goes up and to the left. */
static void
put_cell (const Painter *self, RubixNetPoint pixel, int shift, RubixCell cell)
{
  const int x = (int) floor (pixel.x - 0.01) + shift, y = (int) floor (pixel.y / 2 - 0.01);

  if (rubix_area_contains (self->layout->face, x, y))
    rubix_canvas_put (self->canvas, x, y, cell);
}

static RubixCell
get_letter (const Painter *self, guint color)
{
  return (RubixCell){ color != RUBIX_BLANK ? (gunichar) self->letters[color] : '.',
                      self->inks.letters[color], self->inks.stickers[color], RUBIX_STYLE_BOLD };
}

/* A sticker has its symbol, or else the letter that types it. An offer adds a question mark, and a
 * suspect an exclamation mark: nothing is dimmed, since these colors are there to be compared. */
static void
label_sticker (const Painter *self, guint sticker)
{
  const RubixNetPoint pixel = to_pixel (
      self, flatten (self, rubix_puzzle_get_sticker (self->outline.puzzle, sticker)->center));
  const guint color = rubix_scene_get_color (&self->scene, sticker);
  const guint offer = self->scene.painting->offers[sticker];
  const gboolean is_offered = offer != RUBIX_BLANK && color == RUBIX_BLANK;
  const gboolean is_suspect =
      self->scene.marks != NULL && rubix_scene_is_marked (&self->scene, sticker);
  RubixCell cell = get_letter (self, color);

  if (self->inks.symbols[color] != 0 && self->inks.depth != RUBIX_DEPTH_NONE)
    cell.glyph = self->inks.symbols[color];
  else if (is_suspect)
    cell.glyph = g_unichar_toupper (cell.glyph);
  put_cell (self, pixel, 0, cell);
  if (is_offered) {
    RubixCell offered = get_letter (self, offer);

    put_cell (self, pixel, 0, offered);
    offered.glyph = '?';
    put_cell (self, pixel, 1, offered);
  } else if (is_suspect) {
    cell.glyph = '!';
    put_cell (self, pixel, 1, cell);
  }
  if (sticker != self->scene.painting->cursor)
    return;
  cell.glyph = '[';
  put_cell (self, pixel, is_roomy (self) ? -1 : 0, cell);
  cell.glyph = ']';
  put_cell (self, pixel, is_roomy (self) && (is_offered || is_suspect) ? 2 : 1, cell);
}

/* Where its color cannot be seen, a band has its symbol, or else its letter in parentheses. */
static void
label_band (const Painter *self, const RubixNeighborBand *band)
{
  const RubixSegment segment = band->segment;
  const RubixNetPoint middle = { (segment.from.x + segment.to.x) / 2,
                                 (segment.from.y + segment.to.y) / 2 };
  const RubixNetPoint pixel = go_beyond (self, band, middle, band->outward.x < -0.9 ? 1.5 : 1);
  RubixCell cell = get_letter (self, band->color);

  if (self->inks.depth == RUBIX_DEPTH_NONE) {
    put_cell (self, pixel, 0, (RubixCell){ cell.glyph });
    if (is_roomy (self)) {
      put_cell (self, pixel, -1, (RubixCell){ '(' });
      put_cell (self, pixel, 1, (RubixCell){ ')' });
    }
  } else if (self->inks.symbols[band->color] != 0) {
    cell.glyph = self->inks.symbols[band->color];
    put_cell (self, pixel, 0, cell);
  }
}

static void
draw_face (const Painter *self)
{
  const RubixArea area = self->layout->face;
  const RubixFace *face = rubix_puzzle_get_face (self->outline.puzzle, self->outline.face);
  g_autofree RubixTermColor *pixels =
      g_new0 (RubixTermColor, 2 * (gsize) (area.width * area.height) + 1);
  g_autoptr (GArray) bands = rubix_face_outline_list_bands (&self->outline, self->scene.colors);

  for (guint i = 0; i < bands->len; i++)
    if (g_array_index (bands, RubixNeighborBand, i).color != RUBIX_BLANK)
      fill_band (self, pixels, &g_array_index (bands, RubixNeighborBand, i));
  for (guint i = 0; i < face->n_stickers; i++)
    fill_sticker (self, pixels, face->first_sticker + i);
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      rubix_canvas_put_pixels (self->canvas, area.x + x, area.y + y, pixels[2 * y * area.width + x],
                               pixels[(2 * y + 1) * area.width + x]);
  for (guint i = 0; i < bands->len; i++)
    if (g_array_index (bands, RubixNeighborBand, i).color != RUBIX_BLANK)
      label_band (self, &g_array_index (bands, RubixNeighborBand, i));
  for (guint i = 0; i < face->n_stickers; i++)
    if (face->first_sticker + i != self->scene.painting->cursor)
      label_sticker (self, face->first_sticker + i);
  label_sticker (self, self->scene.painting->cursor);
}

/* The pictures together. */

/* The face comes first, then the smallest net, and the solid has what is left. */
static void
lay_out_pictures (const Painter *self, int width, int height)
{
  const RubixPuzzle *puzzle = self->outline.puzzle;
  const RubixNetLayout net =
      rubix_net_layout_fit (puzzle, self->inks.depth, (RubixArea){ 0, 0, width / 3, height / 2 });
  const double least_width = 2 * RUBIX_NET_ROWS_PER_LETTER *
                             (self->outline.max.x - self->outline.min.x) /
                             rubix_puzzle_get_sticker_width (puzzle);
  const int face_width = MIN (width, MAX (2 * height, (int) least_width) + 2 * BAND);
  const int net_width =
      net.height <= height && face_width + net.width + SPACING <= width ? net.width + SPACING : 0;
  RubixArea solid = { 0, 0, MIN (2 * height, width - face_width - net_width), height };

  if (!rubix_raster_is_legible (puzzle, self->inks.depth, solid))
    solid.width = 0;
  solid.x = (width - solid.width - face_width - net_width) / 2;
  fit_face (self, (RubixArea){ solid.x + solid.width, 0, face_width, height });
  self->layout->solid = solid;
  self->layout->net_layout = net;
  self->layout->net =
      (RubixArea){ solid.x + solid.width + face_width + SPACING, (height - net.height) / 2,
                   MAX (0, net_width - SPACING), net.height };
}

static RubixView
get_view (RubixGame *game, RubixArea solid)
{
  return rubix_viewport_get_view (rubix_game_get_viewport (game), solid.width, 2 * solid.height);
}

static void
draw_pictures (const Painter *self)
{
  const Layout *layout = self->layout;
  RubixNetCell cell = { 0, 0 };

  draw_face (self);
  if (layout->solid.width > 0) {
    const RubixView view = get_view (self->game, layout->solid);

    rubix_raster_draw (self->canvas, layout->solid, &self->scene, &view, &self->inks, FALSE);
  }
  if (layout->net.width == 0)
    return;
  rubix_net_layout_draw (&layout->net_layout, self->canvas, layout->net, layout->net.x,
                         layout->net.y, &self->scene, &self->inks, FALSE);
  rubix_net_layout_find_cell (&layout->net_layout, &self->scene, self->scene.painting->cursor,
                              &cell);
  rubix_canvas_write (self->canvas, layout->net.x + cell.x, layout->net.y + cell.y, "+",
                      RUBIX_STYLE_BOLD | RUBIX_STYLE_REVERSE);
}

/* The swatches. Each is its color with its letter, then its name and how many are still to come. */

static char *
label_swatch (RubixGame *game, guint color)
{
  g_autofree char *count =
      rubix_entry_describe_count (rubix_color_entry_get_editor (get_mode (game)), color);

  return g_strjoin (" ", rubix_rgb_get_name (rubix_game_get_palette (game)->colors[color]), count,
                    NULL);
}

/* Returns the number of rows. The boxes start at row 0. */
static int
lay_out_swatches (RubixGame *game, int width, RubixArea boxes[RUBIX_MAX_FACES])
{
  int x = 1, y = 0;

  for (guint color = 0; color < rubix_puzzle_count_faces (get_puzzle (game)); color++) {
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
draw_swatch (const Painter *self, guint color)
{
  const RubixArea box = self->layout->swatches[color];
  const gunichar symbol = self->inks.depth != RUBIX_DEPTH_NONE ? self->inks.symbols[color] : 0;
  const gunichar glyphs[] = { symbol != 0 ? symbol : ' ', (gunichar) self->letters[color], ' ' };
  g_autofree char *label = label_swatch (self->game, color);
  RubixCell cell = get_letter (self, color);

  for (int i = 0; i < 3; i++) {
    cell.glyph = glyphs[i];
    rubix_canvas_put (self->canvas, box.x + i, box.y, cell);
  }
  rubix_canvas_write (self->canvas, box.x + 4, box.y, label,
                      color == rubix_color_entry_get_brush (get_mode (self->game))
                          ? RUBIX_STYLE_REVERSE
                          : RUBIX_STYLE_PLAIN);
}

/* The card. */

static void
draw (RubixGame *game, RubixScreenPicture *picture, RubixCanvas *canvas)
{
  const RubixDraftEditor *editor = rubix_color_entry_get_editor (get_mode (game));
  const RubixPuzzle *puzzle = get_puzzle (game);
  const RubixPalette *palette = rubix_game_get_palette (game);
  Painter painter = { game,
                      canvas,
                      get_layout (game),
                      rubix_viewport_get_final_scene (rubix_game_get_viewport (game)),
                      rubix_face_outline_trace (puzzle, rubix_draft_editor_get_face (editor)),
                      rubix_screen_picture_mix_inks (picture) };
  g_autofree char *cursor = rubix_entry_describe_cursor (editor, palette);
  g_autofree char *grip = rubix_entry_describe_grip (editor, palette);
  g_autofree char *advice = rubix_color_entry_advise (get_mode (game));
  RubixArea text = { 1, 0, canvas->width - 2, 0 };
  const int swatch_rows = lay_out_swatches (game, canvas->width, painter.layout->swatches);
  const int needed = rubix_canvas_write_paragraph (canvas, text, grip, 0) +
                     rubix_canvas_write_paragraph (canvas, text, advice, 0);
  const int rows = MAX (0, canvas->height - 2 - MAX (needed, TEXT_ROWS) - swatch_rows);

  /* There is no picture of the usual kind to scroll. */
  rubix_screen_picture_reset (picture);
  rubix_palette_choose_letters (palette, puzzle, painter.letters);
  lay_out_pictures (&painter, canvas->width, rows);
  draw_pictures (&painter);
  rubix_canvas_write_centered (canvas, rows, cursor, RUBIX_STYLE_PLAIN);
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++) {
    painter.layout->swatches[color].y += rows + 1;
    draw_swatch (&painter, color);
  }
  text.y = rows + 1 + swatch_rows;
  text.height = canvas->height;
  text.y = rubix_canvas_write_paragraph (canvas, text, grip, RUBIX_STYLE_BOLD);
  rubix_canvas_write_paragraph (
      canvas, text, advice,
      rubix_color_entry_is_refusing (get_mode (game)) ? RUBIX_STYLE_BOLD : RUBIX_STYLE_PLAIN);
}

/* The sticker in a cell of the face or of the solid, or RUBIX_NONE. */
static guint
pick (RubixGame *game, const Layout *layout, int x, int y)
{
  const RubixView view = get_view (game, layout->solid);
  RubixVector point;

  if (rubix_area_contains (layout->solid, x, y))
    return rubix_view_pick (&view, get_puzzle (game), x - layout->solid.x + 0.5, 2 * y + 1, &point);
  if (!rubix_area_contains (layout->face, x, y))
    return RUBIX_NONE;
  return rubix_face_pick (
      get_puzzle (game),
      rubix_draft_editor_get_face (rubix_color_entry_get_editor (get_mode (game))),
      (RubixNetPoint){ (x + 0.5 - layout->origin.x) / layout->scale,
                       (2 * y + 1 - layout->origin.y) / layout->scale });
}

static void
click (RubixGame *game, int x, int y, gboolean dragged)
{
  const RubixPuzzle *puzzle = get_puzzle (game);
  const Layout *layout = get_layout (game);
  const RubixScene scene = rubix_viewport_get_final_scene (rubix_game_get_viewport (game));
  const guint in_net = rubix_area_contains (layout->net, x, y)
                           ? rubix_net_layout_find_sticker (&layout->net_layout, &scene,
                                                            x - layout->net.x, y - layout->net.y)
                           : RUBIX_NONE;

  rubix_viewport_touch (rubix_game_get_viewport (game), pick (game, layout, x, y), dragged);
  if (dragged)
    return;
  if (in_net != RUBIX_NONE)
    rubix_color_entry_show_face (get_mode (game), rubix_puzzle_get_sticker (puzzle, in_net)->face);
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
    if (rubix_area_contains (layout->swatches[color], x, y))
      rubix_color_entry_set_brush (get_mode (game), color);
}

static char *
describe (RubixGame *game, int width, GString *hints)
{
  const RubixDraftEditor *editor = rubix_color_entry_get_editor (get_mode (game));

  rubix_bar_add_hint (game, hints, "own-scheme", _ ("other scheme"));
  rubix_bar_add_hint (game, hints, "undo", _ ("undo"));
  rubix_bar_add_hint (game, hints, "face next", _ ("next face"));
  rubix_bar_add_hint (game, hints, "dismiss", _ ("leave"));
  if (rubix_draft_editor_count_offers (editor) > 0)
    rubix_bar_add_hint (game, hints, "accept", _ ("accept"));
  rubix_bar_add_hint (game, hints, "done", _ ("done"));
  return rubix_entry_describe_progress (editor);
}

const RubixCard rubix_entry_card = { draw, describe, click };
