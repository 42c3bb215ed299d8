#include "term/screen/learn/browser.h"

#include <glib/gi18n.h>

#include "game/commands/commands.h"
#include "game/modes/learning/learn-mode.h"

RubixBrowser *
rubix_browser_new (RubixPage *page)
{
  RubixBrowser *self = g_new0 (RubixBrowser, 1);

  self->page = page;
  for (guint tab = 0; tab < RUBIX_N_TABS; tab++)
    self->places[tab][FALSE] = RUBIX_MENU_START;
  return self;
}

void
rubix_browser_free (RubixBrowser *self)
{
  g_clear_pointer (&self->outline, rubix_course_outline_free);
  g_clear_pointer (&self->form, rubix_form_free);
  g_free (self);
}

RubixLearner *
rubix_browser_get_learner (const RubixBrowser *self)
{
  return rubix_game_get_learner (self->page->game);
}

gboolean
rubix_browser_is_inside (const RubixBrowser *self)
{
  return (self->tab == RUBIX_TAB_COURSES && self->course != NULL) ||
         (self->tab == RUBIX_TAB_LIBRARY && self->set != NULL);
}

RubixMenuPlace *
rubix_browser_get_place (RubixBrowser *self)
{
  return &self->places[self->tab][rubix_browser_is_inside (self)];
}

void
rubix_browser_open_course (RubixBrowser *self, const RubixCourseInfo *course)
{
  self->tab = RUBIX_TAB_COURSES;
  self->course = course;
  *rubix_browser_get_place (self) = RUBIX_MENU_START;
}

void
rubix_browser_open_set (RubixBrowser *self, const RubixCaseSet *set)
{
  if (set != self->set || self->tab != RUBIX_TAB_LIBRARY)
    self->set_is_from_course = self->tab == RUBIX_TAB_COURSES && self->course != NULL;
  self->tab = RUBIX_TAB_LIBRARY;
  self->set = set;
  *rubix_browser_get_place (self) = RUBIX_MENU_START;
}

void
rubix_browser_go_back (RubixBrowser *self)
{
  if (self->tab == RUBIX_TAB_COURSES) {
    self->sought = g_steal_pointer (&self->course);
    return;
  }
  self->sought = g_steal_pointer (&self->set);
  if (self->set_is_from_course)
    self->tab = RUBIX_TAB_COURSES;
}

void
rubix_browser_follow (RubixBrowser *self)
{
  const RubixSubject seen = self->subject;
  const RubixSubject now = self->subject =
      rubix_learner_get_subject (rubix_browser_get_learner (self));

  if (now.course == NULL || (now.course == seen.course && now.stage == seen.stage &&
                             now.set == seen.set && now.row == seen.row))
    return;
  if (now.set != NULL) {
    rubix_browser_open_set (self, now.set);
    self->sought = now.row;
  } else {
    rubix_browser_open_course (self, now.course);
    if (now.stage != RUBIX_NONE)
      self->sought = rubix_course_info_get_stage (now.course, now.stage);
  }
}

RubixPageId
rubix_browser_run (RubixPage *page, const RubixMenuRow *row, const char *argument)
{
  rubix_page_run_line (page, argument);
  return RUBIX_PAGE_SAME;
}

RubixPageId
rubix_browser_start (RubixPage *page, const RubixMenuRow *row, const char *argument)
{
  RubixBrowser *self = page->data;

  rubix_page_run_line (page, argument);
  self->subject = rubix_learner_get_subject (rubix_browser_get_learner (self));
  self->awaits_lesson = RUBIX_IS_LEARN_MODE (rubix_game_get_mode (page->game));
  return self->awaits_lesson ? RUBIX_PAGE_PLAY : RUBIX_PAGE_SAME;
}

RubixPageId
rubix_browser_enter_set (RubixPage *page, const RubixMenuRow *row, const char *argument)
{
  rubix_browser_open_set (page->data, row->item);
  return RUBIX_PAGE_SAME;
}

void
rubix_browser_describe_set (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  const RubixCaseSet *set = row->item;
  g_autofree char *progress =
      rubix_outline_describe_set (rubix_browser_get_learner (page->data), set, NULL);

  rubix_panel_add_text (panel, _ (set->title), RUBIX_STYLE_BOLD);
  rubix_panel_add_text (panel, progress, RUBIX_STYLE_DIM);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel, _ (set->summary), RUBIX_STYLE_PLAIN);
}

static gboolean
export_sheet (RubixGame *game, const RubixForm *form, GError **error)
{
  g_autofree char *line = g_strjoin (" ", "sheet", form->argument, form->texts[0]->str, NULL);

  return rubix_command_run_line (game, line, error);
}

static RubixPageId
ask_for_file (RubixPage *page, const RubixMenuRow *row, const char *course)
{
  RubixBrowser *self = page->data;

  self->form = rubix_form_new (
      (RubixForm){ C_ ("page", "Learn"),
                   _ ("The method’s sheet is an SVG file, for printing. Where should it go?"),
                   { _ ("File") },
                   _ ("export"),
                   export_sheet,
                   g_strdup (course) });
  g_string_printf (self->form->texts[0], "%s.svg", course);
  g_strdelimit (self->form->texts[0]->str, " ", '-');
  return RUBIX_PAGE_SAME;
}

void
rubix_browser_offer_sheet (RubixMenu *menu, const RubixCourseInfo *course)
{
  rubix_menu_add_action (menu, "s", _ ("export sheet"), ask_for_file, g_strdup (course->id));
}
