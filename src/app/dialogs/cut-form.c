#include "app/dialogs/cut-form.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/picture/thumbnail.h"
#include "engine/shapes/catalog.h"
#include "engine/shapes/polyhedron/platonic.h"

#define N_CUTS 3
#define PICTURE_SIZE 150

typedef struct {
  GtkWidget *solid, *kinds[N_CUTS], *depths[N_CUTS];
  GtkWidget *thumbnail, *caption, *open;
} Form;

/* The list of kinds starts with none. */
static const char kind_letters[] = " " RUBIX_POLE_LETTERS;

static guint
get_choice (GtkWidget *list)
{
  return gtk_drop_down_get_selected (GTK_DROP_DOWN (list));
}

static char *
describe (Form *self)
{
  GString *text = g_string_new_len (&RUBIX_PLATONIC_LETTERS[get_choice (self->solid)], 1);

  for (guint i = 0; i < N_CUTS; i++) {
    char depth[G_ASCII_DTOSTR_BUF_SIZE];

    g_ascii_formatd (depth, sizeof depth, "%g",
                     round (100 * gtk_range_get_value (GTK_RANGE (self->depths[i]))) / 100);
    if (get_choice (self->kinds[i]) > 0)
      g_string_append_printf (text, " %c %s", kind_letters[get_choice (self->kinds[i])], depth);
  }
  return g_string_free (text, FALSE);
}

static void
update_picture (Form *self)
{
  g_autofree char *description = describe (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (description, &error);

  rubix_thumbnail_set (self->thumbnail, puzzle != NULL ? rubix_state_new_solved (puzzle) : NULL);
  gtk_label_set_text (GTK_LABEL (self->caption), puzzle != NULL ? description : error->message);
  gtk_widget_set_sensitive (self->open, puzzle != NULL);
}

static void
choice_changed_cb (Form *self)
{
  RubixPlatonic solid;

  rubix_platonic_init (&solid, RUBIX_PLATONIC_LETTERS[get_choice (self->solid)], FALSE);
  for (guint i = 0; i < N_CUTS; i++) {
    const guint kind = get_choice (self->kinds[i]);

    gtk_widget_set_sensitive (self->depths[i], kind > 0);
    if (kind > 0)
      gtk_range_set_range (GTK_RANGE (self->depths[i]), 0,
                           rubix_platonic_get_pole (&solid, (RubixPoleKind) (kind - 1))->reach -
                               0.02);
  }
  update_picture (self);
}

static void
open_cb (Form *self)
{
  g_autofree char *description = describe (self);

  gtk_widget_activate_action (self->open, "app.puzzle", "s", description);
  rubix_compat_close_page (self->open);
}

static GtkWidget *
set_label (GtkWidget *widget, const char *label)
{
  gtk_widget_set_tooltip_text (widget, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  return widget;
}

static GtkWidget *
make_list (Form *self, const char *label, const char *const *choices, guint selected)
{
  GtkWidget *list = set_label (gtk_drop_down_new_from_strings (choices), label);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (list), selected);
  g_signal_connect_swapped (list, "notify::selected", G_CALLBACK (choice_changed_cb), self);
  return list;
}

static void
add_cut (Form *self, GtkGrid *grid, int cut)
{
  const char *const kinds[] = { _ ("No cut"), _ ("Faces"), _ ("Vertices"), _ ("Edges"), NULL };
  GtkWidget *depth = self->depths[cut] =
      set_label (gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.01),
                 _ ("Distance of the cut from the center"));

  self->kinds[cut] = make_list (self, _ ("What the cut turns about"), kinds, cut == 0 ? 2 : 0);
  gtk_range_set_value (GTK_RANGE (depth), 0.28 + 0.25 * cut);
  gtk_widget_set_hexpand (depth, TRUE);
  g_signal_connect_swapped (depth, "value-changed", G_CALLBACK (update_picture), self);
  gtk_grid_attach (grid, self->kinds[cut], 0, cut + 1, 1, 1);
  gtk_grid_attach (grid, depth, 1, cut + 1, 1, 1);
}

GtkWidget *
rubix_cut_form_new (RubixPreferences *preferences)
{
  const char *const solids[] = { _ ("Tetrahedron"),  _ ("Cube"),        _ ("Octahedron"),
                                 _ ("Dodecahedron"), _ ("Icosahedron"), NULL };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  Form *self = g_new (Form, 1);

  g_object_set_data_full (G_OBJECT (box), "form", self, g_free);
  self->thumbnail = rubix_thumbnail_new (preferences, PICTURE_SIZE);
  self->solid = make_list (self, _ ("Solid"), solids, 1);
  gtk_grid_attach (grid, self->solid, 0, 0, 2, 1);
  for (int cut = 0; cut < N_CUTS; cut++)
    add_cut (self, grid, cut);
  self->caption = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  self->open = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Open This Puzzle"), "halign",
                             GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (self->open, "suggested-action");
  g_signal_connect_swapped (self->open, "clicked", G_CALLBACK (open_cb), self);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (grid));
  gtk_box_append (GTK_BOX (box), self->thumbnail);
  gtk_box_append (GTK_BOX (box), self->caption);
  gtk_box_append (GTK_BOX (box), self->open);
  choice_changed_cb (self);
  return box;
}
