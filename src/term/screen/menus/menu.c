#include "term/screen/menus/menu.h"

#include "term/tty/charset.h"

/* In columns: for the mark of what is done, and for that of more rows. */
#define MARGIN 2
#define INDENT 3

#define ROW(self, index) (&g_array_index ((self)->rows, RubixMenuRow, (index)))

static void
row_clear (gpointer data)
{
  RubixMenuRow *row = data;

  g_free (row->title);
  g_free (row->value);
  for (guint i = 0; i < row->n_actions; i++)
    g_free (row->actions[i].argument);
}

RubixMenu *
rubix_menu_new (char *title)
{
  RubixMenu *self = g_new0 (RubixMenu, 1);

  self->title = title;
  self->rows = g_array_new (FALSE, FALSE, sizeof (RubixMenuRow));
  g_array_set_clear_func (self->rows, row_clear);
  return self;
}

void
rubix_menu_free (RubixMenu *self)
{
  g_free (self->title);
  g_array_unref (self->rows);
  g_free (self);
}

static int
count_rows (const RubixMenu *self)
{
  return (int) self->rows->len;
}

static gboolean
is_heading (const RubixMenu *self, int index)
{
  return ROW (self, index)->describe == NULL;
}

void
rubix_menu_add_row (RubixMenu *self, RubixMenuRow row)
{
  g_array_append_val (self->rows, row);
}

void
rubix_menu_add_heading (RubixMenu *self, const char *title)
{
  int latest = count_rows (self) - 1;

  while (latest >= 0 && !is_heading (self, latest))
    latest--;
  if (title != NULL && (latest < 0 || !g_str_equal (ROW (self, latest)->title, title)))
    rubix_menu_add_row (self, (RubixMenuRow){ g_strdup (title) });
}

void
rubix_menu_add_action (RubixMenu *self, const char *key, const char *word, RubixActionFunc *func,
                       char *argument)
{
  RubixMenuRow *row = ROW (self, count_rows (self) - 1);

  g_assert (row->n_actions < RUBIX_MAX_ACTIONS);
  row->actions[row->n_actions] = (RubixAction){ key, word, func };
  row->actions[row->n_actions++].argument = argument;
}

/* A heading is never the last row, or next to another. */
static int
pass_heading (const RubixMenu *self, int index, gboolean upward)
{
  index = CLAMP (index, 0, count_rows (self) - 1);
  if (is_heading (self, index))
    index += upward && index > 0 ? -1 : 1;
  return index;
}

const RubixMenuRow *
rubix_menu_settle (const RubixMenu *self, RubixMenuPlace *place, gconstpointer sought)
{
  for (int i = 0; i < count_rows (self); i++) {
    const RubixMenuRow *row = ROW (self, i);

    if ((sought != NULL && sought == (row->id != NULL ? row->id : row->item)) ||
        (place->selected < 0 && row->is_suggested))
      place->selected = i;
  }
  place->selected = pass_heading (self, place->selected, FALSE);
  return ROW (self, place->selected);
}

gboolean
rubix_menu_move (const RubixMenu *self, RubixMenuPlace *place, RubixArea area,
                 const RubixInput *input)
{
  const int clicked = place->top + input->y - area.y;
  int steps = rubix_input_get_step (input, "up", "down") + rubix_input_get_wheel (input) +
              MAX (area.height - 1, 1) * rubix_input_get_step (input, "pageup", "pagedown") +
              count_rows (self) * rubix_input_get_step (input, "home", "end");

  if (rubix_input_is_click_in (input, area))
    steps = clicked - place->selected;
  place->selected = pass_heading (self, place->selected + steps, steps < 0);
  return steps != 0;
}

static int
get_indent (const RubixMenuRow *row)
{
  return row->describe == NULL ? 0 : MARGIN + (row->is_minor ? INDENT : 0);
}

static int
measure_value (const RubixMenuRow *row)
{
  return row->value != NULL ? 2 + rubix_charset_measure (row->value) : 0;
}

int
rubix_menu_measure (const RubixMenu *self)
{
  int widest = 0;

  for (int i = 0; i < count_rows (self); i++) {
    const RubixMenuRow *row = ROW (self, i);
    const int width = get_indent (row) + rubix_charset_measure (row->title) + measure_value (row);

    widest = MAX (widest, width);
  }
  return widest + MARGIN;
}

/* The panel has the whole of a title that is cut off here. */
static void
draw_row (const RubixMenuRow *row, gboolean selected, RubixCanvas *line)
{
  const guint32 plain = selected ? RUBIX_STYLE_REVERSE : RUBIX_STYLE_PLAIN;
  const guint32 faint = selected ? RUBIX_STYLE_REVERSE : RUBIX_STYLE_DIM;
  const guint32 style = row->describe == NULL ? RUBIX_STYLE_BOLD : row->is_minor ? faint : plain;
  const int end = line->width - measure_value (row);
  g_autofree char *title = rubix_charset_shorten (row->title, end - get_indent (row));

  rubix_canvas_fill (line, (RubixArea){ 0, 0, line->width, 1 }, plain);
  if (row->is_done)
    rubix_canvas_write (line, 0, 0, rubix_charset_is_utf8 () ? "✓" : "*", plain);
  rubix_canvas_write (line, get_indent (row), 0, title, style);
  if (row->value != NULL)
    rubix_canvas_write (line, rubix_canvas_write (line, end, 0, "  ", faint), 0, row->value, faint);
}

void
rubix_menu_draw (const RubixMenu *self, RubixMenuPlace *place, RubixCanvas *canvas, RubixArea area)
{
  const int context = area.height > 2 ? 1 : 0; /* rows to keep in view around the selected one */
  const int right = area.x + area.width - MARGIN;

  if (area.width <= MARGIN || area.height <= 0)
    return;
  place->top =
      CLAMP (place->top, place->selected + context + 1 - area.height, place->selected - context);
  place->top = MAX (0, MIN (place->top, count_rows (self) - area.height));
  for (int y = 0; y < area.height && place->top + y < count_rows (self); y++) {
    g_autoptr (RubixCanvas) line = rubix_canvas_new (area.width - MARGIN, 1);

    draw_row (ROW (self, place->top + y), place->top + y == place->selected, line);
    rubix_canvas_paste (canvas, area.x, area.y + y, line);
  }
  if (place->top > 0)
    rubix_canvas_write (canvas, right, area.y, "↑", RUBIX_STYLE_DIM);
  if (place->top + area.height < count_rows (self))
    rubix_canvas_write (canvas, right, area.y + area.height - 1, "↓", RUBIX_STYLE_DIM);
}
