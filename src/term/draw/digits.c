#include "term/draw/digits.h"

#include "term/tty/charset.h"

#define GLYPH_HEIGHT 5
#define MAX_SCALE 4

/* Each glyph is its rows of pixels, one after the other. */
/* clang-format off */
static const char *const glyphs[128] = {
  ['0'] = "###" "# #" "# #" "# #" "###",
  ['1'] = "## " " # " " # " " # " "###",
  ['2'] = "###" "  #" "###" "#  " "###",
  ['3'] = "###" "  #" "###" "  #" "###",
  ['4'] = "# #" "# #" "###" "  #" "  #",
  ['5'] = "###" "#  " "###" "  #" "###",
  ['6'] = "###" "#  " "###" "# #" "###",
  ['7'] = "###" "  #" "  #" "  #" "  #",
  ['8'] = "###" "# #" "###" "# #" "###",
  ['9'] = "###" "# #" "###" "  #" "###",
  ['+'] = "   " " # " "###" " # " "   ",
  ['D'] = "### " "#  #" "#  #" "#  #" "### ",
  ['N'] = "#  #" "## #" "# ##" "#  #" "#  #",
  ['F'] = "###" "#  " "###" "#  " "#  ",
  ['('] = " #" "# " "# " "# " " #",
  [')'] = "# " " #" " #" " #" "# ",
  ['.'] = " " " " " " " " "#",
  [':'] = " " "#" " " "#" " ",
};
/* clang-format on */

/* The pixels of a whole reading, a column after the other and with a bit for each row. NULL if it
 * has a character without a glyph. */
static GByteArray *
set_in_pixels (const char *text)
{
  g_autoptr (GByteArray) columns = g_byte_array_new ();

  for (const char *p = text; *p != '\0'; p++) {
    const char *glyph = (guchar) *p < G_N_ELEMENTS (glyphs) ? glyphs[(guchar) *p] : NULL;
    const gsize width = glyph != NULL ? strlen (glyph) / GLYPH_HEIGHT : 0;

    if (glyph == NULL)
      return NULL;
    for (gsize x = 0; x < width + (p[1] != '\0'); x++) {
      guint8 bits = 0;

      for (gsize y = 0; y < GLYPH_HEIGHT && x < width; y++)
        bits |= (guint8) ((glyph[y * width + x] == '#') << y);
      g_byte_array_append (columns, &bits, 1);
    }
  }
  return g_steal_pointer (&columns);
}

/* A pixel is @scale columns wide, and as many half rows tall. */
static int
count_rows (int scale)
{
  return (GLYPH_HEIGHT * scale + 1) / 2;
}

static RubixCanvas *
enlarge (const GByteArray *columns, int scale)
{
  RubixCanvas *canvas = rubix_canvas_new ((int) columns->len * scale, count_rows (scale));
  const int spare = 2 * canvas->height - GLYPH_HEIGHT * scale; /* a half row at the top, or none */

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++) {
      const gboolean top =
          2 * y >= spare && (columns->data[x / scale] >> ((2 * y - spare) / scale) & 1);
      const gboolean bottom = columns->data[x / scale] >> ((2 * y + 1 - spare) / scale) & 1;

      /* In many fonts the upper half block stops short of the top of its cell. */
      rubix_canvas_put (canvas, x, y,
                        (RubixCell){ top == bottom ? ' ' : g_utf8_get_char ("▄"),
                                     .style = top ? RUBIX_STYLE_REVERSE : RUBIX_STYLE_PLAIN });
    }
  return canvas;
}

RubixCanvas *
rubix_digits_draw (const char *text, int width, int height)
{
  const gboolean has_halves = rubix_charset_is_utf8 () && rubix_canvas_can_split_cells ();
  g_autoptr (GByteArray) columns = set_in_pixels (text);
  RubixCanvas *line;

  for (int scale = MAX_SCALE; scale > 0 && columns != NULL; scale /= 2)
    if ((int) columns->len * scale <= width && count_rows (scale) <= height &&
        (has_halves || scale % 2 == 0))
      return enlarge (columns, scale);
  line = rubix_canvas_new (rubix_charset_measure (text), 1);
  rubix_canvas_write (line, 0, 0, text, RUBIX_STYLE_BOLD);
  return line;
}
