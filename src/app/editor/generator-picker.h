#pragma once

/* Two rows for the moves that a search may use: a toggle for each usual one, and a field for any
 * others. Until one is clicked, the toggles follow the search's own choice for the goal. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_GENERATOR_PICKER (rubix_generator_picker_get_type ())
G_DECLARE_FINAL_TYPE (RubixGeneratorPicker, rubix_generator_picker, RUBIX, GENERATOR_PICKER,
                      AdwPreferencesGroup)

GtkWidget *rubix_generator_picker_new (RubixGame *game);

/* As RubixAlgorithms. Refuses text that is not moves, and having none. */
GPtrArray *rubix_generator_picker_read (RubixGeneratorPicker *self, GError **error);
