#pragma once

/* Reads what people paste or type into the game, and tells them how it was read. It remembers the
 * last text that could be read another way, for the command `reread`. */

#include "check/draft.h"
#include "check/paste/pasted.h"
#include "game/document.h"
#include "game/messenger.h"

typedef struct RubixTextReader RubixTextReader;

RubixTextReader *rubix_text_reader_new (RubixDocument *document, RubixMessenger *messenger);
void rubix_text_reader_free (RubixTextReader *self);

/* For a script's sake: reads in these dialects, and gives each kind of note only once. */
void rubix_text_reader_set_dialects (RubixTextReader *self, RubixAmbiguitySet dialects);
RubixAmbiguitySet rubix_text_reader_get_dialects (const RubixTextReader *self);

/* Reads colors that may have mistakes and gaps. */
RubixDraft *rubix_text_reader_read_draft (RubixTextReader *self, const char *text, GError **error);

/* Reads moves for @puzzle. A state is refused, and so is a link for another puzzle. */
RubixAlgorithm *rubix_text_reader_read_moves (RubixTextReader *self, const RubixPuzzle *puzzle,
                                              const char *text, GError **error);

/* Sends the notes of @reading. If @text is given, it has just made the document's latest edit, and
 * can be reread while that stays so. */
void rubix_text_reader_tell (RubixTextReader *self, RubixReading *reading, const char *text);
void rubix_text_reader_forget (RubixTextReader *self);

/* That text, or NULL. @other_way receives the dialects to reread it in. */
const char *rubix_text_reader_recall (const RubixTextReader *self, RubixAmbiguitySet *other_way);
