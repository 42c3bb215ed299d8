#include "app/picture/net-view.h"

#include "app/picture/draw.h"
#include "app/picture/touch-area.h"
#include "check/face-outline.h"
#include "game/modes/color-entry.h"

#define MAX_MARGIN 18

/* The frame of a face is as thick as the cursor on a sticker this wide. */
#define FRAME_WEIGHT 28

/* In pixels: smaller stickers get no borders, or no letters. */
#define MIN_BORDERED 5
#define MIN_LETTERED 11

typedef struct {
  cairo_t *cr;
  RubixScene scene;
  const RubixPuzzle *puzzle;
  RubixNetPoint gap;
  double scale; /* pixels for each unit */
  double size;  /* of a sticker, in pixels */
} Canvas;

static void
trace_sticker (const Canvas *canvas, guint sticker, double share)
{
  for (guint i = 0; i < rubix_puzzle_get_sticker (canvas->puzzle, sticker)->n_corners; i++) {
    const RubixNetPoint corner =
        rubix_net_locate_corner (canvas->puzzle, sticker, i, share, canvas->gap);

    cairo_line_to (canvas->cr, corner.x * canvas->scale, corner.y * canvas->scale);
  }
  cairo_close_path (canvas->cr);
}

static void
draw_sticker (const Canvas *canvas, guint sticker, const RubixPalette *palette, gboolean letters)
{
  const RubixNetPoint center = rubix_net_locate_sticker (canvas->puzzle, sticker, canvas->gap);
  const guint color = rubix_scene_get_color (&canvas->scene, sticker);
  const double x = center.x * canvas->scale, y = center.y * canvas->scale;
  const double room = canvas->scale * rubix_symbol_measure_room (canvas->puzzle, sticker);
  const gboolean lettered = letters && canvas->size >= MIN_LETTERED && color != RUBIX_BLANK;

  trace_sticker (canvas, sticker, canvas->size >= MIN_BORDERED ? 0.86 : 1);
  rubix_draw_sticker (canvas->cr, palette, color, rubix_scene_is_marked (&canvas->scene, sticker),
                      x, y, lettered ? 0 : room);
  if (!lettered)
    return;
  rubix_draw_set_color (canvas->cr, rubix_rgb_get_ink (palette->colors[color]));
  rubix_draw_letter (canvas->cr, rubix_puzzle_get_face (canvas->puzzle, color)->symbol, x, y,
                     0.55 * canvas->size);
}

/* A stroke with round joins is what rounds the plastic. */
static void
draw_net (const Canvas *canvas, const RubixPalette *palette, gboolean letters)
{
  const guint n_stickers = rubix_puzzle_count_stickers (canvas->puzzle);
  const gboolean bordered = canvas->size >= MIN_BORDERED;

  cairo_set_antialias (canvas->cr, bordered ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (canvas->cr, 0.2 * canvas->size);
  rubix_draw_set_color (canvas->cr, RUBIX_PLASTIC);
  for (guint sticker = 0; bordered && sticker < n_stickers; sticker++) {
    trace_sticker (canvas, sticker, 0.92);
    cairo_stroke_preserve (canvas->cr);
    cairo_fill (canvas->cr);
  }
  for (guint sticker = 0; sticker < n_stickers; sticker++)
    draw_sticker (canvas, sticker, palette, letters);
}

/* Frames the face that @sticker is on. */
static void
frame_face (const Canvas *canvas, guint sticker)
{
  const RubixSticker *info = rubix_puzzle_get_sticker (canvas->puzzle, sticker);
  const RubixFaceOutline outline = rubix_face_outline_trace (canvas->puzzle, info->face);
  const RubixNetPoint in_net = rubix_net_locate_sticker (canvas->puzzle, sticker, canvas->gap);
  const RubixNetPoint in_face =
      rubix_face_flatten (rubix_puzzle_get_face (canvas->puzzle, info->face), info->center);
  cairo_t *cr = canvas->cr;

  cairo_translate (cr, (in_net.x - in_face.x) * canvas->scale,
                   (in_net.y - in_face.y) * canvas->scale);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < outline.n_sides; i++) {
    const RubixSegment side = outline.sides[i].segment;

    cairo_move_to (cr, side.from.x * canvas->scale, side.from.y * canvas->scale);
    cairo_line_to (cr, side.to.x * canvas->scale, side.to.y * canvas->scale);
  }
  rubix_draw_cursor (cr, FRAME_WEIGHT);
}

/* Returns the pixels for each unit. @corner receives where the net starts. */
static double
fit (GtkWidget *area, const RubixPuzzle *puzzle, RubixNetPoint *corner)
{
  const int width = gtk_widget_get_width (area), height = gtk_widget_get_height (area);
  const double margin = fmin (MAX_MARGIN, 0.06 * MIN (width, height));
  const RubixNetPoint size = rubix_net_measure (puzzle, rubix_net_get_usual_gap (puzzle));
  const double scale =
      fmax (1e-3, fmin ((width - 2 * margin) / size.x, (height - 2 * margin) / size.y));

  *corner = (RubixNetPoint){ (width - scale * size.x) / 2, (height - scale * size.y) / 2 };
  return scale;
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer game)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  RubixNetPoint corner;
  const double scale = fit (GTK_WIDGET (area), puzzle, &corner);
  const Canvas canvas = { cr,     rubix_viewport_get_final_scene (rubix_game_get_viewport (game)),
                          puzzle, rubix_net_get_usual_gap (puzzle),
                          scale,  scale * rubix_puzzle_get_sticker_width (puzzle) };

  cairo_translate (cr, corner.x, corner.y);
  draw_net (&canvas, rubix_game_get_palette (game),
            rubix_preferences_is_on (rubix_game_get_preferences (game), RUBIX_OPTION_LETTERS));
  if (canvas.scene.painting != NULL)
    frame_face (&canvas, canvas.scene.painting->cursor);
}

static void
touch (GtkWidget *area, RubixGame *game, RubixNetPoint point, gboolean dragged)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  RubixMode *mode = rubix_game_get_mode (game);
  RubixNetPoint corner;
  const double scale = fit (area, puzzle, &corner);
  const guint sticker = rubix_net_pick (
      puzzle, (RubixNetPoint){ (point.x - corner.x) / scale, (point.y - corner.y) / scale },
      rubix_net_get_usual_gap (puzzle));

  if (!RUBIX_IS_COLOR_ENTRY (mode))
    rubix_viewport_touch (rubix_game_get_viewport (game), sticker, dragged);
  else if (sticker != RUBIX_NONE && !dragged)
    rubix_color_entry_show_face (RUBIX_COLOR_ENTRY (mode),
                                 rubix_puzzle_get_sticker (puzzle, sticker)->face);
}

GtkWidget *
rubix_net_view_new (RubixGame *game)
{
  GtkWidget *area = rubix_touch_area_new (game, touch);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, game, NULL);
  return area;
}
