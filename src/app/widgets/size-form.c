#include "app/widgets/size-form.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "engine/shapes/cuboid/cuboid.h"

#define MAX_SLIDER 10
#define USUAL_SIZE 3

/* The fields hold the size. A slider is only a quick way to fill one in. */
struct _RubixSizeForm {
  GtkGrid parent_instance;

  GtkWidget *sliders[3], *fields[3];
  gboolean copying;
};

G_DEFINE_FINAL_TYPE (RubixSizeForm, rubix_size_form, GTK_TYPE_GRID)

static void
set_field (GtkWidget *field, guint size)
{
  g_autofree char *text = g_strdup_printf ("%u", size);

  gtk_editable_set_text (GTK_EDITABLE (field), text);
}

static void
slid_cb (RubixSizeForm *self, GtkWidget *slider)
{
  for (guint axis = 0; axis < 3; axis++)
    if (self->sliders[axis] == slider && !self->copying)
      set_field (self->fields[axis], (guint) lround (gtk_range_get_value (GTK_RANGE (slider))));
}

static void
typed_cb (RubixSizeForm *self)
{
  self->copying = TRUE;
  for (guint axis = 0; axis < 3; axis++) {
    g_autofree char *text =
        g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->fields[axis]))));
    guint64 size;

    if (g_ascii_string_to_unsigned (text, 10, 1, RUBIX_MAX_LAYERS, &size, NULL)) {
      gtk_range_set_value (GTK_RANGE (self->sliders[axis]), (double) size);
      gtk_widget_remove_css_class (self->fields[axis], "error");
    } else {
      gtk_widget_add_css_class (self->fields[axis], "error");
    }
  }
  self->copying = FALSE;
}

static void
new_puzzle_cb (RubixSizeForm *self)
{
  g_autofree char *name = g_strjoin ("x", gtk_editable_get_text (GTK_EDITABLE (self->fields[0])),
                                     gtk_editable_get_text (GTK_EDITABLE (self->fields[1])),
                                     gtk_editable_get_text (GTK_EDITABLE (self->fields[2])), NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.new", "s", name);
}

static void
puzzle_changed_cb (RubixSizeForm *self, GParamSpec *pspec, RubixDocument *document)
{
  guint size[3];

  if (rubix_cuboid_parse_name (rubix_puzzle_get_name (rubix_document_get_puzzle (document)), size,
                               NULL))
    for (guint axis = 0; axis < 3; axis++)
      set_field (self->fields[axis], size[axis]);
}

static void
add_axis (RubixSizeForm *self, int axis, const char *letter, const char *title)
{
  GtkWidget *slider = self->sliders[axis] =
      gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 1, MAX_SLIDER, 1);
  GtkWidget *field = self->fields[axis] = g_object_new (
      GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, "xalign", 0.5, "input-purpose",
      GTK_INPUT_PURPOSE_DIGITS, "tooltip-text", _ ("Type any size from 1 to 128"), NULL);

  g_object_set (slider, "hexpand", TRUE, "round-digits", 0, "tooltip-text", title, NULL);
  gtk_range_set_increments (GTK_RANGE (slider), 1, 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (slider), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_signal_connect_swapped (slider, "value-changed", G_CALLBACK (slid_cb), self);
  g_signal_connect_swapped (field, "changed", G_CALLBACK (typed_cb), self);
  g_signal_connect_swapped (field, "activate", G_CALLBACK (new_puzzle_cb), self);
  gtk_grid_attach (GTK_GRID (self), gtk_label_new (letter), 0, axis, 1, 1);
  gtk_grid_attach (GTK_GRID (self), slider, 1, axis, 1, 1);
  gtk_grid_attach (GTK_GRID (self), field, 2, axis, 1, 1);
}

static void
rubix_size_form_class_init (RubixSizeFormClass *klass)
{
}

static void
rubix_size_form_init (RubixSizeForm *self)
{
  GtkWidget *buttons =
      g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, "margin-top", 6, NULL);
  GtkWidget *new_puzzle = gtk_button_new_with_label (_ ("New Puzzle"));

  gtk_grid_set_row_spacing (GTK_GRID (self), 2);
  gtk_widget_add_css_class (GTK_WIDGET (self), "size-form");
  add_axis (self, 0, "X", _ ("X (width)"));
  add_axis (self, 1, "Y", _ ("Y (height)"));
  add_axis (self, 2, "Z", _ ("Z (depth)"));
  /* The first puzzle may be of another shape, which has no size to show. */
  for (guint axis = 0; axis < 3; axis++)
    set_field (self->fields[axis], USUAL_SIZE);
  g_signal_connect_swapped (new_puzzle, "clicked", G_CALLBACK (new_puzzle_cb), self);
  gtk_box_append (GTK_BOX (buttons), new_puzzle);
  gtk_box_append (GTK_BOX (buttons), g_object_new (GTK_TYPE_BUTTON, "label", _ ("Reset"),
                                                   "action-name", "win.reset", NULL));
  gtk_grid_attach (GTK_GRID (self), buttons, 0, 3, 3, 1);
}

GtkWidget *
rubix_size_form_new (RubixDocument *document)
{
  RubixSizeForm *self = g_object_new (RUBIX_TYPE_SIZE_FORM, NULL);

  rubix_follow (document, "notify::puzzle", puzzle_changed_cb, self);
  return GTK_WIDGET (self);
}
