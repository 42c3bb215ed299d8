#pragma once

#include "play/palette.h"
#include "solve/request.h"

/* Gives @request the names of the colors, and the one that a lesson starts on: @cross, by its name
 * in English or as translated, by its initial or by its face, or else white. */
gboolean rubix_palette_prepare_request (const RubixPalette *palette, const RubixPuzzle *puzzle,
                                        const char *cross, RubixRequest *request, GError **error);
