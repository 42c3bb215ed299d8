#pragma once

/* The ways into a scan: the window's actions for the camera and for photos, drops, and pasting. */

#include <gtk/gtk.h>

#include "game/game.h"

void rubix_photo_input_install (GtkApplicationWindow *window, RubixGame *game);

/* Pastes an image, or copied files that are images. For anything else it calls @otherwise. */
typedef void RubixPasteFunc (GtkWidget *window);
void rubix_photo_input_paste (GtkWidget *window, RubixPasteFunc *otherwise);
