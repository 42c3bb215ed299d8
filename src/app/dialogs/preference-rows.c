/* Each control shows the game's preference and sends a "set" command; none holds a value. */

#include "app/dialogs/preference-rows.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"
#include "app/picture/draw.h"

#define SYMBOL_SIZE 16

typedef struct Control Control;
typedef void ControlFunc (const Control *self);

struct Control {
  RubixGame *game;
  GtkWidget *widget;
  guint id; /* an option or a face */
  ControlFunc *show;
  gboolean showing;
};

static void
set (const Control *self, const char *name, const char *value)
{
  g_autofree char *argument = g_strjoin (" ", name, value, NULL);

  if (!self->showing)
    gtk_widget_activate_action (self->widget, "app.set", "s", argument);
}

static void
changed_cb (GObject *widget)
{
  Control *self = g_object_get_data (widget, "control");

  self->showing = TRUE;
  self->show (self);
  self->showing = FALSE;
}

/* Colors follow the document's palette, since a game's file may bring its own. */
static GtkWidget *
connect_control (Control control, gboolean is_color, const char *signal, ControlFunc *send)
{
  Control *self = g_memdup2 (&control, sizeof control);

  g_object_set_data_full (G_OBJECT (self->widget), "control", self, g_free);
  changed_cb (G_OBJECT (self->widget));
  if (is_color)
    rubix_follow (rubix_game_get_document (self->game), "notify::palette", changed_cb,
                  self->widget);
  else
    rubix_follow (rubix_game_get_preferences (self->game), "changed", changed_cb, self->widget);
  g_signal_connect_swapped (self->widget, signal, G_CALLBACK (send), self);
  return self->widget;
}

static const RubixOption *
get_option (const Control *self)
{
  return rubix_option_get ((RubixOptionId) self->id);
}

static const char *
get_value (const Control *self)
{
  return rubix_preferences_get (rubix_game_get_preferences (self->game), (RubixOptionId) self->id);
}

static GtkWidget *
make_row (const char *title, GtkWidget *widget)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);

  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, widget);
  adw_action_row_set_activatable_widget (row, widget);
  return GTK_WIDGET (row);
}

/* Whether single colors, or a file's own, have made the scheme something other than its preset. */
static gboolean
is_custom (const Control *self)
{
  const RubixPalette preset =
      rubix_palette_from_preset (rubix_game_get_puzzle (self->game), get_value (self));

  return self->id == RUBIX_OPTION_COLORS &&
         memcmp (&preset, rubix_game_get_palette (self->game), sizeof preset) != 0;
}

static void
show_choice (const Control *self)
{
  GListModel *titles = adw_combo_row_get_model (ADW_COMBO_ROW (self->widget));
  guint n_choices = 0, selected = 0;

  for (; get_option (self)->choices[n_choices].value != NULL; n_choices++)
    if (g_str_equal (get_option (self)->choices[n_choices].value, get_value (self)))
      selected = n_choices;
  if (is_custom (self) && g_list_model_get_n_items (titles) == n_choices)
    gtk_string_list_append (GTK_STRING_LIST (titles), _ ("Custom"));
  adw_combo_row_set_selected (ADW_COMBO_ROW (self->widget),
                              is_custom (self) ? n_choices : selected);
}

/* "Custom" comes where the list of choices ends, and choosing it changes nothing. */
static void
chosen_cb (const Control *self)
{
  const char *value =
      get_option (self)->choices[adw_combo_row_get_selected (ADW_COMBO_ROW (self->widget))].value;

  if (value != NULL)
    set (self, get_option (self)->name, value);
}

static GtkWidget *
make_choice_row (RubixGame *game, RubixOptionId id)
{
  const RubixOption *option = rubix_option_get (id);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  GtkWidget *row;

  for (const RubixChoice *choice = option->choices; choice->value != NULL; choice++)
    gtk_string_list_append (titles, _ (choice->title));
  /* The subtitle is first written when the model is set. */
  row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ (option->title), "use-subtitle", TRUE, "model",
                      titles, NULL);
  return connect_control ((Control){ game, row, id, show_choice }, id == RUBIX_OPTION_COLORS,
                          "notify::selected", chosen_cb);
}

static void
show_switch (const Control *self)
{
  gtk_switch_set_active (GTK_SWITCH (self->widget), g_str_equal (get_value (self), "on"));
}

static void
switched_cb (const Control *self)
{
  set (self, get_option (self)->name,
       gtk_switch_get_active (GTK_SWITCH (self->widget)) ? "on" : "off");
}

static GtkWidget *
make_switch_row (RubixGame *game, RubixOptionId id)
{
  const Control control = { game, gtk_switch_new (), id, show_switch };

  return make_row (_ (get_option (&control)->title),
                   connect_control (control, FALSE, "notify::active", switched_cb));
}

static void
show_turn_time (const Control *self)
{
  gtk_spin_button_set_value (
      GTK_SPIN_BUTTON (self->widget),
      rubix_preferences_get_turn_time (rubix_game_get_preferences (self->game)));
}

static void
turn_time_cb (const Control *self)
{
  g_autofree char *value =
      g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->widget)));

  set (self, get_option (self)->name, value);
}

static GtkWidget *
make_turn_time_row (RubixGame *game)
{
  const Control control = { game, gtk_spin_button_new_with_range (0, RUBIX_MAX_TURN_TIME, 20),
                            RUBIX_OPTION_TURN_TIME, show_turn_time };

  return make_row (_ (get_option (&control)->title),
                   connect_control (control, FALSE, "value-changed", turn_time_cb));
}

static void
show_color (const Control *self)
{
  g_autofree char *text =
      g_strdup_printf ("#%06x", rubix_game_get_palette (self->game)->colors[self->id]);
  GdkRGBA rgba;

  gdk_rgba_parse (&rgba, text);
  g_object_set (self->widget, "rgba", &rgba, NULL);
}

static void
color_cb (const Control *self)
{
  g_autofree char *name = g_strconcat (
      RUBIX_FACE_COLOR_PREFIX,
      rubix_puzzle_get_face (rubix_game_get_puzzle (self->game), self->id)->name, NULL);
  g_autoptr (GdkRGBA) rgba = NULL;
  g_autofree char *value = NULL;

  g_object_get (self->widget, "rgba", &rgba, NULL);
  value = g_strdup_printf ("#%02lx%02lx%02lx", lroundf (255 * rgba->red),
                           lroundf (255 * rgba->green), lroundf (255 * rgba->blue));
  set (self, name, value);
}

static void
draw_symbol_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer button)
{
  const Control *self = g_object_get_data (button, "control");
  const RubixPalette *palette = rubix_game_get_palette (self->game);

  if (palette->symbols[self->id] == NULL)
    return;
  rubix_draw_set_color (cr, rubix_rgb_get_ink (palette->colors[self->id]));
  rubix_draw_symbol (cr, palette->symbols[self->id], width / 2.0, height / 2.0, SYMBOL_SIZE);
}

/* Puts the color's symbol over its button, while the scheme has symbols. */
static GtkWidget *
add_symbol (const Control *self)
{
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", self->widget, NULL);
  GtkDrawingArea *symbol = g_object_new (GTK_TYPE_DRAWING_AREA, "can-target", FALSE,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (symbol, draw_symbol_cb, self->widget, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), GTK_WIDGET (symbol));
  rubix_follow (rubix_game_get_document (self->game), "notify::palette", gtk_widget_queue_draw,
                symbol);
  return overlay;
}

GtkWidget *
rubix_color_row_new (RubixGame *game, guint face)
{
  const char *title = _ (rubix_puzzle_get_face (rubix_game_get_puzzle (game), face)->title);
  const Control control = { game, rubix_compat_color_button_new (title), face, show_color };
  GtkWidget *row = make_row (title, add_symbol (&control));

  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (control.widget)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row),
                                         connect_control (control, TRUE, "notify::rgba", color_cb));
  return row;
}

static gboolean
is_switch (const RubixOption *option)
{
  return g_str_equal (option->choices[0].value, "off") &&
         g_str_equal (option->choices[1].value, "on") && option->choices[2].value == NULL;
}

GtkWidget *
rubix_option_row_new (RubixGame *game, RubixOptionId id)
{
  if (id == RUBIX_OPTION_TURN_TIME)
    return make_turn_time_row (game);
  return is_switch (rubix_option_get (id)) ? make_switch_row (game, id)
                                           : make_choice_row (game, id);
}
