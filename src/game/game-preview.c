/* Showing an algorithm without making it part of the game, and lighting up pieces. */

#include "game/game-private.h"
#include "theory/bad-edges.h"
#include "theory/permutation.h"

RubixHistory *
rubix_game_get_shown_history (RubixGame *self)
{
  return self->preview != NULL ? self->preview : self->record->history;
}

gboolean
rubix_game_is_previewing (RubixGame *self)
{
  return self->preview != NULL;
}

/* A 1 on every sticker of the pieces that @moves do not leave alone. */
static RubixMarks *
mark_moved (const RubixPuzzle *puzzle, const RubixAlgorithm *moves)
{
  g_autoptr (RubixPermutation) effect = rubix_permutation_new_effect (puzzle, moves);
  g_autofree guint8 *marks = g_malloc0 (effect->size);

  for (guint sticker = 0; sticker < effect->size; sticker++) {
    const RubixPiece *piece =
        rubix_puzzle_get_piece (puzzle, rubix_puzzle_get_sticker (puzzle, sticker)->piece);

    for (guint i = 0; i < piece->n_stickers; i++)
      marks[sticker] |= effect->images[piece->stickers[i]] != piece->stickers[i];
  }
  return rubix_marks_new (puzzle, marks);
}

/* The marks ride along with their pieces. The same places are marked before and after. */
static void
update_marks (RubixGame *self)
{
  const RubixPlayback playback = rubix_game_get_playback (self);

  g_clear_pointer (&self->marks, rubix_marks_free);
  rubix_game_update_marks (self);
  if (self->preview == NULL || self->highlight != RUBIX_HIGHLIGHT_MOVED || playback.edit == NULL)
    return;
  self->marks = mark_moved (rubix_game_get_puzzle (self), playback.edit->moves);
  rubix_marks_seek (self->marks, playback.edit->moves, playback.length, playback.played);
}

static void
show_afresh (RubixGame *self)
{
  update_marks (self);
  rubix_game_show (self, NULL, 0);
  g_signal_emit_by_name (self, "changed");
}

void
rubix_game_preview (RubixGame *self, const RubixState *start, const RubixAlgorithm *moves,
                    guint played)
{
  const guint length = rubix_algorithm_get_length (moves);

  rubix_game_leave_mode (self);
  rubix_game_stop_playback (self);
  g_clear_pointer (&self->preview, rubix_history_free);
  self->preview = rubix_history_new (start, 0);
  rubix_history_push (self->preview,
                      rubix_edit_new (RUBIX_EDIT_MOVES, rubix_algorithm_copy (moves)));
  rubix_history_seek (self->preview, (RubixPosition){ 1, length - MIN (played, length) });
  show_afresh (self);
}

void
rubix_game_end_preview (RubixGame *self)
{
  if (self->preview == NULL)
    return;
  rubix_game_note_ending (self);
  rubix_game_stop_playback (self);
  g_clear_pointer (&self->preview, rubix_history_free);
  show_afresh (self);
}

void
rubix_game_set_highlight (RubixGame *self, RubixHighlight highlight)
{
  self->highlight = highlight;
  show_afresh (self);
}

RubixScene
rubix_game_get_final_scene (RubixGame *self)
{
  if (self->mode == RUBIX_MODE_ENTRY)
    return (RubixScene){ .colors =
                             rubix_draft_get_colors (rubix_draft_editor_get_draft (self->draft)),
                         .marks = self->marks };
  return (RubixScene){ .colors = rubix_state_get_colors (
                           rubix_history_get_state (rubix_game_get_shown_history (self))),
                       .marks = self->marks };
}

gboolean
rubix_game_is_lit (RubixGame *self, const RubixScene *scene, guint sticker)
{
  const RubixPuzzle *puzzle = rubix_scene_get_puzzle (scene);
  const guint piece = rubix_puzzle_get_sticker (puzzle, sticker)->piece;

  /* Centers stay lit, since they are what makes an edge good or bad. */
  if (self->mode == RUBIX_MODE_PLAY && self->highlight >= RUBIX_HIGHLIGHT_BAD_EDGES &&
      rubix_bad_edges_apply_to (puzzle))
    return rubix_puzzle_get_piece (puzzle, piece)->n_stickers == 1 ||
           rubix_is_bad_edge ((const RubixState *) scene->colors, piece,
                              self->highlight - RUBIX_HIGHLIGHT_BAD_EDGES);
  return rubix_scene_is_marked (scene, sticker);
}
