/* The library's sets, and the cases of one. */

#include <glib/gi18n.h>

#include "game/commands/commands.h"
#include "term/screen/learn/tabs.h"

static RubixMenu *
list_sets (RubixBrowser *browser)
{
  RubixMenu *menu =
      rubix_menu_new (g_strdup (_ ("The cases that cubers learn by heart, and their algorithms.")));

  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++) {
    double learned;
    char *progress =
        rubix_outline_describe_set (rubix_browser_get_learner (browser), set, &learned);

    rubix_menu_add_heading (menu, rubix_puzzle_get_title (rubix_case_set_get_puzzle (set)));
    rubix_menu_add_row (menu,
                        (RubixMenuRow){ g_strdup (_ (set->title)), progress,
                                        rubix_browser_describe_set, set, .is_done = learned >= 1 });
    rubix_menu_add_action (menu, "enter", _ ("open"), rubix_browser_enter_set, NULL);
    rubix_menu_add_action (menu, "t", _ ("practice"), rubix_browser_start,
                           g_strconcat ("drill ", set->name, NULL));
    rubix_browser_offer_sheet (menu, rubix_courses_find_for_set (set));
  }
  return menu;
}

static void
describe_case (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  RubixBrowser *browser = page->data;
  RubixLearner *learner = rubix_browser_get_learner (browser);
  const RubixCase *shown = row->item;
  const char *text = rubix_learner_get_moves (learner, shown);
  RubixTermColors inks;
  g_autoptr (RubixCaseDiagram) diagram = rubix_page_make_diagram (page, browser->set, shown, &inks);

  rubix_panel_add_text (panel, row->title, RUBIX_STYLE_BOLD);
  rubix_panel_add_text (panel, text, RUBIX_STYLE_PLAIN);
  if (rubix_learner_has_own_moves (learner, shown))
    rubix_panel_add_text (panel, _ ("This is your own algorithm."), RUBIX_STYLE_DIM);
  if (row->is_done)
    rubix_panel_add_text (panel, _ ("You have learned this case."), RUBIX_STYLE_DIM);
  rubix_panel_add_gap (panel);
  rubix_panel_add_diagram (panel, diagram, &inks);
}

static gboolean
use_own_moves (RubixGame *game, const RubixForm *form, GError **error)
{
  g_autofree char *line = g_strjoin (" ", form->texts[0]->len > 0 ? "own" : "usual", form->argument,
                                     form->texts[0]->str, NULL);

  return rubix_command_run_line (game, line, error);
}

/* The field starts with @moves, unless that is NULL. */
static RubixPageId
ask_for_moves (RubixPage *page, const RubixMenuRow *row, const char *moves)
{
  RubixBrowser *browser = page->data;
  const RubixCase *shown = row->item;

  browser->form = rubix_form_new (
      (RubixForm){ C_ ("page", "Learn"),
                   _ ("Type or paste your own algorithm for this case. It is checked, and lessons "
                      "then use it. With the field empty they use the usual one."),
                   { _ ("Moves") },
                   _ ("use"),
                   use_own_moves,
                   g_strdup (shown->name) });
  if (moves != NULL)
    g_string_assign (browser->form->texts[0], moves);
  return RUBIX_PAGE_SAME;
}

static void
add_case (RubixMenu *menu, RubixLearner *learner, const RubixCaseSet *set, const RubixCase *row)
{
  const gboolean is_learned = rubix_learner_has_learned (learner, row);

  rubix_menu_add_heading (menu, rubix_case_set_get_heading (set, row));
  rubix_menu_add_row (menu, (RubixMenuRow){ g_strdup (_ (row->title)), NULL, describe_case, row,
                                            .is_done = is_learned });
  rubix_menu_add_action (menu, "enter", _ ("watch"), rubix_browser_start,
                         g_strjoin (" ", "case", set->name, row->name, NULL));
  rubix_menu_add_action (menu, "t", _ ("practice"), rubix_browser_start,
                         g_strjoin (" ", "drill", set->name, row->name, NULL));
  rubix_menu_add_action (menu, "k", is_learned ? _ ("remove mark") : _ ("mark learned"),
                         rubix_browser_run,
                         g_strjoin (" ", is_learned ? "unlearned" : "learned", row->name, NULL));
  rubix_menu_add_action (menu, "o", _ ("own algorithm"), ask_for_moves,
                         rubix_learner_has_own_moves (learner, row)
                             ? g_strdup (rubix_learner_get_moves (learner, row))
                             : NULL);
  rubix_browser_offer_sheet (menu, rubix_courses_find_for_set (set));
}

static RubixMenu *
list_cases (RubixBrowser *browser)
{
  RubixLearner *learner = rubix_browser_get_learner (browser);
  const RubixCaseSet *set = browser->set;
  g_autofree char *progress = rubix_outline_describe_set (learner, set, NULL);
  RubixMenu *menu =
      rubix_menu_new (g_strjoin (" · ", rubix_puzzle_get_title (rubix_case_set_get_puzzle (set)),
                                 _ (set->title), progress, NULL));

  menu->ask_for_paste = ask_for_moves;
  for (guint i = 0; i < rubix_case_set_count (set); i++)
    add_case (menu, learner, set, rubix_case_set_get_case (set, i));
  return menu;
}

RubixMenu *
rubix_library_tab_list (RubixBrowser *browser)
{
  return browser->set != NULL ? list_cases (browser) : list_sets (browser);
}
