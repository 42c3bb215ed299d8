#include "app/learn/course-tab.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/learn/pages.h"
#include "app/learn/rows.h"
#include "app/learn/unit-row.h"
#include "app/picture/thumbnail.h"
#include "app/widget.h"

#define PICTURE_SIZE 44

struct _RubixCourseTab {
  AdwBin parent_instance;

  RubixGame *game;
  RubixLearner *learner;
  const RubixCourseInfo *course; /* whose units are listed */
  gboolean is_stale;             /* something changed while the tab could not be seen */

  GtkWidget *pages, *picture, *summary, *proceed, *sheet;
  AdwActionRow *chooser;
  GtkListBox *units;
};

G_DEFINE_FINAL_TYPE (RubixCourseTab, rubix_course_tab, ADW_TYPE_BIN)

/* One stage is unfolded at a time. */
static void
unfolded_cb (RubixCourseTab *self, GParamSpec *pspec, AdwExpanderRow *unfolded)
{
  GtkListBoxRow *row;

  if (!adw_expander_row_get_expanded (unfolded))
    return;
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->units, i)) != NULL; i++)
    adw_expander_row_set_expanded (ADW_EXPANDER_ROW (row), ADW_EXPANDER_ROW (row) == unfolded);
}

static void
list_units (RubixCourseTab *self, const RubixCourseOutline *outline)
{
  GtkListBoxRow *old;

  self->course = outline->course;
  rubix_thumbnail_set (self->picture, rubix_state_new_solved (self->course->puzzle));
  gtk_label_set_text (GTK_LABEL (self->summary), self->course->summary);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->sheet), "s", self->course->id);
  while ((old = gtk_list_box_get_row_at_index (self->units, 0)) != NULL)
    gtk_list_box_remove (self->units, GTK_WIDGET (old));
  for (guint i = 0; i < outline->units->len; i++) {
    GtkWidget *row =
        rubix_unit_row_new (&g_array_index (outline->units, RubixUnit, i), &outline->palette);

    rubix_follow (row, "notify::expanded", unfolded_cb, self);
    gtk_list_box_append (self->units, row);
  }
}

static void
show_course (RubixCourseTab *self)
{
  const RubixCourseInfo *course = rubix_learner_get_course (self->learner);
  g_autoptr (RubixCourseOutline) outline = NULL;
  g_autofree char *title = NULL, *progress = NULL;
  double fraction;

  self->is_stale = !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (self->is_stale)
    return;
  outline = rubix_course_outline_new (self->learner, course);
  title = rubix_course_info_dup_title (course);
  progress = rubix_outline_describe_course (self->learner, course, &fraction);
  if (course != self->course)
    list_units (self, outline);
  for (guint i = 0; i < outline->units->len; i++)
    rubix_unit_row_show_progress (GTK_WIDGET (gtk_list_box_get_row_at_index (self->units, (int) i)),
                                  &g_array_index (outline->units, RubixUnit, i));
  g_object_set (self->chooser, "title", title, "subtitle", progress, NULL);
  rubix_button_set_wrapping_label (GTK_BUTTON (self->proceed), outline->next_label);
}

/* Another puzzle has another palette too. */
static void
palette_changed_cb (RubixCourseTab *self)
{
  self->course = NULL;
  show_course (self);
}

static void
course_chosen_cb (RubixCourseTab *self, GtkListBoxRow *row)
{
  const RubixCourseInfo *course = g_object_get_data (G_OBJECT (row), "course");

  gtk_widget_activate_action (GTK_WIDGET (self), "win.course", "s", course->id);
  rubix_pages_go_back (self->pages);
}

static GtkWidget *
make_course_row (RubixCourseTab *self, const RubixCourseInfo *course)
{
  double fraction;
  g_autofree char *progress = rubix_outline_describe_course (self->learner, course, &fraction);
  g_autofree char *subtitle =
      fraction > 0 ? g_strjoin ("\n", course->summary, progress, NULL) : g_strdup (course->summary);
  GtkWidget *picture = rubix_thumbnail_new (rubix_game_get_preferences (self->game), PICTURE_SIZE);
  AdwActionRow *row = rubix_row_new (course->title, subtitle, picture,
                                     course == self->course ? "object-select-symbolic" : NULL);

  rubix_thumbnail_set (picture, rubix_state_new_solved (course->puzzle));
  g_object_set_data (G_OBJECT (row), "course", (gpointer) course);
  return GTK_WIDGET (row);
}

static void
open_courses (RubixCourseTab *self)
{
  const RubixCourseInfo *courses = rubix_courses_list ();
  GtkBox *column;
  GtkWidget *page = rubix_page_new (&column);
  GtkListBox *list = NULL;

  for (guint i = 0; courses[i].id != NULL; i++) {
    if (i == 0 || !g_str_equal (courses[i].puzzle_title, courses[i - 1].puzzle_title)) {
      list = rubix_list_add (column, courses[i].puzzle_title);
      rubix_follow (list, "row-activated", course_chosen_cb, self);
    }
    gtk_list_box_append (list, make_course_row (self, &courses[i]));
  }
  rubix_pages_open (self->pages, _ ("All Courses"), page);
}

static void
rubix_course_tab_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rubix_course_tab_parent_class)->map (widget);
  if (RUBIX_COURSE_TAB (widget)->is_stale)
    show_course (RUBIX_COURSE_TAB (widget));
}

static void
rubix_course_tab_class_init (RubixCourseTabClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = rubix_course_tab_map;
}

static void
rubix_course_tab_init (RubixCourseTab *self)
{
  self->is_stale = TRUE;
}

static GtkWidget *
make_course_page (RubixCourseTab *self)
{
  GtkBox *column;
  GtkWidget *page = rubix_page_new (&column);

  self->picture = rubix_thumbnail_new (rubix_game_get_preferences (self->game), PICTURE_SIZE);
  self->chooser = rubix_row_new ("", "", self->picture, NULL);
  self->summary = rubix_caption_new ("");
  self->proceed = rubix_button_new ("", "continue");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->chooser), _ ("Choose another course"));
  gtk_widget_add_css_class (GTK_WIDGET (self->chooser), "course");
  adw_action_row_add_suffix (
      self->chooser, g_object_new (GTK_TYPE_LABEL, "label", C_ ("course", "Change"), "css-classes",
                                   (const char *[]){ "accent", "caption-heading", NULL }, NULL));
  gtk_widget_add_css_class (self->proceed, "suggested-action");
  rubix_follow (self->chooser, "activated", open_courses, self);
  gtk_list_box_append (rubix_list_add (column, NULL), GTK_WIDGET (self->chooser));
  gtk_box_append (column, self->summary);
  gtk_box_append (column, self->proceed);
  self->units = rubix_list_add (column, NULL);
  self->sheet = rubix_sheet_row_new (rubix_learner_get_course (self->learner));
  gtk_list_box_append (rubix_list_add (column, NULL), self->sheet);
  return page;
}

GtkWidget *
rubix_course_tab_new (RubixGame *game)
{
  RubixCourseTab *self = g_object_new (RUBIX_TYPE_COURSE_TAB, NULL);

  self->game = game;
  self->learner = rubix_game_get_learner (game);
  self->pages = rubix_pages_new (make_course_page (self));
  adw_bin_set_child (ADW_BIN (self), self->pages);
  rubix_follow (self->learner, "changed", show_course, self);
  rubix_follow (rubix_game_get_document (game), "notify::palette", palette_changed_cb, self);
  return GTK_WIDGET (self);
}
