#pragma once

/* The store decides which game the document holds, and keeps every game saved. It watches the
 * document, and writes on a worker thread a moment after each change. A game that cannot be written
 * stays in memory.
 *
 * Signals:
 *   "saving" (record)   the open game's RubixRecord is about to be written or put away
 *   "closing"           the document is about to get another game
 *   "opened" (record)   it has one now. Nothing done during these two counts as a change */

#include "game/document.h"
#include "game/messenger.h"

#define RUBIX_TYPE_STORE (rubix_store_get_type ())
G_DECLARE_FINAL_TYPE (RubixStore, rubix_store, RUBIX, STORE, GObject)

/* With @in_memory, games start solved and are kept only while the program runs. The store must not
 * outlive the other arguments. */
RubixStore *rubix_store_new (RubixDocument *document, RubixPreferences *preferences,
                             RubixMessenger *messenger, gboolean in_memory);

/* Opening a puzzle brings back its saved game. A game that a file is opened over or saved over is
 * kept under another name, or else nothing is done. */
gboolean rubix_store_open_puzzle (RubixStore *self, const char *name, GError **error);
gboolean rubix_store_open_file (RubixStore *self, const char *path, GError **error);
gboolean rubix_store_save_file (RubixStore *self, const char *path, GError **error);

/* For a change that the document does not know of, such as one within a mode. */
void rubix_store_mark_changed (RubixStore *self);

/* Writes the open game now and waits for that, if it is due or failed last time. */
void rubix_store_flush (RubixStore *self);

/* Before quitting: the same for every puzzle that was played. Fails if changes would be lost, and
 * @first, if given, then receives the puzzle of one such game until another is opened. */
gboolean rubix_store_save_all (RubixStore *self, const RubixPuzzle **first, GError **error);
