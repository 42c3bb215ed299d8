#include "term/draw/columns.h"

#include "term/tty/charset.h"

#define MIN_FIRST_WIDTH 8

typedef struct {
  guint32 style;
  GStrv texts;
} Row;

struct RubixColumns {
  GArray *rows;
  int widths[RUBIX_MAX_COLUMNS];
};

static void
row_clear (gpointer data)
{
  g_strfreev (((Row *) data)->texts);
}

RubixColumns *
rubix_columns_new (void)
{
  RubixColumns *self = g_new0 (RubixColumns, 1);

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, row_clear);
  return self;
}

void
rubix_columns_free (RubixColumns *self)
{
  g_array_unref (self->rows);
  g_free (self);
}

void
rubix_columns_add_row (RubixColumns *self, guint32 style, const char *const *texts)
{
  const Row row = { style, g_strdupv ((GStrv) texts) };

  for (guint i = 0; texts[i] != NULL; i++) {
    g_assert (i < RUBIX_MAX_COLUMNS);
    self->widths[i] = MAX (self->widths[i], rubix_charset_measure (texts[i]));
  }
  g_array_append_val (self->rows, row);
}

RubixCanvas *
rubix_columns_draw (const RubixColumns *self, int gap, int width)
{
  RubixCanvas *canvas;
  int others = 0, first;

  for (guint i = 1; i < RUBIX_MAX_COLUMNS && self->widths[i] > 0; i++)
    others += gap + self->widths[i];
  first = MIN (self->widths[0], MAX (width - others, MIN_FIRST_WIDTH));
  canvas = rubix_canvas_new (first + others, (int) self->rows->len);
  for (int y = 0; y < canvas->height; y++) {
    const Row *row = &g_array_index (self->rows, Row, y);
    g_autofree char *label = rubix_charset_shorten (row->texts[0], first);
    int end = first;

    rubix_canvas_fill (canvas, (RubixArea){ 0, y, canvas->width, 1 }, row->style);
    rubix_canvas_write (canvas, 0, y, label, row->style);
    for (guint i = 1; row->texts[i] != NULL; i++) {
      end += gap + self->widths[i];
      rubix_canvas_write (canvas, end - rubix_charset_measure (row->texts[i]), y, row->texts[i],
                          row->style);
    }
  }
  return canvas;
}
