#pragma once

/* Buttons with the pictures and titles of puzzles. Each activates "picker.open" with its puzzle's
 * name. The pictures follow one by one, so that a gallery appears at once. */

#include <adwaita.h>

#include "store/preferences.h"

#define RUBIX_TYPE_PUZZLE_GALLERY (rubix_puzzle_gallery_get_type ())
G_DECLARE_FINAL_TYPE (RubixPuzzleGallery, rubix_puzzle_gallery, RUBIX, PUZZLE_GALLERY, AdwBin)

/* The puzzle called @current is marked, if it is added. */
RubixPuzzleGallery *rubix_puzzle_gallery_new (RubixPreferences *preferences, const char *current);

/* Returns the button. */
GtkWidget *rubix_puzzle_gallery_add (RubixPuzzleGallery *self, const char *name, const char *title);
