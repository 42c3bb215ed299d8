#include "term/screen/timer/times-browser.h"

#include <glib/gi18n.h>

#include "game/commands/commands.h"

RubixTimesBrowser *
rubix_times_browser_new (void)
{
  RubixTimesBrowser *self = g_new0 (RubixTimesBrowser, 1);

  self->marked = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  rubix_times_browser_open_tab (self, RUBIX_TIMES_TAB_SOLVE);
  return self;
}

void
rubix_times_browser_free (RubixTimesBrowser *self)
{
  g_clear_pointer (&self->records, g_array_unref);
  g_clear_pointer (&self->form, rubix_form_free);
  g_ptr_array_unref (self->marked);
  g_free (self);
}

void
rubix_times_browser_open_tab (RubixTimesBrowser *self, RubixTimesTab tab)
{
  self->tab = tab;
  self->sublist = RUBIX_SUBLIST_NONE;
  self->place = RUBIX_MENU_START;
  g_ptr_array_set_size (self->marked, 0);
}

void
rubix_times_browser_open_sublist (RubixTimesBrowser *self, RubixSublist sublist)
{
  self->sublist = sublist;
  self->place_in_sublist = RUBIX_MENU_START;
}

RubixMenuPlace *
rubix_times_browser_get_place (RubixTimesBrowser *self)
{
  return self->sublist != RUBIX_SUBLIST_NONE ? &self->place_in_sublist : &self->place;
}

RubixPageId
rubix_times_browser_run (RubixPage *page, const RubixMenuRow *row, const char *argument)
{
  rubix_page_run_line (page, argument);
  return RUBIX_PAGE_SAME;
}

RubixPageId
rubix_times_browser_finish (RubixPage *page, const RubixMenuRow *row, const char *argument)
{
  return rubix_page_run_line (page, argument) ? RUBIX_PAGE_PLAY : RUBIX_PAGE_SAME;
}

void
rubix_times_browser_explain (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  rubix_panel_add_text (panel, row->title, RUBIX_STYLE_BOLD);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel, row->item, RUBIX_STYLE_PLAIN);
}

gboolean
rubix_times_browser_can_run (RubixPage *page, const char *line)
{
  const char *argument;

  return rubix_command_is_available (rubix_command_find (line, &argument), page->game);
}

void
rubix_times_browser_offer_undo (RubixPage *page, RubixMenu *menu)
{
  if (rubix_times_browser_can_run (page, "undo"))
    rubix_menu_add_action (menu, "backspace", _ ("undo"), rubix_times_browser_run,
                           g_strdup ("undo"));
}
