#include "term/draw/canvas.h"

#include <unistd.h>

#include "term/tty/charset.h"

#define UPPER_HALF 0x2580
#define LOWER_HALF 0x2584

static const RubixCell blank = { ' ', 0, 0, RUBIX_STYLE_PLAIN };

RubixCanvas *
rubix_canvas_new (int width, int height)
{
  RubixCanvas *self =
      g_malloc (sizeof (RubixCanvas) + (gsize) width * (gsize) height * sizeof (RubixCell));

  self->width = width;
  self->height = height;
  for (int i = 0; i < width * height; i++)
    self->cells[i] = blank;
  return self;
}

void
rubix_canvas_put (RubixCanvas *self, int x, int y, RubixCell cell)
{
  if (x >= 0 && x < self->width && y >= 0 && y < self->height)
    self->cells[y * self->width + x] = cell;
}

gboolean
rubix_canvas_can_split_cells (void)
{
  return rubix_charset_get_width (LOWER_HALF) == 1;
}

void
rubix_canvas_put_pixels (RubixCanvas *self, int x, int y, RubixTermColor top, RubixTermColor bottom)
{
  /* The terminal's own background can only be had as a background. Otherwise the lower half is
   * the one to draw: in many fonts the upper one stops short of the top of its cell. */
  if (top == bottom || !rubix_canvas_can_split_cells ())
    rubix_canvas_put (self, x, y, (RubixCell){ ' ', 0, bottom });
  else if (bottom == 0)
    rubix_canvas_put (self, x, y, (RubixCell){ UPPER_HALF, top, bottom });
  else
    rubix_canvas_put (self, x, y, (RubixCell){ LOWER_HALF, bottom, top });
}

void
rubix_canvas_fill (RubixCanvas *self, RubixArea area, guint32 style)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      rubix_canvas_put (self, x, y, (RubixCell){ .glyph = ' ', .style = style });
}

void
rubix_canvas_tint (RubixCanvas *self, RubixTermColor color)
{
  for (int i = 0; i < self->width * self->height; i++)
    self->cells[i].foreground = color;
}

void
rubix_canvas_paste (RubixCanvas *self, int x, int y, const RubixCanvas *other)
{
  for (int row = MAX (0, -y); row < MIN (other->height, self->height - y); row++)
    for (int column = 0; column < other->width; column++)
      rubix_canvas_put (self, x + column, y + row, other->cells[row * other->width + column]);
}

/* Returns the column after it. */
static int
put_glyph (RubixCanvas *self, int x, int y, gunichar glyph, guint32 style)
{
  const int width = rubix_charset_get_width (glyph);

  for (int i = 0; i < width && x >= 0 && x + width <= self->width; i++)
    rubix_canvas_put (self, x + i, y, (RubixCell){ .glyph = i == 0 ? glyph : 0, .style = style });
  return x + width;
}

int
rubix_canvas_write (RubixCanvas *self, int x, int y, const char *text, guint32 style)
{
  g_autofree char *adapted = rubix_charset_adapt (text);

  for (const char *p = adapted; *p != '\0'; p = g_utf8_next_char (p))
    x = put_glyph (self, x, y, g_utf8_get_char (p), style);
  return x;
}

void
rubix_canvas_write_centered (RubixCanvas *self, int y, const char *text, guint32 style)
{
  const int margin = (self->width - rubix_charset_measure (text)) / 2;

  rubix_canvas_write (self, MAX (0, margin), y, text, style);
}

/* A word longer than a line, such as a path, runs on into the next, up to @margin columns from the
 * edges. */
static int
wrap (RubixCanvas *self, int y, const char *text, guint32 style, int margin)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  int x = 1;

  rubix_canvas_fill (self, (RubixArea){ 0, y, self->width, 1 }, style);
  for (char **word = words; *word != NULL; word++, x++) {
    g_autofree char *adapted = rubix_charset_adapt (*word);

    if (x > 1 && x + rubix_charset_measure (adapted) >= self->width) {
      rubix_canvas_fill (self, (RubixArea){ 0, ++y, self->width, 1 }, style);
      x = 1;
    }
    for (const char *p = adapted; *p != '\0'; p = g_utf8_next_char (p)) {
      const gunichar glyph = g_utf8_get_char (p);

      if (x + rubix_charset_get_width (glyph) > self->width - margin) {
        rubix_canvas_fill (self, (RubixArea){ 0, ++y, self->width, 1 }, style);
        x = margin;
      }
      x = put_glyph (self, x, y, glyph, style);
    }
  }
  return y + 1;
}

int
rubix_canvas_write_wrapped (RubixCanvas *self, int y, const char *text, guint32 style)
{
  return wrap (self, y, text, style, 0);
}

int
rubix_canvas_write_above (RubixCanvas *self, int end, const char *text, guint32 style)
{
  g_autoptr (RubixCanvas) nowhere = rubix_canvas_new (self->width, 0);
  const int top = end - rubix_canvas_write_wrapped (nowhere, 0, text, style);

  rubix_canvas_write_wrapped (self, top, text, style);
  return top;
}

int
rubix_canvas_write_paragraph (RubixCanvas *self, RubixArea area, const char *text, guint32 style)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (RubixCanvas) block = rubix_canvas_new (area.width + 2, MAX (area.height, 0));
  int n_rows = 0;

  for (char **line = lines; *line != NULL; line++)
    n_rows = wrap (block, n_rows, *line, style, 1);
  for (int y = 0; y < MIN (n_rows, area.height); y++)
    for (int x = 0; x < area.width; x++)
      rubix_canvas_put (self, area.x + x, area.y + y, block->cells[y * block->width + x + 1]);
  return area.y + n_rows;
}

static gboolean
same_cell (const RubixCell *a, const RubixCell *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

static void
change_pen (RubixCell *pen, RubixCell cell, GString *output)
{
  const gsize start = output->len;

  if (cell.style != pen->style) {
    *pen = blank;
    g_string_append_printf (output, ";0%s%s%s", cell.style & RUBIX_STYLE_BOLD ? ";1" : "",
                            cell.style & RUBIX_STYLE_DIM ? ";2" : "",
                            cell.style & RUBIX_STYLE_REVERSE ? ";7" : "");
  }
  if (cell.foreground != pen->foreground)
    rubix_term_color_write (cell.foreground, FALSE, g_string_append_c (output, ';'));
  if (cell.background != pen->background)
    rubix_term_color_write (cell.background, TRUE, g_string_append_c (output, ';'));
  if (output->len > start) {
    output->str[start] = '[';
    g_string_append_c (g_string_insert_c (output, (gssize) start, '\033'), 'm');
  }
  *pen = cell;
  pen->glyph = ' ';
}

static void
write_cell (RubixCell *pen, RubixCell cell, GString *output)
{
  if (cell.glyph == 0)
    return;
  /* A plain space shows no foreground, so the pen can keep the one it has. */
  if (cell.glyph == ' ' && cell.style == RUBIX_STYLE_PLAIN && pen->style == RUBIX_STYLE_PLAIN)
    cell.foreground = pen->foreground;
  change_pen (pen, cell, output);
  g_string_append_unichar (output, cell.glyph);
}

static void
update_row (const RubixCanvas *self, const RubixCanvas *shown, int y, RubixCell *pen,
            GString *output)
{
  int cursor = -1;

  for (int x = 0; x < self->width; x++) {
    const RubixCell *cell = &self->cells[y * self->width + x];

    if (cell->glyph == 0 ||
        same_cell (cell, shown != NULL ? &shown->cells[y * self->width + x] : &blank))
      continue;
    if (cursor < 0 || cursor > x)
      g_string_append_printf (output, "\033[%d;%dH", y + 1, x + 1);
    else if (cursor < x)
      g_string_append_printf (output, "\033[%dC", x - cursor);
    write_cell (pen, *cell, output);
    /* Terminals disagree about which characters are wide. */
    cursor = rubix_charset_get_width (cell->glyph) == 1 ? x + 1 : -1;
  }
}

void
rubix_canvas_update (const RubixCanvas *self, const RubixCanvas *shown, GString *output)
{
  RubixCell pen = blank;

  if (shown == NULL || shown->width != self->width || shown->height != self->height) {
    g_string_append (output, "\033[0m\033[2J");
    shown = NULL;
  }
  for (int y = 0; y < self->height; y++)
    update_row (self, shown, y, &pen, output);
  if (!same_cell (&pen, &blank))
    g_string_append (output, "\033[0m");
}

/* Lines are printed without asking the terminal how wide a half block is, since its answer would
 * mix with what is being typed. Naming the next column keeps the picture straight either way. */
static void
write_line (const RubixCell *row, int width, gboolean to_terminal, GString *output)
{
  RubixCell pen = blank;

  for (int x = 0; x < width; x++) {
    write_cell (&pen, row[x], output);
    if (to_terminal && (row[x].glyph == UPPER_HALF || row[x].glyph == LOWER_HALF))
      g_string_append_printf (output, "\033[%dG", x + 2);
  }
  if (!same_cell (&pen, &blank))
    g_string_append (output, "\033[0m");
}

char *
rubix_canvas_to_lines (const RubixCanvas *self)
{
  const gboolean to_terminal = isatty (STDOUT_FILENO);
  GString *output = g_string_new (NULL);
  gsize end = 0;

  for (int y = 0; y < self->height; y++) {
    const RubixCell *row = &self->cells[(gsize) y * (gsize) self->width];
    int width = self->width;

    while (width > 0 && same_cell (&row[width - 1], &blank))
      width--;
    write_line (row, width, to_terminal, output);
    end = width > 0 ? output->len : end;
    if (end > 0)
      g_string_append_c (output, '\n');
  }
  return g_string_free (g_string_truncate (output, end), FALSE);
}
