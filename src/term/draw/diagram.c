/* A last layer is a grid of pixels, ringed by its side stickers. Lines could not be made out at
 * this size, so a piece that has to move bears an arrow that points toward its place. */

#include "term/draw/diagram.h"

#include <glib/gi18n.h>

#include "term/draw/net-layout.h"
#include "term/draw/raster.h"
#include "term/tty/charset.h"

/* In pixels. A pitch is a sticker and the plastic after it, and fills whole rows. */
#define SIDE_DEPTH 2
#define SMALL_PITCH 4
#define LARGE_PITCH 6
#define LAYER_GAP 3
#define MIN_BORDERED_STICKER 5

/* Steep, since what is seen from below lies mostly on the bottom. */
#define PITCH_FROM_BELOW (-0.9)

typedef struct {
  const RubixCaseDiagram *diagram;
  const RubixTermColors *inks;
  gboolean letters;
  int pitch;
  int left; /* column */
  gboolean is_bottom;
} Layer;

static gboolean
has_pixels (RubixColorDepth depth)
{
  return rubix_raster_is_possible (depth) && rubix_canvas_can_split_cells ();
}

/* The first pixel of row or column @index. After the last it is the whole size and one more. */
static int
locate (const Layer *self, guint index)
{
  const guint n_stickers = MIN (index, self->diagram->n_rows - 1) - 1;

  if (index == 0)
    return 0;
  return (SIDE_DEPTH + 1) * (int) (index - n_stickers) + self->pitch * (int) n_stickers;
}

static int
measure (const Layer *self)
{
  return locate (self, self->diagram->n_rows) - 1;
}

/* A side sticker that does not matter is left out, so that those that do stand out. */
static guint
get_color (const Layer *self, RubixDiagramCell cell)
{
  const guint color = rubix_case_diagram_get_color (self->diagram, cell, self->is_bottom);
  const guint last = self->diagram->n_rows - 1;

  return color == RUBIX_BLANK && (cell.row % last == 0 || cell.column % last == 0) ? RUBIX_NONE
                                                                                   : color;
}

/* The row or column that a pixel is in, or RUBIX_NONE between two. */
static guint
find_line (const Layer *self, int pixel)
{
  for (guint i = 0; i < self->diagram->n_rows; i++)
    if (pixel >= locate (self, i) && pixel < locate (self, i + 1) - 1)
      return i;
  return RUBIX_NONE;
}

static RubixTermColor
get_pixel (const Layer *self, int x, int y)
{
  const RubixDiagramCell cell = { find_line (self, y), find_line (self, x) };
  const guint color =
      cell.row != RUBIX_NONE && cell.column != RUBIX_NONE ? get_color (self, cell) : RUBIX_NONE;

  if (color != RUBIX_NONE)
    return self->inks->stickers[color];
  return MIN (x, y) >= SIDE_DEPTH && MAX (x, y) < measure (self) - SIDE_DEPTH ? self->inks->plastic
                                                                              : 0;
}

static const char *
point (RubixDiagramCell from, RubixDiagramCell to)
{
  static const char *const arrows[2][3][3] = {
    { { "<^", "^", "^>" }, { "<", "", ">" }, { "<v", "v", "v>" } },
    { { "↖", "↑", "↗" }, { "←", "", "→" }, { "↙", "↓", "↘" } },
  };

  return arrows[rubix_charset_is_utf8 () && rubix_canvas_can_split_cells ()]
               [1 + (to.row > from.row) - (to.row < from.row)]
               [1 + (to.column > from.column) - (to.column < from.column)];
}

static const char *
find_arrow (const Layer *self, RubixDiagramCell cell)
{
  for (guint i = 0; i < self->diagram->arrows->len && !self->is_bottom; i++) {
    const RubixDiagramArrow *arrow = &g_array_index (self->diagram->arrows, RubixDiagramArrow, i);

    if (arrow->from.row == cell.row && arrow->from.column == cell.column)
      return point (cell, arrow->to);
    if (arrow->is_swap && arrow->to.row == cell.row && arrow->to.column == cell.column)
      return point (cell, arrow->from);
  }
  return "";
}

/* A color's letter or symbol, and any arrow. */
static char *
make_label (const Layer *self, RubixDiagramCell cell, guint color)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (self->diagram->state);
  const gboolean lettered = self->letters || !has_pixels (self->inks->depth);
  GString *label = g_string_new (NULL);

  if (color == RUBIX_BLANK)
    g_string_append (label, lettered ? "." : "");
  else if (lettered)
    g_string_append_c (label, (char) rubix_puzzle_get_face (puzzle, color)->symbol);
  else if (self->inks->symbols[color] != 0)
    g_string_append_unichar (label, self->inks->symbols[color]);
  return g_string_free (g_string_append (label, find_arrow (self, cell)), FALSE);
}

/* Where cells cannot be split, this row of cells is the whole sticker. */
static void
draw_label (const Layer *self, RubixCanvas *canvas, RubixDiagramCell cell)
{
  const guint color = get_color (self, cell);
  g_autofree char *label = color != RUBIX_NONE ? make_label (self, cell, color) : NULL;
  const int left = locate (self, cell.column), width = locate (self, cell.column + 1) - 1 - left;
  const int y = (locate (self, cell.row) + locate (self, cell.row + 1) - 1) / 4;
  const char *p = label;

  if (label == NULL || *label == '\0')
    return;
  for (int x = 0; x < width; x++) {
    const gboolean is_text = x >= (width - (int) g_utf8_strlen (label, -1)) / 2 && *p != '\0';

    rubix_canvas_put (canvas, self->left + left + x, y,
                      (RubixCell){ is_text ? g_utf8_get_char (p) : ' ', self->inks->letters[color],
                                   self->inks->stickers[color] });
    p = is_text ? g_utf8_next_char (p) : p;
  }
}

static void
draw_layer (const Layer *self, RubixCanvas *canvas)
{
  const guint n_rows = self->diagram->n_rows;

  for (int y = 0; y < canvas->height && has_pixels (self->inks->depth); y++)
    for (int x = 0; x < measure (self); x++)
      rubix_canvas_put_pixels (canvas, self->left + x, y, get_pixel (self, x, 2 * y),
                               get_pixel (self, x, 2 * y + 1));
  for (guint i = 0; i < n_rows * n_rows; i++)
    draw_label (self, canvas, (RubixDiagramCell){ i / n_rows, i % n_rows });
}

static RubixCanvas *
draw_layers (Layer layer, int width, int height)
{
  const int size = measure (&layer), rows = (size + 1) / 2;
  const int columns = layer.diagram->shows_bottom ? 2 * size + LAYER_GAP : size;
  RubixCanvas *canvas;

  if (columns > width || rows > height)
    return NULL;
  canvas = rubix_canvas_new (columns, rows);
  draw_layer (&layer, canvas);
  layer.left = size + LAYER_GAP;
  layer.is_bottom = TRUE;
  if (layer.diagram->shows_bottom)
    draw_layer (&layer, canvas);
  return canvas;
}

/* Isometric, which has the straightest edges, and as large as fits a square of @size pixels. */
static RubixView
frame_solid (const RubixCaseDiagram *diagram, int size)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (diagram->state);
  RubixCamera camera = rubix_camera_default (TRUE);
  RubixView view;
  double reach = 1;

  camera.yaw = copysign (camera.yaw, diagram->camera.yaw);
  if (diagram->camera.pitch < 0)
    camera.pitch = PITCH_FROM_BELOW;
  view = rubix_camera_get_view (&camera, puzzle, size, size);
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    for (guint i = 0; i < rubix_puzzle_get_sticker (puzzle, sticker)->n_corners; i++) {
      const RubixVector pixel =
          rubix_view_project (&view, rubix_puzzle_get_outline (puzzle, sticker)[i]);

      reach = fmax (reach, fmax (fabs (2 * pixel.x - size), fabs (2 * pixel.y - size)));
    }
  view.scale *= size / reach;
  return view;
}

static guint
pick (const RubixPuzzle *puzzle, const RubixView *view, int x, int y)
{
  RubixVector point;

  return rubix_view_pick (view, puzzle, x + 0.513, y + 0.507, &point);
}

/* Borders would leave nothing of such small stickers. Only blank faces need a line to part them. */
static RubixTermColor
get_flat_pixel (const RubixState *state, const RubixTermColors *inks, const RubixView *view, int x,
                int y)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const guint sticker = pick (puzzle, view, x, y);
  const guint neighbors[] = { pick (puzzle, view, x + 1, y), pick (puzzle, view, x, y + 1) };

  if (sticker == RUBIX_NONE)
    return 0;
  for (guint i = 0; i < G_N_ELEMENTS (neighbors); i++)
    if (neighbors[i] != RUBIX_NONE && rubix_state_get_color (state, sticker) == RUBIX_BLANK &&
        rubix_state_get_color (state, neighbors[i]) == RUBIX_BLANK &&
        rubix_puzzle_get_sticker (puzzle, neighbors[i])->face !=
            rubix_puzzle_get_sticker (puzzle, sticker)->face)
      return inks->plastic;
  return inks->stickers[rubix_state_get_color (state, sticker)];
}

static RubixCanvas *
draw_solid (const RubixCaseDiagram *diagram, const RubixTermColors *inks, gboolean letters,
            int rows)
{
  const RubixState *state = diagram->state;
  const RubixView view = frame_solid (diagram, 2 * rows);
  RubixCanvas *canvas = rubix_canvas_new (2 * rows, rows);

  if (view.scale * rubix_puzzle_get_sticker_width (rubix_state_get_puzzle (state)) >=
      MIN_BORDERED_STICKER) {
    rubix_raster_draw (canvas, (RubixArea){ 0, 0, 2 * rows, rows },
                       &(RubixScene){ rubix_state_get_colors (state) }, &view, inks, letters);
    return canvas;
  }
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < 2 * rows; x++)
      rubix_canvas_put_pixels (canvas, x, y, get_flat_pixel (state, inks, &view, x, 2 * y),
                               get_flat_pixel (state, inks, &view, x, 2 * y + 1));
  return canvas;
}

RubixCanvas *
rubix_diagram_draw (const RubixCaseDiagram *diagram, const RubixTermColors *inks, gboolean letters,
                    int width, int height)
{
  g_autoptr (RubixCanvas) canvas = NULL;

  if (diagram->n_rows > 0) {
    if (has_pixels (inks->depth))
      canvas = draw_layers ((Layer){ diagram, inks, letters, LARGE_PITCH }, width, height);
    return canvas != NULL
               ? g_steal_pointer (&canvas)
               : draw_layers ((Layer){ diagram, inks, letters, SMALL_PITCH }, width, height);
  }
  if (has_pixels (inks->depth))
    return draw_solid (diagram, inks, letters, MIN (width / 2, height));
  canvas = rubix_net_layout_draw_whole (diagram->state, inks, TRUE, (RubixArea){ 0 });
  return canvas->width <= width && canvas->height <= height ? g_steal_pointer (&canvas) : NULL;
}

const char *
rubix_diagram_describe_view (const RubixCaseDiagram *diagram, RubixColorDepth depth)
{
  if (diagram->shows_bottom)
    return _ ("The top and the bottom, seen from above");
  if (diagram->n_rows > 0)
    return _ ("Seen from above, with the front below");
  if (!has_pixels (depth))
    return NULL;
  if (diagram->camera.pitch < 0)
    return diagram->camera.yaw < 0 ? _ ("Seen from the lower left") : _ ("Seen from below");
  return diagram->camera.yaw < 0 ? _ ("Seen from the left") : NULL;
}
