#include "app/editor/algorithms-view.h"

#include <glib/gi18n.h>

#include "app/editor/algorithm-page.h"
#include "app/editor/find-page.h"
#include "app/follow.h"
#include "app/widget.h"

/* The Find tab is made when it is first shown, so that it does not hold up the first frame. */
static void
tab_changed_cb (GtkStack *tabs, GParamSpec *pspec, RubixGame *game)
{
  GtkWidget *tab = gtk_stack_get_visible_child (tabs);

  if (ADW_IS_BIN (tab) && adw_bin_get_child (ADW_BIN (tab)) == NULL)
    adw_bin_set_child (ADW_BIN (tab), rubix_find_page_new (game));
  rubix_widget_hide_other_children (GTK_WIDGET (tabs), tab);
}

/* A search may also have been started by a command. */
static void
findings_changed_cb (GtkStack *tabs, RubixFindings *findings)
{
  if (!rubix_findings_are_coming (findings) || rubix_findings_count (findings) > 0)
    return;
  gtk_widget_activate_action (GTK_WIDGET (tabs), "win.page", "s", "algorithm");
  gtk_stack_set_visible_child_name (tabs, "find");
}

static void
choose_tab_cb (GSimpleAction *action, GVariant *name, gpointer tabs)
{
  gtk_widget_activate_action (tabs, "win.page", "s", "algorithm");
  if (gtk_stack_get_child_by_name (tabs, g_variant_get_string (name, NULL)) != NULL)
    gtk_stack_set_visible_child_name (tabs, g_variant_get_string (name, NULL));
}

GtkWidget *
rubix_algorithms_view_new (RubixGame *game, GActionMap *actions)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkStack *tabs = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE,
                                 "vhomogeneous", FALSE, NULL);
  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", tabs, NULL);

  gtk_stack_add_titled (tabs, rubix_algorithm_page_new (game, actions), "write",
                        C_ ("tab", "Write"));
  gtk_stack_add_titled (tabs, adw_bin_new (), "find", C_ ("tab", "Find"));
  gtk_widget_add_css_class (switcher, "algorithm-tabs");
  gtk_box_append (GTK_BOX (box), g_object_new (ADW_TYPE_CLAMP, "child", switcher, NULL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (tabs));
  g_action_map_add_action_entries (actions, &(GActionEntry){ "algorithm-tab", choose_tab_cb, "s" },
                                   1, tabs);
  g_signal_connect_object (tabs, "notify::visible-child", G_CALLBACK (tab_changed_cb), game,
                           G_CONNECT_DEFAULT);
  rubix_follow (rubix_game_get_findings (game), "changed", findings_changed_cb, tabs);
  return box;
}
