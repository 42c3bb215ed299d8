#include "config.h"

#include "app/window.h"

#include <glib/gi18n.h>

#include "app/cards/cards.h"
#include "app/compat.h"
#include "app/editor/algorithm-page.h"
#include "app/follow.h"
#include "app/keyboard.h"
#include "app/picture/puzzle-area.h"
#include "app/views/play-page.h"
#include "app/views/solve-page.h"
#include "app/widgets/move-pad.h"
#include "base/files.h"
#include "game/describe.h"

struct _RubixWindow {
  AdwApplicationWindow parent_instance;

  RubixGame *game;
  GtkWidget *puzzle_area;
  AdwToast *toast;

  GtkToggleButton *sidebar_toggle;
  GMenu *moves_menu, *rotations_menu;
  AdwBin *body, *puzzle_bin;
  AdwClamp *cards;
  GtkStack *pages;
  GtkWidget *sidebar, *redo, *content, *tip, *activity, *notice, *note;
  GtkLabel *notice_label, *note_label;
  AdwToastOverlay *toasts;
};

G_DEFINE_FINAL_TYPE (RubixWindow, rubix_window, ADW_TYPE_APPLICATION_WINDOW)

RubixGame *
rubix_window_get_game (RubixWindow *self)
{
  return self->game;
}

static void
toast_dismissed_cb (RubixWindow *self)
{
  g_clear_weak_pointer (&self->toast);
}

/* A toast that is showing takes the new message. Dismissing one while it is still sliding in
 * crashes libadwaita 1.2. */
void
rubix_window_tell (RubixWindow *self, const char *message)
{
  const gboolean is_new = self->toast == NULL;

  if (is_new) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

    g_set_weak_pointer (&self->toast, g_object_new (ADW_TYPE_TOAST, "custom-title", label, NULL));
    rubix_follow (self->toast, "dismissed", toast_dismissed_cb, self);
  }
  gtk_label_set_text (GTK_LABEL (adw_toast_get_custom_title (self->toast)), message);
  adw_toast_set_timeout (self->toast, 2 + (guint) g_utf8_strlen (message, -1) / 15);
  adw_toast_overlay_add_toast (self->toasts, is_new ? self->toast : g_object_ref (self->toast));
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

  if (gtk_stack_get_child_by_name (self->pages, g_variant_get_string (name, NULL)) != NULL)
    gtk_stack_set_visible_child_name (self->pages, g_variant_get_string (name, NULL));
  gtk_toggle_button_set_active (self->sidebar_toggle, TRUE);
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
    gtk_widget_grab_focus (self->puzzle_area);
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
  gtk_widget_grab_focus (self->puzzle_area);
}

static void
gl_failed_cb (RubixWindow *self, const char *reason)
{
  g_autofree char *message = g_strdup_printf (
      _ ("The flat net is shown because the 3D view needs OpenGL, which is not available: %s"),
      reason);

  gtk_label_set_text (GTK_LABEL (self->tip), _ ("Turn the puzzle with the keys or the buttons"));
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

static void
update_activity (RubixWindow *self)
{
  const char *badge = get_mode_view (self)->badge;
  g_autofree char *activity = rubix_game_describe_activity (self->game);

  if (activity == NULL && badge != NULL)
    activity = g_strdup (_ (badge));
  g_object_set (self->activity, "visible", activity != NULL, "label", activity, NULL);
}

static void
update_tip (RubixWindow *self)
{
  gtk_widget_set_visible (self->tip,
                          get_mode_view (self)->shows_tip &&
                              rubix_history_get_length (rubix_game_get_history (self->game)) == 0);
}

/* A mode's card is under the puzzle, so a sidebar that covers it gets out of the way. */
static void
mode_changed_cb (RubixWindow *self)
{
  update_title (self);
  update_activity (self);
  update_tip (self);
  if (get_mode_view (self)->page != NULL)
    gtk_stack_set_visible_child_name (self->pages, get_mode_view (self)->page);
  if (get_mode_view (self)->create_card != NULL) {
    rubix_compat_split_view_uncover (adw_bin_get_child (self->body));
    gtk_widget_grab_focus (self->puzzle_area);
  }
}

/* The Solve page's lists are slow to make, and would hold up the first frame. */
static void
page_shown_cb (RubixWindow *self, GParamSpec *property, GtkStack *pages)
{
  GtkWidget *page = gtk_stack_get_visible_child (pages);

  if (g_strcmp0 (gtk_stack_get_visible_child_name (pages), "solve") == 0 &&
      !gtk_widget_in_destruction (GTK_WIDGET (pages)) && adw_bin_get_child (ADW_BIN (page)) == NULL)
    adw_bin_set_child (ADW_BIN (page), rubix_solve_page_new (self->game));
}

static void
puzzle_changed_cb (RubixWindow *self)
{
  rubix_move_pad_fill_menus (rubix_game_get_puzzle (self->game), self->moves_menu,
                             self->rotations_menu);
  if (GTK_IS_EDITABLE (gtk_root_get_focus (GTK_ROOT (self))))
    gtk_widget_grab_focus (self->puzzle_area);
}

/* libadwaita 1.9 warns about a style-hc.css, and 1.2 has no media queries. */
static void
contrast_changed_cb (GtkWidget *self)
{
  const gboolean high = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());

  (high ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self, "high-contrast");
}

static void
rubix_window_dispose (GObject *object)
{
  g_clear_weak_pointer (&RUBIX_WINDOW (object)->toast);
  gtk_widget_dispose_template (GTK_WIDGET (object), RUBIX_TYPE_WINDOW);
  G_OBJECT_CLASS (rubix_window_parent_class)->dispose (object);
}

static void
rubix_window_class_init (RubixWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rubix_window_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, sidebar_toggle);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, moves_menu);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, rotations_menu);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, body);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, puzzle_bin);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, cards);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, redo);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, content);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, tip);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, activity);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, notice_label);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, note);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, note_label);
  gtk_widget_class_bind_template_child (widget_class, RubixWindow, toasts);
  gtk_widget_class_bind_template_callback (widget_class, close_note_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_notice_cb);
}

static void
rubix_window_init (RubixWindow *self)
{
  static const GActionEntry entries[] = { { "page", page_cb, "s" },
                                          { "save-png", save_png_cb, "s" } };
  g_autoptr (GPropertyAction) toggle = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  toggle = g_property_action_new ("toggle-sidebar", self->sidebar_toggle, "active");
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (toggle));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect (self, "action-enabled-changed::reread", G_CALLBACK (reread_enabled_cb), NULL);
  rubix_follow (adw_style_manager_get_default (), "notify::high-contrast", contrast_changed_cb,
                self);
  contrast_changed_cb (GTK_WIDGET (self));
}

RubixWindow *
rubix_window_new (GtkApplication *application, RubixGame *game)
{
  RubixWindow *self = g_object_new (RUBIX_TYPE_WINDOW, "application", application, "icon-name",
                                    APPLICATION_ID, NULL);
  RubixMessenger *messenger = rubix_game_get_messenger (game);
  GtkWidget *split_view;

  self->game = game;
  self->puzzle_area = rubix_puzzle_area_new (game);
  adw_bin_set_child (self->puzzle_bin, self->puzzle_area);
  adw_clamp_set_child (self->cards, rubix_cards_new (game));

  gtk_stack_add_titled (self->pages, rubix_play_page_new (game), "play", C_ ("page", "Play"));
  gtk_stack_add_titled (self->pages, adw_bin_new (), "solve", C_ ("page", "Solve"));
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (page_shown_cb), self);
  gtk_stack_add_titled (self->pages, rubix_algorithm_page_new (game, G_ACTION_MAP (self)),
                        "algorithm", C_ ("page", "Algorithm"));
  /* The title needs the room, and the history has another Redo. */
  split_view = rubix_compat_split_view_new (ADW_APPLICATION_WINDOW (self), self->sidebar,
                                            self->content, self->sidebar_toggle, self->redo);
  adw_bin_set_child (self->body, split_view);
  gtk_window_set_focus (GTK_WINDOW (self), self->puzzle_area);

  rubix_keyboard_attach (ADW_APPLICATION_WINDOW (self), game, split_view, self->puzzle_area);
  rubix_follow (self->puzzle_area, "gl-failed", gl_failed_cb, self);
  rubix_follow (game, "notify::mode", mode_changed_cb, self);
  rubix_follow (game, "notify::status", update_title, self);
  rubix_follow (game, "notify::activity", update_activity, self);
  rubix_follow (rubix_game_get_document (game), "notify::length", update_tip, self);
  rubix_follow (rubix_game_get_document (game), "notify::puzzle", puzzle_changed_cb, self);
  rubix_follow (messenger, "info", rubix_window_tell, self);
  rubix_follow (messenger, "copied", rubix_window_tell, self);
  rubix_follow (messenger, "note", note_cb, self);
  rubix_follow (messenger, "warning", rubix_window_warn, self);
  return self;
}
