#pragma once

/* What color entry says, translated. */

#include "game/modes/draft-editor.h"
#include "game/scanning/result.h"

/* How to hold the puzzle while reading the face that the cursor is on. */
char *rubix_entry_describe_grip (const RubixDraftEditor *editor, const RubixPalette *palette);

/* "Face 3 of 6" */
char *rubix_entry_describe_progress (const RubixDraftEditor *editor);

/* Where the cursor is, to stand alone: "The top middle sticker of the green face". */
char *rubix_entry_describe_cursor (const RubixDraftEditor *editor, const RubixPalette *palette);

/* How many blanks there are, of which the cursor is on one. */
char *rubix_entry_describe_blanks (const RubixDraftEditor *editor, const RubixPalette *palette);

/* For a swatch: "3" stickers of @color are still to come, or "+1" is one too many. */
char *rubix_entry_describe_count (const RubixDraftEditor *editor, guint color);

/* That @key stands for no color, and which keys do. */
char *rubix_entry_describe_letters (const RubixPuzzle *puzzle, const RubixPalette *palette,
                                    const char *key);

/* What is wrong with the draft, or else what to do next. @result may be NULL. */
char *rubix_entry_advise (const RubixDraftEditor *editor, const RubixScanResult *result);
