/* The sessions, and the events that they can be of. */

#include <glib/gi18n.h>

#include "engine/shapes/catalog.h"
#include "solve/scramble/events.h"
#include "store/times/session-event.h"
#include "term/screen/timer/figures.h"
#include "term/screen/timer/questions.h"
#include "term/screen/timer/tabs.h"

static const RubixSession *
get_open_session (RubixPage *page)
{
  return rubix_times_get_session (rubix_game_get_times (page->game));
}

/* Events. */

static void
describe_event (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  const RubixTimesBrowser *browser = page->data;

  rubix_panel_add_text (panel, row->title, RUBIX_STYLE_BOLD);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (
      panel,
      browser->sublist == RUBIX_SUBLIST_LABELS
          ? _ ("The session keeps its solves, and gets this event’s scrambles from now on.")
          : _ ("Opens your latest session of this event, or starts one."),
      RUBIX_STYLE_PLAIN);
}

static void
add_event (RubixPage *page, RubixMenu *menu, const char *id, const char *title)
{
  const RubixTimesBrowser *browser = page->data;
  const gboolean relabels = browser->sublist == RUBIX_SUBLIST_LABELS;
  const gboolean is_open = g_str_equal (get_open_session (page)->event, id);

  rubix_menu_add_row (menu, (RubixMenuRow){ g_strdup (title), NULL, describe_event,
                                            .is_done = is_open, .is_suggested = is_open });
  rubix_menu_add_action (menu, "enter", relabels ? _ ("use") : _ ("open"),
                         rubix_times_browser_finish,
                         g_strconcat (relabels ? "session-event " : "timer ", id, NULL));
  if (!relabels)
    rubix_menu_add_action (menu, "/", _ ("type a puzzle’s name"), rubix_question_ask,
                           g_strdup ("timer"));
}

static gboolean
has_event (const char *puzzle)
{
  for (const RubixEvent *event = rubix_event_list (); event->id != NULL; event++)
    if (g_str_equal (event->puzzle, puzzle))
      return TRUE;
  return FALSE;
}

RubixMenu *
rubix_events_tab_list (RubixPage *page)
{
  const RubixTimesBrowser *browser = page->data;
  RubixMenu *menu = rubix_menu_new (g_strdup (browser->sublist == RUBIX_SUBLIST_LABELS
                                                  ? _ ("Which event is this session of?")
                                                  : _ ("What would you like to time?")));

  rubix_menu_add_heading (menu, _ ("Competition events"));
  for (const RubixEvent *event = rubix_event_list (); event->id != NULL; event++) {
    g_autofree char *title = rubix_session_event_dup_title (event->id);

    add_event (page, menu, event->id, title);
    if (event->has_several_cubes)
      rubix_menu_add_action (menu, "c", _ ("number of cubes"), rubix_question_ask,
                             g_strdup ("cubes"));
  }
  for (const RubixCatalogEntry *entry = rubix_catalog_list_all (); entry->name != NULL; entry++)
    if (!has_event (entry->name)) {
      rubix_menu_add_heading (menu, rubix_catalog_group_get_title (entry->group));
      add_event (page, menu, entry->name, entry->title);
    }
  return menu;
}

/* Sessions. */

static void
describe_session (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  RubixTimes *times = rubix_game_get_times (page->game);
  const RubixSession *session = row->item;
  g_autofree char *event = rubix_session_event_dup_title (session->event);
  g_autofree char *count =
      row->is_done ? rubix_figures_sum_up (times) : rubix_figures_count_solves (session->n_solves);
  g_autofree char *date = rubix_figures_write_date (session->used);
  g_autofree char *used = date != NULL ? g_strdup_printf (_ ("Last used %s"), date) : g_strdup ("");
  g_autofree char *cases =
      session->cases != NULL ? g_strdup_printf (_ ("Trains %s"), session->cases) : g_strdup ("");
  g_autoptr (RubixColumns) averages = rubix_figures_list_averages (times, G_MAXINT);

  rubix_panel_add_text (panel, session->name, RUBIX_STYLE_BOLD);
  rubix_panel_add_text (panel, g_str_equal (event, session->name) ? "" : event, RUBIX_STYLE_PLAIN);
  rubix_panel_add_text (panel, cases, RUBIX_STYLE_PLAIN);
  rubix_panel_add_text (panel, count, RUBIX_STYLE_PLAIN);
  rubix_panel_add_text (panel, used, RUBIX_STYLE_DIM);
  rubix_panel_add_gap (panel);
  if (row->is_done && session->n_solves > 0)
    rubix_panel_add_columns (panel, averages);
}

/* The commands work on the open session, so these first open the one that @line opens. The list
 * may then be in another order. */

static gboolean
open_first (RubixPage *page, const char *line)
{
  RubixTimesBrowser *browser = page->data;

  browser->place.selected = -1;
  return rubix_page_run_line (page, line);
}

static RubixPageId
rename_session (RubixPage *page, const RubixMenuRow *row, const char *line)
{
  return open_first (page, line) ? rubix_question_ask (page, row, "rename-session")
                                 : RUBIX_PAGE_SAME;
}

static RubixPageId
relabel_session (RubixPage *page, const RubixMenuRow *row, const char *line)
{
  if (open_first (page, line))
    rubix_times_browser_open_sublist (page->data, RUBIX_SUBLIST_LABELS);
  return RUBIX_PAGE_SAME;
}

static RubixPageId
delete_session (RubixPage *page, const RubixMenuRow *row, const char *line)
{
  if (open_first (page, line))
    rubix_page_run_line (page, "delete-session");
  return RUBIX_PAGE_SAME;
}

static void
add_session_actions (RubixPage *page, RubixMenu *menu, const RubixSession *session, guint number)
{
  const gboolean is_open = session->id == get_open_session (page)->id;
  const RubixTimesBrowser *browser = page->data;
  const gboolean is_moving = browser->sublist == RUBIX_SUBLIST_DESTINATIONS;
  g_autofree char *opening = g_strdup_printf ("session #%u", number);

  if (!is_moving) {
    rubix_menu_add_action (menu, "enter", _ ("open"), rubix_times_browser_finish,
                           g_strdup (opening));
    rubix_menu_add_action (menu, "n", _ ("new"), rubix_question_ask, g_strdup ("new-session"));
    rubix_menu_add_action (menu, "r", _ ("rename"), rename_session, g_strdup (opening));
    rubix_menu_add_action (menu, "e", _ ("event"), relabel_session, g_strdup (opening));
  }
  if (!is_moving && session->id != 0)
    rubix_menu_add_action (menu, "delete", _ ("delete"), delete_session, g_strdup (opening));
  if (!is_open && rubix_times_browser_can_run (page, "move-solves"))
    rubix_menu_add_action (menu, is_moving ? "enter" : "m", _ ("move solve here"),
                           rubix_times_browser_finish, g_strdup_printf ("move-solves #%u", number));
  if (!is_moving)
    rubix_times_browser_offer_undo (page, menu);
}

RubixMenu *
rubix_sessions_tab_list (RubixPage *page)
{
  const RubixTimesBrowser *browser = page->data;
  const GPtrArray *sessions = rubix_times_get_sessions (rubix_game_get_times (page->game));
  RubixMenu *menu;

  if (browser->sublist == RUBIX_SUBLIST_LABELS)
    return rubix_events_tab_list (page);
  menu = rubix_menu_new (g_strdup (browser->sublist == RUBIX_SUBLIST_DESTINATIONS
                                       ? _ ("Where should the selected solves go?")
                                       : _ ("Each session has its own solves and averages.")));
  for (guint i = 0; i < sessions->len; i++) {
    const RubixSession *session = sessions->pdata[i];
    const gboolean is_open = session->id == get_open_session (page)->id;

    rubix_menu_add_row (menu,
                        (RubixMenuRow){ g_strdup (session->name),
                                        g_strdup_printf ("%u", session->n_solves), describe_session,
                                        session, .is_done = is_open, .is_suggested = is_open });
    add_session_actions (page, menu, session, i + 1);
  }
  return menu;
}
