#include "app/dialogs/cut-form.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "engine/shapes/polyhedron/platonic.h"

#define N_CUTS 3

typedef struct {
  AdwExpanderRow *expander;
  GtkEditable *field;
  AdwComboRow *solid, *kinds[N_CUTS];
  GtkRange *depths[N_CUTS];
} Form;

/* The list of kinds starts with none. */
static const char kind_letters[] = " " RUBIX_POLE_LETTERS;

static void
write_description (const Form *self)
{
  g_autoptr (GString) text =
      g_string_new_len (&RUBIX_PLATONIC_LETTERS[adw_combo_row_get_selected (self->solid)], 1);

  for (guint i = 0; i < N_CUTS; i++) {
    const guint kind = adw_combo_row_get_selected (self->kinds[i]);
    char depth[G_ASCII_DTOSTR_BUF_SIZE];

    g_ascii_formatd (depth, sizeof depth, "%g",
                     round (100 * gtk_range_get_value (self->depths[i])) / 100);
    if (kind > 0)
      g_string_append_printf (text, " %c %s", kind_letters[kind], depth);
  }
  gtk_editable_set_text (self->field, text->str);
}

static void
fit_sliders (const Form *self)
{
  RubixPlatonic solid;

  rubix_platonic_init (&solid, RUBIX_PLATONIC_LETTERS[adw_combo_row_get_selected (self->solid)],
                       FALSE);
  for (guint i = 0; i < N_CUTS; i++) {
    const guint kind = adw_combo_row_get_selected (self->kinds[i]);

    gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->depths[i])), kind > 0);
    if (kind > 0)
      gtk_range_set_range (self->depths[i], 0,
                           rubix_platonic_get_pole (&solid, (RubixPoleKind) (kind - 1))->reach -
                               0.02);
  }
}

static void
choice_changed_cb (const Form *self)
{
  fit_sliders (self);
  write_description (self);
}

static AdwComboRow *
add_choice (Form *self, const char *title, const char *const *choices, guint selected)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (choices);
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "model", model, NULL);

  adw_combo_row_set_selected (row, selected);
  g_signal_connect_swapped (row, "notify::selected", G_CALLBACK (choice_changed_cb), self);
  adw_expander_row_add_row (self->expander, GTK_WIDGET (row));
  return row;
}

static GtkRange *
add_slider (Form *self, double depth)
{
  const char *label = _ ("Distance of the cut from the center");
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.01);

  gtk_range_set_value (GTK_RANGE (slider), depth);
  gtk_widget_set_tooltip_text (slider, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (slider), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_signal_connect_swapped (slider, "value-changed", G_CALLBACK (write_description), self);
  adw_expander_row_add_row (self->expander,
                            g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", slider, "activatable",
                                          FALSE, "focusable", FALSE, NULL));
  return GTK_RANGE (slider);
}

static void
add_rows (Form *self)
{
  const char *const solids[] = { _ ("Tetrahedron"),  _ ("Cube"),        _ ("Octahedron"),
                                 _ ("Dodecahedron"), _ ("Icosahedron"), NULL };
  const char *const kinds[] = { _ ("No cut"), _ ("Faces"), _ ("Vertices"), _ ("Edges"), NULL };
  const char *const titles[N_CUTS] = { _ ("First cut"), _ ("Second cut"), _ ("Third cut") };

  self->solid = add_choice (self, _ ("Solid"), solids, 1);
  for (guint cut = 0; cut < N_CUTS; cut++) {
    self->kinds[cut] = add_choice (self, titles[cut], kinds, cut == 0 ? 2 : 0);
    self->depths[cut] = add_slider (self, 0.28 + 0.25 * cut);
  }
  fit_sliders (self);
}

/* What has been typed stays until a control is touched. */
static void
expanded_cb (Form *self)
{
  if (self->solid == NULL)
    add_rows (self);
  if (adw_expander_row_get_expanded (self->expander) &&
      *gtk_editable_get_text (self->field) == '\0')
    write_description (self);
}

GtkWidget *
rubix_cut_form_new (GtkEditable *field)
{
  Form *self = g_new (Form, 1);

  *self = (Form){ g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("Cut a solid"), "subtitle",
                                _ ("Choose what turns, and how deep"), NULL),
                  field };
  g_object_set_data_full (G_OBJECT (self->expander), "form", self, g_free);
  g_signal_connect_swapped (self->expander, "notify::expanded", G_CALLBACK (expanded_cb), self);
  return GTK_WIDGET (self->expander);
}
