#include "app/cards/cards.h"

#include <glib/gi18n.h>

#include "app/cards/entry-card.h"
#include "app/cards/guide-card.h"
#include "app/cards/playback-bar.h"
#include "game/modes/color-entry.h"
#include "game/modes/guide.h"
#include "game/modes/preview.h"

static const RubixModeView views[] = {
  { RUBIX_MODE_PLAY, .shows_tip = TRUE },
  { RUBIX_MODE_COLOR_ENTRY, rubix_entry_card_new, "solve", .title = N_ ("Enter Colors") },
  { RUBIX_MODE_GUIDE, rubix_guide_card_new, "solve", .card_has_moves = TRUE },
  { RUBIX_MODE_PREVIEW, .badge = N_ ("Preview") },
  { NULL },
};

const RubixModeView *
rubix_cards_look_up (RubixMode *mode)
{
  const RubixModeView *view = views;

  while (view->mode_id != NULL && !g_str_equal (view->mode_id, rubix_mode_get_id (mode)))
    view++;
  return view;
}

static void
mode_changed_cb (RubixGame *game, GParamSpec *pspec, GtkWidget *box)
{
  RubixMode *mode = rubix_game_get_mode (game);
  const RubixModeView *view = rubix_cards_look_up (mode);

  if (view->create_card != NULL && g_object_get_data (G_OBJECT (box), view->mode_id) == NULL) {
    GtkWidget *card = view->create_card (game);

    g_object_set_data (G_OBJECT (box), view->mode_id, card);
    g_object_bind_property (mode, "active", card, "visible", G_BINDING_SYNC_CREATE);
    gtk_box_prepend (GTK_BOX (box), card);
  }
  rubix_playback_bar_set_compact (RUBIX_PLAYBACK_BAR (gtk_widget_get_last_child (box)),
                                  view->card_has_moves);
}

GtkWidget *
rubix_cards_new (RubixGame *game)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), rubix_playback_bar_new (game));
  g_signal_connect_object (game, "notify::mode", G_CALLBACK (mode_changed_cb), box, 0);
  return box;
}
