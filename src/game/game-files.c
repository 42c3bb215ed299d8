/* Which game is open, and keeping it saved. */

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "engine/shapes/catalog.h"
#include "game/game-entry.h"
#include "game/game-private.h"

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
  gboolean in_file;
} Shelved;

void
rubix_game_keep_in_memory (RubixGame *self)
{
  self->in_memory = TRUE;
}

static gboolean
write_autosave (RubixGame *self, RubixAutosave *autosave, RubixRecord *record, GError **error)
{
  g_autofree char *notice = NULL;
  const gboolean written = rubix_autosave_write (autosave, record, &notice, error);

  tell (self, notice);
  return written;
}

static gboolean
save_open_game (RubixGame *self, GError **error)
{
  if (self->unsaved) {
    g_clear_handle_id (&self->save_source, g_source_remove);
    rubix_game_write_bookmark (self);
    self->unsaved = !write_autosave (self, self->autosave, self->record, error);
  }
  return !self->unsaved;
}

void
rubix_game_flush (RubixGame *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->unsaved)
    return;
  if (!save_open_game (self, &error) && !self->told_unsaved) {
    g_autofree char *message =
        g_strdup_printf (_ ("The game is not being saved, but play goes on. %s"), error->message);

    tell (self, message);
  }
  self->told_unsaved = self->unsaved;
}

/* Takes the games that can be saved now off the shelf, and adds the others' puzzles to @unsaved.
 * @cause gets the first error. */
static void
save_shelf (RubixGame *self, GPtrArray *unsaved, GError **cause)
{
  GHashTableIter iter;
  Shelved *shelved;

  g_hash_table_iter_init (&iter, self->shelf);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &shelved)) {
    if (write_autosave (self, shelved->autosave, shelved->record, *cause == NULL ? cause : NULL))
      g_hash_table_iter_remove (&iter);
    else if (!shelved->in_file)
      g_ptr_array_add (unsaved, (gpointer) rubix_record_get_puzzle (shelved->record));
  }
}

gboolean
rubix_game_save_all (RubixGame *self, const RubixPuzzle **first, GError **error)
{
  g_autoptr (GPtrArray) unsaved = g_ptr_array_new ();
  g_autoptr (GString) titles = g_string_new (NULL);
  g_autoptr (GError) cause = NULL;

  if (!save_open_game (self, &cause) && !self->in_file)
    g_ptr_array_add (unsaved, (gpointer) rubix_game_get_puzzle (self));
  if (self->shelf != NULL && !self->in_memory)
    save_shelf (self, unsaved, &cause);
  if (cause == NULL || unsaved->len == 0)
    return TRUE;

  if (first != NULL)
    *first = g_ptr_array_index (unsaved, 0);
  for (guint i = 0; i < unsaved->len; i++)
    g_string_append_printf (titles, "%s%s", i > 0 ? ", " : "",
                            rubix_puzzle_get_title (g_ptr_array_index (unsaved, i)));
  return rubix_refuse (error, RUBIX_ERROR_INPUT,
                       ngettext ("The latest changes to the game of %s are not saved. %s",
                                 "The latest changes to the games of %s are not saved. %s",
                                 unsaved->len),
                       titles->str, cause->message);
}

static void
shelved_free (gpointer data)
{
  Shelved *shelved = data;

  rubix_record_free (shelved->record);
  g_clear_pointer (&shelved->autosave, rubix_autosave_free);
  g_free (shelved);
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
  const Shelved shelved = { g_steal_pointer (&self->record), g_steal_pointer (&self->autosave),
                            self->in_file };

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
  self->in_file = FALSE;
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
  g_clear_pointer (&self->marks, rubix_marks_free);
  g_clear_pointer (&self->record, rubix_record_free);
  g_clear_pointer (&self->autosave, rubix_autosave_free);
  g_clear_pointer (&self->animator, rubix_animator_free);

  self->record = record;
  self->autosave = autosave;
  if (self->mode == RUBIX_MODE_ENTRY)
    self->camera = rubix_camera_default (self->camera.isometric);
  rubix_game_read_bookmark (self);
  rubix_game_update_marks (self);
  self->animator = rubix_animator_new (rubix_game_get_final_scene (self).colors);
  self->pending_depth = 0;
  self->dragging = FALSE;
  self->camera.zoom = 1;
  rubix_game_apply_preferences (self);
  g_signal_emit_by_name (self, "puzzle-changed");
  if (self->mode == RUBIX_MODE_ENTRY)
    rubix_game_begin_entry (self);
  /* Taking up a game where it was left does not change it. */
  self->unsaved = FALSE;
  g_clear_handle_id (&self->save_source, g_source_remove);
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
  Shelved next = { NULL };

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
  self->in_file = next.in_file;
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

static gboolean
has_entries_of (const RubixHistory *whole, const RubixHistory *part)
{
  const RubixState *start = rubix_history_get_start (part);

  if (rubix_history_get_length (part) == 0 && rubix_state_is_solved (start))
    return TRUE;
  if (rubix_history_get_length (part) > rubix_history_get_length (whole) ||
      !rubix_state_equal (start, rubix_history_get_start (whole)))
    return FALSE;
  for (guint i = 0; i < rubix_history_get_length (part); i++) {
    const RubixEdit *a = rubix_history_get_edit (whole, i), *b = rubix_history_get_edit (part, i);

    if (a->time / 1000 != b->time / 1000 || !rubix_algorithm_equal (a->moves, b->moves))
      return FALSE;
  }
  return TRUE;
}

/* Whether nothing goes missing when @whole takes the place of @part. */
static gboolean
continues (const RubixRecord *whole, const RubixRecord *part)
{
  return g_str_equal (rubix_puzzle_get_name (rubix_record_get_puzzle (whole)),
                      rubix_puzzle_get_name (rubix_record_get_puzzle (part))) &&
         has_entries_of (whole->history, part->history) &&
         rubix_bookmark_has_colors_of (whole, part);
}

/* Keeps the open game, which @successor is about to replace. Where nothing can be written, a
 * game that the user has saved elsewhere must not stand in the way. */
static gboolean
make_way_for (RubixGame *self, const RubixRecord *successor, char **notice, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GString) text = NULL;
  g_autofree char *label = NULL;
  guint n_dropped;

  if ((self->in_memory && self->in_file) || continues (successor, self->record))
    return TRUE;
  text = rubix_record_to_text (self->record, RUBIX_MAX_INPUT_BYTES, &n_dropped);
  label = rubix_autosave_set_aside (rubix_game_get_puzzle (self), text->str, &cause);
  if (label != NULL)
    *notice = g_strdup_printf (_ ("The game that was open is kept in “%s”."), label);
  return label != NULL || self->in_file ||
         rubix_refuse (error, RUBIX_ERROR_INPUT,
                       _ ("Not opened, so as to keep the game of %s. Make room, or save that game "
                          "elsewhere first. %s"),
                       rubix_puzzle_get_title (rubix_game_get_puzzle (self)), cause->message);
}

gboolean
rubix_game_open_file (RubixGame *self, const char *path, GError **error)
{
  g_autoptr (RubixRecord) record = rubix_record_load (path, error);
  g_autoptr (RubixPuzzle) former =
      self->record != NULL ? rubix_puzzle_ref (rubix_game_get_puzzle (self)) : NULL;
  g_autofree char *notice = NULL;
  RubixPalette preferred;

  if (record == NULL)
    return FALSE;
  open_saved_game (self, rubix_record_get_puzzle (record));
  if (!make_way_for (self, record, &notice, error)) {
    if (former != NULL)
      open_saved_game (self, former);
    return FALSE;
  }

  preferred = rubix_palette_from_preferences (rubix_record_get_puzzle (record), self->preferences);
  record->own_palette = memcmp (&preferred, &record->palette, sizeof preferred) != 0;
  record->revision = self->record->revision;
  switch_to (self, g_steal_pointer (&record), g_steal_pointer (&self->autosave));
  rubix_game_schedule_save (self);
  self->in_file = TRUE;
  tell (self, notice);
  return TRUE;
}

/* Refuses unless @path is free or holds a game. That is kept, if the open one does not continue
 * it, and @backup then receives its new name. */
static gboolean
back_up (RubixGame *self, const char *path, char **backup, GError **error)
{
  g_autoptr (RubixRecord) existing = NULL;
  g_autofree char *text = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0 || status.st_size == 0)
    return TRUE;
  existing = rubix_record_load (path, error);
  if (existing != NULL && continues (self->record, existing))
    return TRUE;
  text = existing != NULL ? rubix_text_load (path, error) : NULL;
  if (text != NULL)
    *backup = rubix_autosave_set_aside (rubix_record_get_puzzle (existing), text, error);
  if (*backup == NULL)
    g_prefix_error (error, _ ("Not saved, so as to keep the file that is there. "));
  return *backup != NULL;
}

gboolean
rubix_game_save_file (RubixGame *self, const char *path, GError **error)
{
  g_autoptr (GString) text = NULL;
  g_autofree char *backup = NULL;
  guint n_dropped;

  rubix_game_write_bookmark (self);
  text = rubix_record_to_text (self->record, RUBIX_MAX_INPUT_BYTES, &n_dropped);
  if (n_dropped > 0)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                         _ ("Not saved: this game is larger than the limit of %d MiB"),
                         RUBIX_MAX_INPUT_MIB);
  if (!rubix_files_check_destination (path, error) || !back_up (self, path, &backup, error) ||
      !rubix_files_write (path, text->str, text->len, error))
    return FALSE;
  self->in_file = TRUE;
  if (backup != NULL) {
    g_autofree char *notice =
        g_strdup_printf (_ ("The game that was in that file is kept as a backup in “%s”."), backup);

    tell (self, notice);
  }
  return TRUE;
}
