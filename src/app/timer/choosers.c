#include "app/timer/choosers.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"
#include "app/learn/rows.h"
#include "base/text.h"
#include "game/timing/times.h"
#include "solve/scramble/events.h"
#include "store/times/session-event.h"

#define CHECK_MARK "object-select-symbolic"

/* From this many on, the list of sessions has a search field. */
#define MANY_SESSIONS 12

/* The dialog may be a window of its own, which lacks its parent's actions. */
static void
activated_cb (GObject *row, GtkWidget *parent)
{
  const char *action = g_object_get_data (row, "action");
  g_autofree char *target = g_strdup (g_object_get_data (row, "target"));

  rubix_compat_close_page (GTK_WIDGET (row));
  gtk_widget_activate_action (parent, action, "s", target);
}

typedef struct {
  GtkWindow *parent;
  AdwPreferencesGroup *group;
  GtkWidget *search; /* or NULL */
} List;

/* @action must be static. */
static void
add_row (const List *list, AdwActionRow *row, const char *action, const char *target)
{
  g_object_set_data (G_OBJECT (row), "action", (gpointer) action);
  g_object_set_data_full (G_OBJECT (row), "target", g_strdup (target), g_free);
  g_signal_connect (row, "activated", G_CALLBACK (activated_cb), list->parent);
  adw_preferences_group_add (list->group, GTK_WIDGET (row));
}

static void
filter_cb (AdwActionRow *row, GtkEditable *search)
{
  g_autofree char *words =
      g_strjoin (" ", adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)),
                 adw_action_row_get_subtitle (row), NULL);

  gtk_widget_set_visible (GTK_WIDGET (row),
                          g_str_match_string (gtk_editable_get_text (search), words, TRUE));
}

static void
add_search (List *list)
{
  list->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search sessions"),
                               "margin-bottom", 6, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (list->search), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Search sessions"), -1);
  g_signal_connect (list->search, "stop-search", G_CALLBACK (rubix_compat_close_page), NULL);
  adw_preferences_group_set_header_suffix (list->group, list->search);
}

static void
add_session (const List *list, const RubixSession *session, gboolean is_open, const char *line)
{
  g_autofree char *name = rubix_text_sanitize (session->name);
  g_autofree char *event = rubix_session_event_dup_title (session->event);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u solve", "%u solves", session->n_solves), session->n_solves);
  g_autofree char *subtitle = g_strjoin (" · ", event, count, NULL);
  AdwActionRow *row = rubix_row_new (name, subtitle, NULL, is_open ? CHECK_MARK : NULL);

  adw_action_row_set_title_lines (row, 2);
  add_row (list, row, "win.run", line);
  if (list->search != NULL)
    rubix_follow (list->search, "changed", filter_cb, row);
}

static void
add_sessions (List *list, RubixTimes *times, const char *command, gboolean with_open)
{
  const GPtrArray *sessions = rubix_times_get_sessions (times);

  if (sessions->len >= MANY_SESSIONS)
    add_search (list);
  for (guint i = 0; i < sessions->len; i++) {
    const gboolean is_open = sessions->pdata[i] == rubix_times_get_session (times);
    g_autofree char *line = g_strdup_printf ("%s #%u", command, i + 1);

    if (with_open || !is_open)
      add_session (list, sessions->pdata[i], is_open, line);
  }
}

void
rubix_choose_session (GtkWindow *parent, RubixGame *game)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  add_row (&(List){ parent, rubix_compat_add_group (page, "") },
           rubix_row_new (_ ("New Session…"), "", NULL, "list-add-symbolic"), "win.timer-ask",
           "new-session");
  add_sessions (&(List){ parent, rubix_compat_add_group (page, "") }, rubix_game_get_times (game),
                "session", TRUE);
  rubix_compat_present_page (parent, _ ("Sessions"), page);
}

void
rubix_choose_destination (GtkWindow *parent, RubixGame *game)
{
  RubixTimes *times = rubix_game_get_times (game);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  List list = { parent, rubix_compat_add_group (page, "") };

  adw_preferences_group_set_description (
      list.group, rubix_times_get_sessions (times)->len > 1
                      ? _ ("Choose the session to move the selected solves to.")
                      : _ ("There is no other session yet. Make one with New Session first."));
  add_sessions (&list, times, "move-solves", FALSE);
  rubix_compat_present_page (parent, _ ("Move Solves"), page);
}

static void
add_event (const List *list, RubixGame *game, const char *command, const char *event)
{
  const gboolean is_open =
      g_str_equal (event, rubix_times_get_session (rubix_game_get_times (game))->event);
  g_autofree char *title = rubix_session_event_dup_title (event);
  g_autofree char *line = g_strjoin (" ", command, event, NULL);

  add_row (list, rubix_row_new (title, "", NULL, is_open ? CHECK_MARK : NULL), "win.run", line);
}

/* The open session's event is listed even if no competition has it. */
static AdwPreferencesPage *
list_events (GtkWindow *parent, RubixGame *game, const char *command, const char *description)
{
  const char *own = rubix_times_get_session (rubix_game_get_times (game))->event;
  const RubixEvent *known = rubix_event_find (own, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  const List list = { parent, rubix_compat_add_group (page, "") };

  adw_preferences_group_set_description (list.group, description);
  if (known == NULL || known->is_retired)
    add_event (&list, game, command, own);
  for (const RubixEvent *event = rubix_event_list (); event->id != NULL; event++)
    if (!event->is_retired)
      add_event (&list, game, command, event->id);
  return page;
}

void
rubix_choose_event (GtkWindow *parent, RubixGame *game)
{
  AdwPreferencesPage *page =
      list_events (parent, game, "timer", _ ("Each event goes on with its latest session."));

  add_row (&(List){ parent, rubix_compat_add_group (page, "") },
           rubix_row_new (_ ("Another Puzzle…"), "", NULL, "go-next-symbolic"), "win.run",
           "change");
  rubix_compat_present_page (parent, _ ("Events"), page);
}

void
rubix_choose_session_event (GtkWindow *parent, RubixGame *game)
{
  rubix_compat_present_page (
      parent, _ ("Change the Session’s Event"),
      list_events (parent, game, "session-event",
                   _ ("The session keeps its solves, and gets the new event’s scrambles.")));
}
