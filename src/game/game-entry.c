#include "game/game-entry.h"

#include <glib/gi18n.h>

#include "game/game-guide.h"
#include "game/game-private.h"

RubixDraftEditor *
rubix_game_get_draft (RubixGame *self)
{
  return self->mode == RUBIX_MODE_ENTRY ? self->draft : NULL;
}

RubixMarks *
rubix_game_mark_suspects (RubixGame *self)
{
  const RubixDiagnosis *diagnosis = rubix_draft_editor_get_diagnosis (self->draft);
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self);
  g_autofree guint8 *marks = g_malloc0 (rubix_puzzle_count_stickers (puzzle));

  if (diagnosis == NULL || diagnosis->stickers->len == 0)
    return NULL;
  for (guint i = 0; i < diagnosis->stickers->len; i++)
    marks[g_array_index (diagnosis->stickers, guint, i)] = 1;
  return rubix_marks_new (puzzle, marks);
}

/* The camera follows the cursor from face to face, and can be moved in between. */
void
rubix_game_draft_changed (RubixGame *self)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self);
  const guint face =
      rubix_puzzle_get_sticker (puzzle, rubix_draft_editor_get_cursor (self->draft))->face;

  if (face != self->face_in_view)
    rubix_camera_look_at (&self->camera, puzzle, face);
  self->face_in_view = face;
  rubix_game_set_mode (self, RUBIX_MODE_ENTRY);
}

void
rubix_game_begin_entry (RubixGame *self)
{
  rubix_game_end_preview (self);
  rubix_game_stop_playback (self);
  rubix_game_cancel_search (self);
  if (self->draft == NULL)
    self->draft = rubix_draft_editor_new (rubix_game_get_puzzle (self));
  self->face_in_view = RUBIX_NONE;
  rubix_game_draft_changed (self);
}

static gboolean
check_draft (RubixGame *self)
{
  const RubixDiagnosis *diagnosis;

  if (rubix_draft_editor_check (self->draft, rubix_game_get_palette (self)))
    return TRUE;
  diagnosis = rubix_draft_editor_get_diagnosis (self->draft);
  if (diagnosis->stickers->len > 0)
    rubix_draft_editor_set_cursor (self->draft, g_array_index (diagnosis->stickers, guint, 0));
  g_signal_emit_by_name (self, "moved", diagnosis->error->message);
  return FALSE;
}

void
rubix_game_load_colors (RubixGame *self, const RubixDraft *colors)
{
  rubix_game_begin_entry (self);
  rubix_draft_editor_load (self->draft, colors);
  if (rubix_draft_editor_count_blanks (self->draft) == 0)
    check_draft (self);
  rubix_game_draft_changed (self);
}

guint
rubix_game_get_brush (RubixGame *self)
{
  return self->brush;
}

void
rubix_game_set_brush (RubixGame *self, guint color)
{
  self->brush = color;
  g_signal_emit_by_name (self, "changed");
}

void
rubix_game_toggle_brush (RubixGame *self, guint color)
{
  rubix_game_set_brush (self, color != self->brush ? color : RUBIX_NONE);
}

void
rubix_game_touch (RubixGame *self, guint sticker, gboolean dragged)
{
  RubixDraftEditor *draft = rubix_game_get_draft (self);
  guint color = self->brush;

  if (draft == NULL || sticker == RUBIX_NONE ||
      (dragged && (color == RUBIX_NONE || sticker == rubix_draft_editor_get_cursor (draft))))
    return;
  if (color == RUBIX_NONE)
    color = rubix_palette_get_next (
        rubix_game_get_palette (self), rubix_game_get_puzzle (self),
        rubix_draft_get_color (rubix_draft_editor_get_draft (draft), sticker));
  if (!dragged && rubix_draft_editor_is_locked (draft, sticker))
    g_signal_emit_by_name (self, "message",
                           _ ("Centers never move, so they are locked. If yours are arranged "
                              "differently, choose Other Color Scheme (Ctrl+U)."));
  rubix_draft_editor_paint (draft, sticker, color, dragged);
  rubix_game_draft_changed (self);
}

gboolean
rubix_game_finish_entry (RubixGame *self, GError **error)
{
  g_autoptr (RubixDraftEditor) draft = NULL;

  if (!check_draft (self)) {
    rubix_game_draft_changed (self);
    return TRUE;
  }
  rubix_game_set_mode (self, RUBIX_MODE_PLAY);
  draft = g_steal_pointer (&self->draft);
  rubix_game_set_state (self, (const RubixState *) rubix_draft_editor_get_draft (draft));
  return rubix_game_guide (self, error);
}
