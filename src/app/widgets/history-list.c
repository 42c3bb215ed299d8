#include "app/widgets/history-list.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"
#include "app/widget.h"
#include "app/widgets/history-model.h"

static void
setup_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *moves = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "hexpand", TRUE, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (moves, "dim-label");
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box), moves);
  gtk_list_item_set_child (item, box);
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  RubixHistoryRow *row = gtk_list_item_get_item (item);
  const char *summary = rubix_history_row_get_summary (row);
  GtkWidget *box = gtk_list_item_get_child (item);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), summary);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)),
                      rubix_history_row_get_moves (row));
  rubix_widget_set_class (box, "undone", rubix_history_row_is_undone (row));
  if (gtk_widget_get_parent (box) != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (box)),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, summary, -1);
}

static guint
count_rows (GtkWidget *list)
{
  return g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (list))));
}

static void
activate_cb (GtkWidget *list, guint row)
{
  g_autofree char *done = g_strdup_printf ("%u", count_rows (list) - row);

  gtk_widget_activate_action (list, "win.go-to", "s", done);
}

static void
scroll_to_latest (GtkWidget *list, const RubixChange *change, RubixDocument *document)
{
  if (change->cause != RUBIX_CAUSE_PLAYBACK && count_rows (list) > 0)
    gtk_widget_activate_action (list, "list.scroll-to-item", "u",
                                count_rows (list) - MAX (rubix_document_count_done (document), 1));
}

GtkWidget *
rubix_history_list_new (RubixDocument *document)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *list = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (rubix_history_model_new (document))), factory);

  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (list), TRUE);
  gtk_widget_add_css_class (list, "history");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("History"), -1);
  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  g_signal_connect (list, "activate", G_CALLBACK (activate_cb), NULL);
  rubix_follow (document, "state-changed", scroll_to_latest, list);
  return rubix_compat_scroll_list (list);
}
