/* Stepping through the latest entry. This really moves the state, so that the user can take
 * over at any point. */

#include "game/game-guide.h"
#include "game/game-private.h"
#include "notation/print.h"

#define SECONDS_PER_MOVE 0.5

/* The share of that time that the layer is turning. */
#define TURNING_SHARE 0.75

RubixPlayback
rubix_game_get_playback (RubixGame *self)
{
  const RubixEdit *entry = rubix_history_get_latest (rubix_game_get_shown_history (self));
  const guint length = entry != NULL ? rubix_algorithm_get_length (entry->moves) : 0;

  /* While the guide is planning, the latest entry is not yet the plan. */
  if (length == 0 || self->mode == RUBIX_MODE_ENTRY || self->planning ||
      (length == 1 && entry->type == RUBIX_EDIT_MOVES && self->preview == NULL))
    return (RubixPlayback){ 0 };
  return (RubixPlayback){
    entry, length - rubix_history_get_position (rubix_game_get_shown_history (self)).unplayed,
    length, self->playback_source != 0
  };
}

static void
move_to (RubixGame *self, guint played, double seconds)
{
  const RubixPlayback playback = rubix_game_get_playback (self);
  const guint done = rubix_history_get_position (rubix_game_get_shown_history (self)).done;

  g_return_if_fail (playback.edit != NULL);

  rubix_history_seek (rubix_game_get_shown_history (self),
                      (RubixPosition){ done, playback.length - played });
  self->confirmed = RUBIX_NONE;
  if (self->marks != NULL)
    rubix_marks_seek (self->marks, playback.edit->moves, playback.played, played);
  if (played == playback.played + 1 || played + 1 == playback.played) {
    const RubixMove between =
        rubix_algorithm_get_move (playback.edit->moves, MIN (played, playback.played));
    const RubixMove move = played > playback.played ? between : rubix_move_invert (between);
    g_autofree char *text = rubix_move_to_text (move, rubix_game_get_puzzle (self));

    rubix_game_show (self, &move, seconds);
    g_signal_emit_by_name (self, "moved", text);
  } else {
    rubix_game_show (self, NULL, 0);
  }
  if (self->preview != NULL)
    g_signal_emit_by_name (self, "changed");
  else
    rubix_game_state_changed (self);
}

void
rubix_game_stop_playback (RubixGame *self)
{
  if (self->playback_source != 0)
    rubix_game_note_ending (self);
  g_clear_handle_id (&self->playback_source, g_source_remove);
}

void
rubix_game_seek (RubixGame *self, guint played)
{
  const RubixPlayback playback = rubix_game_get_playback (self);

  if (playback.edit == NULL || MIN (played, playback.length) == playback.played)
    return;
  rubix_game_stop_playback (self);
  move_to (self, MIN (played, playback.length), rubix_game_get_turn_seconds (self));
}

static gboolean
play_next_cb (gpointer user_data)
{
  RubixGame *self = user_data;
  const RubixPlayback playback = rubix_game_get_playback (self);

  if (playback.played + 1 == playback.length)
    rubix_game_stop_playback (self);
  move_to (self, playback.played + 1, TURNING_SHARE * SECONDS_PER_MOVE / self->speed);
  if (rubix_game_get_guidance (self).asking)
    rubix_game_set_playing (self, FALSE);
  return G_SOURCE_CONTINUE;
}

void
rubix_game_set_playing (RubixGame *self, gboolean playing)
{
  const RubixPlayback playback = rubix_game_get_playback (self);

  rubix_game_stop_playback (self);
  if (playing && playback.edit != NULL) {
    if (playback.played == playback.length)
      move_to (self, 0, 0);
    self->playback_source =
        g_timeout_add ((guint) (1000 * SECONDS_PER_MOVE / self->speed), play_next_cb, self);
  }
  g_signal_emit_by_name (self, "changed");
}

void
rubix_game_set_speed (RubixGame *self, double factor)
{
  g_return_if_fail (factor > 0);

  self->speed = factor;
  rubix_game_set_playing (self, self->playback_source != 0);
}

double
rubix_game_get_speed (RubixGame *self)
{
  return self->speed;
}
