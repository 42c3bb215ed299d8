#include "app/learn/library-tab.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/learn/case-picture.h"
#include "app/learn/pages.h"
#include "app/learn/rows.h"
#include "app/learn/set-page.h"
#include "game/learn/outline.h"

struct _RubixLibraryTab {
  AdwBin parent_instance;

  RubixGame *game;
  GtkWidget *pages;
};

G_DEFINE_FINAL_TYPE (RubixLibraryTab, rubix_library_tab, ADW_TYPE_BIN)

void
rubix_library_tab_open (RubixLibraryTab *self, const RubixCaseSet *set)
{
  rubix_pages_open (self->pages, _ (set->title), rubix_set_page_new (self->game, set));
}

static void
show_progress (AdwActionRow *row, RubixLearner *learner)
{
  double fraction;
  g_autofree char *progress =
      rubix_outline_describe_set (learner, g_object_get_data (G_OBJECT (row), "set"), &fraction);

  adw_action_row_set_subtitle (row, progress);
}

static GtkWidget *
make_set_row (RubixGame *game, const RubixCaseSet *set)
{
  AdwActionRow *row = rubix_row_new (
      _ (set->title), "", rubix_case_picture_new (game, set, rubix_case_set_get_case (set, 0)),
      "go-next-symbolic");

  g_object_set_data (G_OBJECT (row), "set", (gpointer) set);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", set->name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.learn-set");
  rubix_follow (rubix_game_get_learner (game), "changed", show_progress, row);
  show_progress (row, rubix_game_get_learner (game));
  return GTK_WIDGET (row);
}

/* The sets of each course are listed with the sheet that they are on. */
static void
add_course (RubixLibraryTab *self, GtkBox *column, const RubixCourseInfo *course)
{
  g_autofree char *title = rubix_course_info_dup_title (course);
  GtkListBox *list = NULL;

  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++) {
    if (rubix_courses_find_for_set (set) != course)
      continue;
    list = list != NULL ? list : rubix_list_add (column, title);
    gtk_list_box_append (list, make_set_row (self->game, set));
  }
  if (list != NULL)
    gtk_list_box_append (list, rubix_sheet_row_new (course));
}

static void
rubix_library_tab_class_init (RubixLibraryTabClass *klass)
{
}

static void
rubix_library_tab_init (RubixLibraryTab *self)
{
}

GtkWidget *
rubix_library_tab_new (RubixGame *game)
{
  RubixLibraryTab *self = g_object_new (RUBIX_TYPE_LIBRARY_TAB, NULL);
  GtkBox *column;

  self->game = game;
  self->pages = rubix_pages_new (rubix_page_new (&column));
  for (const RubixCourseInfo *course = rubix_courses_list (); course->id != NULL; course++)
    add_course (self, column, course);
  adw_bin_set_child (ADW_BIN (self), self->pages);
  return GTK_WIDGET (self);
}
