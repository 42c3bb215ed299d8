#include "scene/diagrams/paper.h"

#include "base/text.h"

#define PAGE_WIDTH 2100
#define PAGE_HEIGHT 2970
#define MARGIN ((PAGE_WIDTH - RUBIX_PAPER_WIDTH) / 2)

#define LAST_LINE 2790
#define FOOTER_LINE 2830

/* At 96 to the inch, rounded down so that a page never spills onto the next. */
#define PAGE_WIDTH_PX 793
#define PAGE_HEIGHT_PX 1122

#define DIAGRAM_UNITS 1000

static int
get_page_top (const RubixPaper *self)
{
  return (self->n_pages - 1) * PAGE_HEIGHT;
}

static void
turn_page (RubixPaper *self)
{
  g_autofree char *footer = g_strdup_printf ("%s · %d", self->footer, ++self->n_pages);

  self->pen = get_page_top (self);
  rubix_paper_write (self, (RubixSpot){ 0, FOOTER_LINE, RUBIX_PAPER_WIDTH },
                     (RubixFont){ 23, 0x77767b }, footer);
  self->pen += MARGIN;
}

RubixPaper
rubix_paper_begin (const char *footer)
{
  RubixPaper self = { g_string_new (NULL), g_strdup (footer) };

  turn_page (&self);
  return self;
}

/* rubix_files_write_picture() knows an export by the attributes of the first tag. */
char *
rubix_paper_finish (RubixPaper *self)
{
  const int height = self->n_pages * PAGE_HEIGHT;
  g_autofree char *body = g_string_free (self->body, FALSE);
  g_autofree char *footer = self->footer;
  g_autofree char *title = g_markup_escape_text (footer, -1);

  return g_strdup_printf (
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
      "stroke-linejoin=\"round\" stroke-width=\"1\" font-family=\"sans-serif\" "
      "font-weight=\"bold\" font-size=\"30\" text-anchor=\"middle\">\n"
      "<title>%s</title>\n<style>@page { size: A4; margin: 0 }</style>\n"
      "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n"
      "<g font-weight=\"normal\" text-anchor=\"start\">\n%s</g>\n</svg>\n",
      PAGE_WIDTH_PX, self->n_pages * PAGE_HEIGHT_PX, PAGE_WIDTH, height, title, PAGE_WIDTH, height,
      body);
}

void
rubix_paper_make_room (RubixPaper *self, int height)
{
  if (self->pen + height > get_page_top (self) + LAST_LINE &&
      self->pen > get_page_top (self) + MARGIN)
    turn_page (self);
}

/* The viewer chooses the font, so this is a little more than a wide one takes: DejaVu Sans. */
static double
measure (gunichar c, RubixFont font)
{
  static const struct {
    const char *characters;
    double width;
  } classes[] = {
    { "ijl'’IJ", 0.29 },     { " .,:;!ft()-/·", 0.36 }, { "r", 0.42 },
    { "cksvxyzFLPT", 0.59 }, { "mwMW%@…—", 1.0 },       { "DGHNOQUÖÜ&×+=<>#", 0.8 },
    { "ABCEKRSVXYZÄ", 0.7 },
  };
  double width = g_unichar_iswide (c) ? 1.0 : 0.64;

  for (guint i = 0; i < G_N_ELEMENTS (classes); i++)
    if (g_utf8_strchr (classes[i].characters, -1, c) != NULL)
      width = classes[i].width;
  return width * font.size * (font.is_bold ? 1.14 : 1.0);
}

/* After the last word that fits, or within a word that is too long for any line. */
static const char *
find_line_end (const char *text, RubixFont font, int width)
{
  const char *end = g_utf8_next_char (text), *space = NULL;
  double used = measure (g_utf8_get_char (text), font);

  for (; *end != '\0'; end = g_utf8_next_char (end)) {
    if (*end == ' ')
      space = end;
    used += measure (g_utf8_get_char (end), font);
    if (used > width)
      return space != NULL ? space : end;
  }
  return end;
}

static int
write_lines (RubixPaper *self, RubixSpot spot, RubixFont font, const char *text)
{
  for (const char *line = text; *line != '\0'; spot.y += font.size * 4 / 3) {
    const char *end = find_line_end (line, font, spot.width);

    if (self != NULL) {
      g_autofree char *escaped = g_markup_escape_text (line, end - line);

      g_string_append_printf (
          self->body, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"#%06x\"%s>%s</text>\n",
          MARGIN + spot.x, self->pen + spot.y + font.size, font.size, font.color,
          font.is_bold ? " font-weight=\"bold\"" : "", escaped);
    }
    line = end + strspn (end, " ");
  }
  return spot.y;
}

/* The lines of an algorithm or a name are made about equally long, so that none has a lone move. */
int
rubix_paper_write (RubixPaper *self, RubixSpot spot, RubixFont font, const char *text)
{
  g_autofree char *safe = g_strstrip (rubix_text_sanitize (text));
  const int end = write_lines (NULL, spot, font, safe), narrowest = spot.width * 2 / 3;

  for (RubixSpot narrower = spot; self != NULL && font.is_bold && narrower.width > narrowest &&
                                  write_lines (NULL, narrower, font, safe) == end;
       narrower.width -= font.size)
    spot = narrower;
  return write_lines (self, spot, font, safe);
}

static long
to_units (double share)
{
  return lround (share * DIAGRAM_UNITS);
}

static void
append_patch (GString *svg, const RubixPatch *patch)
{
  g_string_append_printf (svg, "<polygon fill=\"#%06x\" points=\"", patch->fill);
  for (guint i = 0; i < patch->n_corners; i++)
    g_string_append_printf (svg, "%s%ld,%ld", i > 0 ? " " : "", to_units (patch->corners[i].x),
                            to_units (patch->corners[i].y));
  g_string_append (svg, "\"/>\n");
  if (patch->symbol != NULL)
    rubix_symbol_append_svg (patch->symbol, to_units (patch->center.x), to_units (patch->center.y),
                             to_units (100 * patch->symbol_size / RUBIX_SYMBOL_SIZE), patch->fill,
                             svg);
}

int
rubix_paper_draw (RubixPaper *self, RubixSpot spot, const RubixCaseDiagram *diagram,
                  const RubixPalette *palette)
{
  if (self != NULL) {
    g_autoptr (GArray) patches = rubix_case_diagram_draw (diagram, palette);

    g_string_append_printf (self->body, "<g transform=\"translate(%d %d) scale(%de-3)\">\n",
                            MARGIN + spot.x, self->pen + spot.y, spot.width);
    for (guint i = 0; i < patches->len; i++)
      append_patch (self->body, &g_array_index (patches, RubixPatch, i));
    g_string_append (self->body, "</g>\n");
  }
  return spot.y + spot.width;
}

int
rubix_paper_fill (RubixPaper *self, RubixSpot spot, int height, RubixRgb color)
{
  if (self != NULL)
    g_string_append_printf (
        self->body,
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"#%06x\"/>\n",
        MARGIN + spot.x, self->pen + spot.y, spot.width, height, MIN (height / 2, 20), color);
  return spot.y + height;
}

int
rubix_paper_tick (RubixPaper *self, RubixSpot spot, gboolean is_ticked)
{
  if (self != NULL)
    g_string_append_printf (
        self->body, "<g transform=\"translate(%d %d) scale(%de-2)\">%s</g>\n", MARGIN + spot.x,
        self->pen + spot.y, spot.width,
        is_ticked ? "<circle class=\"learned\" cx=\"50\" cy=\"50\" r=\"50\" fill=\"#1b8553\"/>"
                    "<path d=\"M27 52L44 68L73 35\" fill=\"none\" stroke=\"#fff\" "
                    "stroke-width=\"13\" stroke-linecap=\"round\"/>"
                  : "<circle cx=\"50\" cy=\"50\" r=\"46\" fill=\"#fff\" stroke=\"#b5b4ba\" "
                    "stroke-width=\"7\"/>");
  return spot.y + spot.width;
}
