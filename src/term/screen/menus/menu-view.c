#include "term/screen/menus/menu-view.h"

#include "term/screen/bar.h"

#define MIN_WIDTH_BESIDE 64
#define MIN_LIST_WIDTH 26
#define MAX_PANEL_WIDTH 72
#define MIN_LIST_ROWS 3

static const RubixMenuRow *
get_selected (const RubixMenu *menu, const RubixMenuPlace *place)
{
  return &g_array_index (menu->rows, RubixMenuRow, place->selected);
}

int
rubix_menu_view_draw_keys (const RubixMenuRow *row, RubixCanvas *canvas)
{
  g_autoptr (GString) keys = g_string_new (NULL);

  for (const RubixAction *action = row->actions; action < row->actions + row->n_actions; action++)
    rubix_bar_add_key (keys, action->key, action->word);
  return canvas->height - 1 - rubix_bar_draw_keys (canvas, keys->str);
}

/* Shares out @body. Returns the panel's part. */
static RubixArea
place_list (const RubixMenu *menu, RubixArea body, RubixArea *list)
{
  *list = body;
  if (body.width + 2 < MIN_WIDTH_BESIDE) {
    list->height =
        MIN (MIN ((int) menu->rows->len, body.height), MAX (MIN_LIST_ROWS, body.height / 3));
    return (RubixArea){ body.x, body.y + list->height + 1, body.width,
                        body.height - list->height - 1 };
  }
  list->width = MIN (MAX (rubix_menu_measure (menu), MIN_LIST_WIDTH), body.width * 11 / 20);
  return (RubixArea){ body.x + list->width + 1, body.y,
                      MIN (body.width - list->width - 1, MAX_PANEL_WIDTH), body.height };
}

RubixArea
rubix_menu_view_draw (const RubixMenu *menu, RubixMenuPlace *place, RubixPage *page,
                      RubixCanvas *canvas, int end)
{
  const RubixMenuRow *row = get_selected (menu, place);
  const int top = rubix_canvas_write_wrapped (canvas, 1, menu->title, RUBIX_STYLE_PLAIN) + 1;
  RubixArea list;
  g_autoptr (RubixPanel) panel = rubix_panel_new (
      place_list (menu, (RubixArea){ 1, top, canvas->width - 2, end - top }, &list),
      rubix_game_get_preferences (page->game));

  rubix_menu_draw (menu, place, canvas, list);
  row->describe (page, row, panel);
  rubix_panel_draw (panel, canvas, page->row);
  return list;
}

/* A click on the selected row is as good as Enter. */
RubixPageId
rubix_menu_view_handle (const RubixMenu *menu, RubixMenuPlace *place, RubixPage *page,
                        RubixArea list, const RubixInput *input)
{
  const RubixMenuRow *row = get_selected (menu, place);
  const char *key = rubix_input_is_click_in (input, list) ? "enter" : input->key;

  if (rubix_menu_move (menu, place, list, input))
    return RUBIX_PAGE_SAME;
  for (const RubixAction *action = row->actions; action < row->actions + row->n_actions; action++)
    if (g_ascii_strcasecmp (action->key, key) == 0)
      return action->func (page, row, action->argument);
  return RUBIX_PAGE_SAME;
}
