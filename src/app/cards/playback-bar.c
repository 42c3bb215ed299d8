#include "config.h"

#include "app/cards/playback-bar.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/widgets/wrapping.h"
#include "game/describe.h"
#include "notation/print.h"

/* Every competition scramble is shown whole. Longer algorithms are shown a page at a time. */
#define MAX_UNPAGED 100
#define MOVES_PER_PAGE 60

#define EN_SPACE "\u2002"

static const char *const speeds[] = { "0.5", "1", "2", "4", "10", "50" };

struct _RubixPlaybackBar {
  AdwBin parent_instance;

  RubixPlayer *player;
  RubixDocument *document;
  GtkLabel *title, *moves;
  GtkWidget *buttons, *play, *scrubber, *speed;
};

G_DEFINE_FINAL_TYPE (RubixPlaybackBar, rubix_playback_bar, ADW_TYPE_BIN)

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = (guint) start;
  attribute->end_index = (guint) end;
  pango_attr_list_insert (list, attribute);
}

/* Moves still to come are faint, and the last one made is underlined. Neither changes a width. */
static void
show_moves (RubixPlaybackBar *self, const RubixPlayback *playback)
{
  const guint page = playback->length <= MAX_UNPAGED ? MAX_UNPAGED : MOVES_PER_PAGE;
  const guint first = (MAX (playback->played, 1) - 1) / page * page;
  const guint end = MIN (first + page, playback->length);
  g_autoptr (GString) text = g_string_new (first > 0 ? "… " : "");
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (guint i = first; i < end; i++) {
    const gsize start = text->len;

    rubix_move_print (rubix_algorithm_get_move (playback->edit->moves, i),
                      rubix_document_get_puzzle (self->document), text);
    if (i >= playback->played)
      add_attribute (attributes, pango_attr_foreground_alpha_new (G_MAXUINT16 / 2), start,
                     text->len);
    else if (i + 1 == playback->played && playback->played < playback->length)
      add_attribute (attributes, pango_attr_underline_new (PANGO_UNDERLINE_DOUBLE), start,
                     text->len);
    g_string_append (text, i + 1 < playback->length ? EN_SPACE : "");
  }
  g_string_append (text, end < playback->length ? "…" : "");
  rubix_wrapping_keep_words (attributes, text->str);
  gtk_label_set_text (self->moves, text->str);
  gtk_label_set_attributes (self->moves, attributes);
}

/* The scrubber's range and value are set together, or else it would seek to a value in between. */
static void
show_position (RubixPlaybackBar *self)
{
  const RubixPlayback playback = rubix_player_get_playback (self->player);
  g_autofree char *title = NULL;

  if (playback.edit == NULL)
    return;
  title = g_strdup_printf (_ ("%s: move %u of %u"), rubix_describe_edit_type (playback.edit->type),
                           playback.played, playback.length);
  gtk_label_set_text (self->title, title);
  show_moves (self, &playback);
  gtk_adjustment_configure (gtk_range_get_adjustment (GTK_RANGE (self->scrubber)), playback.played,
                            0, playback.length, 1, MAX (1, playback.length / 10), 0);
}

static void
set_icon (GtkWidget *button, const char *icon, const char *label)
{
  g_object_set (button, "icon-name", icon, "tooltip-text", label, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void
show_playing (RubixPlaybackBar *self)
{
  if (rubix_player_get_playback (self->player).playing)
    set_icon (self->play, "media-playback-pause-symbolic", _ ("Pause"));
  else
    set_icon (self->play, "media-playback-start-symbolic", _ ("Play"));
}

static gboolean
format_speed (GBinding *binding, const GValue *speed, GValue *label, gpointer user_data)
{
  g_value_take_string (label, g_strdup_printf ("%g×", g_value_get_double (speed)));
  return TRUE;
}

static void
scrubbed_cb (RubixPlaybackBar *self)
{
  const guint played = (guint) lround (gtk_range_get_value (GTK_RANGE (self->scrubber)));
  g_autofree char *argument = g_strdup_printf ("%u", played);

  if (played != rubix_player_get_playback (self->player).played)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.seek", "s", argument);
}

static void
speed_cb (RubixPlaybackBar *self)
{
  guint next = 0;

  while (next < G_N_ELEMENTS (speeds) &&
         g_ascii_strtod (speeds[next], NULL) <= rubix_player_get_speed (self->player))
    next++;
  gtk_widget_activate_action (GTK_WIDGET (self), "win.speed", "s",
                              speeds[next % G_N_ELEMENTS (speeds)]);
}

static void
rubix_playback_bar_class_init (RubixPlaybackBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/cards/playback-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixPlaybackBar, title);
  gtk_widget_class_bind_template_child (widget_class, RubixPlaybackBar, moves);
  gtk_widget_class_bind_template_child (widget_class, RubixPlaybackBar, buttons);
  gtk_widget_class_bind_template_child (widget_class, RubixPlaybackBar, scrubber);
  gtk_widget_class_bind_template_child (widget_class, RubixPlaybackBar, speed);
  gtk_widget_class_bind_template_callback (widget_class, scrubbed_cb);
  gtk_widget_class_bind_template_callback (widget_class, speed_cb);
}

static void
keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_left_to_right (child);
}

static GtkWidget *
prepend_button (RubixPlaybackBar *self, const char *action, const char *icon, const char *label)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "action-name", action, "has-frame", FALSE, NULL);

  set_icon (button, icon, label);
  gtk_box_prepend (GTK_BOX (self->buttons), button);
  return button;
}

static void
rubix_playback_bar_init (RubixPlaybackBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  prepend_button (self, "win.to-end", "media-skip-forward-symbolic", _ ("Go to the end"));
  prepend_button (self, "win.step-forward", "go-next-symbolic", _ ("Next move"));
  self->play = prepend_button (self, "win.play", "media-playback-start-symbolic", _ ("Play"));
  prepend_button (self, "win.step-back", "go-previous-symbolic", _ ("Previous move"));
  prepend_button (self, "win.to-start", "media-skip-backward-symbolic", _ ("Go to the start"));
  /* Moves run from left to right in every language, and the controls run along with them. */
  keep_left_to_right (self->buttons);
  keep_left_to_right (GTK_WIDGET (self->moves));
}

GtkWidget *
rubix_playback_bar_new (RubixGame *game)
{
  RubixPlaybackBar *self = g_object_new (RUBIX_TYPE_PLAYBACK_BAR, NULL);

  self->player = rubix_game_get_player (game);
  self->document = rubix_game_get_document (game);
  g_object_bind_property (self->player, "length", self, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property_full (self->player, "speed", self->speed, "label", G_BINDING_SYNC_CREATE,
                               format_speed, NULL, NULL, NULL);
  rubix_follow (self->player, "notify::played", show_position, self);
  rubix_follow (self->player, "notify::playing", show_playing, self);
  return GTK_WIDGET (self);
}

void
rubix_playback_bar_set_compact (RubixPlaybackBar *self, gboolean compact)
{
  gtk_widget_set_visible (GTK_WIDGET (self->moves), !compact);
  (compact ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), "compact");
}
