#include "app/paint.h"

void
rubix_paint_letter (cairo_t *cr, char letter, double x, double y, double size)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Cantarell, Sans Bold");
  PangoRectangle ink;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, &letter, 1);
  pango_layout_get_extents (layout, &ink, NULL);
  cairo_move_to (cr, x - (ink.x + ink.width / 2.0) / PANGO_SCALE,
                 y - (ink.y + ink.height / 2.0) / PANGO_SCALE);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
rubix_paint_set_color (cairo_t *cr, RubixRgb color)
{
  cairo_set_source_rgb (cr, rubix_rgb_get_channel (color, 0) / 255.0,
                        rubix_rgb_get_channel (color, 1) / 255.0,
                        rubix_rgb_get_channel (color, 2) / 255.0);
}

static void
paint_arrow_shape (cairo_t *cr, const RubixArrow *arrow, RubixRgb color, double border)
{
  rubix_paint_set_color (cr, color);
  cairo_set_line_width (cr, arrow->width + border);
  for (guint i = 0; i < arrow->n_points; i++)
    cairo_line_to (cr, arrow->points[i].x, arrow->points[i].y);
  cairo_stroke (cr);

  cairo_set_line_width (cr, 0.2 * arrow->width + border);
  for (guint head = 0; head < arrow->n_heads; head++) {
    RubixVector corners[3];

    rubix_arrow_get_head (arrow, head, corners);
    for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
      cairo_line_to (cr, corners[i].x, corners[i].y);
    cairo_close_path (cr);
    cairo_stroke_preserve (cr);
    cairo_fill (cr);
  }
}

/* White with a dark border, so that it shows on every color. */
void
rubix_paint_arrow (cairo_t *cr, const RubixArrow *arrow)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_arrow_shape (cr, arrow, RUBIX_PLASTIC, 0.5 * arrow->width);
  paint_arrow_shape (cr, arrow, 0xffffff, 0);
}
