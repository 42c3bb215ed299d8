#include "app/learn/pages.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/widget.h"

GtkWidget *
rubix_page_new (GtkBox **column)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", g_object_new (ADW_TYPE_CLAMP, "child", box, NULL),
                    "scroll-to-focus", TRUE, NULL);

  gtk_widget_add_css_class (box, "column");
  *column = GTK_BOX (box);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

GtkWidget *
rubix_pages_new (GtkWidget *first)
{
  GtkStack *self = rubix_stack_new ();

  gtk_stack_set_transition_type (self, GTK_STACK_TRANSITION_TYPE_SLIDE_LEFT_RIGHT);
  gtk_stack_add_named (self, first, "first");
  gtk_stack_add_named (self, adw_bin_new (), "second");
  return GTK_WIDGET (self);
}

void
rubix_pages_go_back (GtkWidget *self)
{
  gtk_stack_set_visible_child_name (GTK_STACK (self), "first");
}

static GtkWidget *
make_heading (GtkWidget *self, const char *title)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *back = g_object_new (GTK_TYPE_BUTTON, "icon-name", "go-previous-symbolic", "has-frame",
                                  FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  rubix_widget_set_label (back, _ ("Go back"));
  rubix_follow (back, "clicked", rubix_pages_go_back, self);
  gtk_box_append (GTK_BOX (heading), back);
  gtk_box_append (GTK_BOX (heading), rubix_paragraph_new (title, "title-4"));
  gtk_widget_add_css_class (heading, "page-heading");
  return g_object_new (ADW_TYPE_CLAMP, "child", heading, NULL);
}

void
rubix_pages_open (GtkWidget *self, const char *title, GtkWidget *page)
{
  GtkWidget *second = gtk_stack_get_child_by_name (GTK_STACK (self), "second");
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), make_heading (self, title));
  gtk_box_append (GTK_BOX (box), page);
  gtk_widget_add_css_class (box, "subpage");
  adw_bin_set_child (ADW_BIN (second), box);
  gtk_stack_set_visible_child (GTK_STACK (self), second);
}
