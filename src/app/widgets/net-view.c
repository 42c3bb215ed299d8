#include "app/widgets/net-view.h"

#include "app/widgets/paint.h"
#include "engine/net.h"
#include "game/game-entry.h"

#define MARGIN 18

/* In pixels: smaller stickers get no borders, or no letters. */
#define MIN_BORDERED 5
#define MIN_LETTERED 11

typedef struct {
  cairo_t *cr;
  RubixGame *game;
  RubixScene scene;
  const RubixPuzzle *puzzle;
  RubixNetPoint gap;
  double scale; /* pixels for each unit */
  double size;  /* of a sticker, in pixels */
} Painter;

static void
trace_sticker (const Painter *painter, guint sticker, double share)
{
  for (guint i = 0; i < rubix_puzzle_get_sticker (painter->puzzle, sticker)->n_corners; i++) {
    const RubixNetPoint corner =
        rubix_net_locate_corner (painter->puzzle, sticker, i, share, painter->gap);

    cairo_line_to (painter->cr, corner.x * painter->scale, corner.y * painter->scale);
  }
  cairo_close_path (painter->cr);
}

/* A stroke with round joins is what rounds the corners. */
static void
paint_sticker (const Painter *painter, guint sticker, double share)
{
  trace_sticker (painter, sticker, share);
  if (painter->size >= MIN_BORDERED)
    cairo_stroke_preserve (painter->cr);
  cairo_fill (painter->cr);
}

static void
paint_letter (const Painter *painter, guint sticker, const RubixPalette *palette)
{
  const RubixNetPoint center = rubix_net_locate_sticker (painter->puzzle, sticker, painter->gap);
  const guint color = rubix_scene_get_color (&painter->scene, sticker);

  rubix_paint_set_color (painter->cr, rubix_rgb_get_ink (palette->colors[color]));
  rubix_paint_letter (painter->cr, rubix_puzzle_get_face (painter->puzzle, color)->symbol,
                      center.x * painter->scale, center.y * painter->scale, 0.55 * painter->size);
}

/* A quarter of the color, over dark gray. */
static RubixRgb
dim (RubixRgb color)
{
  return (color >> 2 & 0x3f3f3f) + 0x343434;
}

static void
paint_net (const Painter *painter, const RubixPalette *palette, gboolean letters)
{
  const guint n_stickers = rubix_puzzle_count_stickers (painter->puzzle);
  const gboolean bordered = painter->size >= MIN_BORDERED;

  cairo_set_antialias (painter->cr, bordered ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
  cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (painter->cr, 0.2 * painter->size);
  rubix_paint_set_color (painter->cr, RUBIX_PLASTIC);
  for (guint sticker = 0; bordered && sticker < n_stickers; sticker++)
    paint_sticker (painter, sticker, 0.92);
  for (guint sticker = 0; sticker < n_stickers; sticker++) {
    const RubixRgb color = palette->colors[rubix_scene_get_color (&painter->scene, sticker)];

    rubix_paint_set_color (painter->cr, rubix_game_is_lit (painter->game, &painter->scene, sticker)
                                            ? color
                                            : dim (color));
    paint_sticker (painter, sticker, bordered ? 0.67 : 1);
    if (letters && painter->size >= MIN_LETTERED &&
        rubix_scene_get_color (&painter->scene, sticker) != RUBIX_BLANK)
      paint_letter (painter, sticker, palette);
  }
}

/* An offer is a dot of its color, and the cursor is a white frame with a dark edge. */
static void
paint_draft (const Painter *painter, const RubixDraftEditor *draft, const RubixPalette *palette)
{
  cairo_t *cr = painter->cr;

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  cairo_set_line_width (cr, 0.05 * painter->size);
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (painter->puzzle); sticker++) {
    const RubixNetPoint center = rubix_net_locate_sticker (painter->puzzle, sticker, painter->gap);

    if (rubix_draft_editor_get_offer (draft, sticker) == RUBIX_BLANK)
      continue;
    cairo_arc (cr, center.x * painter->scale, center.y * painter->scale, 0.22 * painter->size, 0,
               2 * G_PI);
    rubix_paint_set_color (cr, palette->colors[rubix_draft_editor_get_offer (draft, sticker)]);
    cairo_fill_preserve (cr);
    rubix_paint_set_color (cr, RUBIX_PLASTIC);
    cairo_stroke (cr);
  }
  trace_sticker (painter, rubix_draft_editor_get_cursor (draft), 1);
  rubix_paint_set_color (cr, RUBIX_PLASTIC);
  cairo_set_line_width (cr, fmax (3, 0.24 * painter->size));
  cairo_stroke_preserve (cr);
  rubix_paint_set_color (cr, 0xffffff);
  cairo_set_line_width (cr, fmax (1.5, 0.1 * painter->size));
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
  const Painter painter = { cr,
                            game,
                            rubix_viewport_get_final_scene (rubix_game_get_viewport (game)),
                            puzzle,
                            rubix_net_get_usual_gap (puzzle),
                            scale,
                            scale * rubix_puzzle_get_sticker_width (puzzle) };

  cairo_translate (cr, corner.x, corner.y);
  paint_net (&painter, rubix_game_get_palette (game),
             rubix_preferences_is_on (rubix_game_get_preferences (game), RUBIX_OPTION_LETTERS));
  if (rubix_game_get_draft (game) != NULL)
    paint_draft (&painter, rubix_game_get_draft (game), rubix_game_get_palette (game));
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
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, g_object_ref (game),
                                  g_object_unref);
  g_signal_connect_object (game, "changed", G_CALLBACK (gtk_widget_queue_draw), area,
                           G_CONNECT_SWAPPED);
  return area;
}
