#include "app/timer/pane/scramble-card.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/learn/case-picture.h"
#include "app/timer/parts/solve-buttons.h"
#include "app/widget.h"
#include "app/widgets/text-scroller.h"
#include "app/widgets/wrapping.h"
#include "base/text.h"
#include "game/timing/times.h"

/* A scramble of more characters than these is set in smaller type. */
#define SHORT_SCRAMBLE 90
#define MEDIUM_SCRAMBLE 230

#define GAP_SCALE 0.3

struct _RubixScrambleCard {
  GtkBox parent_instance;

  RubixGame *game;
  GtkWidget *scroller, *reveal, *answer;
  GtkLabel *moves, *grip, *case_name, *algorithm;
  AdwBin *picture;
  const RubixCase *row; /* that the answer is for, or NULL */
};

G_DEFINE_FINAL_TYPE (RubixScrambleCard, rubix_scramble_card, GTK_TYPE_BOX)

/* Between two lines there is a blank one, which is made low. */
static void
set_moves (GtkLabel *label, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  rubix_wrapping_keep_words (attributes, text);
  for (const char *gap = text; (gap = strstr (gap, "\n\n")) != NULL; gap += 2) {
    PangoAttribute *low = pango_attr_scale_new (GAP_SCALE);

    low->start_index = (guint) (gap - text) + 1;
    low->end_index = low->start_index + 1;
    pango_attr_list_insert (attributes, low);
  }
  gtk_label_set_text (label, text);
  gtk_label_set_attributes (label, attributes);
}

/* Its own lines are set apart, so that they are not taken for those that have wrapped. */
static void
show_scramble (RubixScrambleCard *self, const char *scramble)
{
  g_autofree char *text = rubix_text_fill (scramble, "\n", "\n\n");

  if (g_str_equal (text, gtk_label_get_text (self->moves)))
    return;
  set_moves (self->moves, text);
  gtk_label_set_justify (self->moves,
                         strchr (text, '\n') != NULL ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER);
  rubix_widget_set_class (GTK_WIDGET (self->moves), "medium", strlen (text) > SHORT_SCRAMBLE);
  rubix_widget_set_class (GTK_WIDGET (self->moves), "long", strlen (text) > MEDIUM_SCRAMBLE);
  rubix_text_scroller_go_to_top (self->scroller);
}

static void
show_answer (RubixScrambleCard *self, const RubixTimerDisplay *display)
{
  gtk_widget_set_visible (self->answer, display->row != NULL);
  if (display->row == self->row)
    return;
  self->row = display->row;
  if (display->row == NULL)
    return;
  gtk_label_set_text (self->case_name, _ (display->row->title));
  adw_bin_set_child (self->picture,
                     rubix_case_picture_new (self->game, display->set, display->row));
  rubix_compat_announce (GTK_WIDGET (self), _ (display->row->title));
}

void
rubix_scramble_card_show (RubixScrambleCard *self, const RubixTimerDisplay *display)
{
  const RubixSession *session = rubix_times_get_session (rubix_game_get_times (self->game));

  /* The last scramble keeps its room until the next is made, so that the clock stays put. */
  gtk_widget_set_opacity (GTK_WIDGET (self->moves), display->has_scramble ? 1 : 0);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->moves), GTK_ACCESSIBLE_STATE_HIDDEN,
                               !display->has_scramble, -1);
  if (display->has_scramble) {
    show_scramble (self, display->scramble);
    rubix_label_show_text (self->grip, display->is_on_screen ? NULL : display->grip);
  }
  if (display->row != NULL)
    set_moves (self->algorithm, display->algorithm);
  show_answer (self, display);
  gtk_widget_set_visible (self->reveal,
                          session != NULL && session->cases != NULL && display->row == NULL);
}

static GtkLabel *
add_text (GtkBox *box, const char *css_class)
{
  GtkWidget *label = rubix_paragraph_new ("", css_class);

  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

static GtkWidget *
make_answer (RubixScrambleCard *self)
{
  GtkBox *answer = g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, "visible",
                                 FALSE, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);

  self->picture = ADW_BIN (adw_bin_new ());
  self->case_name = add_text (words, "heading");
  self->algorithm = add_text (words, "monospace");
  gtk_label_set_natural_wrap_mode (self->algorithm, GTK_NATURAL_WRAP_NONE);
  gtk_widget_set_direction (GTK_WIDGET (self->algorithm), GTK_TEXT_DIR_LTR);
  gtk_box_append (answer, GTK_WIDGET (self->picture));
  gtk_box_append (answer, GTK_WIDGET (words));
  gtk_widget_add_css_class (GTK_WIDGET (answer), "answer");
  return GTK_WIDGET (answer);
}

static GtkWidget *
make_words (RubixScrambleCard *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                              "valign", GTK_ALIGN_CENTER, NULL);

  self->moves = add_text (box, "scramble");
  gtk_label_set_xalign (self->moves, 0.5F);
  gtk_widget_set_direction (GTK_WIDGET (self->moves), GTK_TEXT_DIR_LTR);
  self->grip = add_text (box, "caption");
  g_object_set (self->grip, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->grip), "dim-label");
  self->reveal = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Show Algorithm"), "action-name",
                               "win.show-algorithm", "halign", GTK_ALIGN_CENTER, "focus-on-click",
                               FALSE, "visible", FALSE, NULL);
  gtk_widget_add_css_class (self->reveal, "small");
  gtk_box_append (box, self->reveal);
  self->answer = make_answer (self);
  gtk_box_append (box, self->answer);
  return GTK_WIDGET (box);
}

static void
add_arrow (RubixScrambleCard *self, const char *icon, const char *label, const char *command)
{
  GtkWidget *button = rubix_icon_button_new (icon, label, command);

  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  gtk_box_append (GTK_BOX (self), button);
}

static void
rubix_scramble_card_class_init (RubixScrambleCardClass *klass)
{
}

static void
rubix_scramble_card_init (RubixScrambleCard *self)
{
  self->scroller = rubix_text_scroller_new (make_words (self));
  gtk_widget_set_hexpand (self->scroller, TRUE);
  add_arrow (self, "go-previous-symbolic", _ ("Previous scramble"), "previous-scramble");
  gtk_box_append (GTK_BOX (self), self->scroller);
  add_arrow (self, "go-next-symbolic", _ ("Next scramble"), "next-scramble");
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "scramble-card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  C_ ("noun", "Scramble"), -1);
}

RubixScrambleCard *
rubix_scramble_card_new (RubixGame *game)
{
  RubixScrambleCard *self =
      g_object_new (RUBIX_TYPE_SCRAMBLE_CARD, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  self->game = game;
  return self;
}
