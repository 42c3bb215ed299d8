#include "config.h"

#include "app/window.h"

#include <glib/gi18n.h>

#include "app/cards/card-width.h"
#include "app/cards/cards.h"
#include "app/compat.h"
#include "app/editor/algorithms-view.h"
#include "app/follow.h"
#include "app/header.h"
#include "app/keyboard.h"
#include "app/learn/learn-view.h"
#include "app/panes/activity.h"
#include "app/panes/card-slot.h"
#include "app/panes/puzzle-pane.h"
#include "app/panes/split.h"
#include "app/panes/toast.h"
#include "app/picture/back-view-button.h"
#include "app/picture/puzzle-area.h"
#include "app/picture/viewpoint-label.h"
#include "app/scan/scan-pane.h"
#include "app/timer/timer-view.h"
#include "app/views/play-buttons.h"
#include "app/views/play-page.h"
#include "app/views/solve-page.h"
#include "app/widget.h"
#include "base/files.h"
#include "game/describe.h"

/* Below these widths, the switcher moves to the bottom, the cards get smaller and the sidebar
 * folds. */
#define SWITCHER_WIDTH 980
#define COMPACT_WIDTH (RUBIX_SIDEBAR_WIDTH + RUBIX_WIDE_CARD)
#define FOLDED_WIDTH 700

/* From this width on, scrambles are set larger. */
#define ROOMY_WIDTH 1300

#define USUAL_DPI (96 * 1024)

struct _RubixWindow {
  AdwApplicationWindow parent_instance;

  RubixGame *game;
  RubixSplit *split;
  GtkWidget *puzzle_area, *card_slot, *play_buttons;
  AdwToastOverlay *toasts;
  GtkStack *content;
  RubixKeyboard *keyboard;
  RubixTimerView *timer;
  RubixScanPane *scan; /* NULL until the first scan */
  int width;           /* that the layout suits, or is about to */

  AdwBin *header, *body;
  AdwViewStack *views;
  GtkWidget *top_switcher, *bottom_switcher, *notice, *note;
  GtkLabel *notice_label, *note_label;
};

G_DEFINE_FINAL_TYPE (RubixWindow, rubix_window, ADW_TYPE_APPLICATION_WINDOW)

RubixGame *
rubix_window_get_game (RubixWindow *self)
{
  return self->game;
}

static gboolean
shows_scan (RubixWindow *self)
{
  return gtk_stack_get_visible_child (self->content) == GTK_WIDGET (self->scan);
}

static AdwToastOverlay *
get_toasts (RubixWindow *self)
{
  AdwToastOverlay *toasts = rubix_timer_view_get_toasts (self->timer);

  if (shows_scan (self))
    return rubix_scan_pane_get_toasts (self->scan);
  return toasts != NULL ? toasts : self->toasts;
}

void
rubix_window_tell (RubixWindow *self, const char *message)
{
  rubix_toast_show (get_toasts (self), message);
}

void
rubix_window_offer_undo (RubixWindow *self)
{
  rubix_toast_offer_undo (get_toasts (self));
}

void
rubix_window_warn (RubixWindow *self, const char *message)
{
  gtk_label_set_text (self->notice_label, message);
  gtk_widget_set_visible (self->notice, TRUE);
  rubix_compat_announce (self->notice, message);
}

static void
page_cb (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  RubixWindow *self = user_data;

  if (adw_view_stack_get_child_by_name (self->views, g_variant_get_string (name, NULL)) != NULL)
    adw_view_stack_set_visible_child_name (self->views, g_variant_get_string (name, NULL));
  rubix_split_set_show_sidebar (self->split, !rubix_window_is_in_timer (self) ||
                                                 !rubix_split_is_folded (self->split));
}

static void
save_png_cb (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  RubixWindow *self = user_data;
  g_autofree char *path = rubix_files_resolve (g_variant_get_string (name, NULL));
  g_autofree char *message = rubix_files_describe_saved (path);
  g_autoptr (GError) error = NULL;

  rubix_puzzle_area_save_png (RUBIX_PUZZLE_AREA (self->puzzle_area), path, &error);
  rubix_window_tell (self, error != NULL ? error->message : message);
}

static void
note_cb (RubixWindow *self, const char *note)
{
  gtk_label_set_text (self->note_label, note);
  gtk_widget_set_visible (self->note, TRUE);
  rubix_compat_announce (self->note, note);
}

static void
close_note_cb (RubixWindow *self)
{
  if (!gtk_widget_get_visible (self->note))
    return;
  if (gtk_widget_get_focus_child (self->note) != NULL)
    rubix_keyboard_go_home (self->keyboard);
  gtk_widget_set_visible (self->note, FALSE);
}

/* The note offers to read some text another way, and goes when that is no longer possible. */
static void
reread_enabled_cb (RubixWindow *self, const char *action, gboolean enabled)
{
  if (!enabled)
    close_note_cb (self);
}

static void
close_notice_cb (RubixWindow *self)
{
  gtk_widget_set_visible (self->notice, FALSE);
  rubix_keyboard_go_home (self->keyboard);
}

static void
gl_failed_cb (RubixWindow *self, const char *reason)
{
  g_autofree char *message = g_strdup_printf (
      _ ("The flat net is shown because the 3D view needs OpenGL, which is not available: %s"),
      reason);

  rubix_card_slot_set_tip (RUBIX_CARD_SLOT (self->card_slot),
                           _ ("Turn the puzzle with the keys or the buttons"));
  rubix_window_warn (self, message);
}

static const RubixModeView *
get_mode_view (RubixWindow *self)
{
  return rubix_cards_look_up (rubix_game_get_mode (self->game));
}

static void
update_title (RubixWindow *self)
{
  const char *puzzle = rubix_puzzle_get_title (rubix_game_get_puzzle (self->game));
  const char *subject = get_mode_view (self)->title;
  g_autofree char *title = subject != NULL
                               ? g_strdup_printf ("%s — %s", puzzle, _ (subject))
                               : rubix_describe_status (rubix_game_get_history (self->game));

  gtk_window_set_title (GTK_WINDOW (self), title);
}

/* Scramble and Solve stay in reach without the sidebar, unless a mode has taken over. */
static void
update_play_buttons (RubixWindow *self)
{
  gboolean has_sidebar;

  g_object_get (self->split, "show-sidebar", &has_sidebar, NULL);
  gtk_widget_set_visible (self->play_buttons,
                          !has_sidebar && get_mode_view (self)->create_card == NULL);
}

static gboolean
is_in_view (RubixWindow *self, const char *name)
{
  return g_strcmp0 (adw_view_stack_get_visible_child_name (self->views), name) == 0;
}

gboolean
rubix_window_is_in_timer (RubixWindow *self)
{
  return is_in_view (self, RUBIX_PAGE_TIMER);
}

void
rubix_window_uncover_card (RubixWindow *self)
{
  if (get_mode_view (self)->create_card != NULL && rubix_split_lower (self->split))
    gtk_widget_grab_focus (self->puzzle_area);
}

/* The Timer view may have taken the puzzle's place by the time that a scan ends. */
static void
update_scan (RubixWindow *self)
{
  if (get_mode_view (self)->is_scan) {
    if (self->scan == NULL) {
      self->scan = rubix_scan_pane_new (self->game);
      gtk_stack_add_child (self->content, GTK_WIDGET (self->scan));
    }
    gtk_stack_set_visible_child (self->content, GTK_WIDGET (self->scan));
    rubix_split_lower (self->split);
    rubix_keyboard_set_home (self->keyboard, rubix_scan_pane_get_home (self->scan));
    rubix_keyboard_go_home (self->keyboard);
  } else if (shows_scan (self)) {
    gtk_stack_set_visible_child (self->content,
                                 gtk_widget_get_first_child (GTK_WIDGET (self->content)));
    rubix_keyboard_set_home (self->keyboard, NULL);
  }
}

/* A folded sidebar is where a mode's card would be, so it gets out of the way. A learner who closes
 * the card has it back, to choose what comes next. */
static void
mode_changed_cb (RubixWindow *self)
{
  update_title (self);
  update_play_buttons (self);
  if (get_mode_view (self)->page != NULL)
    adw_view_stack_set_visible_child_name (self->views, get_mode_view (self)->page);
  update_scan (self);
  if (get_mode_view (self)->create_card != NULL) {
    rubix_split_lower (self->split);
    gtk_widget_grab_focus (self->puzzle_area);
  } else if (is_in_view (self, "learn") && rubix_split_is_folded (self->split)) {
    rubix_split_set_show_sidebar (self->split, TRUE);
  }
}

/* A view is chosen for its sidebar, but a narrow Play or Timer view is better without. */
static void
show_view (RubixWindow *self)
{
  const gboolean stands_alone = is_in_view (self, "play") || rubix_window_is_in_timer (self);

  rubix_split_set_show_sidebar (self->split, !stands_alone || !rubix_split_is_folded (self->split));
}

static void
view_changed_cb (RubixWindow *self)
{
  GtkWidget *page = adw_view_stack_get_visible_child (self->views);
  const char *home = get_mode_view (self)->page;

  /* The Solve page's lists are slow to make, and would hold up the first frame. */
  if (is_in_view (self, "solve") && adw_bin_get_child (ADW_BIN (page)) == NULL)
    adw_bin_set_child (ADW_BIN (page), rubix_solve_page_new (self->game));
  /* Another view's controls would act on a game that cannot be seen. */
  if (home != NULL && !is_in_view (self, home) &&
      rubix_viewport_get_final_scene (rubix_game_get_viewport (self->game)).is_stand_in)
    rubix_game_leave_mode (self->game);
  rubix_widget_hide_other_children (GTK_WIDGET (self->views), page);
  show_view (self);
}

static void
puzzle_changed_cb (RubixWindow *self)
{
  if (GTK_IS_EDITABLE (gtk_root_get_focus (GTK_ROOT (self))))
    rubix_keyboard_go_home (self->keyboard);
}

/* Larger text needs a wider window. */
static void
adapt_to_width (RubixWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int dpi, width;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  width = (int) ((double) self->width * USUAL_DPI / MAX (dpi, USUAL_DPI));
  rubix_widget_set_class (widget, "compact", width < COMPACT_WIDTH);
  rubix_widget_set_class (widget, "roomy", width >= ROOMY_WIDTH);
  gtk_widget_set_visible (self->top_switcher, width >= SWITCHER_WIDTH);
  gtk_widget_set_visible (self->bottom_switcher, width < SWITCHER_WIDTH);
  if (rubix_split_is_folded (self->split) == (width < FOLDED_WIDTH))
    return;
  rubix_split_set_folded (self->split, width < FOLDED_WIDTH);
  if (get_mode_view (self)->create_card == NULL && !shows_scan (self))
    show_view (self);
}

static gboolean
adapt_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  adapt_to_width (RUBIX_WINDOW (widget));
  return G_SOURCE_REMOVE;
}

/* By now it is too late to change this frame's layout. libadwaita 1.2 has no breakpoints. */
static void
rubix_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (rubix_window_parent_class)->size_allocate (widget, width, height, baseline);
  if (width != RUBIX_WINDOW (widget)->width)
    gtk_widget_add_tick_callback (widget, adapt_cb, NULL, NULL);
  RUBIX_WINDOW (widget)->width = width;
}

static void
rubix_window_realize (GtkWidget *widget)
{
  g_object_get (widget, "default-width", &RUBIX_WINDOW (widget)->width, NULL);
  adapt_to_width (RUBIX_WINDOW (widget));
  GTK_WIDGET_CLASS (rubix_window_parent_class)->realize (widget);
}

/* libadwaita 1.9 warns about a style-hc.css, and 1.2 has no media queries. */
static void
contrast_changed_cb (GtkWidget *self)
{
  const gboolean high = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());

  rubix_widget_set_class (self, "high-contrast", high);
}

static void
rubix_window_dispose (GObject *object)
{
  RubixWindow *self = RUBIX_WINDOW (object);

  if (self->views != NULL)
    g_signal_handlers_disconnect_by_data (self->views, self);
  gtk_widget_dispose_template (GTK_WIDGET (object), RUBIX_TYPE_WINDOW);
  G_OBJECT_CLASS (rubix_window_parent_class)->dispose (object);
}

static void
rubix_window_class_init (RubixWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rubix_window_dispose;
  widget_class->realize = rubix_window_realize;
  widget_class->size_allocate = rubix_window_size_allocate;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, header);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, body);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, views);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, top_switcher);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, bottom_switcher);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, notice_label);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, note);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, note_label);
  gtk_widget_class_bind_template_callback (widget_class, close_note_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_notice_cb);
}

static void
rubix_window_init (RubixWindow *self)
{
  static const GActionEntry entries[] = { { "page", page_cb, "s" },
                                          { "save-png", save_png_cb, "s" } };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect (self, "action-enabled-changed::reread", G_CALLBACK (reread_enabled_cb), NULL);
  rubix_follow (adw_style_manager_get_default (), "notify::high-contrast", contrast_changed_cb,
                self);
  contrast_changed_cb (GTK_WIDGET (self));
}

/* Toasts lie over the puzzle alone, so that they never hide a card's buttons. */
static GtkWidget *
make_pane (RubixWindow *self)
{
  self->puzzle_area = rubix_puzzle_area_new (self->game);
  self->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self->puzzle_area, NULL);
  self->card_slot = rubix_card_slot_new (self->game);
  self->play_buttons = g_object_new (ADW_TYPE_CLAMP, "child",
                                     rubix_play_buttons_new (rubix_game_get_document (self->game)),
                                     "maximum-size", 400, "visible", FALSE, NULL);
  return rubix_puzzle_pane_new (self->game, GTK_WIDGET (self->toasts), self->card_slot,
                                self->play_buttons);
}

/* Without GL there is only the net, which hides no face. */
static void
add_to_3d_view (RubixWindow *self, GtkWidget *overlay, GtkWidget *child)
{
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), child);
  rubix_follow (self->puzzle_area, "gl-failed", gtk_widget_unparent, child);
}

static void
add_body (RubixWindow *self)
{
  GtkWidget *pane = make_pane (self);
  GtkWidget *content = g_object_new (GTK_TYPE_OVERLAY, "child", pane, NULL);
  g_autoptr (GPropertyAction) toggle = NULL;

  add_to_3d_view (self, content, rubix_back_view_button_new (self->game));
  add_to_3d_view (self, content, rubix_viewpoint_label_new (rubix_game_get_viewport (self->game)));
  gtk_overlay_add_overlay (GTK_OVERLAY (content), rubix_activity_new (self->game));
  self->content = rubix_stack_new ();
  gtk_stack_add_child (self->content, content);
  self->split =
      RUBIX_SPLIT (rubix_split_new (GTK_WIDGET (self->views), GTK_WIDGET (self->content)));
  adw_bin_set_child (self->body, GTK_WIDGET (self->split));
  g_object_bind_property (self->split, "raised", pane, "yielded", G_BINDING_DEFAULT);
  rubix_follow (self->split, "notify::show-sidebar", update_play_buttons, self);
  toggle = g_property_action_new ("toggle-sidebar", self->split, "show-sidebar");
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (toggle));
}

/* A switcher says nothing of a click on the view that is already chosen. */
static void
watch_clicks (RubixWindow *self, GtkWidget *switcher)
{
  GtkEventController *clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  rubix_follow (clicks, "released", show_view, self);
  gtk_widget_add_controller (switcher, clicks);
}

static void
add_views (RubixWindow *self)
{
  const RubixTimerHost host = { GTK_WINDOW (self), self->keyboard, self->split, self->views,
                                self->content };

  self->timer = rubix_timer_view_new (self->game, &host);
  adw_view_stack_add_titled_with_icon (self->views, rubix_play_page_new (self->game), "play",
                                       C_ ("page", "Play"), "rubix-play-symbolic");
  adw_view_stack_add_titled_with_icon (self->views, adw_bin_new (), "solve", C_ ("page", "Solve"),
                                       "rubix-solve-symbolic");
  adw_view_stack_add_titled_with_icon (self->views,
                                       rubix_learn_view_new (self->game, G_ACTION_MAP (self)),
                                       "learn", C_ ("page", "Learn"), "rubix-learn-symbolic");
  adw_view_stack_add_titled_with_icon (self->views, GTK_WIDGET (self->timer), RUBIX_PAGE_TIMER,
                                       C_ ("page", "Timer"), "rubix-timer-symbolic");
  adw_view_stack_add_titled_with_icon (
      self->views, rubix_algorithms_view_new (self->game, G_ACTION_MAP (self)), "algorithm",
      C_ ("page", "Algorithms"), "document-edit-symbolic");
  rubix_widget_hide_other_children (GTK_WIDGET (self->views),
                                    adw_view_stack_get_visible_child (self->views));
  rubix_follow (self->views, "notify::visible-child", view_changed_cb, self);
  watch_clicks (self, self->top_switcher);
  watch_clicks (self, self->bottom_switcher);
}

RubixWindow *
rubix_window_new (GtkApplication *application, RubixGame *game)
{
  RubixWindow *self = g_object_new (RUBIX_TYPE_WINDOW, "application", application, "icon-name",
                                    APPLICATION_ID, NULL);
  RubixMessenger *messenger = rubix_game_get_messenger (game);

  self->game = game;
  add_body (self);
  self->keyboard = rubix_keyboard_attach (ADW_APPLICATION_WINDOW (self), game, self->split,
                                          RUBIX_CARD_SLOT (self->card_slot), self->puzzle_area);
  add_views (self);
  adw_bin_set_child (self->header, rubix_header_new (game, self->top_switcher));
  gtk_window_set_focus (GTK_WINDOW (self), self->puzzle_area);

  rubix_follow (self->puzzle_area, "gl-failed", gl_failed_cb, self);
  rubix_follow (game, "notify::mode", mode_changed_cb, self);
  rubix_follow (game, "notify::status", update_title, self);
  rubix_follow (rubix_game_get_document (game), "notify::puzzle", puzzle_changed_cb, self);
  rubix_follow (messenger, "info", rubix_window_tell, self);
  rubix_follow (messenger, "copied", rubix_window_tell, self);
  rubix_follow (messenger, "note", note_cb, self);
  rubix_follow (messenger, "warning", rubix_window_warn, self);
  return self;
}
