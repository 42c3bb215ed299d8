/* Which game is open, and keeping it saved. */

#include <glib/gi18n.h>

#include "engine/shapes/catalog.h"
#include "play/files.h"
#include "play/game-entry.h"
#include "play/game-private.h"

/* Counted from the first unsaved change, so that steady typing cannot put the save off. */
#define SAVE_DELAY_MS 300

static void
tell (RubixGame *self, const char *notice)
{
  if (notice != NULL)
    g_signal_emit_by_name (self, "warning", notice);
}

/* A game that is put away in memory, because it is not to be saved or could not be. */
typedef struct {
  RubixRecord *record;
  RubixAutosave *autosave; /* NULL if it is not to be saved */
} Shelved;

void
rubix_game_keep_in_memory (RubixGame *self)
{
  self->in_memory = TRUE;
}

void
rubix_game_flush (RubixGame *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *notice = NULL;

  if (!self->unsaved)
    return;
  g_clear_handle_id (&self->save_source, g_source_remove);
  rubix_game_write_bookmark (self);
  self->unsaved = !rubix_autosave_write (self->autosave, self->record, &notice, &error);
  tell (self, notice);
  if (self->unsaved && !self->told_unsaved) {
    g_autofree char *message =
        g_strdup_printf (_ ("The game is not being saved, but play goes on. %s"), error->message);

    tell (self, message);
  }
  self->told_unsaved = self->unsaved;
}

/* The last chance for a game that could not be saved before. */
static void
shelved_free (gpointer data)
{
  g_autofree Shelved *shelved = data;
  g_autoptr (RubixRecord) record = shelved->record;
  g_autoptr (RubixAutosave) autosave = shelved->autosave;
  g_autofree char *notice = NULL;

  if (autosave != NULL)
    rubix_autosave_write (autosave, record, &notice, NULL);
}

void
rubix_game_clear_shelf (RubixGame *self)
{
  g_clear_pointer (&self->shelf, g_hash_table_unref);
}

static void
shelve (RubixGame *self)
{
  char *name = g_strdup (rubix_puzzle_get_name (rubix_game_get_puzzle (self)));
  const Shelved shelved = { g_steal_pointer (&self->record), g_steal_pointer (&self->autosave) };

  if (self->shelf == NULL)
    self->shelf = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, shelved_free);
  g_hash_table_insert (self->shelf, name, g_memdup2 (&shelved, sizeof shelved));
}

static gboolean
save_cb (gpointer self)
{
  rubix_game_flush (self);
  return G_SOURCE_REMOVE;
}

void
rubix_game_schedule_save (RubixGame *self)
{
  self->unsaved = !self->in_memory;
  if (self->unsaved && self->save_source == 0)
    self->save_source = g_timeout_add_full (G_PRIORITY_HIGH, SAVE_DELAY_MS, save_cb, self, NULL);
}

/* Takes over @record and @autosave. */
static void
switch_to (RubixGame *self, RubixRecord *record, RubixAutosave *autosave)
{
  rubix_game_cancel_search (self);
  rubix_game_stop_playback (self);
  g_clear_pointer (&self->preview, rubix_history_free);
  g_clear_pointer (&self->marks, rubix_state_free);
  g_clear_pointer (&self->record, rubix_record_free);
  g_clear_pointer (&self->autosave, rubix_autosave_free);
  g_clear_pointer (&self->animator, rubix_animator_free);

  self->record = record;
  self->autosave = autosave;
  self->unsaved = FALSE;
  if (self->mode == RUBIX_MODE_ENTRY)
    self->camera = rubix_camera_default (self->camera.isometric);
  rubix_game_read_bookmark (self);
  rubix_game_update_marks (self);
  self->animator = rubix_animator_new (rubix_game_get_final_scene (self).state);
  self->pending_depth = 0;
  self->dragging = FALSE;
  self->camera.zoom = 1;
  rubix_game_apply_preferences (self);
  g_signal_emit_by_name (self, "puzzle-changed");
  if (self->mode == RUBIX_MODE_ENTRY)
    rubix_game_begin_entry (self);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "redraw");
}

static gboolean
is_open (RubixGame *self, const RubixPuzzle *puzzle)
{
  return self->record != NULL && g_str_equal (rubix_puzzle_get_name (puzzle),
                                              rubix_puzzle_get_name (rubix_game_get_puzzle (self)));
}

static void
open_saved_game (RubixGame *self, const RubixPuzzle *puzzle)
{
  g_autofree char *notice = NULL;
  g_autofree Shelved *shelved = NULL;
  g_autofree char *key = NULL;
  Shelved next = { NULL, NULL };

  rubix_game_flush (self);
  if (is_open (self, puzzle))
    return;
  if (self->record != NULL && (self->in_memory || self->unsaved)) {
    rubix_game_write_bookmark (self);
    shelve (self);
  }

  if (self->shelf != NULL &&
      g_hash_table_steal_extended (self->shelf, rubix_puzzle_get_name (puzzle), (gpointer *) &key,
                                   (gpointer *) &shelved))
    next = *shelved;
  else if (self->in_memory)
    next.record = rubix_record_new (puzzle);
  else
    next.autosave = rubix_autosave_open (puzzle, &next.record, &notice);
  switch_to (self, next.record, next.autosave);
  if (shelved != NULL)
    rubix_game_schedule_save (self);
  tell (self, notice);
}

gboolean
rubix_game_open_puzzle (RubixGame *self, const char *name, GError **error)
{
  g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (name, error);

  if (puzzle != NULL)
    open_saved_game (self, puzzle);
  return puzzle != NULL;
}

/* Whether @whole has every entry of @part, so that nothing goes missing along with @part. */
static gboolean
continues (const RubixHistory *whole, const RubixHistory *part)
{
  const RubixState *start = rubix_history_get_start (part);

  if (rubix_history_get_length (part) == 0 && rubix_state_is_solved (start))
    return TRUE;
  if (rubix_history_get_length (part) > rubix_history_get_length (whole) ||
      !rubix_state_equal (start, rubix_history_get_start (whole)))
    return FALSE;
  for (guint i = 0; i < rubix_history_get_length (part); i++) {
    const RubixEntry *a = rubix_history_get_entry (whole, i),
                     *b = rubix_history_get_entry (part, i);

    if (a->time / 1000 != b->time / 1000 || !rubix_algorithm_equal (a->moves, b->moves))
      return FALSE;
  }
  return TRUE;
}

static char *
set_aside (RubixGame *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = rubix_autosave_set_aside (self->autosave, self->record, &error);
  g_autofree char *label = path != NULL ? rubix_files_get_label (path) : NULL;

  if (path == NULL)
    return g_strdup_printf (_ ("The game that was open could not be kept. %s"), error->message);
  return g_strdup_printf (_ ("The game that was open is kept in “%s”."), label);
}

gboolean
rubix_game_open_file (RubixGame *self, const char *path, GError **error)
{
  RubixRecord *record = rubix_record_load (path, error);
  g_autofree char *notice = NULL;
  const RubixPuzzle *puzzle;
  RubixPalette preferred;

  if (record == NULL)
    return FALSE;
  puzzle = rubix_state_get_puzzle (rubix_history_get_state (record->history));
  open_saved_game (self, puzzle);
  if (!self->in_memory && !continues (record->history, self->record->history))
    notice = set_aside (self);

  preferred = rubix_preferences_get_palette (self->preferences, puzzle);
  record->own_palette = memcmp (&preferred, &record->palette, sizeof preferred) != 0;
  record->revision = self->record->revision;
  switch_to (self, record, g_steal_pointer (&self->autosave));
  rubix_game_schedule_save (self);
  tell (self, notice);
  return TRUE;
}

gboolean
rubix_game_save_file (RubixGame *self, const char *path, GError **error)
{
  rubix_game_write_bookmark (self);
  return rubix_record_save (self->record, path, error);
}
