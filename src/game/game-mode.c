/* Going from one mode to another, and what each does to the keys and the picture. */

#include "game/game-guide.h"
#include "game/game-private.h"
#include "game/modes/mode-keys.h"

RubixMode
rubix_game_get_mode (RubixGame *self)
{
  return self->mode;
}

const RubixKeyMap *
rubix_game_get_mode_keys (RubixGame *self)
{
  if (self->mode == RUBIX_MODE_ENTRY)
    return self->entry_keys;
  if (self->mode == RUBIX_MODE_GUIDE)
    return rubix_game_get_guidance (self).asking ? self->question_keys : self->guide_keys;
  return self->key_map;
}

void
rubix_game_clear_keys (RubixGame *self)
{
  g_clear_pointer (&self->key_map, rubix_key_map_free);
  g_clear_pointer (&self->entry_keys, rubix_key_map_free);
  g_clear_pointer (&self->guide_keys, rubix_key_map_free);
  g_clear_pointer (&self->question_keys, rubix_key_map_free);
}

void
rubix_game_make_keys (RubixGame *self)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self);

  rubix_game_clear_keys (self);
  self->key_map = rubix_key_map_new (puzzle, self->preferences);
  self->entry_keys = rubix_key_map_new_for_entry (self->key_map, puzzle, &self->record->palette);
  self->guide_keys = rubix_key_map_new_for_guide (self->key_map, FALSE);
  self->question_keys = rubix_key_map_new_for_guide (self->key_map, TRUE);
}

void
rubix_game_update_marks (RubixGame *self)
{
  if (self->preview != NULL || (self->mode == RUBIX_MODE_PLAY && self->marks == NULL))
    return;
  g_clear_pointer (&self->marks, rubix_marks_free);
  self->marks = self->mode == RUBIX_MODE_ENTRY ? rubix_game_mark_suspects (self)
                                               : rubix_game_mark_step (self);
  self->remarked = TRUE;
}

void
rubix_game_set_mode (RubixGame *self, RubixMode mode)
{
  const RubixMode old = self->mode;

  self->mode = mode;
  if (old != mode)
    rubix_game_note_ending (self);
  if (old != mode && mode == RUBIX_MODE_GUIDE)
    self->guide_start = rubix_history_get_position (self->record->history).done;
  if (old != mode && old == RUBIX_MODE_GUIDE)
    rubix_game_stop_playback (self);
  if (old != mode && self->planning && mode != RUBIX_MODE_GUIDE)
    rubix_game_cancel_search (self);
  if (old != mode && old == RUBIX_MODE_ENTRY)
    rubix_game_reset_view (self);
  rubix_game_update_marks (self);
  if (old == RUBIX_MODE_ENTRY || mode == RUBIX_MODE_ENTRY)
    rubix_game_show (self, NULL, 0);
  rubix_game_schedule_save (self);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "redraw");
}

void
rubix_game_leave_mode (RubixGame *self)
{
  if (self->mode != RUBIX_MODE_PLAY)
    rubix_game_set_mode (self, RUBIX_MODE_PLAY);
}
