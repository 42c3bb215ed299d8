#include "app/picture/face-view.h"

#include "app/picture/draw.h"
#include "app/picture/touch-area.h"
#include "check/face-outline.h"

/* Of the room, what the picture takes. */
#define FILL 0.93

/* In pixels. */
#define MAX_SIZE 440
#define MIN_BORDERED 5
#define MIN_LETTERED 11
#define MIN_BADGE 10
#define MAX_BADGE 28

/* Shares of the picture's size: the rim of plastic, and the band beyond it with the gap between. */
#define RIM 0.012
#define GAP 0.016
#define BAND ((1 - RUBIX_FACE_VIEW_SHARE) / 2 - RIM - GAP)

typedef struct {
  RubixGame *game;
  RubixScene scene;
  RubixFaceOutline outline;
  const RubixFace *face;
  double size;          /* of the picture, in pixels */
  double scale;         /* pixels for each unit */
  RubixNetPoint origin; /* the pixel at the middle of the face */
} Layout;

double
rubix_face_view_get_size (GtkWidget *widget)
{
  return CLAMP (FILL * MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget)), 1,
                MAX_SIZE);
}

/* Fails unless colors are being entered. */
static gboolean
lay_out (Layout *self, GtkWidget *area, RubixGame *game)
{
  const RubixPuzzle *puzzle = rubix_puzzle_get_plain (rubix_game_get_puzzle (game));
  const int width = gtk_widget_get_width (area), height = gtk_widget_get_height (area);
  RubixNetPoint min, max;

  *self = (Layout){ game, rubix_viewport_get_final_scene (rubix_game_get_viewport (game)) };
  if (self->scene.painting == NULL)
    return FALSE;
  self->outline = rubix_face_outline_trace (
      puzzle, rubix_puzzle_get_sticker (puzzle, self->scene.painting->cursor)->face);
  self->face = rubix_puzzle_get_face (puzzle, self->outline.face);
  min = self->outline.min;
  max = self->outline.max;
  self->size = rubix_face_view_get_size (area);
  self->scale = self->size * RUBIX_FACE_VIEW_SHARE / fmax (max.x - min.x, max.y - min.y);
  self->origin = (RubixNetPoint){ (width - self->scale * (min.x + max.x)) / 2,
                                  (height - self->scale * (min.y + max.y)) / 2 };
  return TRUE;
}

static RubixNetPoint
to_pixel (const Layout *self, RubixNetPoint point)
{
  return (RubixNetPoint){ self->origin.x + self->scale * point.x,
                          self->origin.y + self->scale * point.y };
}

static RubixNetPoint
locate_sticker (const Layout *self, guint sticker)
{
  return to_pixel (
      self, rubix_face_flatten (self->face,
                                rubix_puzzle_get_sticker (self->outline.puzzle, sticker)->center));
}

/* In pixels. */
static double
measure_sticker (const Layout *self, guint sticker)
{
  return self->scale * rubix_symbol_measure_room (self->outline.puzzle, sticker);
}

/* Each corner becomes a curve that starts up to @radius before it. */
static void
trace_rounded (cairo_t *cr, const RubixNetPoint *corners, guint n_corners, double radius)
{
  cairo_new_path (cr);
  for (guint i = 0; i < n_corners; i++) {
    const RubixNetPoint at = corners[i];
    const RubixNetPoint from = corners[(i + n_corners - 1) % n_corners],
                        to = corners[(i + 1) % n_corners];
    const double before = fmin (0.5, radius / hypot (from.x - at.x, from.y - at.y));
    const double after = fmin (0.5, radius / hypot (to.x - at.x, to.y - at.y));

    cairo_line_to (cr, at.x + before * (from.x - at.x), at.y + before * (from.y - at.y));
    cairo_curve_to (cr, at.x, at.y, at.x, at.y, at.x + after * (to.x - at.x),
                    at.y + after * (to.y - at.y));
  }
  cairo_close_path (cr);
}

static void
trace_sticker (const Layout *self, cairo_t *cr, guint sticker, double share)
{
  const guint n_corners = rubix_puzzle_get_sticker (self->outline.puzzle, sticker)->n_corners;
  g_autofree RubixNetPoint *corners = g_new (RubixNetPoint, n_corners);

  for (guint i = 0; i < n_corners; i++)
    corners[i] = to_pixel (
        self, rubix_face_flatten (
                  self->face, rubix_puzzle_inset_corner (self->outline.puzzle, sticker, i, share)));
  trace_rounded (cr, corners, n_corners, share < 1 ? 0.16 * measure_sticker (self, sticker) : 0);
}

/* The plastic is the outline with a rim, which round joins make smooth. */
static void
draw_plastic (const Layout *self, cairo_t *cr)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 2 * RIM * self->size);
  rubix_draw_set_color (cr, RUBIX_PLASTIC);
  for (guint i = 0; i < self->outline.n_sides; i++) {
    const RubixNetPoint from = to_pixel (self, self->outline.sides[i].segment.from);
    const RubixNetPoint to = to_pixel (self, self->outline.sides[i].segment.to);

    cairo_move_to (cr, self->origin.x, self->origin.y);
    cairo_line_to (cr, from.x, from.y);
    cairo_line_to (cr, to.x, to.y);
    cairo_close_path (cr);
  }
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

static void
draw_band (const Layout *self, cairo_t *cr, const RubixNeighborBand *band)
{
  const RubixNetPoint from = to_pixel (self, band->segment.from),
                      to = to_pixel (self, band->segment.to);
  const RubixNetPoint out = band->outward, along = { -out.y, out.x };
  const double length = hypot (to.x - from.x, to.y - from.y), width = BAND * self->size;
  const double inner = (RIM + GAP) * self->size, outer = inner + width;
  const double inset = length >= 2 * MIN_BORDERED ? fmin (0.07 * length, 0.02 * self->size) : 0;
  const RubixNetPoint a = { from.x + inset * along.x, from.y + inset * along.y };
  const RubixNetPoint b = { to.x - inset * along.x, to.y - inset * along.y };
  const RubixNetPoint corners[] = {
    { a.x + inner * out.x, a.y + inner * out.y },
    { b.x + inner * out.x, b.y + inner * out.y },
    { b.x + outer * out.x, b.y + outer * out.y },
    { a.x + outer * out.x, a.y + outer * out.y },
  };

  trace_rounded (cr, corners, G_N_ELEMENTS (corners), inset > 0 ? width / 2 : 0);
  if (band->color == RUBIX_BLANK) {
    cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.22);
    cairo_fill (cr);
    return;
  }
  if (inset > 0) {
    cairo_set_source_rgba (cr, 0, 0, 0, 0.45);
    cairo_set_line_width (cr, 2);
    cairo_stroke_preserve (cr);
  }
  rubix_draw_sticker (cr, rubix_game_get_palette (self->game), band->color, TRUE,
                      (corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2,
                      fmin (length, 1.7 * width));
}

/* An offer is a dot of its color. */
static void
draw_offer (const Layout *self, cairo_t *cr, guint sticker)
{
  const RubixNetPoint center = locate_sticker (self, sticker);
  const double width = measure_sticker (self, sticker);

  cairo_new_path (cr);
  cairo_arc (cr, center.x, center.y, 0.24 * width, 0, 2 * G_PI);
  rubix_draw_set_color (cr, RUBIX_PLASTIC);
  cairo_set_line_width (cr, 0.08 * width);
  cairo_stroke_preserve (cr);
  rubix_draw_sticker (cr, rubix_game_get_palette (self->game),
                      self->scene.painting->offers[sticker], TRUE, center.x, center.y, 0.6 * width);
}

/* A suspect gets a badge, off its middle. Dimming the others would falsify the very colors that
 * are to be compared with the real puzzle. */
static void
draw_badge (const Layout *self, cairo_t *cr, guint sticker)
{
  const RubixNetPoint center = locate_sticker (self, sticker);
  const double width = measure_sticker (self, sticker);
  const double size = fmin (CLAMP (0.34 * width, MIN_BADGE, MAX_BADGE), 0.7 * width);
  const double offset = 0.34 * (width - size);

  rubix_draw_key (cr, '!', center.x + offset, center.y - offset, size);
}

static void
draw_sticker (const Layout *self, cairo_t *cr, guint sticker)
{
  const RubixPalette *palette = rubix_game_get_palette (self->game);
  const RubixNetPoint center = locate_sticker (self, sticker);
  const guint color = rubix_scene_get_color (&self->scene, sticker);
  const double width = measure_sticker (self, sticker);
  const gboolean lettered =
      color != RUBIX_BLANK && width >= MIN_LETTERED &&
      rubix_preferences_is_on (rubix_game_get_preferences (self->game), RUBIX_OPTION_LETTERS);

  trace_sticker (self, cr, sticker, width >= MIN_BORDERED ? 0.9 : 1);
  rubix_draw_sticker (cr, palette, color, TRUE, center.x, center.y, lettered ? 0 : width);
  if (lettered) {
    rubix_draw_set_color (cr, rubix_rgb_get_ink (palette->colors[color]));
    rubix_draw_letter (cr, rubix_puzzle_get_face (self->outline.puzzle, color)->symbol, center.x,
                       center.y, 0.45 * width);
  }
  if (self->scene.painting->offers[sticker] != RUBIX_BLANK)
    draw_offer (self, cr, sticker);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer game)
{
  g_autoptr (GArray) bands = NULL;
  Layout layout;

  if (!lay_out (&layout, GTK_WIDGET (area), game))
    return;
  bands = rubix_face_outline_list_bands (&layout.outline, layout.scene.colors);
  for (guint i = 0; i < bands->len; i++)
    draw_band (&layout, cr, &g_array_index (bands, RubixNeighborBand, i));
  draw_plastic (&layout, cr);
  for (guint i = 0; i < layout.face->n_stickers; i++)
    draw_sticker (&layout, cr, layout.face->first_sticker + i);
  trace_sticker (&layout, cr, layout.scene.painting->cursor, 0.95);
  rubix_draw_cursor (
      cr, fmin (measure_sticker (&layout, layout.scene.painting->cursor), layout.size / 6));
  for (guint i = 0; i < layout.face->n_stickers && layout.scene.marks != NULL; i++)
    if (rubix_scene_is_marked (&layout.scene, layout.face->first_sticker + i))
      draw_badge (&layout, cr, layout.face->first_sticker + i);
}

static void
touch (GtkWidget *area, RubixGame *game, RubixNetPoint point, gboolean dragged)
{
  Layout layout;

  if (!lay_out (&layout, area, game))
    return;
  point = (RubixNetPoint){ (point.x - layout.origin.x) / layout.scale,
                           (point.y - layout.origin.y) / layout.scale };
  rubix_viewport_touch (rubix_game_get_viewport (game),
                        rubix_face_pick (layout.outline.puzzle, layout.outline.face, point),
                        dragged);
}

GtkWidget *
rubix_face_view_new (RubixGame *game)
{
  GtkWidget *area = rubix_touch_area_new (game, touch);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, game, NULL);
  return area;
}
