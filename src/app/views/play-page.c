#include "config.h"

#include "app/views/play-page.h"

#include "app/follow.h"
#include "app/views/play-buttons.h"
#include "app/widgets/history-list.h"
#include "app/widgets/move-pad.h"
#include "app/widgets/size-form.h"
#include "game/commands/reference.h"

struct _RubixPlayPage {
  AdwBin parent_instance;

  RubixGame *game;
  AdwBin *size_form, *move_pad, *history, *buttons;
  GtkWidget *reference;
};

G_DEFINE_FINAL_TYPE (RubixPlayPage, rubix_play_page, ADW_TYPE_BIN)

/* The reference is made only while it is unfolded. */
static void
fill_reference (RubixPlayPage *self)
{
  GtkGrid *grid = GTK_GRID (self->reference);
  g_autoptr (GArray) rows = NULL;
  GtkWidget *child;

  if (!gtk_widget_get_visible (self->reference))
    return;
  while ((child = gtk_widget_get_first_child (self->reference)) != NULL)
    gtk_grid_remove (grid, child);
  rows = rubix_reference_list (self->game, RUBIX_REFERENCE_SIDEBAR);
  for (int i = 0; i < (int) rows->len; i++) {
    const RubixReferenceRow *row = &g_array_index (rows, RubixReferenceRow, i);
    GtkWidget *input = g_object_new (GTK_TYPE_LABEL, "label", row->input, "xalign", 0.0, "yalign",
                                     0.0, "wrap", TRUE, NULL);
    GtkWidget *meaning = g_object_new (GTK_TYPE_LABEL, "label", row->meaning, "xalign", 0.0, "wrap",
                                       TRUE, "hexpand", TRUE, NULL);

    gtk_widget_add_css_class (meaning, "dim-label");
    gtk_grid_attach (grid, input, 0, i, 1, 1);
    gtk_grid_attach (grid, meaning, 1, i, 1, 1);
  }
}

static void
rubix_play_page_class_init (RubixPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/views/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixPlayPage, size_form);
  gtk_widget_class_bind_template_child (widget_class, RubixPlayPage, move_pad);
  gtk_widget_class_bind_template_child (widget_class, RubixPlayPage, history);
  gtk_widget_class_bind_template_child (widget_class, RubixPlayPage, buttons);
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
  RubixDocument *document = rubix_game_get_document (game);

  self->game = game;
  adw_bin_set_child (self->size_form, rubix_size_form_new (document));
  adw_bin_set_child (self->move_pad, rubix_move_pad_new (document));
  adw_bin_set_child (self->history, rubix_history_list_new (document));
  adw_bin_set_child (self->buttons, rubix_play_buttons_new (document));
  g_object_bind_property (document, "length", self->history, "visible", G_BINDING_SYNC_CREATE);
  rubix_follow (game, "notify::keys", fill_reference, self);
  return GTK_WIDGET (self);
}
