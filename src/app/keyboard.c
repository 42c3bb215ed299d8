/* Accelerators would steal letters from text fields, and ordinary shortcuts would lose Space and
 * Enter to whichever button was last clicked. So keys are caught in the capture phase, and let
 * through only when the user is typing in a control or has tabbed to it. */

#include "app/keyboard.h"

#include "app/compat.h"
#include "app/key-names.h"
#include "game/commands/commands.h"
#include "game/modes/timer/timer.h"

struct RubixKeyboard {
  AdwApplicationWindow *window;
  RubixGame *game;
  RubixSplit *split;
  RubixCardSlot *card_slot;
  GtkWidget *puzzle_area, *home;
  RubixKeyScope scope;
  gboolean tabbed; /* the focus was last moved by the keyboard */
  gboolean was_active;
  gulong unmap_hook;
};

static gboolean
is_function_key (const char *key)
{
  return key[0] == 'f' && g_ascii_isdigit (key[1]);
}

/* Space stays with the clock, or a solve would go untimed after a time was left half typed. */
static gboolean
timer_field_wants (const char *key)
{
  static const char *const editing_keys[] = { "ctrl+a",    "ctrl+c",     "ctrl+v",         "ctrl+x",
                                              "ctrl+left", "ctrl+right", "ctrl+backspace", NULL };

  if (g_str_equal (key, "space"))
    return FALSE;
  return g_str_has_prefix (key, "ctrl+") ? g_strv_contains (editing_keys, key)
                                         : !is_function_key (key);
}

/* A stray Tab leads to the buttons around the clock, where Space would then give a penalty. */
static gboolean
is_beside_clock (const RubixKeyboard *self, GtkWidget *focus)
{
  return self->scope != RUBIX_KEYS_USUAL && focus != NULL &&
         gtk_widget_is_ancestor (focus, gtk_widget_get_parent (self->home));
}

/* A text view needs nearly every key. Other fields take only numbers, so letters are the game's. */
static gboolean
focus_wants (const RubixKeyboard *self, GtkWidget *focus, const char *key)
{
  static const char *const control_keys[] = { "space", "enter", "left",   "right",    "up", "down",
                                              "home",  "end",   "pageup", "pagedown", NULL };

  if (GTK_IS_TEXT_VIEW (focus))
    return !g_str_equal (key, "ctrl+q") && !is_function_key (key);
  if (GTK_IS_EDITABLE (focus) && self->scope != RUBIX_KEYS_USUAL)
    return timer_field_wants (key);
  if (GTK_IS_EDITABLE (focus))
    return !(g_ascii_isalpha (key[0]) && key[1] == '\0') && !g_str_equal (key, "space") &&
           !g_str_equal (key, "ctrl+q");
  if (g_str_equal (key, "space") && is_beside_clock (self, focus))
    return FALSE;
  return self->tabbed && focus != self->home && g_strv_contains (control_keys, key);
}

static gboolean
takes_text (GtkWidget *widget)
{
  return GTK_IS_EDITABLE (widget) ||
         (widget != NULL && gtk_widget_get_ancestor (widget, GTK_TYPE_TEXT_VIEW) != NULL);
}

static void
activate_line (const RubixKeyboard *self, const char *line)
{
  GActionGroup *actions = G_ACTION_GROUP (self->window);
  const char *argument;
  const RubixCommand *command = rubix_command_find (line, &argument);

  if (command == NULL || rubix_command_needs_argument (command) != (*argument != '\0'))
    g_action_group_activate_action (actions, "run", g_variant_new_string (line));
  else
    g_action_group_activate_action (actions, command->name,
                                    *argument != '\0' ? g_variant_new_string (argument) : NULL);
}

void
rubix_keyboard_go_home (RubixKeyboard *self)
{
  self->tabbed = FALSE;
  gtk_widget_grab_focus (self->home);
}

void
rubix_keyboard_set_home (RubixKeyboard *self, GtkWidget *widget)
{
  self->home = widget != NULL ? widget : self->puzzle_area;
  /* Somebody who is going through the views by keyboard stays on the switcher. */
  if (!self->tabbed)
    rubix_keyboard_go_home (self);
}

void
rubix_keyboard_set_scope (RubixKeyboard *self, RubixKeyScope scope)
{
  self->scope = scope;
}

/* Leaves a control, or else a folded sidebar or what is open on the card. Returns whether there was
 * any of these. */
static gboolean
focus_puzzle (RubixKeyboard *self, GtkWidget *focus)
{
  if (focus == self->home || !(self->tabbed || takes_text (focus)))
    return rubix_split_lower (self->split) || rubix_card_slot_back_out (self->card_slot);
  rubix_keyboard_go_home (self);
  return TRUE;
}

/* The name of the current event's key, or NULL if it has none or belongs to a dialog or a menu. */
static char *
name_key (const RubixKeyboard *self, GtkEventController *controller)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self->window));
  char *key;

  if (rubix_compat_has_dialog (self->window) ||
      (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    return NULL;
  key = rubix_key_name_from_event (controller);
  return key == NULL && self->scope != RUBIX_KEYS_USUAL ? g_strdup (RUBIX_UNNAMED_KEY) : key;
}

static gboolean
offer_to_mode (const RubixKeyboard *self, GtkEventController *controller, const char *key,
               gboolean is_down)
{
  const RubixKeyEvent event = { key, is_down,
                                gtk_event_controller_get_current_event_time (controller) };

  return rubix_game_filter_key (self->game, &event);
}

/* Returns whether the mode or its key map had a use for @key. */
static gboolean
send_key (RubixKeyboard *self, GtkEventController *controller, const char *key)
{
  g_autofree char *line = NULL;

  if (self->scope != RUBIX_KEYS_USUAL && !RUBIX_IS_TIMER (rubix_game_get_mode (self->game)))
    return FALSE;
  if (offer_to_mode (self, controller, key, TRUE))
    return TRUE;
  line = g_strdup (rubix_key_map_lookup (rubix_game_get_mode_keys (self->game), key));
  if (line == NULL)
    return FALSE;
  if (GTK_IS_EDITABLE (gtk_root_get_focus (GTK_ROOT (self->window))) || !self->tabbed)
    gtk_widget_grab_focus (self->home);
  activate_line (self, line);
  return TRUE;
}

static gboolean
key_pressed_cb (GtkEventController *controller, guint keyval, guint keycode,
                GdkModifierType modifiers, RubixKeyboard *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self->window));
  g_autofree char *key = name_key (self, controller);

  if (key != NULL && self->scope == RUBIX_KEYS_TIMING) {
    send_key (self, controller, key);
    return GDK_EVENT_STOP;
  }
  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab || keyval == GDK_KEY_KP_Tab)
    self->tabbed = TRUE;
  if (g_strcmp0 (key, "escape") == 0 && focus_puzzle (self, focus)) {
    rubix_game_note_ending (self->game);
    return GDK_EVENT_STOP;
  }
  return key != NULL && !focus_wants (self, focus, key) && send_key (self, controller, key);
}

static void
key_released_cb (GtkEventController *controller, guint keyval, guint keycode,
                 GdkModifierType modifiers, RubixKeyboard *self)
{
  g_autofree char *key = name_key (self, controller);

  /* Space must come up for the timer, whatever was pressed or focused while it was down. */
  if (self->scope != RUBIX_KEYS_USUAL && keyval == GDK_KEY_space && key != NULL)
    offer_to_mode (self, controller, "space", FALSE);
  else if (key != NULL && !focus_wants (self, gtk_root_get_focus (GTK_ROOT (self->window)), key))
    offer_to_mode (self, controller, key, FALSE);
}

/* A click anywhere but in a text field means that typing in one is over. */
static void
pressed_cb (GtkGesture *gesture, int n_presses, double x, double y, RubixKeyboard *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self->window));
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self->window), x, y, GTK_PICK_DEFAULT);

  self->tabbed = FALSE;
  if (takes_text (focus) && !takes_text (target) && !rubix_compat_has_dialog (self->window))
    gtk_widget_grab_focus (self->home);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
}

/* Menus and dialogs come from everywhere, GTK's own widgets included, and only a hook sees all. */
static gboolean
unmapped_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer game)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_POPOVER (widget) || GTK_IS_WINDOW (widget))
    rubix_game_note_ending (game);
  return TRUE;
}

/* The portal's dialogs belong to another program, and are seen only by the focus coming back. */
static void
active_changed_cb (GtkWindow *window, GParamSpec *property, RubixKeyboard *self)
{
  if (gtk_window_is_active (window) && self->was_active)
    rubix_game_note_ending (self->game);
  self->was_active |= gtk_window_is_active (window);
}

static void
unrealize_cb (GtkWidget *window, RubixKeyboard *self)
{
  g_signal_remove_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), self->unmap_hook);
  g_signal_handlers_disconnect_by_data (window, self);
}

/* Whatever Esc closes may have closed just before, by itself or by the Esc before. */
static void
watch_endings (RubixKeyboard *self)
{
  self->unmap_hook = g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0,
                                                 unmapped_cb, self->game, NULL);
  g_signal_connect (self->window, "notify::is-active", G_CALLBACK (active_changed_cb), self);
  g_signal_connect (self->window, "unrealize", G_CALLBACK (unrealize_cb), self);
  rubix_compat_watch_dialogs (self->window, G_CALLBACK (rubix_game_note_ending), self->game);
}

RubixKeyboard *
rubix_keyboard_attach (AdwApplicationWindow *window, RubixGame *game, RubixSplit *split,
                       RubixCardSlot *card_slot, GtkWidget *puzzle_area)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  RubixKeyboard *self = g_new (RubixKeyboard, 1);

  *self = (RubixKeyboard){ window, game, split, card_slot, puzzle_area, puzzle_area };
  g_object_set_data_full (G_OBJECT (window), "keyboard", self, g_free);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect (keys, "key-released", G_CALLBACK (key_released_cb), self);
  g_signal_connect (clicks, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  gtk_widget_add_controller (GTK_WIDGET (window), clicks);
  watch_endings (self);
  return self;
}
