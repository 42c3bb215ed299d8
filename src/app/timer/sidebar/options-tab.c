#include "app/timer/sidebar/options-tab.h"

#include <glib/gi18n.h>

#include "app/dialogs/preference-rows.h"
#include "app/follow.h"
#include "app/learn/pages.h"
#include "app/learn/rows.h"
#include "game/modes/timer/timer.h"
#include "game/timing/times.h"
#include "solve/scramble/events.h"

static void
show_cubes (GtkSpinButton *button)
{
  RubixGame *game = g_object_get_data (G_OBJECT (button), "game");
  const RubixSession *session = rubix_times_get_session (rubix_game_get_times (game));
  const RubixEvent *event = session != NULL ? rubix_event_find (session->event, NULL) : NULL;

  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (button), ADW_TYPE_ACTION_ROW),
                          event != NULL && event->has_several_cubes);
  gtk_spin_button_set_value (button,
                             rubix_timer_get_cubes (rubix_game_find_mode (game, RUBIX_TYPE_TIMER)));
}

static void
cubes_changed_cb (GtkSpinButton *button, RubixTimer *timer)
{
  const guint count = (guint) gtk_spin_button_get_value_as_int (button);
  g_autofree char *text = g_strdup_printf ("%u", count);

  if (count != rubix_timer_get_cubes (timer))
    gtk_widget_activate_action (GTK_WIDGET (button), "win.cubes", "s", text);
}

static GtkWidget *
make_cubes_row (RubixGame *game)
{
  RubixTimer *timer = rubix_game_find_mode (game, RUBIX_TYPE_TIMER);
  AdwActionRow *row = rubix_row_new (_ ("Cubes for Multi-Blind"), "", NULL, NULL);
  GtkWidget *button =
      gtk_spin_button_new_with_range (RUBIX_MIN_ATTEMPT_CUBES, RUBIX_MAX_ATTEMPT_CUBES, 1);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, button);
  adw_action_row_set_activatable_widget (row, button);
  g_object_set_data (G_OBJECT (button), "game", game);
  show_cubes (GTK_SPIN_BUTTON (button));
  rubix_follow (timer, "changed", show_cubes, button);
  g_signal_connect (button, "value-changed", G_CALLBACK (cubes_changed_cb), timer);
  return GTK_WIDGET (row);
}

static void
add_action (GtkListBox *list, const char *title, const char *subtitle, const char *icon,
            const char *action)
{
  AdwActionRow *row = rubix_row_new (title, subtitle, NULL, icon);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
  gtk_list_box_append (list, GTK_WIDGET (row));
}

GtkWidget *
rubix_options_tab_new (RubixGame *game)
{
  GtkBox *column;
  GtkWidget *page = rubix_page_new (&column);
  GtkListBox *list = rubix_list_add (column, NULL);
  GtkWidget *inspection = rubix_option_row_new (game, RUBIX_OPTION_INSPECTION);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (inspection),
                               _ ("15 seconds to look first, as in a competition"));
  gtk_list_box_append (list, rubix_option_row_new (game, RUBIX_OPTION_TIMED_PUZZLE));
  gtk_list_box_append (list, inspection);
  gtk_list_box_append (list, make_cubes_row (game));

  list = rubix_list_add (column, _ ("Your Times"));
  add_action (list, _ ("Import…"), _ ("From csTimer, Twisty Timer, CubeDesk or CubeTime"),
              "document-open-symbolic", "win.open-times");
  add_action (list, _ ("Export for csTimer…"), _ ("Every session, to keep or to take along"),
              "document-save-symbolic", "win.export-times-json");
  add_action (list, _ ("Export as CSV…"), _ ("Every session, for a spreadsheet"),
              "document-save-symbolic", "win.export-times-csv");
  return page;
}
