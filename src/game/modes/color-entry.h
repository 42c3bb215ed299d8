#pragma once

/* Color entry: typing or painting the colors of a real puzzle. The draft is kept, and saved, until
 * it is done, even while the mode is off. It is entered with the argument "blank", "current", state
 * text or none. The draft of a mod is one of its plain cube.
 *
 * Read-only properties, which mean something while the mode is on:
 *   "editor"      the RubixDraftEditor; notified after each change to it
 *   "how-to-hold" how to hold the puzzle for the face at the cursor
 *   "cursor-name" the sticker at the cursor, in words
 *   "advice"      what is wrong with the last input or the colors, or else what to do next
 *   "own-scheme"  whether the centers are unlocked
 *   "brush"       the color that a click paints; with RUBIX_NONE, the next in the rainbow */

#include "game/modes/draft-editor.h"
#include "game/modes/entry/edit-mode.h"
#include "game/scanning/result.h"

#define RUBIX_TYPE_COLOR_ENTRY (rubix_color_entry_get_type ())
G_DECLARE_FINAL_TYPE (RubixColorEntry, rubix_color_entry, RUBIX, COLOR_ENTRY, RubixEditMode)

/* NULL if there is no draft. */
const RubixDraftEditor *rubix_color_entry_get_editor (RubixColorEntry *self);

/* Turns the mode on, and takes the colors of a scan as one change that can be undone. */
void rubix_color_entry_take_scan_result (RubixColorEntry *self, const RubixScanResult *result);

/* NULL unless the colors came from a scan. */
const RubixScanResult *rubix_color_entry_get_scan_result (RubixColorEntry *self);

/* Puts the cursor on @face. The mode must be on. */
void rubix_color_entry_show_face (RubixColorEntry *self, guint face);

/* Puts the cursor on the first blank of the next face that has one. The mode must be on. */
void rubix_color_entry_go_on (RubixColorEntry *self);

/* The "advice", and whether it says that something is wrong. The mode must be on. */
char *rubix_color_entry_advise (RubixColorEntry *self);
gboolean rubix_color_entry_is_refusing (RubixColorEntry *self);

guint rubix_color_entry_get_brush (RubixColorEntry *self);
void rubix_color_entry_set_brush (RubixColorEntry *self, guint color);
