#pragma once

/* The key bindings in Preferences: a row for each command, with a button that takes a new key. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_KEY_LIST (rubix_key_list_get_type ())
G_DECLARE_FINAL_TYPE (RubixKeyList, rubix_key_list, RUBIX, KEY_LIST, AdwPreferencesGroup)

AdwPreferencesGroup *rubix_key_list_new (RubixGame *game);
