#include "term/screen/timer/page-times.h"

#include <glib/gi18n.h>

#include "term/draw/graphs.h"
#include "term/screen/bar.h"
#include "term/screen/menus/menu-view.h"
#include "term/screen/menus/tab-row.h"
#include "term/screen/timer/figures.h"
#include "term/screen/timer/questions.h"
#include "term/screen/timer/requests.h"
#include "term/screen/timer/tabs.h"
#include "term/screen/timer/view.h"
#include "term/tty/charset.h"

#define GRAPH_TOP 3

/* A tab has either a menu or a graph. */
static const struct {
  const char *title;
  RubixTimesTabFunc *list;
  RubixGraphFunc *draw_graph;
} tabs[RUBIX_N_TIMES_TABS] = {
  [RUBIX_TIMES_TAB_SOLVE] = { NC_ ("timer’s tab", "Solve"), rubix_solve_tab_list },
  [RUBIX_TIMES_TAB_TREND] = { NC_ ("timer’s tab", "Trend"), NULL, rubix_graph_draw_trend },
  [RUBIX_TIMES_TAB_HISTOGRAM] = { NC_ ("timer’s tab", "Histogram"), NULL,
                                  rubix_graph_draw_histogram },
  [RUBIX_TIMES_TAB_SESSIONS] = { NC_ ("timer’s tab", "Sessions"), rubix_sessions_tab_list },
  [RUBIX_TIMES_TAB_EVENTS] = { NC_ ("timer’s tab", "Events"), rubix_events_tab_list },
  [RUBIX_TIMES_TAB_TRAINER] = { NC_ ("timer’s tab", "Trainer"), rubix_trainer_tab_list },
  [RUBIX_TIMES_TAB_MORE] = { NC_ ("timer’s tab", "More"), rubix_more_tab_list },
};

static const struct {
  const char *name;
  RubixTimesTab tab;
  RubixSublist sublist;
} requests[] = {
  { RUBIX_REQUEST_DETAILS, RUBIX_TIMES_TAB_SOLVE },
  { RUBIX_REQUEST_TREND, RUBIX_TIMES_TAB_TREND },
  { "session", RUBIX_TIMES_TAB_SESSIONS },
  { "move-solves", RUBIX_TIMES_TAB_SESSIONS, RUBIX_SUBLIST_DESTINATIONS },
  { "train", RUBIX_TIMES_TAB_TRAINER },
};

static gboolean
is_timer_on (RubixPage *page)
{
  return rubix_mode_is_active (rubix_game_find_mode (page->game, RUBIX_TYPE_TIMER));
}

static RubixTabRow
get_tab_row (const RubixTimesBrowser *browser)
{
  RubixTabRow row = { .count = RUBIX_N_TIMES_TABS, .current = browser->tab };

  for (RubixTimesTab tab = 0; tab < RUBIX_N_TIMES_TABS; tab++)
    row.titles[tab] = g_dpgettext2 (NULL, "timer’s tab", tabs[tab].title);
  return row;
}

/* Settled. NULL for a graph, and for a menu with nothing in it. */
static RubixMenu *
make_menu (RubixPage *page, const RubixMenuRow **selected)
{
  RubixTimesBrowser *browser = page->data;
  g_autoptr (RubixMenu) menu =
      tabs[browser->tab].list != NULL ? tabs[browser->tab].list (page) : NULL;

  if (menu == NULL || menu->rows->len == 0)
    return NULL;
  *selected = rubix_menu_settle (menu, rubix_times_browser_get_place (browser), NULL);
  return g_steal_pointer (&menu);
}

/* Drawing. */

static void
draw_bar (const RubixTimesBrowser *browser, gboolean has_menu, RubixCanvas *canvas)
{
  g_autoptr (GString) hints = g_string_new (NULL);

  if (has_menu)
    rubix_bar_add_key (hints, "↑↓", _ ("choose"));
  rubix_bar_add_key (hints, "←→", _ ("section"));
  rubix_bar_add_key (hints, "escape",
                     browser->sublist != RUBIX_SUBLIST_NONE ? _ ("back") : _ ("close"));
  rubix_bar_draw (canvas, _ ("Timer"), hints->str);
}

/* Or says why there is nothing to show. */
static void
draw_graph (RubixPage *page, RubixCanvas *canvas)
{
  const RubixTimesBrowser *browser = page->data;
  RubixTimes *times = rubix_game_get_times (page->game);
  const RubixStatistics *statistics = rubix_times_get_statistics (times);
  const char *problem = rubix_times_get_problem (times);
  g_autofree char *summary = rubix_figures_sum_up (times);
  g_autofree char *name =
      rubix_charset_shorten (rubix_times_get_session (times)->name, canvas->width / 2);
  g_autofree char *title = g_strjoin (" · ", name, summary, NULL);
  g_autoptr (RubixCanvas) graph =
      rubix_canvas_new (MAX (canvas->width - 3, 0), MAX (canvas->height - GRAPH_TOP - 1, 0));

  rubix_canvas_write (canvas, 1, 1, title, RUBIX_STYLE_PLAIN);
  if (tabs[browser->tab].draw_graph != NULL && rubix_statistics_count_finished (statistics) > 0)
    tabs[browser->tab].draw_graph (statistics, page->depth, graph);
  else
    rubix_canvas_write_paragraph (
        graph, (RubixArea){ 0, 0, graph->width, graph->height },
        problem != NULL ? problem : _ ("There is nothing here until you have finished a solve."),
        RUBIX_STYLE_DIM);
  rubix_canvas_paste (canvas, 1, GRAPH_TOP, graph);
}

static void
draw_question (RubixPage *page, RubixCanvas *canvas)
{
  const RubixTimesBrowser *browser = page->data;
  const int end = rubix_form_draw (browser->form, canvas);
  g_autoptr (RubixCanvas) view = rubix_canvas_new (canvas->width, MAX (end - 1, 0));

  rubix_timer_view_draw (page, view);
  rubix_canvas_paste (canvas, 0, 0, view);
}

static void
draw (RubixPage *page, RubixCanvas *canvas)
{
  RubixTimesBrowser *browser = page->data;
  const RubixTabRow tab_row = get_tab_row (browser);
  const RubixMenuRow *row = NULL;
  g_autoptr (RubixMenu) menu = NULL;
  int end;

  if (browser->is_only_asking) {
    draw_question (page, canvas);
    return;
  }
  menu = make_menu (page, &row);
  rubix_tab_row_draw (&tab_row, canvas);
  if (menu == NULL)
    draw_graph (page, canvas);
  if (browser->form != NULL) {
    end = rubix_form_draw (browser->form, canvas) - 1;
  } else {
    draw_bar (browser, menu != NULL, canvas);
    end = menu != NULL ? rubix_menu_view_draw_keys (row, canvas) : 0;
  }
  if (menu != NULL)
    browser->list_area =
        rubix_menu_view_draw (menu, rubix_times_browser_get_place (browser), page, canvas, end);
}

/* Input. */

/* An answer that opens another session leads to the timer, where that is of use. */
static RubixPageId
use_form (RubixPage *page, const RubixInput *input)
{
  RubixTimesBrowser *browser = page->data;
  const gboolean opens_session = g_str_equal (browser->form->argument, "timer") ||
                                 g_str_equal (browser->form->argument, "new-session");

  if (rubix_form_handle (browser->form, page->game, input))
    return RUBIX_PAGE_SAME;
  g_clear_pointer (&browser->form, rubix_form_free);
  return browser->is_only_asking || (opens_session && rubix_input_is (input, "enter"))
             ? RUBIX_PAGE_PLAY
             : RUBIX_PAGE_SAME;
}

/* The keys that the Solve tab lists work there too. */
static void
use_timers_key (RubixPage *page, const RubixInput *input)
{
  g_autofree char *line =
      g_strdup (rubix_key_map_lookup (rubix_game_get_mode_keys (page->game), input->key));

  if (line != NULL && (g_str_has_prefix (input->key, "ctrl+") || rubix_input_is (input, "+") ||
                       rubix_input_is (input, "delete")))
    rubix_page_run_line (page, line);
}

static RubixPageId
use_tab (RubixPage *page, const RubixInput *input)
{
  RubixTimesBrowser *browser = page->data;
  const RubixTabRow tab_row = get_tab_row (browser);
  const RubixTimesTab tab = rubix_tab_row_choose (&tab_row, input);
  const RubixMenuRow *row;
  g_autoptr (RubixMenu) menu = make_menu (page, &row);
  RubixPageId next = RUBIX_PAGE_SAME;

  if (tab != browser->tab)
    rubix_times_browser_open_tab (browser, tab);
  else if (menu != NULL)
    next = rubix_menu_view_handle (menu, rubix_times_browser_get_place (browser), page,
                                   browser->list_area, input);
  if (browser->tab == RUBIX_TIMES_TAB_SOLVE)
    use_timers_key (page, input);
  return next;
}

static RubixPageId
handle (RubixPage *page, const RubixInput *input)
{
  RubixTimesBrowser *browser = page->data;
  const gboolean goes_back = rubix_input_is (input, "escape");
  RubixPageId next = RUBIX_PAGE_SAME;

  page->row = rubix_input_is (input, RUBIX_PANEL_KEY) ? page->row + 1 : 0;
  if (browser->form != NULL)
    next = use_form (page, input);
  else if (input->type == RUBIX_INPUT_PASTE || rubix_input_is (input, ":"))
    next = RUBIX_PAGE_PROMPT;
  else if (goes_back && browser->sublist != RUBIX_SUBLIST_NONE)
    browser->sublist = RUBIX_SUBLIST_NONE;
  else if (goes_back || rubix_input_is (input, RUBIX_DETAILS_KEY))
    next = RUBIX_PAGE_PLAY;
  else
    next = use_tab (page, input);
  return is_timer_on (page) ? next : RUBIX_PAGE_PLAY;
}

static void
free_data (gpointer data)
{
  rubix_times_browser_free (data);
}

const RubixPageFuncs rubix_times_page = { draw, handle, free_data };

gboolean
rubix_times_page_answer (RubixPage *page, const char *name, gboolean is_open)
{
  RubixForm *form = rubix_question_new (page->game, name);
  RubixTimesBrowser *browser;
  guint found = 0;

  while (found < G_N_ELEMENTS (requests) && !g_str_equal (requests[found].name, name))
    found++;
  if (form == NULL && found == G_N_ELEMENTS (requests))
    return FALSE;
  if (page->data == NULL)
    page->data = rubix_times_browser_new ();
  browser = page->data;
  g_clear_pointer (&browser->form, rubix_form_free);
  browser->form = form;
  browser->is_only_asking = form != NULL && !is_open;
  if (form == NULL) {
    rubix_times_browser_open_tab (browser, requests[found].tab);
    rubix_times_browser_open_sublist (browser, requests[found].sublist);
  }
  return TRUE;
}
