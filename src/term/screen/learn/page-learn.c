/* Under the tabs is a menu, and beside or below that, the panel of its selected row. The page's row
 * is that panel's leaf. */

#include "term/screen/learn/page-learn.h"

#include <glib/gi18n.h>

#include "game/modes/learning/learn-mode.h"
#include "game/modes/play.h"
#include "term/screen/bar.h"
#include "term/screen/learn/tabs.h"
#include "term/tty/charset.h"

#define MIN_WIDTH_BESIDE 64
#define MIN_LIST_WIDTH 26
#define MAX_PANEL_WIDTH 72
#define MIN_LIST_ROWS 3

static const struct {
  const char *title;
  RubixMenu *(*list) (RubixBrowser *browser);
} tabs[RUBIX_N_TABS] = {
  [RUBIX_TAB_COURSES] = { NC_ ("tab", "Courses"), rubix_courses_tab_list },
  [RUBIX_TAB_LIBRARY] = { NC_ ("tab", "Library"), rubix_library_tab_list },
  [RUBIX_TAB_REVIEW] = { NC_ ("tab", "Review"), rubix_review_tab_list },
};

static RubixBrowser *
get_browser (RubixPage *page)
{
  if (page->data == NULL)
    page->data = rubix_browser_new (page);
  rubix_browser_follow (page->data);
  return page->data;
}

static const RubixMenuRow *
settle (RubixBrowser *browser, const RubixMenu *menu)
{
  return rubix_menu_settle (menu, rubix_browser_get_place (browser),
                            g_steal_pointer (&browser->sought));
}

/* Drawing. */

static const char *
get_title (RubixTab tab)
{
  return g_dpgettext2 (NULL, "tab", tabs[tab].title);
}

static RubixArea
locate_tab (RubixTab tab)
{
  RubixArea area = { 0, 0, 0, 1 };

  for (RubixTab each = 0; each <= tab; each++) {
    area.x += area.width + 1;
    area.width = rubix_charset_measure (get_title (each)) + 2;
  }
  return area;
}

static void
draw_tabs (const RubixBrowser *browser, RubixCanvas *canvas)
{
  for (RubixTab tab = 0; tab < RUBIX_N_TABS; tab++) {
    const guint32 style =
        tab == browser->tab ? RUBIX_STYLE_REVERSE | RUBIX_STYLE_BOLD : RUBIX_STYLE_PLAIN;

    rubix_canvas_fill (canvas, locate_tab (tab), style);
    rubix_canvas_write (canvas, locate_tab (tab).x + 1, 0, get_title (tab), style);
  }
}

/* Returns the first row that they took. */
static int
draw_keys (const RubixBrowser *browser, const RubixMenuRow *row, RubixCanvas *canvas)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autoptr (GString) hints = g_string_new (NULL);

  for (const RubixAction *action = row->actions; action < row->actions + row->n_actions; action++)
    rubix_bar_add_key (keys, action->key, action->word);
  rubix_bar_add_key (hints, "↑↓", _ ("choose"));
  rubix_bar_add_key (hints, "←→", _ ("section"));
  rubix_bar_add_key (hints, "escape", rubix_browser_is_inside (browser) ? _ ("back") : _ ("close"));
  rubix_bar_draw (canvas, C_ ("page", "Learn"), hints->str);
  return canvas->height - 1 - rubix_bar_draw_keys (canvas, keys->str);
}

/* Shares out @body. Returns the panel's part. */
static RubixArea
place_list (RubixBrowser *browser, const RubixMenu *menu, RubixArea body)
{
  RubixArea *list = &browser->list_area;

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

static void
draw (RubixPage *page, RubixCanvas *canvas)
{
  RubixBrowser *browser = get_browser (page);
  g_autoptr (RubixMenu) menu = tabs[browser->tab].list (browser);
  const RubixMenuRow *row = settle (browser, menu);
  const int top = rubix_canvas_write_wrapped (canvas, 1, menu->title, RUBIX_STYLE_PLAIN) + 1;
  const int end = browser->form != NULL ? rubix_form_draw (browser->form, canvas) - 1
                                        : draw_keys (browser, row, canvas);
  g_autoptr (RubixPanel) panel = rubix_panel_new (
      place_list (browser, menu, (RubixArea){ 1, top, canvas->width - 2, end - top }),
      rubix_game_get_preferences (page->game));

  draw_tabs (browser, canvas);
  rubix_menu_draw (menu, rubix_browser_get_place (browser), canvas, browser->list_area);
  row->describe (browser, row, panel);
  rubix_panel_draw (panel, canvas, page->row);
}

/* Input. */

static gboolean
is_click_in (const RubixInput *input, RubixArea area)
{
  return input->type == RUBIX_INPUT_PRESS && rubix_area_contains (area, input->x, input->y);
}

static void
choose_tab (RubixBrowser *browser, const RubixInput *input)
{
  browser->tab = (RubixTab) (((int) browser->tab + RUBIX_N_TABS +
                              rubix_input_get_step (input, "left", "right")) %
                             RUBIX_N_TABS);
  for (RubixTab tab = 0; tab < RUBIX_N_TABS; tab++)
    if (is_click_in (input, locate_tab (tab)))
      browser->tab = tab;
}

/* A click on the selected row is as good as Enter. */
static RubixPageId
use_menu (RubixBrowser *browser, const RubixInput *input)
{
  g_autoptr (RubixMenu) menu = tabs[browser->tab].list (browser);
  const RubixMenuRow *row = settle (browser, menu);
  const char *key = is_click_in (input, browser->list_area) ? "enter" : input->key;

  if (rubix_menu_move (menu, rubix_browser_get_place (browser), browser->list_area, input))
    return RUBIX_PAGE_SAME;
  for (const RubixAction *action = row->actions; action < row->actions + row->n_actions; action++)
    if (g_ascii_strcasecmp (action->key, key) == 0)
      return action->func (browser, row, action->argument);
  choose_tab (browser, input);
  return RUBIX_PAGE_SAME;
}

static void
prepare_for_paste (RubixBrowser *browser)
{
  g_autoptr (RubixMenu) menu = tabs[browser->tab].list (browser);

  if (menu->ask_for_paste != NULL)
    menu->ask_for_paste (browser, settle (browser, menu), NULL);
}

static RubixPageId
leave_for (RubixBrowser *browser, RubixPageId next)
{
  browser->awaits_lesson &= RUBIX_IS_LEARN_MODE (rubix_game_get_mode (browser->page->game));
  return next;
}

static RubixPageId
handle (RubixPage *page, const RubixInput *input)
{
  RubixBrowser *browser = get_browser (page);
  const gboolean goes_back = rubix_input_is (input, "escape");

  if (browser->form == NULL && input->type == RUBIX_INPUT_PASTE)
    prepare_for_paste (browser);
  if (browser->form != NULL) {
    if (!rubix_form_handle (browser->form, page->game, input))
      g_clear_pointer (&browser->form, rubix_form_free);
    return RUBIX_PAGE_SAME;
  }
  page->row = rubix_input_is (input, RUBIX_PANEL_KEY) ? page->row + 1 : 0;
  if (input->type == RUBIX_INPUT_PASTE || rubix_input_is (input, ":"))
    return leave_for (browser, RUBIX_PAGE_PROMPT);
  if (goes_back && rubix_browser_is_inside (browser)) {
    rubix_browser_go_back (browser);
    return RUBIX_PAGE_SAME;
  }
  if (goes_back || rubix_input_is (input, RUBIX_LEARN_KEY))
    return leave_for (browser, RUBIX_PAGE_PLAY);
  return use_menu (browser, input);
}

static void
free_data (gpointer data)
{
  rubix_browser_free (data);
}

const RubixPageFuncs rubix_learn_page = { draw, handle, free_data };

void
rubix_learn_page_show_review (RubixPage *page)
{
  RubixBrowser *browser = get_browser (page);

  browser->tab = RUBIX_TAB_REVIEW;
  *rubix_browser_get_place (browser) = RUBIX_MENU_START;
}

gboolean
rubix_learn_page_is_due (RubixPage *page)
{
  RubixBrowser *browser = page->data;

  if (browser == NULL || !browser->awaits_lesson ||
      RUBIX_IS_LEARN_MODE (rubix_game_get_mode (page->game)))
    return FALSE;
  browser->awaits_lesson = FALSE;
  return RUBIX_IS_PLAY (rubix_game_get_mode (page->game));
}
