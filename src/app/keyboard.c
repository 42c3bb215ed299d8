/* Accelerators would steal letters from entries, and ordinary shortcuts would lose Space and
 * Enter to whichever button was last clicked. So keys are caught on their way down to the focus,
 * and let through only when the user is plainly addressing a control. */

#include "app/keyboard.h"

#include "app/compat.h"
#include "game/commands/commands.h"

/* clang-format off */
static const struct {
  const char *name;
  guint keyval, keypad_keyval;
} named_keys[] = {
  { "space", GDK_KEY_space, GDK_KEY_KP_Space },    { "enter", GDK_KEY_Return, GDK_KEY_KP_Enter },
  { "escape", GDK_KEY_Escape, GDK_KEY_Escape },    { "backspace", GDK_KEY_BackSpace, GDK_KEY_BackSpace },
  { "delete", GDK_KEY_Delete, GDK_KEY_KP_Delete }, { "home", GDK_KEY_Home, GDK_KEY_KP_Home },
  { "end", GDK_KEY_End, GDK_KEY_KP_End },          { "pageup", GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up },
  { "left", GDK_KEY_Left, GDK_KEY_KP_Left },       { "pagedown", GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down },
  { "right", GDK_KEY_Right, GDK_KEY_KP_Right },    { "up", GDK_KEY_Up, GDK_KEY_KP_Up },
  { "down", GDK_KEY_Down, GDK_KEY_KP_Down },
};
/* clang-format on */

typedef struct {
  AdwApplicationWindow *window;
  RubixGame *game;
  GtkWidget *split_view, *home;
  gboolean tabbed; /* the focus was last moved by the keyboard */
  gboolean was_active;
  gulong unmap_hook;
} Keyboard;

/* What the key with this hardware code says on a US keyboard. Both X11 and Wayland number keys so.
 */
static char
find_us_character (guint keycode)
{
  static const char row[] = "1234567890-=\0\0qwertyuiop[]\0\0asdfghjkl;'`\0\\zxcvbnm,./";

  return (char) (keycode >= 10 && keycode - 10 < sizeof row ? row[keycode - 10] : '\0');
}

/* Whether the layout in use lacks Latin letters, going by the key where US keyboards have A. */
static gboolean
is_foreign_layout (GdkEvent *event)
{
  guint keyval = GDK_KEY_a;

  gdk_display_translate_key (gdk_event_get_display (event), 38, 0,
                             (int) gdk_key_event_get_layout (event), &keyval, NULL, NULL, NULL);
  return gdk_keyval_to_unicode (keyval) > 0x24f;
}

static char
find_character (GdkEvent *event)
{
  const gunichar typed = gdk_keyval_to_unicode (gdk_key_event_get_keyval (event));
  const char by_position = find_us_character (gdk_key_event_get_keycode (event));
  char c = (char) (typed < 0x80 ? typed : 0);

  /* Such layouts also put punctuation and dead keys where the letters would be. */
  if (is_foreign_layout (event) && (g_ascii_isalpha (by_position) || typed >= 0x80))
    c = by_position;
  if (!g_ascii_isalpha (c))
    return (char) (g_ascii_isgraph (c) ? c : '\0');
  /* Only Shift decides the case, so that Caps Lock changes nothing. */
  return (char) (gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK ? g_ascii_toupper (c)
                                                                       : g_ascii_tolower (c));
}

char *
rubix_keyboard_name_key (GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  const GdkModifierType modifiers = gdk_event_get_modifier_state (event);
  const guint keyval = gdk_key_event_get_keyval (event);
  const char *prefix = modifiers & GDK_CONTROL_MASK ? "ctrl+" : "";
  const char character = find_character (event);

  if (modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK))
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (named_keys); i++)
    if (keyval == named_keys[i].keyval || keyval == named_keys[i].keypad_keyval)
      return g_strconcat (prefix, named_keys[i].name, NULL);
  if (keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F12)
    return g_strdup_printf ("%sf%u", prefix, keyval - GDK_KEY_F1 + 1);
  return character != '\0' ? g_strdup_printf ("%s%c", prefix, character) : NULL;
}

char *
rubix_keyboard_get_accelerator (const char *key)
{
  const gboolean control = g_str_has_prefix (key, "ctrl+");
  const char *name = control ? key + strlen ("ctrl+") : key;
  guint keyval = gdk_unicode_to_keyval ((gunichar) g_ascii_tolower (*name));

  if (name[0] == 'f' && g_ascii_isdigit (name[1]))
    keyval = GDK_KEY_F1 - 1 + (guint) g_ascii_strtoull (name + 1, NULL, 10);
  for (guint i = 0; i < G_N_ELEMENTS (named_keys); i++)
    if (g_str_equal (named_keys[i].name, name))
      keyval = named_keys[i].keyval;
  return gtk_accelerator_name (keyval, (control ? GDK_CONTROL_MASK : 0) |
                                           (g_ascii_isupper (*name) ? GDK_SHIFT_MASK : 0));
}

/* An editor needs nearly every key. Entries take only numbers, so their letters are the puzzle's.
 */
static gboolean
focus_wants (const Keyboard *self, GtkWidget *focus, const char *key)
{
  static const char *const control_keys[] = { "space", "enter", "left",   "right",    "up", "down",
                                              "home",  "end",   "pageup", "pagedown", NULL };

  if (GTK_IS_TEXT_VIEW (focus))
    return !g_str_equal (key, "ctrl+q") && !(key[0] == 'f' && g_ascii_isdigit (key[1]));
  if (GTK_IS_EDITABLE (focus))
    return !(g_ascii_isalpha (key[0]) && key[1] == '\0') && !g_str_equal (key, "space") &&
           !g_str_equal (key, "ctrl+q");
  return self->tabbed && focus != self->home && g_strv_contains (control_keys, key);
}

static gboolean
takes_text (GtkWidget *widget)
{
  return GTK_IS_EDITABLE (widget) ||
         (widget != NULL && gtk_widget_get_ancestor (widget, GTK_TYPE_TEXT_VIEW) != NULL);
}

static void
activate_line (const Keyboard *self, const char *line)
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

/* Leaves a control, or else a sidebar that covers the puzzle. Returns whether there was either. */
static gboolean
return_home (Keyboard *self, GtkWidget *focus)
{
  if (focus == self->home || !(self->tabbed || takes_text (focus)))
    return rubix_compat_split_view_uncover (self->split_view);
  self->tabbed = FALSE;
  gtk_widget_grab_focus (self->home);
  return TRUE;
}

static gboolean
key_pressed_cb (GtkEventController *controller, guint keyval, guint keycode,
                GdkModifierType modifiers, Keyboard *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self->window));
  g_autofree char *key = rubix_keyboard_name_key (controller);
  g_autofree char *line =
      key != NULL ? g_strdup (rubix_key_map_lookup (rubix_game_get_mode_keys (self->game), key))
                  : NULL;

  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab || keyval == GDK_KEY_KP_Tab)
    self->tabbed = TRUE;
  if (key == NULL || rubix_compat_has_dialog (self->window) ||
      (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    return GDK_EVENT_PROPAGATE;

  if (g_str_equal (key, "escape") && return_home (self, focus)) {
    rubix_game_note_ending (self->game);
    return GDK_EVENT_STOP;
  }
  if (line == NULL || focus_wants (self, focus, key))
    return GDK_EVENT_PROPAGATE;
  if (GTK_IS_EDITABLE (focus) || !self->tabbed)
    gtk_widget_grab_focus (self->home);
  activate_line (self, line);
  return GDK_EVENT_STOP;
}

/* A click anywhere but in an entry means that typing in one is over. */
static void
pressed_cb (GtkGesture *gesture, int n_presses, double x, double y, Keyboard *self)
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
active_changed_cb (GtkWindow *window, GParamSpec *property, Keyboard *self)
{
  if (gtk_window_is_active (window) && self->was_active)
    rubix_game_note_ending (self->game);
  self->was_active |= gtk_window_is_active (window);
}

static void
unrealize_cb (GtkWidget *window, Keyboard *self)
{
  g_signal_remove_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), self->unmap_hook);
  g_signal_handlers_disconnect_by_data (window, self);
}

/* Whatever Esc closes may have closed just before, by itself or by the Esc before. */
static void
watch_endings (Keyboard *self)
{
  self->unmap_hook = g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0,
                                                 unmapped_cb, self->game, NULL);
  g_signal_connect (self->window, "notify::is-active", G_CALLBACK (active_changed_cb), self);
  g_signal_connect (self->window, "unrealize", G_CALLBACK (unrealize_cb), self);
  rubix_compat_watch_dialogs (self->window, G_CALLBACK (rubix_game_note_ending), self->game);
}

void
rubix_keyboard_attach (AdwApplicationWindow *window, RubixGame *game, GtkWidget *split_view,
                       GtkWidget *home)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  Keyboard *self = g_new (Keyboard, 1);

  *self = (Keyboard){ window, game, split_view, home, FALSE };
  g_object_set_data_full (G_OBJECT (window), "keyboard", self, g_free);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect (clicks, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  gtk_widget_add_controller (GTK_WIDGET (window), clicks);
  watch_endings (self);
}
