#include "config.h"

#include "app/views/method-rows.h"

#include <glib/gi18n.h>

#include "app/dialogs/preference-rows.h"
#include "app/follow.h"
#include "base/color-phrase.h"
#include "game/modes/guide.h"
#include "solve/registry.h"

struct _RubixMethodRows {
  GtkBox parent_instance;

  RubixDocument *document;
  RubixGuide *guide;
  GtkListBox *rows;
  AdwComboRow *method, *first_color;
  GtkWidget *search_time;
  GtkLabel *summary;
  gboolean refilling; /* so what the lists select is not the user's choice */
};

G_DEFINE_FINAL_TYPE (RubixMethodRows, rubix_method_rows, GTK_TYPE_BOX)

/* The best color comes after all the others, for a method that can find it. */
static void
show_first_color (RubixMethodRows *self, const RubixMethodInfo *info)
{
  GListModel *colors = adw_combo_row_get_model (self->first_color);
  const guint n_colors = rubix_puzzle_count_faces (rubix_document_get_puzzle (self->document));
  const guint color = rubix_guide_get_first_color (self->guide);
  const gboolean offers_best = info->is_color_neutral || color == RUBIX_NONE;

  if (g_list_model_get_n_items (colors) < n_colors)
    return;
  if (offers_best && g_list_model_get_n_items (colors) == n_colors)
    gtk_string_list_append (GTK_STRING_LIST (colors), _ ("the best color"));
  else if (!offers_best && g_list_model_get_n_items (colors) > n_colors)
    gtk_string_list_remove (GTK_STRING_LIST (colors), n_colors);
  adw_combo_row_set_selected (self->first_color, MIN (color, n_colors));
}

static void
show_choices (RubixMethodRows *self)
{
  const RubixMethodInfo *info = rubix_method_get_info (rubix_guide_get_method (self->guide));
  g_auto (GStrv) names = rubix_method_list (rubix_document_get_puzzle (self->document));

  self->refilling = TRUE;
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], info->name))
      adw_combo_row_set_selected (self->method, i);
  show_first_color (self, info);
  self->refilling = FALSE;
  gtk_label_set_text (self->summary, _ (info->summary));
  gtk_widget_set_visible (GTK_WIDGET (self->first_color), info->is_lesson);
  gtk_widget_set_visible (self->search_time, g_str_equal (info->name, RUBIX_DEFAULT_METHOD));
}

static void
fill_choices (RubixMethodRows *self)
{
  const RubixPuzzle *puzzle = rubix_document_get_puzzle (self->document);
  g_auto (GStrv) names = rubix_method_list (puzzle);
  g_autoptr (GtkStringList) methods = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) colors = gtk_string_list_new (NULL);

  for (char **name = names; *name != NULL; name++)
    gtk_string_list_append (methods, _ (rubix_method_get_info (*name)->title));
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
    gtk_string_list_append (
        colors, rubix_color_get_phrase (rubix_document_get_palette (self->document)->colors[color],
                                        RUBIX_COLOR_NOUN));
  self->refilling = TRUE;
  adw_combo_row_set_model (self->method, G_LIST_MODEL (methods));
  adw_combo_row_set_model (self->first_color, G_LIST_MODEL (colors));
  show_choices (self);
}

static void
method_chosen_cb (RubixMethodRows *self)
{
  g_auto (GStrv) names =
      !self->refilling ? rubix_method_list (rubix_document_get_puzzle (self->document)) : NULL;

  if (names != NULL && adw_combo_row_get_selected (self->method) < g_strv_length (names))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.method", "s",
                                names[adw_combo_row_get_selected (self->method)]);
}

static void
color_chosen_cb (RubixMethodRows *self)
{
  GtkStringObject *item = adw_combo_row_get_selected_item (self->first_color);
  const guint n_colors = rubix_puzzle_count_faces (rubix_document_get_puzzle (self->document));

  if (!self->refilling && item != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.cross", "s",
                                adw_combo_row_get_selected (self->first_color) < n_colors
                                    ? gtk_string_object_get_string (item)
                                    : "best");
}

static void
rubix_method_rows_class_init (RubixMethodRowsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/views/method-rows.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixMethodRows, rows);
  gtk_widget_class_bind_template_child (widget_class, RubixMethodRows, method);
  gtk_widget_class_bind_template_child (widget_class, RubixMethodRows, first_color);
  gtk_widget_class_bind_template_child (widget_class, RubixMethodRows, summary);
  gtk_widget_class_bind_template_callback (widget_class, method_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, color_chosen_cb);
}

static void
rubix_method_rows_init (RubixMethodRows *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rubix_method_rows_new (RubixGame *game, gboolean explains)
{
  RubixMethodRows *self = g_object_new (RUBIX_TYPE_METHOD_ROWS, NULL);

  self->document = rubix_game_get_document (game);
  self->guide = rubix_game_find_mode (game, RUBIX_TYPE_GUIDE);
  self->search_time = rubix_option_row_new (game, RUBIX_OPTION_SEARCH_TIME);
  /* It shows its choice at its end, as the rows above it do. */
  g_object_set (self->search_time, "use-subtitle", FALSE, "subtitle", "", "tooltip-text",
                _ ("A longer search finds a shorter solution"), NULL);
  gtk_list_box_append (self->rows, self->search_time);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), explains);
  rubix_follow (self->guide, "notify::method", show_choices, self);
  rubix_follow (self->guide, "notify::first-color", show_choices, self);
  /* Another puzzle has another palette too. */
  rubix_follow (self->document, "notify::palette", fill_choices, self);
  fill_choices (self);
  return GTK_WIDGET (self);
}
