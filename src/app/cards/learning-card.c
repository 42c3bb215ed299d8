#include "config.h"

#include "app/cards/learning-card.h"

#include "app/cards/diagram.h"
#include "app/cards/move-chips.h"
#include "app/cards/transport.h"
#include "app/compat.h"
#include "app/follow.h"
#include "app/widget.h"
#include "app/widgets/move-strip.h"
#include "app/widgets/text-scroller.h"
#include "game/modes/learning/learn-mode.h"
#include "notation/print.h"

/* An instruction of more characters is a paragraph, and is set as one. */
#define MAX_HEADLINE 150

struct _RubixLearningCard {
  AdwBin parent_instance;

  RubixGame *game;
  RubixLearnMode *mode;
  char *spoken; /* what was last announced */

  GtkWidget *content, *words, *figure, *check, *playback, *strip;
  GtkBox *tools, *foot, *answers;
  AdwBin *middle;
  GtkLabel *place, *title, *action, *note, *detail;
  RubixDiagram *goal;
  RubixMoveChips *chips;

  /* These are kept from card to card, so that the focus and a press in progress survive. */
  GtkWidget *tool_buttons[RUBIX_MAX_LEARN_BUTTONS], *answer_buttons[RUBIX_MAX_LEARN_BUTTONS];
};

G_DEFINE_FINAL_TYPE (RubixLearningCard, rubix_learning_card, ADW_TYPE_BIN)

/* These are icons at the top while the learner is turning, which leaves room for the moves. */
static const struct {
  const char *line, *icon;
} tools[] = {
  { "undo", "edit-undo-symbolic" },
  { "again", "media-skip-backward-symbolic" },
  { "another", "media-playlist-shuffle-symbolic" },
};

static gboolean
is_turning (const RubixLearnCard *card)
{
  return card->takes_turns && card->tone != RUBIX_LEARN_SUCCESS;
}

static guint
find_tool (const RubixLearnCard *card, const RubixLearnButton *button)
{
  for (guint i = 0; i < G_N_ELEMENTS (tools) && !button->is_suggested; i++)
    if (g_str_equal (button->line, tools[i].line) &&
        (is_turning (card) || !g_str_equal (button->line, "another")))
      return i;
  return RUBIX_NONE;
}

static void
show_buttons (RubixLearningCard *self, const RubixLearnCard *card)
{
  gboolean has_tool[G_N_ELEMENTS (tools)] = { FALSE };
  guint n_answers = 0;

  for (guint i = 0; i < card->n_buttons; i++) {
    const RubixLearnButton *button = &card->buttons[i];
    const guint tool = find_tool (card, button);
    GtkWidget *widget =
        tool != RUBIX_NONE ? self->tool_buttons[tool] : self->answer_buttons[n_answers++];

    rubix_widget_set_line (widget, button->line);
    rubix_widget_set_class (widget, "suggested-action", button->is_suggested);
    if (tool != RUBIX_NONE) {
      has_tool[tool] = TRUE;
      rubix_widget_set_label (widget, button->label);
    } else {
      rubix_button_set_wrapping_label (GTK_BUTTON (widget), button->label);
    }
  }
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    gtk_widget_set_visible (self->tool_buttons[i], has_tool[i]);
  for (guint i = 0; i < RUBIX_MAX_LEARN_BUTTONS; i++)
    gtk_widget_set_visible (self->answer_buttons[i], i < n_answers);
  g_object_set (self->answers, "orientation",
                is_turning (card) ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                "spacing", is_turning (card) ? 3 : 6, NULL);
  rubix_widget_set_class (GTK_WIDGET (self->answers), "stacked",
                          is_turning (card) && n_answers > 1);
  rubix_widget_set_class (GTK_WIDGET (self->foot), "turning", is_turning (card));
  gtk_widget_set_visible (GTK_WIDGET (self->foot), is_turning (card) || n_answers > 0);
}

static void
show_moves (RubixLearningCard *self, const RubixLearnCard *card)
{
  gtk_widget_set_visible (GTK_WIDGET (self->chips), card->moves != NULL);
  if (card->moves != NULL)
    rubix_move_chips_show (
        self->chips, card->moves, rubix_game_get_puzzle (self->game), card->played,
        card->played < rubix_algorithm_get_length (card->moves) ? card->played : RUBIX_NONE);
  gtk_widget_set_visible (self->playback, card->has_playback);
  gtk_widget_set_visible (self->strip, is_turning (card));
  rubix_move_strip_mark (RUBIX_MOVE_STRIP (self->strip), card->next);
}

static void
show_words (RubixLearningCard *self, const RubixLearnCard *card)
{
  const gboolean is_success = card->tone == RUBIX_LEARN_SUCCESS;
  g_autofree char *spoken = g_strjoin (" ", card->action, card->note, card->detail, NULL);

  rubix_label_show_text (self->place, card->place);
  rubix_label_show_text (self->title, card->title);
  rubix_label_show_text (self->action, card->action);
  rubix_widget_set_class (GTK_WIDGET (self->action), "instruction",
                          g_utf8_strlen (card->action, -1) <= MAX_HEADLINE);
  rubix_label_show_text (self->note, card->note);
  rubix_label_show_text (self->detail, card->detail);
  gtk_widget_set_visible (self->check, is_success);
  gtk_widget_set_visible (self->figure, card->goal != NULL && !is_success);
  if (card->goal != NULL)
    rubix_diagram_show_goal (self->goal, card->goal, rubix_game_get_palette (self->game));
  rubix_widget_set_class (self->content, "slipped", card->tone == RUBIX_LEARN_MISTAKE);
  rubix_widget_set_class (self->content, "succeeded", is_success);
  if (g_strcmp0 (spoken, self->spoken) == 0)
    return;
  rubix_text_scroller_go_to_top (adw_bin_get_child (self->middle));
  rubix_compat_announce (GTK_WIDGET (self), spoken);
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&spoken);
}

static void
show_card (RubixLearningCard *self)
{
  g_autoptr (RubixLearnCard) card = NULL;

  if (!rubix_mode_is_active (RUBIX_MODE (self->mode)))
    return;
  card = rubix_learn_mode_dup_card (self->mode);
  show_words (self, card);
  show_moves (self, card);
  show_buttons (self, card);
}

/* Where the learner turns, the marked chip is a button for its move. */
static void
chip_chosen_cb (RubixLearningCard *self, guint move)
{
  g_autoptr (RubixLearnCard) card = rubix_learn_mode_dup_card (self->mode);
  g_autofree char *text = NULL;

  if (card->has_playback) {
    const RubixPlayback playback = rubix_player_get_playback (rubix_game_get_player (self->game));

    rubix_player_seek (rubix_game_get_player (self->game), playback.played - card->played + move);
  } else if (move == card->played && card->next.amount != 0) {
    text = rubix_move_to_text (card->next, rubix_game_get_puzzle (self->game));
    gtk_widget_activate_action (GTK_WIDGET (self), "win.enter", "s", text);
  }
}

static void
rubix_learning_card_finalize (GObject *object)
{
  g_free (RUBIX_LEARNING_CARD (object)->spoken);
  G_OBJECT_CLASS (rubix_learning_card_parent_class)->finalize (object);
}

static void
rubix_learning_card_class_init (RubixLearningCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_learning_card_finalize;
  g_type_ensure (RUBIX_TYPE_DIAGRAM);
  g_type_ensure (RUBIX_TYPE_MOVE_CHIPS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/cards/learning-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, content);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, words);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, figure);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, check);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, playback);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, tools);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, foot);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, answers);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, middle);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, place);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, title);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, action);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, note);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, detail);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, goal);
  gtk_widget_class_bind_template_child (widget_class, RubixLearningCard, chips);
  gtk_widget_class_bind_template_callback (widget_class, chip_chosen_cb);
}

static void
rubix_learning_card_init (RubixLearningCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->middle, rubix_text_scroller_new (self->words));
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++) {
    self->tool_buttons[i] = gtk_button_new_from_icon_name (tools[i].icon);
    gtk_widget_add_css_class (self->tool_buttons[i], "flat");
    gtk_widget_add_css_class (self->tool_buttons[i], "circular");
    gtk_box_append (self->tools, self->tool_buttons[i]);
  }
  /* The most important comes last, in the corner. */
  for (guint i = 0; i < RUBIX_MAX_LEARN_BUTTONS; i++) {
    self->answer_buttons[i] = gtk_button_new ();
    gtk_box_prepend (self->answers, self->answer_buttons[i]);
  }
}

GtkWidget *
rubix_learning_card_new (RubixGame *game)
{
  RubixLearningCard *self = g_object_new (RUBIX_TYPE_LEARNING_CARD, NULL);

  self->game = game;
  self->mode = RUBIX_LEARN_MODE (rubix_game_get_mode (game));
  self->strip = rubix_move_strip_new (rubix_game_get_document (game));
  gtk_box_prepend (self->foot, self->strip);
  adw_bin_set_child (ADW_BIN (self->playback),
                     rubix_transport_new (rubix_game_get_player (game), RUBIX_TRANSPORT_FULL));
  rubix_follow (game, "commands-changed", show_card, self);
  show_card (self);
  return GTK_WIDGET (self);
}
