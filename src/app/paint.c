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
