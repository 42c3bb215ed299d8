#pragma once

/* Keeps one puzzle's game in the user's data folder. Nothing here stops play: what the user
 * should know comes back as a notice, which the caller frees. */

#include "store/record.h"

#define RUBIX_AUTOSAVE_MIB 4

typedef struct RubixAutosave RubixAutosave;

/* @record receives the saved game, or a new one. */
RubixAutosave *rubix_autosave_open (const RubixPuzzle *puzzle, RubixRecord **record, char **notice);
void rubix_autosave_free (RubixAutosave *self);

/* Saving has two halves, which must not overlap. The first only turns @record into text. The second
 * does all the waiting for locks and disks, and may run on any thread. History that does not fit
 * goes to a file of its own first. */
void rubix_autosave_prepare (RubixAutosave *self, RubixRecord *record);
gboolean rubix_autosave_write (RubixAutosave *self, char **notice, GError **error);

/* Writes the @text of a game that is about to be replaced to a file of its own in that folder.
 * Returns the file's name as a message shows it. */
char *rubix_autosave_set_aside (const RubixPuzzle *puzzle, const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixAutosave, rubix_autosave_free)
