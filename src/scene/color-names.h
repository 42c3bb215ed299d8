#pragma once

/* Colors as people name them in commands and options. */

#include "scene/palette.h"
#include "search/request.h"

/* Reads a color by its name in English or as translated, by its letter or by its face. */
gboolean rubix_palette_find_color (const RubixPalette *palette, const RubixPuzzle *puzzle,
                                   const char *text, guint *color, GError **error);

/* Reads the color that a lesson of @method starts on, which is RUBIX_NONE for "best". With no
 * @text, that is the method's usual one: the best, or else white. */
gboolean rubix_palette_find_first_color (const RubixPalette *palette, const RubixPuzzle *puzzle,
                                         const char *method, const char *text, guint *color,
                                         GError **error);

/* Gives @request the names of the colors, and that first color. */
gboolean rubix_palette_prepare_request (const RubixPalette *palette, const RubixPuzzle *puzzle,
                                        const char *method, const char *cross,
                                        RubixRequest *request, GError **error);
