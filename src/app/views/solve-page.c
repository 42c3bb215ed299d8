#include "config.h"

#include "app/views/solve-page.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/views/method-rows.h"
#include "app/views/scramble-form.h"
#include "app/widget.h"
#include "app/widgets/step-list.h"
#include "game/modes/color-entry.h"
#include "game/modes/entry/bandaging.h"
#include "game/modes/entry/clock-entry.h"
#include "game/modes/entry/square-1-entry.h"
#include "game/modes/entry/start.h"
#include "game/modes/guide.h"
#include "game/modes/scan/scan-mode.h"

struct _RubixSolvePage {
  AdwBin parent_instance;

  RubixGame *game;
  RubixColorEntry *entry;
  GtkWidget *start_part, *entry_part, *scan_part, *guide_part;
  GtkLabel *obstacle;
  GtkWidget *camera, *enter, *paste, *colors_group;
  GtkMenuButton *type_scramble;
  GtkWidget *when_solved, *when_unsolved;
  GtkSwitch *own_scheme;
  AdwBin *method, *guide_method, *steps;
};

G_DEFINE_FINAL_TYPE (RubixSolvePage, rubix_solve_page, ADW_TYPE_BIN)

static void
mode_changed_cb (RubixSolvePage *self)
{
  RubixMode *mode = rubix_game_get_mode (self->game);
  const gboolean is_entering = RUBIX_IS_EDIT_MODE (mode) && !RUBIX_IS_BANDAGING (mode);

  gtk_widget_set_visible (self->start_part,
                          !is_entering && !RUBIX_IS_SCAN_MODE (mode) && !RUBIX_IS_GUIDE (mode));
  gtk_widget_set_visible (self->scan_part, RUBIX_IS_SCAN_MODE (mode));
  gtk_widget_set_visible (self->entry_part, is_entering);
  gtk_widget_set_visible (self->colors_group, RUBIX_IS_COLOR_ENTRY (mode));
  gtk_widget_set_visible (self->guide_part, RUBIX_IS_GUIDE (mode));
}

/* Where no mode enters the puzzle, the reason takes the place of the button. */
static void
puzzle_changed_cb (RubixSolvePage *self)
{
  g_autoptr (GError) error = NULL;
  const GType type = rubix_entry_find_type (rubix_game_get_puzzle (self->game), &error);
  const gboolean scans = rubix_scan_check_puzzle (rubix_game_get_puzzle (self->game), NULL);

  gtk_widget_set_visible (self->camera, scans);
  rubix_widget_set_class (self->enter, "suggested-action", !scans);
  rubix_label_show_text (self->obstacle, error != NULL ? error->message : NULL);
  gtk_widget_set_visible (self->enter, error == NULL);
  gtk_button_set_label (GTK_BUTTON (self->enter), type == RUBIX_TYPE_CLOCK_ENTRY ? _ ("Enter Dials")
                                                  : type == RUBIX_TYPE_SQUARE_1_ENTRY
                                                      ? _ ("Enter Pieces")
                                                      : _ ("Enter Colors"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->paste),
                                  error == NULL ? "win.paste-colors" : "win.paste");
}

static void
show_offers (RubixSolvePage *self)
{
  const gboolean solved = rubix_state_is_solved (rubix_game_get_state (self->game));

  gtk_widget_set_visible (self->when_solved, solved);
  gtk_widget_set_visible (self->when_unsolved, !solved);
}

static void
scheme_toggled_cb (RubixSolvePage *self)
{
  gboolean own_scheme;

  g_object_get (self->entry, "own-scheme", &own_scheme, NULL);
  if (own_scheme != gtk_switch_get_active (self->own_scheme))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.own-scheme", NULL);
}

static void
rubix_solve_page_class_init (RubixSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/views/solve-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, start_part);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, entry_part);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, scan_part);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, camera);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, guide_part);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, obstacle);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, enter);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, paste);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, colors_group);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, type_scramble);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, when_solved);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, when_unsolved);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, own_scheme);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, method);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, guide_method);
  gtk_widget_class_bind_template_child (widget_class, RubixSolvePage, steps);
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

  self->game = game;
  self->entry = rubix_game_find_mode (game, RUBIX_TYPE_COLOR_ENTRY);
  gtk_menu_button_set_popover (self->type_scramble, rubix_scramble_form_new (game));
  adw_bin_set_child (self->method, rubix_method_rows_new (game, TRUE));
  adw_bin_set_child (self->guide_method, rubix_method_rows_new (game, FALSE));
  adw_bin_set_child (self->steps, rubix_step_list_new (game));
  g_object_bind_property (self->entry, "own-scheme", self->own_scheme, "active",
                          G_BINDING_SYNC_CREATE);
  rubix_follow (game, "notify::mode", mode_changed_cb, self);
  rubix_follow (game, "notify::status", show_offers, self);
  rubix_follow (rubix_game_get_document (game), "notify::puzzle", puzzle_changed_cb, self);
  mode_changed_cb (self);
  puzzle_changed_cb (self);
  show_offers (self);
  return GTK_WIDGET (self);
}
