#include "app/timer/sidebar/timer-sidebar.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/timer/sidebar/options-tab.h"
#include "app/timer/sidebar/solves-tab.h"
#include "app/timer/sidebar/statistics-tab.h"
#include "app/timer/sidebar/trainer-tab.h"
#include "app/widget.h"
#include "app/widgets/tabs.h"
#include "base/text.h"
#include "game/timing/times.h"
#include "store/times/session-event.h"

struct _RubixTimerSidebar {
  GtkBox parent_instance;

  GtkWidget *tabs;
  GtkLabel *event, *session, *count;
};

G_DEFINE_FINAL_TYPE (RubixTimerSidebar, rubix_timer_sidebar, GTK_TYPE_BOX)

static const RubixTab tabs[] = {
  /* Translators: these four tabs share 300 pixels, so each has room for about eight letters. */
  { "solves", NC_ ("tab", "Solves"), rubix_solves_tab_new },
  { "statistics", NC_ ("tab", "Stats"), rubix_statistics_tab_new },
  { "trainer", NC_ ("tab", "Train"), rubix_trainer_tab_new },
  { "options", NC_ ("tab", "Options"), rubix_options_tab_new },
  { NULL },
};

void
rubix_timer_sidebar_show_tab (RubixTimerSidebar *self, const char *name)
{
  rubix_tabs_choose (self->tabs, name);
}

void
rubix_timer_sidebar_choose_cases (RubixTimerSidebar *self)
{
  rubix_trainer_tab_choose_cases (RUBIX_TRAINER_TAB (rubix_tabs_choose (self->tabs, "trainer")));
}

void
rubix_timer_sidebar_start_typing (RubixTimerSidebar *self)
{
  rubix_solves_tab_start_typing (RUBIX_SOLVES_TAB (rubix_tabs_choose (self->tabs, "solves")));
}

static void
show_choice (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_ancestor (GTK_WIDGET (label), GTK_TYPE_BUTTON)),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
update (RubixTimerSidebar *self, RubixTimes *times)
{
  const RubixSession *session = rubix_times_get_session (times);
  const guint n_solves = rubix_statistics_count (rubix_times_get_statistics (times));
  g_autofree char *event =
      session != NULL ? rubix_session_event_dup_title (session->event) : g_strdup ("");
  g_autofree char *name = rubix_text_sanitize (session != NULL ? session->name : "");
  g_autofree char *count = g_strdup_printf ("%u", n_solves);

  show_choice (self->event, event);
  show_choice (self->session, name);
  rubix_label_show_text (self->count, n_solves > 0 ? count : NULL);
}

/* Adds a row to @grid, and returns the box in its button. */
static GtkBox *
add_choice (GtkGrid *grid, int row, const char *title, const char *action, GtkLabel **value)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "hexpand", TRUE, "focus-on-click", FALSE, NULL);

  *value = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, "hexpand",
                         TRUE, "max-width-chars", 1, NULL);
  gtk_box_append (box, GTK_WIDGET (*value));
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", "pan-down-symbolic",
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "css-classes",
                                 (const char *[]){ "dim-label", NULL }, NULL),
                   0, row, 1, 1);
  gtk_grid_attach (grid, button, 1, row, row == 0 ? 2 : 1, 1);
  return box;
}

static GtkWidget *
make_menu_button (void)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) open = g_menu_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "menu-model", menu, "focus-on-click", FALSE, NULL);

  g_menu_append (menu, _ ("_New Session…"), "win.timer-ask::new-session");
  g_menu_append (menu, _ ("_Bring Back Deleted Session"), "win.undelete-session");
  g_menu_append (open, _ ("_Rename…"), "win.timer-ask::rename-session");
  g_menu_append (open, _ ("Change Its _Event…"), "win.timer-ask::session-event");
  g_menu_append (open, _ ("Bring Back Its Deleted _Solves"), "win.undelete-solves");
  g_menu_append (open, _ ("_Delete Session"), "win.delete-session");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (open));
  rubix_widget_set_label (button, _ ("Session Menu"));
  return button;
}

static void
rubix_timer_sidebar_class_init (RubixTimerSidebarClass *klass)
{
}

static void
rubix_timer_sidebar_init (RubixTimerSidebar *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6, "css-classes",
                                (const char *[]){ "choices", NULL }, NULL);
  GtkBox *session;

  add_choice (grid, 0, _ ("Event"), "win.timer-ask::event", &self->event);
  session = add_choice (grid, 1, _ ("Session"), "win.session", &self->session);
  self->count = g_object_new (GTK_TYPE_LABEL, "css-classes",
                              (const char *[]){ "dim-label", "caption", "numeric", NULL }, NULL);
  gtk_box_insert_child_after (session, GTK_WIDGET (self->count), GTK_WIDGET (self->session));
  gtk_grid_attach (grid, make_menu_button (), 2, 1, 1, 1);
  gtk_box_append (GTK_BOX (self), g_object_new (ADW_TYPE_CLAMP, "child", grid, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self), "timer-sidebar");
}

RubixTimerSidebar *
rubix_timer_sidebar_new (RubixGame *game)
{
  RubixTimerSidebar *self =
      g_object_new (RUBIX_TYPE_TIMER_SIDEBAR, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->tabs = rubix_tabs_new (game, tabs, NULL);
  gtk_box_append (GTK_BOX (self), self->tabs);
  rubix_follow (rubix_game_get_times (game), "changed", update, self);
  update (self, rubix_game_get_times (game));
  return self;
}
