#pragma once

/* The controls of the player: its buttons, a slider to go to a move, and its speed. */

#include <gtk/gtk.h>

#include "game/player.h"

#define RUBIX_TYPE_TRANSPORT (rubix_transport_get_type ())
G_DECLARE_FINAL_TYPE (RubixTransport, rubix_transport, RUBIX, TRANSPORT, GtkBox)

typedef enum {
  RUBIX_TRANSPORT_FULL,
  RUBIX_TRANSPORT_BRIEF, /* for a card that has its own buttons for stepping */
} RubixTransportKind;

GtkWidget *rubix_transport_new (RubixPlayer *player, RubixTransportKind kind);
