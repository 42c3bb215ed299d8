/* Choosing the sets and cases to train, and how those that are being trained have gone. */

#include <glib/gi18n.h>

#include "game/timing/case-record.h"
#include "term/screen/timer/figures.h"
#include "term/screen/timer/tabs.h"

/* Marks. */

static gboolean
find_mark (const RubixTimesBrowser *browser, const char *name, guint *index)
{
  return g_ptr_array_find_with_equal_func (browser->marked, name, g_str_equal, index);
}

/* A session is of one puzzle, so a mark on another starts afresh. */
static RubixPageId
toggle_mark (RubixPage *page, const RubixMenuRow *row, const char *name)
{
  RubixTimesBrowser *browser = page->data;
  const RubixCase *marked_case;
  const RubixCaseSet *set = rubix_library_find (name, &marked_case, NULL);
  guint index;

  if (g_strcmp0 (browser->marked_puzzle, set->puzzle) != 0)
    g_ptr_array_set_size (browser->marked, 0);
  browser->marked_puzzle = set->puzzle;
  if (find_mark (browser, name, &index))
    g_ptr_array_remove_index (browser->marked, index);
  else
    g_ptr_array_add (browser->marked, (gpointer) g_intern_string (name));
  return RUBIX_PAGE_SAME;
}

/* Adds a set or a case, which Space marks and Enter trains. */
static void
add_choice (RubixPage *page, RubixMenu *menu, RubixMenuRow row, const char *name)
{
  const RubixTimesBrowser *browser = page->data;
  const gboolean has_marks = browser->marked->len > 0;
  g_autofree char *names =
      has_marks ? g_strjoinv (" ", (GStrv) browser->marked->pdata) : g_strdup (name);

  row.is_done = find_mark (browser, name, NULL);
  rubix_menu_add_row (menu, row);
  rubix_menu_add_action (menu, "enter", has_marks ? _ ("train the marked") : _ ("train this"),
                         rubix_times_browser_finish, g_strconcat ("train ", names, NULL));
  rubix_menu_add_action (menu, "space", row.is_done ? _ ("remove mark") : _ ("mark"), toggle_mark,
                         g_strdup (name));
}

static RubixMenu *
new_menu (const RubixTimesBrowser *browser, const char *title)
{
  const guint count = browser->marked->len;
  g_autofree char *marks =
      count > 0 ? g_strdup_printf (ngettext ("%u marked", "%u marked", count), count) : NULL;

  return rubix_menu_new (g_strjoin (" · ", title, marks, NULL));
}

/* Cases. */

static const RubixCaseRecord *
find_record (const RubixTimesBrowser *browser, const RubixCase *row)
{
  for (guint i = 0; i < browser->records->len; i++)
    if (g_str_equal (g_array_index (browser->records, RubixCaseRecord, i).row->name, row->name))
      return &g_array_index (browser->records, RubixCaseRecord, i);
  return NULL;
}

static void
add_record (RubixPanel *panel, const RubixCaseRecord *record)
{
  g_autofree char *solves = rubix_figures_count_solves (record->n_solves);
  g_autofree char *best = rubix_result_to_text (record->best);
  g_autofree char *recent = rubix_result_to_text (record->recent);
  g_autofree char *date = rubix_figures_write_date (record->latest);
  /* Translators: as in "12 solves, 2 missed". */
  g_autofree char *counts = g_strdup_printf (_ ("%s, %u missed"), solves, record->n_missed);
  g_autofree char *times = g_strdup_printf (_ ("Best %s, lately %s"), best, recent);
  g_autofree char *seen = date != NULL ? g_strdup_printf (_ ("Last seen %s"), date) : NULL;
  g_autofree char *share =
      g_strdup_printf (_ ("Comes up in %.0f%% of scrambles"), fmax (1, 100 * record->weight));

  rubix_panel_add_text (panel, record->n_solves > 0 ? counts : _ ("No solves yet"),
                        RUBIX_STYLE_PLAIN);
  rubix_panel_add_text (panel, record->n_solves > 0 ? times : "", RUBIX_STYLE_PLAIN);
  rubix_panel_add_text (panel, seen != NULL ? seen : "", RUBIX_STYLE_DIM);
  rubix_panel_add_text (panel, share, RUBIX_STYLE_DIM);
  rubix_panel_add_gap (panel);
}

/* The row's item is the case, and its id is the set. */
static void
describe_case (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  const RubixCaseRecord *record = find_record (page->data, row->item);
  RubixTermColors inks;
  g_autoptr (RubixCaseDiagram) diagram = rubix_page_make_diagram (page, row->id, row->item, &inks);

  rubix_panel_add_text (panel, row->title, RUBIX_STYLE_BOLD);
  rubix_panel_add_text (panel,
                        rubix_learner_get_moves (rubix_game_get_learner (page->game), row->item),
                        RUBIX_STYLE_PLAIN);
  rubix_panel_add_gap (panel);
  if (record != NULL)
    add_record (panel, record);
  rubix_panel_add_diagram (panel, diagram, &inks);
}

static char *
sum_up_record (const RubixCaseRecord *record)
{
  g_autofree char *recent = record != NULL ? rubix_result_to_text (record->recent) : NULL;

  if (record == NULL || record->n_solves == 0)
    return NULL;
  return g_strdup_printf ("%s %3u×", recent, record->n_solves);
}

static void
add_case (RubixPage *page, RubixMenu *menu, const RubixCaseSet *set, const RubixCase *row)
{
  add_choice (page, menu,
              (RubixMenuRow){ g_strdup (_ (row->title)),
                              sum_up_record (find_record (page->data, row)), describe_case, row,
                              set },
              row->name);
}

static RubixMenu *
list_cases (RubixPage *page)
{
  const RubixTimesBrowser *browser = page->data;
  RubixMenu *menu = new_menu (browser, _ (browser->set->title));

  for (guint i = 0; i < rubix_case_set_count (browser->set); i++) {
    const RubixCase *row = rubix_case_set_get_case (browser->set, i);

    rubix_menu_add_heading (menu, rubix_case_set_get_heading (browser->set, row));
    add_case (page, menu, browser->set, row);
  }
  return menu;
}

static RubixMenu *
list_records (RubixPage *page)
{
  const RubixTimesBrowser *browser = page->data;
  RubixMenu *menu =
      new_menu (browser, _ ("Your recent time for each case, and how often you had it"));

  for (guint i = 0; i < browser->records->len; i++) {
    const RubixCaseRecord *record = &g_array_index (browser->records, RubixCaseRecord, i);

    rubix_menu_add_heading (menu, _ (record->set->title));
    add_case (page, menu, record->set, record->row);
  }
  return menu;
}

/* Sets. */

static void
describe_set (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  const RubixCaseSet *set = row->item;

  rubix_panel_add_text (panel, row->title, RUBIX_STYLE_BOLD);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel, _ (set->summary), RUBIX_STYLE_PLAIN);
}

static RubixPageId
open_set (RubixPage *page, const RubixMenuRow *row, const char *argument)
{
  RubixTimesBrowser *browser = page->data;

  browser->set = row->item;
  rubix_times_browser_open_sublist (browser, RUBIX_SUBLIST_CASES);
  return RUBIX_PAGE_SAME;
}

static RubixPageId
open_records (RubixPage *page, const RubixMenuRow *row, const char *argument)
{
  rubix_times_browser_open_sublist (page->data, RUBIX_SUBLIST_RECORDS);
  return RUBIX_PAGE_SAME;
}

static void
add_training (RubixMenu *menu, guint n_cases)
{
  rubix_menu_add_heading (menu, _ ("Training now"));
  rubix_menu_add_row (
      menu, (RubixMenuRow){ g_strdup (_ ("Your times by case")), g_strdup_printf ("%u", n_cases),
                            rubix_times_browser_explain,
                            _ ("The slow, the missed and the long unseen come up more often.") });
  rubix_menu_add_action (menu, "enter", _ ("open"), open_records, NULL);
  rubix_menu_add_row (
      menu, (RubixMenuRow){ g_strdup (_ ("Stop training")), NULL, rubix_times_browser_explain,
                            _ ("Goes back to whole solves. Each case keeps its times.") });
  rubix_menu_add_action (menu, "enter", _ ("stop"), rubix_times_browser_finish,
                         g_strdup ("train off"));
}

static RubixMenu *
list_sets (RubixPage *page)
{
  const RubixTimesBrowser *browser = page->data;
  RubixMenu *menu = new_menu (browser, _ ("Train a set, or mark several sets and cases"));

  if (browser->records->len > 0)
    add_training (menu, browser->records->len);
  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++) {
    rubix_menu_add_heading (menu, rubix_puzzle_get_title (rubix_case_set_get_puzzle (set)));
    add_choice (page, menu,
                (RubixMenuRow){ g_strdup (_ (set->title)),
                                g_strdup_printf ("%u", rubix_case_set_count (set)), describe_set,
                                set },
                set->name);
    rubix_menu_add_action (menu, "c", _ ("choose single cases"), open_set, NULL);
  }
  return menu;
}

RubixMenu *
rubix_trainer_tab_list (RubixPage *page)
{
  RubixTimesBrowser *browser = page->data;

  g_clear_pointer (&browser->records, g_array_unref);
  browser->records = rubix_case_records_list (rubix_game_get_times (page->game));
  if (browser->sublist == RUBIX_SUBLIST_CASES)
    return list_cases (page);
  return browser->sublist == RUBIX_SUBLIST_RECORDS ? list_records (page) : list_sets (page);
}
