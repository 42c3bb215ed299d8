#pragma once

/* A puzzle's state and the edits that led to it. An edit is what one undo takes back: a turn, an
 * algorithm, a scramble. The state is always what replaying the edits from the start would give,
 * but it is never computed that way. */

#include "notation/algorithm.h"

typedef enum {
  RUBIX_EDIT_MOVES,
  RUBIX_EDIT_SOLVE,
  RUBIX_EDIT_REWIND,
  /* These replace the state, and then make their moves, if any. */
  RUBIX_EDIT_SCRAMBLE,
  RUBIX_EDIT_RESET,
  RUBIX_EDIT_STATE,
} RubixEditType;

typedef struct {
  RubixEditType type;
  gint64 time; /* in microseconds since 1970 */
  RubixAlgorithm *moves;
  RubixState *replacement; /* NULL stands for a new puzzle */

  guint unplayed; /* moves at its end that play went on without; undo finds them again */

  /* The history fills these in. */
  RubixState *replaced;
  guint count; /* turns since the puzzle was last solved or replaced */
  gboolean solved;
  guint64 serial; /* never the same for two edits that differ */

  /* The edit as it was last read or written, and its serial then. */
  char *stored;
  guint64 stored_serial;
  gboolean archived; /* it is in a file of its own, so the automatic save may drop it */
} RubixEdit;

/* An edit with the present time, which takes over @moves if there are any. */
RubixEdit *rubix_edit_new (RubixEditType type, RubixAlgorithm *moves);
void rubix_edit_free (RubixEdit *self);
gboolean rubix_edit_replaces (const RubixEdit *self);

/* Where play stands: after @done edits, less the last @unplayed moves of the latest. */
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
RubixEdit *rubix_history_get_edit (const RubixHistory *self, guint index);

/* The position at which play left the first @done edits. */
RubixPosition rubix_history_locate (const RubixHistory *self, guint done);

/* The latest edit that is done, or NULL. */
const RubixEdit *rubix_history_get_latest (const RubixHistory *self);

/* Its serial, or 0. */
guint64 rubix_history_get_serial (const RubixHistory *self);

/* How many moves it has in common with the start of @moves. There must be a latest edit. */
guint rubix_history_count_common_moves (const RubixHistory *self, const RubixAlgorithm *moves);

/* Turns since the puzzle was last solved or replaced: now, or just before edit @index. */
guint rubix_history_count_turns (const RubixHistory *self);
guint rubix_history_count_turns_before (const RubixHistory *self, guint index);

/* The state just before edit @index. Cheap when @index is near that of the last call. */
const RubixState *rubix_history_recall (RubixHistory *self, guint index);

/* Takes over @edit and performs it. Whatever was undone is dropped. */
void rubix_history_push (RubixHistory *self, RubixEdit *edit);
void rubix_history_seek (RubixHistory *self, RubixPosition position);

/* Whether the state after @done edits comes from colors that were given, as those of a real puzzle
 * are, and not from a scramble or a reset. */
gboolean rubix_history_is_real (const RubixHistory *self, guint done);

/* Starts an edit with no moves yet, for rubix_history_amend(). Whatever was undone stays after it,
 * and redo leads to the same states as before. */
void rubix_history_insert (RubixHistory *self, RubixEditType type);

/* Makes the latest edit, which must not replace the state, the first @played moves of @source. If
 * an undone edit follows, the moves that lead to it stay too, and @source must start with them.
 * With no moves left, the edit is removed and FALSE returned. */
gboolean rubix_history_amend (RubixHistory *self, const RubixAlgorithm *source, guint played);

/* Whether @part has no edit that @self lacks. */
gboolean rubix_history_contains (const RubixHistory *self, const RubixHistory *part);

/* Takes over complete @edits and trusts that they lead to @state at @position. */
void rubix_history_restore (RubixHistory *self, GPtrArray *edits, RubixPosition position,
                            const RubixState *state);

/* The moves made since the puzzle was last solved or replaced, and whether it was solved then. */
RubixAlgorithm *rubix_history_trace (const RubixHistory *self, gboolean *from_solved);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixEdit, rubix_edit_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixHistory, rubix_history_free)
