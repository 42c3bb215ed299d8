#include "store/history.h"

/* A state that walks along the edits. */
typedef struct {
  RubixState *state;
  RubixPosition position;
} Cursor;

struct RubixHistory {
  GPtrArray *edits;
  RubixState *start;
  guint start_count;
  Cursor present;
  Cursor past; /* where the last recall ended */
};

static guint64
next_serial (void)
{
  static guint64 serial;

  return ++serial;
}

RubixEdit *
rubix_edit_new (RubixEditType type, RubixAlgorithm *moves)
{
  RubixEdit *self = g_new0 (RubixEdit, 1);

  self->type = type;
  self->time = g_get_real_time ();
  self->moves = moves != NULL ? moves : rubix_algorithm_new ();
  self->serial = next_serial ();
  return self;
}

void
rubix_edit_free (RubixEdit *self)
{
  rubix_algorithm_free (self->moves);
  g_clear_pointer (&self->replacement, rubix_state_free);
  g_clear_pointer (&self->replaced, rubix_state_free);
  g_free (self->stored);
  g_free (self);
}

gboolean
rubix_edit_replaces (const RubixEdit *self)
{
  return self->type >= RUBIX_EDIT_SCRAMBLE;
}

RubixHistory *
rubix_history_new (const RubixState *start, guint start_count)
{
  RubixHistory *self = g_new0 (RubixHistory, 1);

  self->edits = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_edit_free);
  self->start = rubix_state_copy (start);
  self->start_count = start_count;
  self->present.state = rubix_state_copy (start);
  self->past.state = rubix_state_copy (start);
  return self;
}

void
rubix_history_free (RubixHistory *self)
{
  g_ptr_array_unref (self->edits);
  rubix_state_free (self->start);
  rubix_state_free (self->present.state);
  rubix_state_free (self->past.state);
  g_free (self);
}

const RubixState *
rubix_history_get_state (const RubixHistory *self)
{
  return self->present.state;
}

RubixPosition
rubix_history_get_position (const RubixHistory *self)
{
  return self->present.position;
}

guint
rubix_history_get_length (const RubixHistory *self)
{
  return self->edits->len;
}

RubixEdit *
rubix_history_get_edit (const RubixHistory *self, guint index)
{
  return g_ptr_array_index (self->edits, index);
}

const RubixEdit *
rubix_history_get_latest (const RubixHistory *self)
{
  const guint done = self->present.position.done;

  return done > 0 ? rubix_history_get_edit (self, done - 1) : NULL;
}

guint64
rubix_history_get_serial (const RubixHistory *self)
{
  const RubixEdit *latest = rubix_history_get_latest (self);

  return latest != NULL ? latest->serial : 0;
}

const RubixState *
rubix_history_get_start (const RubixHistory *self)
{
  return self->start;
}

RubixPosition
rubix_history_locate (const RubixHistory *self, guint done)
{
  return (RubixPosition){ done, done > 0 ? rubix_history_get_edit (self, done - 1)->unplayed : 0 };
}

static guint
count_played (const RubixEdit *edit, guint unplayed)
{
  return rubix_algorithm_get_length (edit->moves) - unplayed;
}

guint
rubix_history_count_turns_before (const RubixHistory *self, guint index)
{
  return index > 0 ? rubix_history_get_edit (self, index - 1)->count : self->start_count;
}

guint
rubix_history_count_turns (const RubixHistory *self)
{
  const RubixEdit *latest = rubix_history_get_latest (self);
  const RubixPosition position = self->present.position;

  if (rubix_state_is_solved (self->present.state))
    return 0;
  if (latest == NULL)
    return self->start_count;
  return (rubix_edit_replaces (latest)
              ? 0
              : rubix_history_count_turns_before (self, position.done - 1)) +
         rubix_algorithm_count_turns (latest->moves, rubix_state_get_puzzle (self->start),
                                      count_played (latest, position.unplayed));
}

static void
set_state (Cursor *cursor, const RubixState *state)
{
  g_autoptr (RubixState) old = cursor->state;

  cursor->state = state != NULL ? rubix_state_copy (state)
                                : rubix_state_new_solved (rubix_state_get_puzzle (old));
}

static void
seek_within (const RubixHistory *self, Cursor *cursor, guint unplayed)
{
  const RubixEdit *edit;

  if (cursor->position.done == 0)
    return;
  edit = rubix_history_get_edit (self, cursor->position.done - 1);
  rubix_algorithm_seek (edit->moves, cursor->state, count_played (edit, cursor->position.unplayed),
                        count_played (edit, unplayed));
  cursor->position.unplayed = unplayed;
}

static void
step_back (const RubixHistory *self, Cursor *cursor)
{
  const RubixEdit *edit = rubix_history_get_edit (self, cursor->position.done - 1);

  if (rubix_edit_replaces (edit))
    set_state (cursor, edit->replaced);
  else
    seek_within (self, cursor, rubix_algorithm_get_length (edit->moves));
  cursor->position = rubix_history_locate (self, cursor->position.done - 1);
}

static void
enter_next (const RubixHistory *self, Cursor *cursor)
{
  const RubixEdit *edit = rubix_history_get_edit (self, cursor->position.done);

  seek_within (self, cursor, rubix_history_locate (self, cursor->position.done).unplayed);
  if (rubix_edit_replaces (edit))
    set_state (cursor, edit->replacement);
  cursor->position =
      (RubixPosition){ cursor->position.done + 1, rubix_algorithm_get_length (edit->moves) };
}

static void
seek (const RubixHistory *self, Cursor *cursor, RubixPosition position)
{
  while (cursor->position.done > position.done)
    step_back (self, cursor);
  while (cursor->position.done < position.done)
    enter_next (self, cursor);
  seek_within (self, cursor, position.unplayed);
}

void
rubix_history_seek (RubixHistory *self, RubixPosition position)
{
  g_return_if_fail (position.done <= self->edits->len);

  seek (self, &self->present, position);
}

const RubixState *
rubix_history_recall (RubixHistory *self, guint index)
{
  g_return_val_if_fail (index <= self->edits->len, NULL);

  seek (self, &self->past, rubix_history_locate (self, index));
  return self->past.state;
}

/* Notes how the latest edit left the puzzle. */
static void
seal_latest (RubixHistory *self)
{
  RubixEdit *edit = rubix_history_get_edit (self, self->present.position.done - 1);

  edit->count = rubix_history_count_turns (self);
  edit->solved = rubix_state_is_solved (self->present.state);
  edit->serial = next_serial ();
}

/* Prepares for other edits after the latest, which from now on is left where play stands. */
static void
branch (RubixHistory *self)
{
  const RubixPosition position = self->present.position;
  const gboolean left_elsewhere =
      position.unplayed != rubix_history_locate (self, position.done).unplayed;
  const guint intact = position.done - (left_elsewhere ? 1 : 0);

  if (self->past.position.done > intact)
    rubix_history_recall (self, intact);
  if (left_elsewhere) {
    rubix_history_get_edit (self, intact)->unplayed = position.unplayed;
    seal_latest (self);
  }
}

/* Puts @edit after the latest, and performs it. */
static void
add (RubixHistory *self, RubixEdit *edit)
{
  const guint index = self->present.position.done;

  g_ptr_array_insert (self->edits, (int) index, edit);
  seek (self, &self->present, rubix_history_locate (self, index + 1));
  seal_latest (self);
}

void
rubix_history_push (RubixHistory *self, RubixEdit *edit)
{
  branch (self);
  g_ptr_array_set_size (self->edits, (int) self->present.position.done);
  g_clear_pointer (&edit->replaced, rubix_state_free);
  if (rubix_edit_replaces (edit))
    edit->replaced = rubix_state_copy (self->present.state);
  add (self, edit);
}

/* The moves from where play stands in the latest edit to where the next edit starts. */
static RubixAlgorithm *
find_way_on (const RubixHistory *self)
{
  const RubixEdit *latest = rubix_history_get_latest (self);
  const guint here = latest != NULL ? count_played (latest, self->present.position.unplayed) : 0;
  const guint there = latest != NULL ? count_played (latest, latest->unplayed) : 0;
  RubixAlgorithm *moves = rubix_algorithm_new ();

  for (guint i = MIN (here, there); i < MAX (here, there); i++)
    rubix_algorithm_append (moves, rubix_algorithm_get_move (latest->moves, i));
  if (there < here)
    rubix_algorithm_invert (moves);
  return moves;
}

gboolean
rubix_history_is_real (const RubixHistory *self, guint done)
{
  for (guint i = done; i > 0; i--) {
    const RubixEditType type = rubix_history_get_edit (self, i - 1)->type;

    if (type != RUBIX_EDIT_MOVES && type != RUBIX_EDIT_SOLVE)
      return type == RUBIX_EDIT_STATE;
  }
  return FALSE;
}

/* For redo, the new edit counts as left before its first move, and so changes nothing. */
void
rubix_history_insert (RubixHistory *self, RubixEditType type)
{
  const guint index = self->present.position.done;
  const gboolean has_future = index < self->edits->len;
  g_autoptr (RubixAlgorithm) way_on = find_way_on (self);

  branch (self);
  add (self, rubix_edit_new (type, NULL));
  if (has_future && rubix_algorithm_get_length (way_on) > 0)
    add (self, rubix_edit_new (RUBIX_EDIT_MOVES, g_steal_pointer (&way_on)));
  seek (self, &self->present, (RubixPosition){ index + 1, 0 });
}

guint
rubix_history_count_common_moves (const RubixHistory *self, const RubixAlgorithm *moves)
{
  const RubixAlgorithm *a = rubix_history_get_latest (self)->moves, *b = moves;
  const guint length = MIN (rubix_algorithm_get_length (a), rubix_algorithm_get_length (b));
  guint n = 0;

  while (
      n < length &&
      rubix_move_same_layers (rubix_algorithm_get_move (a, n), rubix_algorithm_get_move (b, n)) &&
      rubix_algorithm_get_move (a, n).amount == rubix_algorithm_get_move (b, n).amount)
    n++;
  return n;
}

/* Only the moves that differ are turned, since a plan for a large cube has very many. */
gboolean
rubix_history_amend (RubixHistory *self, const RubixAlgorithm *source, guint played)
{
  const guint index = self->present.position.done - 1;
  RubixEdit *edit = rubix_history_get_edit (self, index);
  const gboolean has_future = index + 1 < self->edits->len;
  const guint needed = has_future ? count_played (edit, edit->unplayed) : 0;
  const guint length = MAX (played, needed);
  const guint kept = MIN (MIN (rubix_history_count_common_moves (self, source), played),
                          count_played (edit, self->present.position.unplayed));

  if (self->past.position.done > index)
    rubix_history_recall (self, index);
  seek_within (self, &self->present, rubix_algorithm_get_length (edit->moves) - kept);
  rubix_algorithm_free (edit->moves);
  edit->moves = rubix_algorithm_new ();
  for (guint i = 0; i < length; i++)
    rubix_algorithm_append (edit->moves, rubix_algorithm_get_move (source, i));
  edit->archived = FALSE;
  self->present.position.unplayed = length - kept;
  seek_within (self, &self->present, length - played);

  if (length == 0) {
    g_ptr_array_remove_index (self->edits, index);
    self->present.position = rubix_history_locate (self, index);
  } else if (has_future) {
    edit->unplayed = length - needed;
    edit->serial = next_serial ();
  } else {
    edit->unplayed = 0;
    seal_latest (self);
  }
  return length > 0;
}

/* The guide amends its edit with every move, so that one may have grown meanwhile. */
gboolean
rubix_history_contains (const RubixHistory *self, const RubixHistory *part)
{
  if (part->edits->len == 0 && rubix_state_is_solved (part->start))
    return TRUE;
  if (part->edits->len > self->edits->len || !rubix_state_equal (part->start, self->start))
    return FALSE;
  for (guint i = 0; i < part->edits->len; i++) {
    const RubixEdit *a = rubix_history_get_edit (self, i), *b = rubix_history_get_edit (part, i);
    const gboolean has_grown =
        a->type == RUBIX_EDIT_SOLVE && b->type == RUBIX_EDIT_SOLVE &&
        rubix_algorithm_get_length (a->moves) > rubix_algorithm_get_length (b->moves);

    if (a->time / 1000 != b->time / 1000 ||
        !(has_grown || rubix_algorithm_equal (a->moves, b->moves)))
      return FALSE;
  }
  return TRUE;
}

void
rubix_history_restore (RubixHistory *self, GPtrArray *edits, RubixPosition position,
                       const RubixState *state)
{
  g_return_if_fail (self->edits->len == 0 && position.done <= edits->len);

  g_ptr_array_extend_and_steal (self->edits, edits);
  self->present.position = position;
  set_state (&self->present, state);
}

/* The first of the edits that have been played since the puzzle was solved or replaced. */
static guint
find_trace_start (const RubixHistory *self, gboolean *from_solved)
{
  for (guint first = self->present.position.done; first-- > 0;) {
    const RubixEdit *edit = rubix_history_get_edit (self, first);

    if (rubix_edit_replaces (edit)) {
      *from_solved = edit->replacement == NULL || rubix_state_is_solved (edit->replacement);
      return first;
    }
    if (first > 0 && rubix_history_get_edit (self, first - 1)->solved) {
      *from_solved = TRUE;
      return first;
    }
  }
  *from_solved = rubix_state_is_solved (self->start);
  return 0;
}

RubixAlgorithm *
rubix_history_trace (const RubixHistory *self, gboolean *from_solved)
{
  const RubixPosition position = self->present.position;
  RubixAlgorithm *moves = rubix_algorithm_new ();

  for (guint i = find_trace_start (self, from_solved); i < position.done; i++) {
    const RubixEdit *edit = rubix_history_get_edit (self, i);

    for (guint j = 0;
         j < count_played (edit, i + 1 == position.done ? position.unplayed : edit->unplayed); j++)
      rubix_algorithm_append (moves, rubix_algorithm_get_move (edit->moves, j));
  }
  return moves;
}
