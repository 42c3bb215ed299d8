#pragma once

/* A puzzle's state and the steps that led to it. The state is always what replaying the steps
 * from the start would give, but it is never computed that way. */

#include "notation/algorithm.h"

typedef enum {
  RUBIX_ENTRY_MOVES,
  RUBIX_ENTRY_SOLVE,
  RUBIX_ENTRY_REWIND,
  /* These replace the state, and then make their moves, if any. */
  RUBIX_ENTRY_SCRAMBLE,
  RUBIX_ENTRY_RESET,
  RUBIX_ENTRY_STATE,
} RubixEntryType;

typedef struct {
  RubixEntryType type;
  gint64 time; /* in microseconds since 1970 */
  RubixAlgorithm *moves;
  RubixState *replacement; /* NULL stands for a new puzzle */

  guint unplayed; /* moves at its end that play went on without; undo finds them again */

  /* The history fills these in. */
  RubixState *replaced;
  guint count; /* turns since the puzzle was last solved or replaced */
  gboolean solved;
  guint64 serial; /* never the same for two entries that differ */

  /* The entry as it was last read or written, and its serial then. */
  char *stored;
  guint64 stored_serial;
  gboolean archived; /* it is in a file of its own, so the automatic save may drop it */
} RubixEntry;

/* An entry with the present time, which takes over @moves if there are any. */
RubixEntry *rubix_entry_new (RubixEntryType type, RubixAlgorithm *moves);
void rubix_entry_free (RubixEntry *self);
gboolean rubix_entry_replaces (const RubixEntry *self);

/* Where play stands: after @done entries, less the last @unplayed moves of the latest. */
typedef struct {
  guint done;
  guint unplayed;
} RubixPosition;

typedef struct RubixHistory RubixHistory;

RubixHistory *rubix_history_new (const RubixState *start, guint start_count);
void rubix_history_free (RubixHistory *self);

const RubixState *rubix_history_get_state (const RubixHistory *self);
const RubixState *rubix_history_get_start (const RubixHistory *self);
RubixPosition rubix_history_get_position (const RubixHistory *self);
guint rubix_history_get_length (const RubixHistory *self);
RubixEntry *rubix_history_get_entry (const RubixHistory *self, guint index);

/* The position at which play left the first @done entries. */
RubixPosition rubix_history_locate (const RubixHistory *self, guint done);

/* The latest entry that is done, or NULL. */
const RubixEntry *rubix_history_get_latest (const RubixHistory *self);

/* Turns since the puzzle was last solved or replaced: now, or just before entry @index. */
guint rubix_history_count_turns (const RubixHistory *self);
guint rubix_history_count_turns_before (const RubixHistory *self, guint index);

/* The state just before entry @index. Cheap when @index is near that of the last call. */
const RubixState *rubix_history_recall (RubixHistory *self, guint index);

/* Takes over @entry and performs it. Whatever was undone is dropped. */
void rubix_history_push (RubixHistory *self, RubixEntry *entry);
void rubix_history_seek (RubixHistory *self, RubixPosition position);

/* Takes over @entry, which must not replace the state, and makes it the latest with none of its
 * moves played. Whatever was undone stays after it, and redo leads to the same states as before. */
void rubix_history_insert (RubixHistory *self, RubixEntry *entry);

/* Takes over complete @entries and trusts that they lead to @state at @position. */
void rubix_history_restore (RubixHistory *self, GPtrArray *entries, RubixPosition position,
                            const RubixState *state);

/* The moves made since the puzzle was last solved or replaced, and whether it was solved then. */
RubixAlgorithm *rubix_history_trace (const RubixHistory *self, gboolean *from_solved);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixEntry, rubix_entry_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixHistory, rubix_history_free)
