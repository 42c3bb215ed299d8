#include "game/attempt.h"

#include <glib/gi18n.h>

static guint
count_turns (const RubixHistory *history, guint index)
{
  const RubixEdit *edit = rubix_history_get_edit (history, index);
  const RubixPosition position = rubix_history_get_position (history);
  const guint unplayed = index + 1 == position.done ? position.unplayed : edit->unplayed;

  return rubix_algorithm_count_turns (edit->moves,
                                      rubix_state_get_puzzle (rubix_history_get_state (history)),
                                      rubix_algorithm_get_length (edit->moves) - unplayed);
}

/* The index of the first of the user's own edits since the puzzle was mixed up, or RUBIX_NONE. */
static guint
find_start (const RubixHistory *history)
{
  for (guint i = rubix_history_get_position (history).done; i-- > 0;) {
    const RubixEdit *edit = rubix_history_get_edit (history, i);

    if (edit->type != RUBIX_EDIT_MOVES)
      return rubix_edit_replaces (edit) && !edit->solved ? i + 1 : RUBIX_NONE;
  }
  return RUBIX_NONE;
}

/* The system's clock may have been set back. */
static GTimeSpan
count_pause (gint64 from, gint64 to)
{
  return to > from && to - from < RUBIX_ATTEMPT_BREAK ? to - from : 0;
}

RubixAttempt
rubix_attempt_find (const RubixHistory *history, gint64 now)
{
  const guint done = rubix_history_get_position (history).done;
  RubixAttempt self = { 0 };
  gint64 latest = 0;

  for (guint i = find_start (history); i < done; i++) {
    const RubixEdit *edit = rubix_history_get_edit (history, i);
    const guint turns = count_turns (history, i);

    /* Rotations are free: to look at the scramble before, and to admire the result after. */
    if (self.solved && turns > 0)
      return (RubixAttempt){ 0 };
    if (!self.solved && self.turns > 0)
      self.time += count_pause (latest, edit->time);
    self.turns += turns;
    self.solved =
        i + 1 < done ? edit->solved : rubix_state_is_solved (rubix_history_get_state (history));
    latest = edit->time;
  }
  if (self.turns > 0 && !self.solved) {
    self.time += count_pause (latest, now);
    self.ticking = now >= latest && now - latest < RUBIX_ATTEMPT_SHOWN;
  }
  return self;
}

static char *
format_time (GTimeSpan time, gboolean with_tenths)
{
  const guint seconds = (guint) (time / G_TIME_SPAN_SECOND);
  GString *text = g_string_new (NULL);

  if (seconds >= 3600)
    g_string_printf (text, "%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
  else
    g_string_printf (text, "%u:%02u", seconds / 60, seconds % 60);
  if (with_tenths)
    g_string_append_printf (text, ".%u", (guint) (10 * time / G_TIME_SPAN_SECOND % 10));
  return g_string_free (text, FALSE);
}

char *
rubix_attempt_describe (const RubixAttempt *self)
{
  g_autofree char *time = format_time (self->time, self->solved);

  if (self->turns == 0)
    return NULL;
  if (self->solved)
    return g_strdup_printf (
        ngettext ("Solved in %s with %u turn", "Solved in %s with %u turns", self->turns), time,
        self->turns);
  if (self->ticking)
    return g_strdup_printf (ngettext ("%s · %u turn", "%s · %u turns", self->turns), time,
                            self->turns);
  return g_strdup_printf (ngettext ("%u turn", "%u turns", self->turns), self->turns);
}
