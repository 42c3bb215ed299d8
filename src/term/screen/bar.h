#pragma once

/* The bottom line of the screen: a title, and hints about keys. */

#include "game/game.h"
#include "term/draw/canvas.h"

/* The first of the @hints are left out where there is no room for them. */
void rubix_bar_draw (RubixCanvas *canvas, const char *title, const char *hints);

/* Draws @hints just above the bottom line, on as many rows as they need, and returns how many that
 * is. It is at least one, so that what is above does not jump. */
int rubix_bar_draw_keys (RubixCanvas *canvas, const char *hints);

/* Adds "key meaning" to @hints. A @key that is named as in a key map gets its label. */
void rubix_bar_add_key (GString *hints, const char *key, const char *meaning);

/* The same with the key of @command, if it has one now. */
void rubix_bar_add_hint (RubixGame *game, GString *hints, const char *command, const char *meaning);

/* A few of the letters that turn, as a reminder of the rest. */
void rubix_bar_add_turn_keys (RubixGame *game, GString *hints);
