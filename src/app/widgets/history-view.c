#include "config.h"

#include "app/widgets/history-view.h"

#include "app/follow.h"
#include "app/widgets/history-model.h"

struct _RubixHistoryView {
  GtkBox parent_instance;

  GtkWidget *list, *scroller;
  GtkNoSelection *rows;
};

G_DEFINE_FINAL_TYPE (RubixHistoryView, rubix_history_view, GTK_TYPE_BOX)

static void
scroll_to_latest (RubixHistoryView *self, const RubixChange *change, RubixDocument *document)
{
  const guint length = g_list_model_get_n_items (G_LIST_MODEL (self->rows));

  if (change->cause != RUBIX_CAUSE_PLAYBACK && length > 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                                length - MAX (rubix_document_count_done (document), 1));
}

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
  (rubix_history_row_is_undone (row) ? gtk_widget_add_css_class
                                     : gtk_widget_remove_css_class) (box, "undone");
  if (gtk_widget_get_parent (box) != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (box)),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, summary, -1);
}

static void
activate_cb (RubixHistoryView *self, guint row)
{
  g_autofree char *done =
      g_strdup_printf ("%u", g_list_model_get_n_items (G_LIST_MODEL (self->rows)) - row);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.go-to", "s", done);
}

static void
rubix_history_view_class_init (RubixHistoryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/history-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixHistoryView, list);
  gtk_widget_class_bind_template_child (widget_class, RubixHistoryView, scroller);
  gtk_widget_class_bind_template_child (widget_class, RubixHistoryView, rows);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
rubix_history_view_init (RubixHistoryView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rubix_history_view_new (RubixDocument *document)
{
  RubixHistoryView *self = g_object_new (RUBIX_TYPE_HISTORY_VIEW, NULL);
  g_autoptr (GListModel) model = rubix_history_model_new (document);

  gtk_no_selection_set_model (self->rows, model);
  g_object_bind_property (document, "length", self->scroller, "visible", G_BINDING_SYNC_CREATE);
  rubix_follow (document, "state-changed", scroll_to_latest, self);
  return GTK_WIDGET (self);
}
