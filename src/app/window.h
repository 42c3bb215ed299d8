#pragma once

/* The main window: the views' sidebars, the puzzle with its card, and the game's messages.
 * actions.h adds most of the actions that its buttons and menus use. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_WINDOW (rubix_window_get_type ())
G_DECLARE_FINAL_TYPE (RubixWindow, rubix_window, RUBIX, WINDOW, AdwApplicationWindow)

/* @game must outlive the window, and open its first puzzle between this and showing it. */
RubixWindow *rubix_window_new (GtkApplication *application, RubixGame *game);

RubixGame *rubix_window_get_game (RubixWindow *self);

/* A toast, and a notice that stays until it is closed. */
void rubix_window_tell (RubixWindow *self, const char *message);
void rubix_window_warn (RubixWindow *self, const char *message);

/* Adds a button for Undo to the toast that is showing. */
void rubix_window_offer_undo (RubixWindow *self);

gboolean rubix_window_is_in_timer (RubixWindow *self);

/* Lowers a folded sidebar if the mode has a card. */
void rubix_window_uncover_card (RubixWindow *self);
