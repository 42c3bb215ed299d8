#include "play/net.h"

#include "play/solid.h"

#define SVG_WIDTH 960

RubixPoint
rubix_net_locate (const RubixFace *face, RubixVector point, RubixPoint gap)
{
  return (RubixPoint){
    face->net_x + face->net_column * gap.x + rubix_vector_dot (point, face->right),
    face->net_y + face->net_row * gap.y + rubix_vector_dot (point, face->down),
  };
}

RubixPoint
rubix_net_locate_corner (const RubixPuzzle *puzzle, guint sticker, guint corner, double share,
                         RubixPoint gap)
{
  const RubixSticker *info = rubix_puzzle_get_sticker (puzzle, sticker);
  const RubixVector spoke =
      rubix_vector_subtract (rubix_puzzle_get_outline (puzzle, sticker)[corner], info->center);

  return rubix_net_locate (rubix_puzzle_get_face (puzzle, info->face),
                           rubix_vector_advance (info->center, spoke, share), gap);
}

RubixPoint
rubix_net_measure (const RubixPuzzle *puzzle, RubixPoint gap)
{
  RubixPoint size = { 0, 0 };

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    for (guint i = 0; i < rubix_puzzle_get_sticker (puzzle, sticker)->n_corners; i++) {
      const RubixPoint corner = rubix_net_locate_corner (puzzle, sticker, i, 1, gap);

      size = (RubixPoint){ fmax (size.x, corner.x), fmax (size.y, corner.y) };
    }
  return size;
}

RubixPoint
rubix_net_get_usual_gap (const RubixPuzzle *puzzle)
{
  const double gap = 0.1 * rubix_puzzle_get_radius (puzzle);

  return (RubixPoint){ gap, gap };
}

/* SVG gets whole hundredths of a unit, so that no locale can put a comma in a number. */
static long
hundredths (double length)
{
  return lround (100 * length);
}

static void
append_polygon (GString *svg, const RubixPuzzle *puzzle, guint sticker, double share,
                RubixRgb color)
{
  const RubixPoint gap = rubix_net_get_usual_gap (puzzle);

  g_string_append_printf (svg, "<polygon fill=\"#%06x\" stroke=\"#%06x\" points=\"", color, color);
  for (guint i = 0; i < rubix_puzzle_get_sticker (puzzle, sticker)->n_corners; i++) {
    const RubixPoint corner = rubix_net_locate_corner (puzzle, sticker, i, share, gap);

    g_string_append_printf (svg, "%s%ld,%ld", i > 0 ? " " : "", hundredths (corner.x),
                            hundredths (corner.y));
  }
  g_string_append (svg, "\"/>\n");
}

static void
append_letter (GString *svg, const RubixState *state, guint sticker, const RubixPalette *palette)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixSticker *info = rubix_puzzle_get_sticker (puzzle, sticker);
  const guint color = rubix_state_get_color (state, sticker);
  const RubixPoint center = rubix_net_locate (rubix_puzzle_get_face (puzzle, info->face),
                                              info->center, rubix_net_get_usual_gap (puzzle));

  g_string_append_printf (svg, "<text x=\"%ld\" y=\"%ld\" dy=\".36em\" fill=\"#%06x\">%c</text>\n",
                          hundredths (center.x), hundredths (center.y),
                          rubix_rgb_get_ink (palette->colors[color]),
                          rubix_puzzle_get_face (puzzle, color)->symbol);
}

char *
rubix_net_to_svg (const RubixState *state, const RubixPalette *palette, gboolean letters)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  const RubixPoint gap = rubix_net_get_usual_gap (puzzle);
  const RubixPoint size = rubix_net_measure (puzzle, gap);
  const double unit = rubix_solid_measure_stickers (puzzle);
  const long width = hundredths (size.x + 2 * gap.x), height = hundredths (size.y + 2 * gap.y);
  GString *svg = g_string_new (NULL);

  g_string_printf (svg,
                   "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%ld\" "
                   "viewBox=\"%ld %ld %ld %ld\" stroke-linejoin=\"round\" stroke-width=\"%ld\" "
                   "font-family=\"sans-serif\" font-weight=\"bold\" font-size=\"%ld\" "
                   "text-anchor=\"middle\">\n",
                   SVG_WIDTH, SVG_WIDTH * height / width, hundredths (-gap.x), hundredths (-gap.y),
                   width, height, hundredths (0.14 * unit), hundredths (0.5 * unit));
  for (guint sticker = 0; sticker < n_stickers; sticker++)
    append_polygon (svg, puzzle, sticker, 0.96, RUBIX_PLASTIC);
  for (guint sticker = 0; sticker < n_stickers; sticker++) {
    append_polygon (svg, puzzle, sticker, 0.74,
                    palette->colors[rubix_state_get_color (state, sticker)]);
    if (letters)
      append_letter (svg, state, sticker, palette);
  }
  g_string_append (svg, "</svg>\n");
  return g_string_free (svg, FALSE);
}
