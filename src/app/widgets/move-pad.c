#include "config.h"

#include "app/widgets/move-pad.h"

#include "app/follow.h"
#include "game/input/pad.h"

struct _RubixMovePad {
  GtkBox parent_instance;

  RubixDocument *document;
  GtkWidget *grid, *wide, *depth_row, *depth;
};

G_DEFINE_FINAL_TYPE (RubixMovePad, rubix_move_pad, GTK_TYPE_BOX)

static void
add_button (RubixMovePad *self, const RubixButton *place)
{
  const char *text = place->text;
  GtkWidget *button = gtk_button_new_with_label (text);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", text);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.enter");
  gtk_widget_set_focus_on_click (button, FALSE);
  if (strlen (text) > 4 * (gsize) place->width)
    gtk_widget_add_css_class (button, "long");
  /* The longest names would widen the sidebar. */
  if (strlen (text) > 5) {
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_MIDDLE);
    gtk_label_set_max_width_chars (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), 1);
    gtk_widget_set_tooltip_text (button, text);
  }
  gtk_grid_attach (GTK_GRID (self->grid), button, place->column, place->row, place->width, 1);
}

static void
fill (RubixMovePad *self)
{
  g_autoptr (GArray) buttons = rubix_pad_list_buttons (
      rubix_document_get_puzzle (self->document),
      (guint) gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->depth)),
      gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->wide)));
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (self->grid)) != NULL)
    gtk_grid_remove (GTK_GRID (self->grid), child);
  for (guint i = 0; i < buttons->len; i++)
    add_button (self, &g_array_index (buttons, RubixButton, i));
}

static void
puzzle_changed_cb (RubixMovePad *self)
{
  const RubixPad pad = rubix_pad_plan (rubix_document_get_puzzle (self->document));

  gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->depth), pad.n_depths,
                             MAX (pad.n_depths, pad.deepest));
  gtk_widget_set_visible (self->depth_row, pad.deepest > pad.n_depths);
  gtk_widget_set_visible (self->wide, pad.deepest > 1);
  fill (self);
}

static void
rubix_move_pad_class_init (RubixMovePadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/widgets/move-pad.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixMovePad, grid);
  gtk_widget_class_bind_template_child (widget_class, RubixMovePad, wide);
  gtk_widget_class_bind_template_child (widget_class, RubixMovePad, depth_row);
  gtk_widget_class_bind_template_child (widget_class, RubixMovePad, depth);
  gtk_widget_class_bind_template_callback (widget_class, fill);
}

static void
rubix_move_pad_init (RubixMovePad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Moves are Latin text, and a prime must stay on the right of its letter. */
  gtk_widget_set_direction (self->grid, GTK_TEXT_DIR_LTR);
}

GtkWidget *
rubix_move_pad_new (RubixDocument *document)
{
  RubixMovePad *self = g_object_new (RUBIX_TYPE_MOVE_PAD, NULL);

  self->document = document;
  rubix_follow (document, "notify::puzzle", puzzle_changed_cb, self);
  return GTK_WIDGET (self);
}

void
rubix_move_pad_fill_menus (const RubixPuzzle *puzzle, GMenu *moves, GMenu *rotations)
{
  g_autoptr (GArray) buttons = rubix_pad_list_plain_buttons (puzzle);

  g_menu_remove_all (moves);
  g_menu_remove_all (rotations);
  for (guint i = 0; i < buttons->len; i++) {
    const RubixButton *button = &g_array_index (buttons, RubixButton, i);
    g_autoptr (GMenuItem) item = g_menu_item_new (button->text, NULL);

    g_menu_item_set_action_and_target (item, "win.enter", "s", button->text);
    g_menu_append_item (button->rotates ? rotations : moves, item);
  }
}
