#pragma once

/* The keyboard shortcuts in Preferences: a row for each command, whose button takes a new key. */

#include <adwaita.h>

#include "game/game.h"

/* Adds a group for each section of commands. They must stay the last of @page. */
void rubix_key_list_append (AdwPreferencesPage *page, RubixGame *game);
