#pragma once

/* Small things that many widgets do. */

#include <adwaita.h>

static inline void
rubix_widget_set_class (GtkWidget *widget, const char *css_class, gboolean has_it)
{
  (has_it ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, css_class);
}

/* Hides @label while @text is NULL or empty. */
static inline void
rubix_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

/* A label of plain text that wraps to whatever width it is given. */
static inline GtkWidget *
rubix_paragraph_new (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){ css_class, NULL },
                       NULL);
}

/* Names a control that shows no words, for the pointer and for a screen reader. */
static inline void
rubix_widget_set_label (GtkWidget *widget, const char *label)
{
  gtk_widget_set_tooltip_text (widget, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

/* For words that may be too long for one line in some language. */
static inline void
rubix_button_set_wrapping_label (GtkButton *button, const char *label)
{
  gtk_button_set_label (button, label);
  g_object_set (gtk_button_get_child (button), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
}

/* Has a button or a row run a command line. */
static inline void
rubix_widget_set_line (GtkWidget *widget, const char *line)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (widget), "s", line);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), "win.run");
}

/* Whether a stack of either kind shows another page in place of the one that @widget is in. */
static inline gboolean
rubix_widget_is_switched_away (GtkWidget *widget)
{
  for (GtkWidget *parent; (parent = gtk_widget_get_parent (widget)) != NULL; widget = parent)
    if ((GTK_IS_STACK (parent) || ADW_IS_VIEW_STACK (parent)) &&
        !gtk_widget_get_child_visible (widget))
      return TRUE;
  return FALSE;
}

/* Older toolkits would have a screen reader list the controls of every page of a @stack. */
static inline void
rubix_widget_hide_other_children (GtkWidget *stack, const GtkWidget *shown)
{
  for (GtkWidget *page = gtk_widget_get_first_child (stack); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN, page != shown,
                                 -1);
}

static inline void
rubix_stack_hide_other_pages (GtkStack *stack)
{
  rubix_widget_hide_other_children (GTK_WIDGET (stack), gtk_stack_get_visible_child (stack));
}

/* A stack for a sidebar. Only the page that is shown has a say in its size, or can be heard. */
static inline GtkStack *
rubix_stack_new (void)
{
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE,
                                  "vhomogeneous", FALSE, NULL);

  g_signal_connect (stack, "notify::visible-child", G_CALLBACK (rubix_stack_hide_other_pages),
                    NULL);
  return stack;
}

/* For a parent that lays out its children itself. Gives @child this box, or its minimum size if
 * that is more, which the parent then clips. */
static inline void
rubix_widget_place (GtkWidget *child, GtkAllocation box)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  box.width = MAX (box.width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, box.width, &least, NULL, NULL, NULL);
  box.height = MAX (box.height, least);
  gtk_widget_size_allocate (child, &box, -1);
}

/* The height that @child would like at @width, or at its least width if that is more. */
static inline int
rubix_widget_measure_height (GtkWidget *child, int width)
{
  int least_width, height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), NULL, &height,
                      NULL, NULL);
  return height;
}
