/* Under the tabs is a menu, and beside or below that, the panel of its selected row. The page's row
 * is that panel's leaf. */

#include "term/screen/learn/page-learn.h"

#include <glib/gi18n.h>

#include "game/modes/learning/learn-mode.h"
#include "game/modes/play.h"
#include "term/screen/bar.h"
#include "term/screen/learn/tabs.h"
#include "term/screen/menus/menu-view.h"
#include "term/screen/menus/tab-row.h"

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

static RubixTabRow
get_tab_row (const RubixBrowser *browser)
{
  RubixTabRow row = { .count = RUBIX_N_TABS, .current = browser->tab };

  for (RubixTab tab = 0; tab < RUBIX_N_TABS; tab++)
    row.titles[tab] = g_dpgettext2 (NULL, "tab", tabs[tab].title);
  return row;
}

/* Returns the first row that they took. */
static int
draw_keys (const RubixBrowser *browser, const RubixMenuRow *row, RubixCanvas *canvas)
{
  g_autoptr (GString) hints = g_string_new (NULL);

  rubix_bar_add_key (hints, "↑↓", _ ("choose"));
  rubix_bar_add_key (hints, "←→", _ ("section"));
  rubix_bar_add_key (hints, "escape", rubix_browser_is_inside (browser) ? _ ("back") : _ ("close"));
  rubix_bar_draw (canvas, C_ ("page", "Learn"), hints->str);
  return rubix_menu_view_draw_keys (row, canvas);
}

static void
draw (RubixPage *page, RubixCanvas *canvas)
{
  RubixBrowser *browser = get_browser (page);
  g_autoptr (RubixMenu) menu = tabs[browser->tab].list (browser);
  const RubixTabRow tab_row = get_tab_row (browser);
  const RubixMenuRow *row = settle (browser, menu);
  const int end = browser->form != NULL ? rubix_form_draw (browser->form, canvas) - 1
                                        : draw_keys (browser, row, canvas);

  rubix_tab_row_draw (&tab_row, canvas);
  browser->list_area =
      rubix_menu_view_draw (menu, rubix_browser_get_place (browser), page, canvas, end);
}

/* Input. */

static RubixPageId
use_menu (RubixBrowser *browser, const RubixInput *input)
{
  g_autoptr (RubixMenu) menu = tabs[browser->tab].list (browser);
  const RubixTabRow tab_row = get_tab_row (browser);

  settle (browser, menu);
  if (rubix_tab_row_choose (&tab_row, input) == browser->tab)
    return rubix_menu_view_handle (menu, rubix_browser_get_place (browser), browser->page,
                                   browser->list_area, input);
  browser->tab = rubix_tab_row_choose (&tab_row, input);
  return RUBIX_PAGE_SAME;
}

static void
prepare_for_paste (RubixBrowser *browser)
{
  g_autoptr (RubixMenu) menu = tabs[browser->tab].list (browser);

  if (menu->ask_for_paste != NULL)
    menu->ask_for_paste (browser->page, settle (browser, menu), NULL);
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
