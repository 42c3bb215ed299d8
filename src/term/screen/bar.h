#pragma once

/* The bottom line of the screen: a title, and hints about keys. */

#include "game/game.h"
#include "term/draw/canvas.h"

/* The first of the @hints are left out where there is no room for them. */
void rubix_bar_draw (RubixCanvas *canvas, const char *title, const char *hints);

/* Adds "key meaning" to @hints, if @command has a key now. */
void rubix_bar_add_hint (RubixGame *game, GString *hints, const char *command, const char *meaning);
