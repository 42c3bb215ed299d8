#include "config.h"

#include "app/views/solve-page.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/widgets/step-list.h"
#include "game/modes/color-entry.h"
#include "game/modes/guide.h"
#include "game/modes/play.h"
#include "solve/registry.h"

struct _RubixSolvePage {
  AdwBin parent_instance;

  RubixDocument *document;
  RubixGuide *guide;
  RubixColorEntry *entry;
  GtkWidget *entry_tools, *color_row, *start_buttons;
  GtkCheckButton *own_scheme;
  GtkDropDown *method, *first_color;
  GtkLabel *summary;
  AdwBin *steps;
  gboolean refilling; /* so what the lists select is not the user's choice */
};

G_DEFINE_FINAL_TYPE (RubixSolvePage, rubix_solve_page, ADW_TYPE_BIN)

static void
show_choices (RubixSolvePage *self)
{
  const RubixMethodInfo *info = rubix_method_get_info (rubix_guide_get_method (self->guide));
  g_auto (GStrv) names = rubix_method_list (rubix_document_get_puzzle (self->document));

  self->refilling = TRUE;
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], info->name))
      gtk_drop_down_set_selected (self->method, i);
  gtk_drop_down_set_selected (self->first_color, rubix_guide_get_first_color (self->guide));
  self->refilling = FALSE;
  gtk_label_set_text (self->summary, _ (info->summary));
  gtk_widget_set_visible (self->color_row, info->is_lesson);
}

static void
fill_choices (RubixSolvePage *self)
{
  const RubixPuzzle *puzzle = rubix_document_get_puzzle (self->document);
  g_auto (GStrv) names = rubix_method_list (puzzle);
  g_autoptr (GtkStringList) methods = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) colors = gtk_string_list_new (NULL);

  for (char **name = names; *name != NULL; name++)
    gtk_string_list_append (methods, _ (rubix_method_get_info (*name)->title));
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
    gtk_string_list_append (
        colors, rubix_rgb_get_name (rubix_document_get_palette (self->document)->colors[color]));
  self->refilling = TRUE;
  gtk_drop_down_set_model (self->method, G_LIST_MODEL (methods));
  gtk_drop_down_set_model (self->first_color, G_LIST_MODEL (colors));
  show_choices (self);
}

static void
method_chosen_cb (RubixSolvePage *self)
{
  g_auto (GStrv) names =
      !self->refilling ? rubix_method_list (rubix_document_get_puzzle (self->document)) : NULL;

  if (names != NULL && gtk_drop_down_get_selected (self->method) < g_strv_length (names))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.method", "s",
                                names[gtk_drop_down_get_selected (self->method)]);
}

static void
color_chosen_cb (RubixSolvePage *self)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (self->first_color);

  if (!self->refilling && item != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.cross", "s",
                                gtk_string_object_get_string (item));
}

static void
scheme_toggled_cb (RubixSolvePage *self)
{
  gboolean own_scheme;

  g_object_get (self->entry, "own-scheme", &own_scheme, NULL);
  if (own_scheme != gtk_check_button_get_active (self->own_scheme))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.own-scheme", NULL);
}

static void
rubix_solve_page_class_init (RubixSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/views/solve-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, entry_tools);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, color_row);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, start_buttons);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, own_scheme);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, method);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, first_color);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, summary);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, steps);
  gtk_widget_class_bind_template_callback (widget_class, method_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, color_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, scheme_toggled_cb);
}

static void
rubix_solve_page_init (RubixSolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rubix_solve_page_new (RubixGame *game)
{
  RubixSolvePage *self = g_object_new (RUBIX_TYPE_SOLVE_PAGE, NULL);

  self->document = rubix_game_get_document (game);
  self->guide = rubix_game_find_mode (game, RUBIX_TYPE_GUIDE);
  self->entry = rubix_game_find_mode (game, RUBIX_TYPE_COLOR_ENTRY);
  adw_bin_set_child (self->steps, rubix_step_list_new (game));
  g_object_bind_property (rubix_game_find_mode (game, RUBIX_TYPE_PLAY), "active",
                          self->start_buttons, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->guide, "active", self->steps, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->entry, "active", self->entry_tools, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->entry, "own-scheme", self->own_scheme, "active",
                          G_BINDING_SYNC_CREATE);
  rubix_follow (self->guide, "notify::method", show_choices, self);
  rubix_follow (self->guide, "notify::first-color", show_choices, self);
  /* Another puzzle has another palette too. */
  rubix_follow (self->document, "notify::palette", fill_choices, self);
  fill_choices (self);
  return GTK_WIDGET (self);
}
