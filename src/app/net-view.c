#include "app/net-view.h"

#include "app/paint.h"
#include "play/net.h"
#include "play/solid.h"

#define MARGIN 18

/* In pixels: smaller stickers get no borders, or no letters. */
#define MIN_BORDERED 5
#define MIN_LETTERED 11

typedef struct {
  cairo_t *cr;
  RubixGame *game;
  RubixScene scene;
  const RubixPuzzle *puzzle;
  RubixPoint gap;
  double scale; /* pixels for each unit */
  double size;  /* of a sticker, in pixels */
} Painter;

/* A stroke with round joins is what rounds the corners. */
static void
paint_sticker (const Painter *painter, guint sticker, double share)
{
  for (guint i = 0; i < rubix_puzzle_get_sticker (painter->puzzle, sticker)->n_corners; i++) {
    const RubixPoint corner =
        rubix_net_locate_corner (painter->puzzle, sticker, i, share, painter->gap);

    cairo_line_to (painter->cr, corner.x * painter->scale, corner.y * painter->scale);
  }
  cairo_close_path (painter->cr);
  if (painter->size >= MIN_BORDERED)
    cairo_stroke_preserve (painter->cr);
  cairo_fill (painter->cr);
}

static void
paint_letter (const Painter *painter, guint sticker, const RubixPalette *palette)
{
  const RubixSticker *info = rubix_puzzle_get_sticker (painter->puzzle, sticker);
  const RubixPoint center = rubix_net_locate (rubix_puzzle_get_face (painter->puzzle, info->face),
                                              info->center, painter->gap);
  const guint color = rubix_state_get_color (painter->scene.state, sticker);

  rubix_paint_set_color (painter->cr, rubix_rgb_get_ink (palette->colors[color]));
  rubix_paint_letter (painter->cr, rubix_puzzle_get_face (painter->puzzle, color)->symbol,
                      center.x * painter->scale, center.y * painter->scale, 0.55 * painter->size);
}

/* An eighth of the color, over dark gray. */
static RubixRgb
dim (RubixRgb color)
{
  return (color >> 3 & 0x1f1f1f) + 0x383838;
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
    const RubixRgb color = palette->colors[rubix_state_get_color (painter->scene.state, sticker)];

    rubix_paint_set_color (painter->cr, rubix_game_is_lit (painter->game, &painter->scene, sticker)
                                            ? color
                                            : dim (color));
    paint_sticker (painter, sticker, bordered ? 0.67 : 1);
    if (letters && painter->size >= MIN_LETTERED)
      paint_letter (painter, sticker, palette);
  }
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer game)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  const RubixPoint gap = rubix_net_get_usual_gap (puzzle);
  const RubixPoint size = rubix_net_measure (puzzle, gap);
  const double scale =
      fmax (0, fmin ((width - 2 * MARGIN) / size.x, (height - 2 * MARGIN) / size.y));
  const Painter painter = { cr,
                            game,
                            rubix_game_get_final_scene (game),
                            puzzle,
                            gap,
                            scale,
                            scale * rubix_solid_measure_stickers (puzzle) };

  cairo_translate (cr, (width - scale * size.x) / 2, (height - scale * size.y) / 2);
  paint_net (&painter, rubix_game_get_palette (game),
             rubix_preferences_is_on (rubix_game_get_preferences (game), RUBIX_OPTION_LETTERS));
}

GtkWidget *
rubix_net_view_new (RubixGame *game)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, g_object_ref (game),
                                  g_object_unref);
  g_signal_connect_object (game, "changed", G_CALLBACK (gtk_widget_queue_draw), area,
                           G_CONNECT_SWAPPED);
  return area;
}
