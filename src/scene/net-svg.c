#include "scene/net-svg.h"

#include "engine/net.h"

#define SVG_WIDTH 960

/* SVG gets whole hundredths of a sticker, so that no locale can put a comma in a number. */
static long
hundredths (const RubixPuzzle *puzzle, double length)
{
  return lround (100 * length / rubix_puzzle_get_sticker_width (puzzle));
}

static void
append_polygon (GString *svg, const RubixPuzzle *puzzle, guint sticker, double share,
                RubixRgb color)
{
  const RubixNetPoint gap = rubix_net_get_usual_gap (puzzle);

  g_string_append_printf (svg, "<polygon fill=\"#%06x\" stroke=\"#%06x\" points=\"", color, color);
  for (guint i = 0; i < rubix_puzzle_get_sticker (puzzle, sticker)->n_corners; i++) {
    const RubixNetPoint corner = rubix_net_locate_corner (puzzle, sticker, i, share, gap);

    g_string_append_printf (svg, "%s%ld,%ld", i > 0 ? " " : "", hundredths (puzzle, corner.x),
                            hundredths (puzzle, corner.y));
  }
  g_string_append (svg, "\"/>\n");
}

static void
append_letter (GString *svg, const RubixStickerValues *colors, guint sticker,
               const RubixPalette *palette)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const guint color = rubix_sticker_values_get (colors, sticker);
  const RubixNetPoint center =
      rubix_net_locate_sticker (puzzle, sticker, rubix_net_get_usual_gap (puzzle));

  g_string_append_printf (svg, "<text x=\"%ld\" y=\"%ld\" dy=\".36em\" fill=\"#%06x\">%c</text>\n",
                          hundredths (puzzle, center.x), hundredths (puzzle, center.y),
                          rubix_rgb_get_ink (palette->colors[color]),
                          rubix_puzzle_get_face (puzzle, color)->symbol);
}

static void
append_symbol (GString *svg, const RubixStickerValues *colors, guint sticker,
               const RubixPalette *palette)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const guint color = rubix_sticker_values_get (colors, sticker);
  const RubixSymbol *symbol = palette->symbols[color];
  const RubixNetPoint center =
      rubix_net_locate_sticker (puzzle, sticker, rubix_net_get_usual_gap (puzzle));
  const double size = RUBIX_SYMBOL_SHARE * rubix_symbol_measure_room (puzzle, sticker);

  rubix_symbol_append_svg (symbol, hundredths (puzzle, center.x), hundredths (puzzle, center.y),
                           hundredths (puzzle, 100 * size / RUBIX_SYMBOL_SIZE),
                           palette->colors[color], svg);
}

char *
rubix_net_to_svg (const RubixStickerValues *colors, const RubixPalette *palette, gboolean letters)
{
  const RubixPuzzle *puzzle = rubix_sticker_values_get_puzzle (colors);
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  const RubixNetPoint gap = rubix_net_get_usual_gap (puzzle);
  const RubixNetPoint size = rubix_net_measure (puzzle, gap);
  const double unit = rubix_puzzle_get_sticker_width (puzzle);
  const long width = hundredths (puzzle, size.x + 2 * gap.x),
             height = hundredths (puzzle, size.y + 2 * gap.y);
  GString *svg = g_string_new (NULL);

  g_string_printf (svg,
                   "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%ld\" "
                   "viewBox=\"%ld %ld %ld %ld\" stroke-linejoin=\"round\" stroke-width=\"%ld\" "
                   "font-family=\"sans-serif\" font-weight=\"bold\" font-size=\"%ld\" "
                   "text-anchor=\"middle\">\n",
                   SVG_WIDTH, SVG_WIDTH * height / width, hundredths (puzzle, -gap.x),
                   hundredths (puzzle, -gap.y), width, height, hundredths (puzzle, 0.14 * unit),
                   hundredths (puzzle, 0.5 * unit));
  for (guint sticker = 0; sticker < n_stickers; sticker++)
    append_polygon (svg, puzzle, sticker, 0.96, RUBIX_PLASTIC);
  for (guint sticker = 0; sticker < n_stickers; sticker++) {
    const guint color = rubix_sticker_values_get (colors, sticker);

    append_polygon (svg, puzzle, sticker, 0.74, palette->colors[color]);
    if (letters && color != RUBIX_BLANK)
      append_letter (svg, colors, sticker, palette);
    else if (palette->symbols[color] != NULL)
      append_symbol (svg, colors, sticker, palette);
  }
  g_string_append (svg, "</svg>\n");
  return g_string_free (svg, FALSE);
}
