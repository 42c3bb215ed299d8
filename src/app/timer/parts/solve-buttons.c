#include "app/timer/parts/solve-buttons.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/widget.h"
#include "game/commands/commands.h"
#include "game/timing/times.h"

#define RUBIX_TYPE_SOLVE_BUTTONS (rubix_solve_buttons_get_type ())
G_DECLARE_FINAL_TYPE (RubixSolveButtons, rubix_solve_buttons, RUBIX, SOLVE_BUTTONS, GtkBox)

struct _RubixSolveButtons {
  GtkBox parent_instance;

  RubixGame *game;
  GtkToggleButton *plus_two, *dnf;
  GtkWidget *show;
};

G_DEFINE_FINAL_TYPE (RubixSolveButtons, rubix_solve_buttons, GTK_TYPE_BOX)

static const struct {
  const char *command, *label;
} showings[] = {
  { "show-cross", N_ ("The Shortest _Cross") },
  { "show-lesson", N_ ("A _Lesson on This Scramble") },
  { "show-replay", N_ ("A _Replay of My Solve") },
};

static gboolean
can_show (RubixSolveButtons *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (showings); i++) {
    const char *rest;
    const RubixCommand *command = rubix_command_find (showings[i].command, &rest);

    if (command != NULL && rubix_command_is_available (command, self->game))
      return TRUE;
  }
  return FALSE;
}

static void
update (RubixSolveButtons *self)
{
  RubixTimes *times = rubix_game_get_times (self->game);
  const gint32 penalty =
      rubix_times_get_selection (times).count > 0
          ? rubix_times_get_timing (times, rubix_times_get_selected (times)).penalty
          : 0;

  gtk_toggle_button_set_active (self->plus_two, penalty > 0);
  gtk_toggle_button_set_active (self->dnf, penalty == RUBIX_PENALTY_DNF);
  gtk_widget_set_sensitive (self->show, can_show (self));
}

GtkWidget *
rubix_icon_button_new (const char *icon, const char *label, const char *command)
{
  g_autofree char *action = g_strconcat ("win.", command, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action,
                                    "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  rubix_widget_set_label (button, label);
  return button;
}

static GtkToggleButton *
add_penalty (GtkBox *box, const char *label, const char *tooltip, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "tooltip-text", tooltip,
                                    "action-name", action, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (button, "penalty");
  gtk_box_append (box, button);
  return GTK_TOGGLE_BUTTON (button);
}

static GtkWidget *
make_show_button (void)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *button;

  for (guint i = 0; i < G_N_ELEMENTS (showings); i++) {
    g_autofree char *action = g_strconcat ("win.", showings[i].command, NULL);
    g_autoptr (GMenuItem) item = g_menu_item_new (_ (showings[i].label), action);

    g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
    g_menu_append_item (menu, item);
  }
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Show Me"), "menu-model", menu,
                         "focus-on-click", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Show Me"), -1);
  return button;
}

static void
rubix_solve_buttons_class_init (RubixSolveButtonsClass *klass)
{
}

static void
rubix_solve_buttons_init (RubixSolveButtons *self)
{
  GtkBox *box = GTK_BOX (self);

  self->plus_two = add_penalty (box, "+2", _ ("Two seconds’ penalty"), "win.plus-two");
  self->dnf = add_penalty (box, "DNF", _ ("Did not finish"), "win.dnf");
  gtk_box_append (box, rubix_icon_button_new ("document-edit-symbolic", _ ("Comment"), "comment"));
  gtk_box_append (
      box, rubix_icon_button_new ("user-trash-symbolic", _ ("Delete the solve"), "delete-solves"));
  self->show = make_show_button ();
  gtk_box_append (box, self->show);
  gtk_widget_add_css_class (GTK_WIDGET (self), "solve-buttons");
}

GtkWidget *
rubix_solve_buttons_new (RubixGame *game)
{
  RubixSolveButtons *self =
      g_object_new (RUBIX_TYPE_SOLVE_BUTTONS, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);

  self->game = game;
  rubix_follow (rubix_game_get_times (game), "changed", update, self);
  rubix_follow (game, "commands-changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
