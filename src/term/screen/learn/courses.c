/* The courses, and the units of one, each with its algorithms and its sets of cases. */

#include <glib/gi18n.h>

#include "term/screen/learn/tabs.h"

/* All the courses. */

static void
describe_course (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  const RubixCourseInfo *course = row->item;
  g_autofree char *progress =
      rubix_outline_describe_course (rubix_browser_get_learner (page->data), course, NULL);
  g_autofree char *facts = g_strjoin (" · ", course->puzzle_title, progress, NULL);

  rubix_panel_add_text (panel, course->title, RUBIX_STYLE_BOLD);
  rubix_panel_add_text (panel, facts, RUBIX_STYLE_DIM);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel, course->summary, RUBIX_STYLE_PLAIN);
  rubix_panel_add_gap (panel);
  for (guint i = 0; i < rubix_course_info_count_stages (course); i++) {
    g_autofree char *line =
        g_strdup_printf ("%u. %s", i + 1, _ (rubix_course_info_get_stage (course, i)->title));

    rubix_panel_add_text (panel, line, RUBIX_STYLE_DIM);
  }
}

static RubixPageId
enter_course (RubixPage *page, const RubixMenuRow *row, const char *argument)
{
  rubix_browser_open_course (page->data, row->item);
  return RUBIX_PAGE_SAME;
}

static RubixMenu *
list_courses (RubixBrowser *browser)
{
  RubixLearner *learner = rubix_browser_get_learner (browser);
  RubixMenu *menu = rubix_menu_new (g_strdup (_ ("Choose a course. You need no puzzle in hand.")));

  for (const RubixCourseInfo *course = rubix_courses_list (); course->id != NULL; course++) {
    double done;
    g_autofree char *progress = rubix_outline_describe_course (learner, course, &done);

    rubix_menu_add_heading (menu, course->puzzle_title);
    rubix_menu_add_row (
        menu, (RubixMenuRow){ g_strdup (course->title),
                              done > 0 && done < 1 ? g_steal_pointer (&progress) : NULL,
                              describe_course, course, .is_done = done >= 1,
                              .is_suggested = course == rubix_learner_get_course (learner) });
    rubix_menu_add_action (menu, "enter", _ ("open"), enter_course, NULL);
    rubix_browser_offer_sheet (menu, course);
  }
  return menu;
}

/* One course. */

static void
describe_unit (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  RubixBrowser *browser = page->data;
  const RubixUnit *unit = row->item;
  const RubixTermColors inks = rubix_term_colors_from_palette (
      page->depth, &browser->outline->palette,
      rubix_puzzle_count_faces (rubix_state_get_puzzle (unit->goal)));

  rubix_panel_add_text (panel, unit->title, RUBIX_STYLE_BOLD);
  rubix_panel_add_text (panel, unit->progress, RUBIX_STYLE_DIM);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel, unit->idea, RUBIX_STYLE_PLAIN);
  rubix_panel_add_gap (panel);
  if (unit->stage != RUBIX_NONE)
    rubix_panel_add_goal (panel, unit->goal, &inks);
}

static void
describe_algorithm (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  const RubixUnitAlgorithm *algorithm = row->item;

  rubix_panel_add_text (panel, algorithm->name, RUBIX_STYLE_BOLD);
  rubix_panel_add_text (panel, algorithm->moves, RUBIX_STYLE_PLAIN);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel,
                        _ ("This is an algorithm: a few moves to learn by heart. Watch it to see "
                           "when it is used and what it does."),
                        RUBIX_STYLE_DIM);
}

/* Choosing the course opens its puzzle, so that waits until something is started. */
static RubixPageId
start_unit (RubixPage *page, const RubixMenuRow *row, const char *line)
{
  RubixBrowser *browser = page->data;
  g_autofree char *choice = g_strconcat ("course ", browser->course->id, NULL);

  rubix_page_run_line (page, choice);
  return rubix_browser_start (page, row, line);
}

static void
add_unit (RubixMenu *menu, const RubixCourseInfo *course, const RubixUnit *unit)
{
  const gboolean is_stage = unit->stage != RUBIX_NONE;

  rubix_menu_add_row (
      menu, (RubixMenuRow){ g_strdup_printf ("%u. %s", is_stage ? unit->stage + 1 : 0, unit->title),
                            NULL, describe_unit, unit,
                            is_stage ? rubix_course_info_get_stage (course, unit->stage) : NULL,
                            .is_done = unit->is_done, .is_suggested = unit->is_next });
  rubix_menu_add_action (menu, "enter", is_stage ? _ ("practice") : _ ("start"), start_unit,
                         g_strdup (unit->line));
  if (is_stage) {
    rubix_menu_add_action (menu, "e", _ ("example"), start_unit, g_strdup (unit->example_line));
    rubix_menu_add_action (menu, "g", _ ("goal"), start_unit, g_strdup (unit->goal_line));
  }
  rubix_browser_offer_sheet (menu, course);
}

static void
add_algorithms (RubixMenu *menu, const RubixUnit *unit)
{
  for (guint i = 0; i < unit->algorithms->len; i++) {
    const RubixUnitAlgorithm *algorithm = &g_array_index (unit->algorithms, RubixUnitAlgorithm, i);

    rubix_menu_add_row (menu, (RubixMenuRow){ g_strdup (algorithm->name), NULL, describe_algorithm,
                                              algorithm, .is_minor = TRUE });
    rubix_menu_add_action (menu, "enter", _ ("watch"), start_unit, g_strdup (algorithm->line));
  }
}

static void
add_sets (RubixMenu *menu, RubixLearner *learner, const RubixUnit *unit)
{
  for (guint i = 0; i < unit->sets->len; i++) {
    const RubixCaseSet *set = unit->sets->pdata[i];

    rubix_menu_add_row (menu, (RubixMenuRow){ g_strdup (_ (set->title)),
                                              rubix_outline_describe_set (learner, set, NULL),
                                              rubix_browser_describe_set, set, .is_minor = TRUE });
    rubix_menu_add_action (menu, "enter", _ ("open"), rubix_browser_enter_set, NULL);
  }
}

static RubixMenu *
list_units (RubixBrowser *browser)
{
  RubixLearner *learner = rubix_browser_get_learner (browser);
  const RubixCourseInfo *course = browser->course;
  g_autofree char *progress = rubix_outline_describe_course (learner, course, NULL);
  RubixMenu *menu =
      rubix_menu_new (g_strjoin (" · ", course->puzzle_title, course->title, progress, NULL));

  g_clear_pointer (&browser->outline, rubix_course_outline_free);
  browser->outline = rubix_course_outline_new (learner, course);
  for (guint i = 0; i < browser->outline->units->len; i++) {
    const RubixUnit *unit = &g_array_index (browser->outline->units, RubixUnit, i);

    add_unit (menu, course, unit);
    add_algorithms (menu, unit);
    add_sets (menu, learner, unit);
  }
  return menu;
}

RubixMenu *
rubix_courses_tab_list (RubixBrowser *browser)
{
  return browser->course != NULL ? list_units (browser) : list_courses (browser);
}
