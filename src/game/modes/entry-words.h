#pragma once

/* What color entry says, translated. */

#include "game/modes/draft-editor.h"

/* How to hold the puzzle while reading the face that the cursor is on. */
char *rubix_entry_describe_grip (const RubixDraftEditor *editor, const RubixPalette *palette);

/* "Face 3 of 6" */
char *rubix_entry_describe_progress (const RubixDraftEditor *editor);

/* Where the cursor is, to stand alone: "The top middle sticker of the green face". */
char *rubix_entry_describe_cursor (const RubixDraftEditor *editor, const RubixPalette *palette);

/* What is wrong with the draft, or else what to do next. */
char *rubix_entry_advise (const RubixDraftEditor *editor);
