#include "app/key-names.h"

#include "store/key.h"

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
rubix_key_name_from_event (GtkEventController *controller)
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

/* GTK has words of its own for Ctrl and Shift, and puts them the other way round. */
char *
rubix_accelerator_get_label (const char *accelerator)
{
  GdkModifierType modifiers = 0;
  guint keyval = 0;
  g_autofree char *key = NULL;

  gtk_accelerator_parse (accelerator, &keyval, &modifiers);
  if ((modifiers | GDK_SHIFT_MASK) != (GDK_CONTROL_MASK | GDK_SHIFT_MASK) || keyval < GDK_KEY_a ||
      keyval > GDK_KEY_z)
    return gtk_accelerator_get_label (keyval, modifiers);
  key = g_strconcat (
      "ctrl+", gdk_keyval_name (modifiers & GDK_SHIFT_MASK ? gdk_keyval_to_upper (keyval) : keyval),
      NULL);
  return rubix_key_get_label (key);
}
