#include "term/screen/menus/tab-row.h"

#include "term/tty/charset.h"
#include "term/tty/tty.h"

static RubixArea
locate_unscrolled (const RubixTabRow *self, guint tab)
{
  RubixArea area = { 0, 0, 0, 1 };

  for (guint each = 0; each <= tab; each++) {
    area.x += area.width + 1;
    area.width = rubix_charset_measure (self->titles[each]) + 2;
  }
  return area;
}

/* The tab after the current one stays in view too, to show that there is one. */
static RubixArea
locate (const RubixTabRow *self, guint tab, int width)
{
  const RubixArea next = locate_unscrolled (self, MIN (self->current + 1, self->count - 1));
  const int most = locate_unscrolled (self, self->current).x;
  RubixArea area = locate_unscrolled (self, tab);

  area.x -= CLAMP (next.x + next.width - width, 0, most);
  return area;
}

void
rubix_tab_row_draw (const RubixTabRow *self, RubixCanvas *canvas)
{
  for (guint tab = 0; tab < self->count; tab++) {
    const RubixArea area = locate (self, tab, canvas->width);
    const guint32 style =
        tab == self->current ? RUBIX_STYLE_REVERSE | RUBIX_STYLE_BOLD : RUBIX_STYLE_PLAIN;

    rubix_canvas_fill (canvas, area, style);
    rubix_canvas_write (canvas, area.x + 1, 0, self->titles[tab], style);
  }
}

guint
rubix_tab_row_choose (const RubixTabRow *self, const RubixInput *input)
{
  int width, height;

  rubix_tty_get_size (&width, &height);
  for (guint tab = 0; tab < self->count; tab++)
    if (rubix_input_is_click_in (input, locate (self, tab, width)))
      return tab;
  if (rubix_input_is (input, "left"))
    return (self->current > 0 ? self->current : self->count) - 1;
  if (rubix_input_is (input, "right"))
    return self->current + 1 < self->count ? self->current + 1 : 0;
  return self->current;
}
