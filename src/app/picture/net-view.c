#include "app/picture/net-view.h"

#include "app/follow.h"
#include "app/picture/draw.h"
#include "engine/net.h"

#define MARGIN 18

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

/* A stroke with round joins is what rounds the corners. */
static void
draw_sticker (const Canvas *canvas, guint sticker, double share)
{
  trace_sticker (canvas, sticker, share);
  if (canvas->size >= MIN_BORDERED)
    cairo_stroke_preserve (canvas->cr);
  cairo_fill (canvas->cr);
}

static void
draw_letter (const Canvas *canvas, guint sticker, const RubixPalette *palette)
{
  const RubixNetPoint center = rubix_net_locate_sticker (canvas->puzzle, sticker, canvas->gap);
  const guint color = rubix_scene_get_color (&canvas->scene, sticker);

  rubix_draw_set_color (canvas->cr, rubix_rgb_get_ink (palette->colors[color]));
  rubix_draw_letter (canvas->cr, rubix_puzzle_get_face (canvas->puzzle, color)->symbol,
                     center.x * canvas->scale, center.y * canvas->scale, 0.55 * canvas->size);
}

/* A quarter of the color, over dark gray. */
static RubixRgb
dim (RubixRgb color)
{
  return (color >> 2 & 0x3f3f3f) + 0x343434;
}

static void
draw_net (const Canvas *canvas, const RubixPalette *palette, gboolean letters)
{
  const guint n_stickers = rubix_puzzle_count_stickers (canvas->puzzle);
  const gboolean bordered = canvas->size >= MIN_BORDERED;

  cairo_set_antialias (canvas->cr, bordered ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (canvas->cr, 0.2 * canvas->size);
  rubix_draw_set_color (canvas->cr, RUBIX_PLASTIC);
  for (guint sticker = 0; bordered && sticker < n_stickers; sticker++)
    draw_sticker (canvas, sticker, 0.92);
  for (guint sticker = 0; sticker < n_stickers; sticker++) {
    const RubixRgb color = palette->colors[rubix_scene_get_color (&canvas->scene, sticker)];

    rubix_draw_set_color (canvas->cr,
                          rubix_scene_is_marked (&canvas->scene, sticker) ? color : dim (color));
    draw_sticker (canvas, sticker, bordered ? 0.67 : 1);
    if (letters && canvas->size >= MIN_LETTERED &&
        rubix_scene_get_color (&canvas->scene, sticker) != RUBIX_BLANK)
      draw_letter (canvas, sticker, palette);
  }
}

/* An offer is a dot of its color, and the cursor is a white frame with a dark edge. */
static void
draw_offers_and_cursor (const Canvas *canvas, const RubixPainting *painting,
                        const RubixPalette *palette)
{
  cairo_t *cr = canvas->cr;

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  cairo_set_line_width (cr, 0.05 * canvas->size);
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (canvas->puzzle); sticker++) {
    const RubixNetPoint center = rubix_net_locate_sticker (canvas->puzzle, sticker, canvas->gap);

    if (painting->offers[sticker] == RUBIX_BLANK)
      continue;
    cairo_arc (cr, center.x * canvas->scale, center.y * canvas->scale, 0.22 * canvas->size, 0,
               2 * G_PI);
    rubix_draw_set_color (cr, palette->colors[painting->offers[sticker]]);
    cairo_fill_preserve (cr);
    rubix_draw_set_color (cr, RUBIX_PLASTIC);
    cairo_stroke (cr);
  }
  trace_sticker (canvas, painting->cursor, 1);
  rubix_draw_set_color (cr, RUBIX_PLASTIC);
  cairo_set_line_width (cr, fmax (3, 0.24 * canvas->size));
  cairo_stroke_preserve (cr);
  rubix_draw_set_color (cr, 0xffffff);
  cairo_set_line_width (cr, fmax (1.5, 0.1 * canvas->size));
  cairo_stroke (cr);
}

/* Returns the pixels for each unit. @corner receives where the net starts. */
static double
fit (GtkWidget *area, const RubixPuzzle *puzzle, RubixNetPoint *corner)
{
  const int width = gtk_widget_get_width (area), height = gtk_widget_get_height (area);
  const RubixNetPoint size = rubix_net_measure (puzzle, rubix_net_get_usual_gap (puzzle));
  const double scale =
      fmax (1e-3, fmin ((width - 2 * MARGIN) / size.x, (height - 2 * MARGIN) / size.y));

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
    draw_offers_and_cursor (&canvas, canvas.scene.painting, rubix_game_get_palette (game));
}

static void
touch (RubixGame *game, GtkGesture *gesture, gboolean dragged)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  RubixNetPoint corner, point;
  const double scale =
      fit (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)), puzzle, &corner);

  if (!gtk_gesture_get_bounding_box_center (gesture, &point.x, &point.y))
    return;
  point = (RubixNetPoint){ (point.x - corner.x) / scale, (point.y - corner.y) / scale };
  rubix_viewport_touch (rubix_game_get_viewport (game),
                        rubix_net_pick (puzzle, point, rubix_net_get_usual_gap (puzzle)), dragged);
}

static void
drag_begin_cb (GtkGesture *gesture, double x, double y, RubixGame *game)
{
  touch (game, gesture, FALSE);
}

static void
drag_update_cb (GtkGesture *gesture, double dx, double dy, RubixGame *game)
{
  touch (game, gesture, TRUE);
}

GtkWidget *
rubix_net_view_new (RubixGame *game)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (drag_begin_cb), game);
  g_signal_connect (drag, "drag-update", G_CALLBACK (drag_update_cb), game);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, game, NULL);
  rubix_follow (rubix_game_get_viewport (game), "scene-changed", gtk_widget_queue_draw, area);
  return area;
}
