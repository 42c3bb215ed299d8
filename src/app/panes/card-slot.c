#include "app/panes/card-slot.h"

#include <glib/gi18n.h>

#include "app/cards/cards.h"
#include "app/cards/playback-bar.h"
#include "app/follow.h"

struct _RubixCardSlot {
  GtkBox parent_instance;

  RubixGame *game;
  GtkWidget *playback, *tip;
};

G_DEFINE_FINAL_TYPE (RubixCardSlot, rubix_card_slot, GTK_TYPE_BOX)

/* A card is made when its mode is first on, and then kept under the mode's id. */
static GtkWidget *
get_mode_card (RubixCardSlot *self, const RubixModeView *view)
{
  GtkWidget *card = g_object_get_data (G_OBJECT (self), view->mode_id);

  if (card == NULL) {
    card = view->create_card (self->game);
    g_object_set_data (G_OBJECT (self), view->mode_id, card);
    gtk_box_append (GTK_BOX (self), card);
  }
  return card;
}

/* The bar shows itself whenever there is something to play, so it is a bin that is hidden. */
static GtkWidget *
get_playback_card (RubixCardSlot *self)
{
  if (self->playback == NULL) {
    self->playback =
        g_object_new (ADW_TYPE_BIN, "child", rubix_playback_bar_new (self->game), NULL);
    gtk_box_append (GTK_BOX (self), self->playback);
  }
  return self->playback;
}

/* May be NULL. */
static GtkWidget *
choose_card (RubixCardSlot *self)
{
  const RubixModeView *view = rubix_cards_look_up (rubix_game_get_mode (self->game));

  if (rubix_game_get_puzzle (self->game) == NULL)
    return NULL;
  if (view->create_card != NULL)
    return get_mode_card (self, view);
  if (rubix_player_get_playback (rubix_game_get_player (self->game)).length > 0)
    return get_playback_card (self);
  return view->shows_tip && rubix_history_get_length (rubix_game_get_history (self->game)) == 0
             ? self->tip
             : NULL;
}

static void
update (RubixCardSlot *self)
{
  const GtkWidget *chosen = choose_card (self);

  for (GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self)); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    gtk_widget_set_visible (card, card == chosen);
  gtk_widget_set_can_focus (GTK_WIDGET (self), chosen != NULL && chosen != self->tip);
}

void
rubix_card_slot_set_tip (RubixCardSlot *self, const char *tip)
{
  gtk_label_set_text (GTK_LABEL (self->tip), tip);
}

gboolean
rubix_card_slot_back_out (RubixCardSlot *self)
{
  const RubixModeView *view = rubix_cards_look_up (rubix_game_get_mode (self->game));

  return view->back_out != NULL && view->back_out (get_mode_card (self, view));
}

static void
rubix_card_slot_class_init (RubixCardSlotClass *klass)
{
}

static void
rubix_card_slot_init (RubixCardSlot *self)
{
  self->tip = g_object_new (GTK_TYPE_LABEL, "label",
                            _ ("Drag a sticker to turn it, or the background to look around"),
                            "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class (self->tip, "dim-label");
  gtk_widget_add_css_class (self->tip, "tip");
  gtk_box_append (GTK_BOX (self), self->tip);
}

GtkWidget *
rubix_card_slot_new (RubixGame *game)
{
  RubixCardSlot *self =
      g_object_new (RUBIX_TYPE_CARD_SLOT, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->game = game;
  rubix_follow (game, "notify::mode", update, self);
  /* A mode that refuses to begin was on for a moment, and nothing else tells of its end. */
  rubix_follow (game, "commands-changed", update, self);
  rubix_follow (rubix_game_get_player (game), "notify::length", update, self);
  rubix_follow (rubix_game_get_document (game), "notify::length", update, self);
  return GTK_WIDGET (self);
}
