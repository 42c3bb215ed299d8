#include "config.h"

#include "app/views/solve-page.h"

#include <glib/gi18n.h>

#include "app/widgets/step-list.h"
#include "game/game-entry.h"
#include "game/game-guide.h"
#include "solve/registry.h"

struct _RubixSolvePage {
  AdwBin parent_instance;

  RubixGame *game;
  GtkWidget *invitation, *entry_tools, *color_row, *starters;
  GtkCheckButton *own_scheme;
  GtkDropDown *method, *first_color;
  GtkLabel *summary;
  AdwBin *steps;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (RubixSolvePage, rubix_solve_page, ADW_TYPE_BIN)

static void
changed_cb (RubixSolvePage *self)
{
  const RubixMode mode = rubix_game_get_mode (self->game);
  const RubixDraftEditor *draft = rubix_game_get_draft (self->game);
  const RubixMethodInfo *info = rubix_method_get_info (rubix_game_get_method (self->game));
  g_auto (GStrv) names = rubix_method_list (rubix_game_get_puzzle (self->game));

  self->updating = TRUE;
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], info->name))
      gtk_drop_down_set_selected (self->method, i);
  gtk_drop_down_set_selected (self->first_color, rubix_game_get_first_color (self->game));
  gtk_check_button_set_active (self->own_scheme,
                               draft != NULL && rubix_draft_editor_has_own_scheme (draft));
  self->updating = FALSE;

  gtk_label_set_text (self->summary, _ (info->summary));
  gtk_widget_set_visible (self->color_row, info->is_lesson);
  gtk_widget_set_visible (self->invitation, mode != RUBIX_MODE_ENTRY);
  gtk_widget_set_visible (self->entry_tools, mode == RUBIX_MODE_ENTRY);
  gtk_widget_set_visible (self->starters, mode == RUBIX_MODE_PLAY);
  gtk_widget_set_visible (GTK_WIDGET (self->steps), mode == RUBIX_MODE_GUIDE);
}

static void
fill_choices (RubixSolvePage *self)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self->game);
  g_auto (GStrv) names = puzzle != NULL ? rubix_method_list (puzzle) : NULL;
  g_autoptr (GtkStringList) methods = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) colors = gtk_string_list_new (NULL);

  if (puzzle == NULL)
    return;
  for (char **name = names; *name != NULL; name++)
    gtk_string_list_append (methods, _ (rubix_method_get_info (*name)->title));
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
    gtk_string_list_append (
        colors, rubix_rgb_get_name (rubix_game_get_palette (self->game)->colors[color]));
  self->updating = TRUE;
  gtk_drop_down_set_model (self->method, G_LIST_MODEL (methods));
  gtk_drop_down_set_model (self->first_color, G_LIST_MODEL (colors));
  changed_cb (self);
}

static void
method_chosen_cb (RubixSolvePage *self)
{
  g_auto (GStrv) names =
      !self->updating ? rubix_method_list (rubix_game_get_puzzle (self->game)) : NULL;

  if (names != NULL && gtk_drop_down_get_selected (self->method) < g_strv_length (names))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.method", "s",
                                names[gtk_drop_down_get_selected (self->method)]);
}

static void
color_chosen_cb (RubixSolvePage *self)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (self->first_color);

  if (!self->updating && item != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.cross", "s",
                                gtk_string_object_get_string (item));
}

static void
scheme_toggled_cb (RubixSolvePage *self)
{
  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.own-scheme", NULL);
}

static void
rubix_solve_page_class_init (RubixSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/views/solve-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, invitation);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, entry_tools);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, color_row);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, starters);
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
  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rubix_solve_page_new (RubixGame *game)
{
  RubixSolvePage *self = g_object_new (RUBIX_TYPE_SOLVE_PAGE, NULL);

  self->game = game;
  adw_bin_set_child (self->steps, rubix_step_list_new (game));
  g_signal_connect_object (game, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "puzzle-changed", G_CALLBACK (fill_choices), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rubix_game_get_preferences (game), "changed", G_CALLBACK (fill_choices),
                           self, G_CONNECT_SWAPPED);
  fill_choices (self);
  return GTK_WIDGET (self);
}
