#include "app/widgets/tabs.h"

#include <glib/gi18n.h>

#include "app/widget.h"

static void
fill (AdwBin *bin)
{
  const RubixTab *tab = g_object_get_data (G_OBJECT (bin), "tab");

  if (adw_bin_get_child (bin) == NULL)
    adw_bin_set_child (bin, tab->create (g_object_get_data (G_OBJECT (bin), "game")));
}

static GtkWidget *
make_bin (RubixGame *game, const RubixTab *tab, GtkWidget *page)
{
  GtkWidget *bin = g_object_new (ADW_TYPE_BIN, "child", tab->create == NULL ? page : NULL, NULL);

  g_object_set_data (G_OBJECT (bin), "tab", (gpointer) tab);
  g_object_set_data (G_OBJECT (bin), "game", game);
  g_signal_connect (bin, "map", G_CALLBACK (fill), NULL);
  return bin;
}

GtkWidget *
rubix_tabs_new (RubixGame *game, const RubixTab *tabs, GtkWidget *page)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkStack *stack = rubix_stack_new ();
  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL);

  for (const RubixTab *tab = tabs; tab->name != NULL; tab++)
    gtk_stack_add_titled (stack, make_bin (game, tab, page), tab->name,
                          g_dpgettext2 (NULL, "tab", tab->title));
  rubix_stack_hide_other_pages (stack);
  gtk_widget_add_css_class (switcher, "tabs");
  gtk_box_append (GTK_BOX (box), g_object_new (ADW_TYPE_CLAMP, "child", switcher, NULL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (stack));
  return box;
}

GtkWidget *
rubix_tabs_choose (GtkWidget *self, const char *name)
{
  GtkStack *stack = GTK_STACK (gtk_widget_get_last_child (self));
  GtkWidget *bin = gtk_stack_get_child_by_name (stack, name);

  if (bin == NULL)
    return NULL;
  fill (ADW_BIN (bin));
  gtk_stack_set_visible_child (stack, bin);
  return adw_bin_get_child (ADW_BIN (bin));
}
