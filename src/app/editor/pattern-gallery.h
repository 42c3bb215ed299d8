#pragma once

/* A group with a picture of each pattern, which puts its moves in the editor. It is hidden while
 * the puzzle is not one that the patterns are for. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_PATTERN_GALLERY (rubix_pattern_gallery_get_type ())
G_DECLARE_FINAL_TYPE (RubixPatternGallery, rubix_pattern_gallery, RUBIX, PATTERN_GALLERY,
                      AdwPreferencesGroup)

GtkWidget *rubix_pattern_gallery_new (RubixGame *game);
