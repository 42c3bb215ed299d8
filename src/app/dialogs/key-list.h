#pragma once

/* The key bindings in Preferences: a row for each command, with a button that takes a new key. */

#include <adwaita.h>

#include "game/game.h"

/* It must be the last group of @page. */
void rubix_key_list_append (AdwPreferencesPage *page, RubixGame *game);
