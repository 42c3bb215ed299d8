#include "app/learn/rows.h"

#include <glib/gi18n.h>

#include "app/widget.h"

GtkListBox *
rubix_list_add (GtkBox *column, const char *title)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  if (title != NULL) {
    gtk_box_append (column, rubix_paragraph_new (title, "heading"));
    gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                    -1);
  }
  gtk_box_append (column, list);
  return GTK_LIST_BOX (list);
}

static GtkWidget *
make_icon (const char *name)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

AdwActionRow *
rubix_row_new (const char *title, const char *subtitle, GtkWidget *picture, const char *icon)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  if (picture != NULL)
    adw_action_row_add_prefix (row, picture);
  if (icon != NULL)
    adw_action_row_add_suffix (row, make_icon (icon));
  return row;
}

GtkWidget *
rubix_row_new_for_child (GtkWidget *child)
{
  gtk_widget_add_css_class (child, "details");
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

GtkWidget *
rubix_sheet_row_new (const RubixCourseInfo *course)
{
  AdwActionRow *row =
      rubix_row_new (_ ("Export a Sheet to Print…"), "", NULL, "document-save-symbolic");

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", course->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.export-sheet");
  return GTK_WIDGET (row);
}

char *
rubix_course_info_dup_title (const RubixCourseInfo *course)
{
  return g_strdup_printf ("%s · %s", course->puzzle_title, course->title);
}

GtkWidget *
rubix_caption_new (const char *text)
{
  GtkWidget *caption = rubix_paragraph_new (text, "caption");

  gtk_widget_add_css_class (caption, "dim-label");
  return caption;
}

GtkWidget *
rubix_check_mark_new (void)
{
  GtkWidget *mark = make_icon ("object-select-symbolic");

  g_object_set (mark, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class (mark, "check-mark");
  return mark;
}

GtkWidget *
rubix_button_new (const char *label, const char *line)
{
  GtkWidget *button = gtk_button_new ();

  rubix_button_set_wrapping_label (GTK_BUTTON (button), label);
  if (line != NULL)
    rubix_widget_set_line (button, line);
  return button;
}

GtkWidget *
rubix_button_add (GtkBox *box, const char *label, const char *line)
{
  GtkWidget *button = rubix_button_new (label, line);

  gtk_widget_set_hexpand (button, TRUE);
  gtk_box_append (box, button);
  return button;
}
