#pragma once

/* The preview shows an algorithm without making it part of the game. It takes the game's place in
 * the picture and in playback until it is ended or the game changes, and is never saved. */

#include "game/mode.h"

#define RUBIX_MODE_PREVIEW "preview"

#define RUBIX_TYPE_PREVIEW (rubix_preview_get_type ())
G_DECLARE_FINAL_TYPE (RubixPreview, rubix_preview, RUBIX, PREVIEW, RubixMode)

/* Turns the mode on, and shows @start after @played of @moves. rubix_mode_finish() ends it. */
void rubix_preview_show (RubixPreview *self, const RubixState *start, const RubixAlgorithm *moves,
                         guint played);

/* Whether to light only the pieces that the moves do not leave alone. */
void rubix_preview_set_marks_moved (RubixPreview *self, gboolean marks_moved);
