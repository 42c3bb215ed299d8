#include "app/timer/timer-view.h"

#include "app/cards/cards.h"
#include "app/follow.h"
#include "app/panes/activity.h"
#include "app/timer/choosers.h"
#include "app/timer/pane/problem-page.h"
#include "app/timer/pane/timer-pane.h"
#include "app/timer/presses.h"
#include "app/timer/questions.h"
#include "app/timer/sidebar/timer-sidebar.h"
#include "app/timer/spotlight.h"
#include "app/widget.h"
#include "game/modes/timer/timer.h"

struct _RubixTimerView {
  AdwBin parent_instance;

  RubixGame *game;
  RubixTimer *timer;
  RubixTimerHost host;
  guint start_source;
  gboolean was_chosen; /* when the last game was closed */
  gboolean is_shown, is_focused;

  /* NULL until the view is first chosen. */
  RubixTimerSidebar *sidebar;
  RubixTimerPane *pane;
  AdwToastOverlay *toasts;
  GtkStack *pages; /* the pane, and what is shown in its place if there is a problem */
};

G_DEFINE_FINAL_TYPE (RubixTimerView, rubix_timer_view, ADW_TYPE_BIN)

static gboolean
is_chosen (RubixTimerView *self)
{
  return adw_view_stack_get_visible_child (self->host.views) == GTK_WIDGET (self);
}

static const RubixModeView *
get_mode_view (RubixTimerView *self)
{
  return rubix_cards_look_up (rubix_game_get_mode (self->game));
}

static gboolean
is_timer_on (RubixTimerView *self)
{
  return rubix_mode_is_active (RUBIX_MODE (self->timer));
}

static gboolean
has_problem (RubixTimerView *self)
{
  return rubix_times_get_problem (rubix_game_get_times (self->game)) != NULL;
}

AdwToastOverlay *
rubix_timer_view_get_toasts (RubixTimerView *self)
{
  return self->is_shown ? self->toasts : NULL;
}

static void
set_focused (RubixTimerView *self, gboolean is_focused)
{
  rubix_keyboard_set_scope (self->host.keyboard, is_focused       ? RUBIX_KEYS_TIMING
                                                 : self->is_shown ? RUBIX_KEYS_TIMER
                                                                  : RUBIX_KEYS_USUAL);
  if (is_focused == self->is_focused)
    return;
  self->is_focused = is_focused;
  rubix_spotlight_set (GTK_WIDGET (self->pane), is_focused);
  rubix_widget_set_class (GTK_WIDGET (self->toasts), "hushed", is_focused);
  if (is_focused) {
    rubix_split_lower (self->host.split);
    rubix_keyboard_go_home (self->host.keyboard);
  }
}

/* A solve that is under way goes on, whatever has happened to the file. The sidebar's commands
 * also rest during a replay. */
static void
show_problem (RubixTimerView *self)
{
  const gboolean is_stuck = has_problem (self) && !self->is_focused;

  gtk_stack_set_visible_child_name (self->pages, is_stuck ? "problem" : "pane");
  gtk_widget_set_sensitive (GTK_WIDGET (self->sidebar), self->is_shown && !is_stuck);
}

static void
show_display (RubixTimerView *self)
{
  g_autoptr (RubixTimerDisplay) display =
      self->is_shown && is_timer_on (self) ? rubix_timer_dup_display (self->timer) : NULL;

  if (display != NULL)
    rubix_timer_pane_show (self->pane, display);
  set_focused (self, display != NULL && display->is_focused);
  show_problem (self);
}

static void
make_widgets (RubixTimerView *self)
{
  GtkWidget *activity = rubix_activity_new (self->game);
  GtkOverlay *overlay = GTK_OVERLAY (gtk_overlay_new ());

  self->sidebar = rubix_timer_sidebar_new (self->game);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->sidebar));

  self->pane = rubix_timer_pane_new (self->game);
  rubix_presses_attach (self->host.window, GTK_WIDGET (self->pane), self->timer);
  gtk_widget_set_valign (activity, GTK_ALIGN_END);
  gtk_overlay_set_child (overlay, GTK_WIDGET (self->pane));
  gtk_overlay_add_overlay (overlay, activity);
  self->pages = rubix_stack_new ();
  gtk_stack_add_named (self->pages, GTK_WIDGET (overlay), "pane");
  gtk_stack_add_named (self->pages, rubix_problem_page_new (self->game), "problem");
  rubix_stack_hide_other_pages (self->pages);
  self->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self->pages, NULL);
  gtk_stack_add_child (self->host.content, GTK_WIDGET (self->toasts));

  rubix_follow (self->timer, "changed", show_display, self);
  rubix_follow (self->timer, "called", gtk_widget_error_bell, self->pane);
}

/* The replay has the puzzle and a card, like the modes of other views. */
static gboolean
wants_timer (RubixTimerView *self)
{
  return is_chosen (self) && get_mode_view (self)->create_card == NULL;
}

static void
show_widgets (RubixTimerView *self)
{
  const gboolean was_shown = self->is_shown;

  if (self->pane == NULL && !is_chosen (self))
    return;
  if (self->pane == NULL)
    make_widgets (self);
  self->is_shown = wants_timer (self);
  show_display (self);
  if (self->is_shown == was_shown)
    return;
  gtk_stack_set_visible_child (self->host.content,
                               self->is_shown
                                   ? GTK_WIDGET (self->toasts)
                                   : gtk_widget_get_first_child (GTK_WIDGET (self->host.content)));
  rubix_keyboard_set_home (self->host.keyboard,
                           self->is_shown ? rubix_timer_pane_get_clock (self->pane) : NULL);
}

static void
start_cb (gpointer user_data)
{
  RubixTimerView *self = user_data;

  /* The source is forgotten only afterwards, so that a refusal does not lead to another try. */
  if (wants_timer (self) && !is_timer_on (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.timer", NULL);
  self->start_source = 0;
}

/* The game ends the timer whenever it opens a puzzle, which the timer itself may be having it do.
 * So the timer is started once the game is done, but before the next key or frame. */
static void
update (RubixTimerView *self)
{
  if (wants_timer (self) && !is_timer_on (self) && self->start_source == 0) {
    self->start_source = g_idle_add_once (start_cb, self);
    g_source_set_priority (g_main_context_find_source_by_id (NULL, self->start_source),
                           G_PRIORITY_HIGH);
  }
  show_widgets (self);
}

static void
view_changed_cb (RubixTimerView *self)
{
  if (!is_chosen (self) && g_strcmp0 (get_mode_view (self)->page, RUBIX_PAGE_TIMER) == 0)
    rubix_game_leave_mode (self->game);
  /* Another view's mode may have a card, which would keep the timer from starting. */
  if (is_chosen (self) && g_strcmp0 (get_mode_view (self)->page, RUBIX_PAGE_TIMER) != 0)
    rubix_game_leave_mode (self->game);
  update (self);
}

static void
times_changed_cb (RubixTimerView *self)
{
  if (has_problem (self))
    show_widgets (self);
  else if (self->pane != NULL)
    update (self);
}

static void
closing_cb (RubixTimerView *self)
{
  self->was_chosen = is_chosen (self);
}

/* A game that was left in the guide would take the window to the guide's view. */
static void
opened_cb (RubixTimerView *self)
{
  if (self->was_chosen)
    adw_view_stack_set_visible_child (self->host.views, GTK_WIDGET (self));
}

static void
request_cb (RubixTimerView *self, const char *name)
{
  if (self->sidebar == NULL)
    return;
  if (g_str_equal (name, "session"))
    rubix_choose_session (self->host.window, self->game);
  else if (g_str_equal (name, "move-solves"))
    rubix_choose_destination (self->host.window, self->game);
  else if (g_str_equal (name, "correct-time"))
    rubix_ask_time (self->host.window, self->game);
  else if (g_str_equal (name, "comment"))
    rubix_ask_comment (self->host.window, self->game);
  else if (g_str_equal (name, "train") || g_str_equal (name, "add-time"))
    rubix_split_set_show_sidebar (self->host.split, TRUE);
  if (g_str_equal (name, "train"))
    rubix_timer_sidebar_choose_cases (self->sidebar);
  else if (g_str_equal (name, "add-time"))
    rubix_timer_sidebar_start_typing (self->sidebar);
}

static void
ask_cb (GSimpleAction *action, GVariant *subject, gpointer user_data)
{
  static const struct {
    const char *subject;
    void (*ask) (GtkWindow *parent, RubixGame *game);
  } questions[] = {
    { "event", rubix_choose_event },
    { "session-event", rubix_choose_session_event },
    { "new-session", rubix_ask_new_session },
    { "rename-session", rubix_ask_session_name },
  };
  RubixTimerView *self = user_data;

  for (guint i = 0; i < G_N_ELEMENTS (questions); i++)
    if (g_str_equal (questions[i].subject, g_variant_get_string (subject, NULL)) &&
        rubix_times_get_session (rubix_game_get_times (self->game)) != NULL)
      questions[i].ask (self->host.window, self->game);
}

static void
choose_tab_cb (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  RubixTimerView *self = user_data;

  adw_view_stack_set_visible_child (self->host.views, GTK_WIDGET (self));
  rubix_timer_sidebar_show_tab (self->sidebar, g_variant_get_string (name, NULL));
  rubix_split_set_show_sidebar (self->host.split, TRUE);
}

static void
rubix_timer_view_unroot (GtkWidget *widget)
{
  RubixTimerView *self = RUBIX_TIMER_VIEW (widget);

  /* The game goes on for a moment after the window has come apart. */
  g_clear_handle_id (&self->start_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->host.views, self);
  g_signal_handlers_disconnect_by_data (self->game, self);
  g_signal_handlers_disconnect_by_data (self->timer, self);
  g_signal_handlers_disconnect_by_data (rubix_game_get_times (self->game), self);
  GTK_WIDGET_CLASS (rubix_timer_view_parent_class)->unroot (widget);
}

static void
rubix_timer_view_class_init (RubixTimerViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unroot = rubix_timer_view_unroot;
}

static void
rubix_timer_view_init (RubixTimerView *self)
{
}

RubixTimerView *
rubix_timer_view_new (RubixGame *game, const RubixTimerHost *host)
{
  static const GActionEntry entries[] = { { "timer-ask", ask_cb, "s" },
                                          { "timer-tab", choose_tab_cb, "s" } };
  RubixTimerView *self = g_object_new (RUBIX_TYPE_TIMER_VIEW, NULL);

  self->game = game;
  self->timer = rubix_game_find_mode (game, RUBIX_TYPE_TIMER);
  self->host = *host;
  g_action_map_add_action_entries (G_ACTION_MAP (host->window), entries, G_N_ELEMENTS (entries),
                                   self);
  rubix_follow (host->views, "notify::visible-child", view_changed_cb, self);
  rubix_follow (game, "notify::mode", update, self);
  rubix_follow (rubix_game_get_times (game), "changed", times_changed_cb, self);
  rubix_follow (rubix_game_get_store (game), "closing", closing_cb, self);
  rubix_follow (rubix_game_get_store (game), "opened", opened_cb, self);
  rubix_follow (rubix_game_get_messenger (game), "request", request_cb, self);
  return self;
}
