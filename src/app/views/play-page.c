#include "config.h"

#include "app/views/play-page.h"

#include "app/widgets/history-view.h"
#include "app/widgets/move-pad.h"
#include "app/widgets/size-form.h"
#include "game/commands/reference.h"

struct _RubixPlayPage {
  AdwBin parent_instance;

  RubixGame *game;
  AdwBin *size_form, *move_pad, *history;
  GtkWidget *reference;
};

G_DEFINE_FINAL_TYPE (RubixPlayPage, rubix_play_page, ADW_TYPE_BIN)

static void
add_reference_row (GtkGrid *grid, int row, const char *input, const char *meaning)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", meaning, "xalign", 0.0, "wrap", TRUE,
                                   "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, "dim-label");
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", input, "xalign", 0.0, "yalign", 0.0,
                                 "wrap", TRUE, NULL),
                   0, row, 1, 1);
  gtk_grid_attach (grid, label, 1, row, 1, 1);
}

static void
fill_reference (RubixPlayPage *self)
{
  g_autoptr (GArray) rows = rubix_reference_list (self->game, RUBIX_REFERENCE_SIDEBAR);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (self->reference)) != NULL)
    gtk_grid_remove (GTK_GRID (self->reference), child);
  for (guint i = 0; i < rows->len; i++)
    add_reference_row (GTK_GRID (self->reference), (int) i,
                       g_array_index (rows, RubixReferenceRow, i).input,
                       g_array_index (rows, RubixReferenceRow, i).meaning);
}

static void
preferences_changed_cb (RubixPlayPage *self)
{
  if (gtk_widget_get_visible (self->reference))
    fill_reference (self);
}

static void
rubix_play_page_class_init (RubixPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/views/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixPlayPage, size_form);
  gtk_widget_class_bind_template_child (widget_class, RubixPlayPage, move_pad);
  gtk_widget_class_bind_template_child (widget_class, RubixPlayPage, history);

  gtk_widget_class_bind_template_child (widget_class, RubixPlayPage, reference);
  gtk_widget_class_bind_template_callback (widget_class, fill_reference);
}

static void
rubix_play_page_init (RubixPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rubix_play_page_new (RubixGame *game)
{
  RubixPlayPage *self = g_object_new (RUBIX_TYPE_PLAY_PAGE, NULL);

  self->game = game;
  adw_bin_set_child (self->size_form, rubix_size_form_new (game));
  adw_bin_set_child (self->move_pad, rubix_move_pad_new (game));
  adw_bin_set_child (self->history, rubix_history_view_new (game));
  g_signal_connect_object (game, "puzzle-changed", G_CALLBACK (preferences_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rubix_game_get_preferences (game), "changed",
                           G_CALLBACK (preferences_changed_cb), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
