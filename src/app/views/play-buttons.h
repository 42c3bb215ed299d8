#pragma once

/* Scramble and Solve, and the way to a real puzzle. They are at the foot of the Play page, and
 * under the puzzle while the sidebar is hidden. */

#include <gtk/gtk.h>

#include "game/document.h"

#define RUBIX_TYPE_PLAY_BUTTONS (rubix_play_buttons_get_type ())
G_DECLARE_FINAL_TYPE (RubixPlayButtons, rubix_play_buttons, RUBIX, PLAY_BUTTONS, GtkBox)

GtkWidget *rubix_play_buttons_new (RubixDocument *document);
