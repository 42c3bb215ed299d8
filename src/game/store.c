#include "game/store.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "engine/shapes/catalog.h"
#include "store/autosave.h"

/* Counted from the first unsaved change, so that steady typing cannot put the save off. */
#define SAVE_DELAY_MS 300

/* One puzzle's game, for as long as it is open or its file lacks something. */
typedef struct {
  RubixRecord *record;
  RubixAutosave *autosave; /* NULL if it is not to be saved */
  gboolean due;            /* it has changed since the last write began */
  gboolean in_file;        /* a file of the user's has the game as it is now */
  GError *failure;         /* of the last write */
} Slot;

/* Until the thread is joined, only it may touch the slot's autosave and the results. */
typedef struct {
  Slot *slot;
  GThread *thread;
  GSource *finished;
  char *notice;
  GError *error;
} Write;

struct _RubixStore {
  GObject parent_instance;

  RubixDocument *document;
  RubixPreferences *preferences;
  RubixMessenger *messenger;
  gboolean in_memory;

  GPtrArray *slots; /* the one that was opened last comes first */
  Slot *open;
  gboolean has_own_colors; /* the open game, when its colors last changed */
  guint save_source;
  Write write;     /* has no thread unless one is under way */
  gboolean warned; /* that saving fails, and it has not worked since */
};

G_DEFINE_FINAL_TYPE (RubixStore, rubix_store, G_TYPE_OBJECT)

static guint saving_signal, closing_signal, opened_signal;

static void
slot_free (gpointer data)
{
  Slot *slot = data;

  rubix_record_unref (slot->record);
  g_clear_pointer (&slot->autosave, rubix_autosave_free);
  g_clear_error (&slot->failure);
  g_free (slot);
}

static const RubixPuzzle *
slot_get_puzzle (const Slot *slot)
{
  return rubix_record_get_puzzle (slot->record);
}

static void
warn (RubixStore *self, const char *text)
{
  rubix_messenger_send (self->messenger, RUBIX_MESSAGE_WARNING, text);
}

/* Lets the modes bring their part of the record up to date. */
static void
collect (RubixStore *self, const Slot *slot)
{
  if (slot != NULL && slot == self->open)
    g_signal_emit (self, saving_signal, 0, slot->record);
}

/* Such a game is read again when it is next opened, since another program may have changed it. */
static void
forget_saved_games (RubixStore *self)
{
  for (guint i = self->slots->len; i-- > 0;) {
    const Slot *slot = g_ptr_array_index (self->slots, i);

    if (slot != self->open && slot != self->write.slot && slot->autosave != NULL && !slot->due &&
        slot->failure == NULL)
      g_ptr_array_remove_index (self->slots, i);
  }
}

static gpointer
write_thread (gpointer data)
{
  Write *write = data;

  rubix_autosave_write (write->slot->autosave, &write->notice, &write->error);
  g_source_attach (write->finished, NULL);
  return NULL;
}

/* Waits for the write that is under way, if any. */
static void
finish_write (RubixStore *self, gboolean warn_of_failure)
{
  g_autofree char *notice = NULL;
  g_autofree char *complaint = NULL;
  Slot *slot = self->write.slot;

  if (slot == NULL)
    return;
  g_thread_join (self->write.thread);
  g_source_destroy (self->write.finished);
  g_source_unref (self->write.finished);
  g_clear_error (&slot->failure);
  slot->failure = self->write.error;
  notice = self->write.notice;
  self->write = (Write){ NULL };

  if (slot->failure != NULL && warn_of_failure && !self->warned)
    complaint = g_strdup_printf (_ ("The game is not being saved, but play goes on. %s"),
                                 slot->failure->message);
  self->warned = slot->failure != NULL && (self->warned || warn_of_failure);
  warn (self, notice);
  warn (self, complaint);
}

static gboolean written_cb (gpointer user_data);

static void
start_write (RubixStore *self, Slot *slot)
{
  collect (self, slot);
  rubix_autosave_prepare (slot->autosave, slot->record);
  slot->due = FALSE;
  self->write = (Write){ slot, .finished = g_idle_source_new () };
  g_source_set_priority (self->write.finished, G_PRIORITY_HIGH);
  g_source_set_callback (self->write.finished, written_cb, self, NULL);
  self->write.thread = g_thread_new ("autosave", write_thread, &self->write);
}

/* Starts on a game that is due, unless the delay or another write has yet to end. */
static void
write_next (RubixStore *self)
{
  for (guint i = 0; i < self->slots->len && self->write.slot == NULL; i++) {
    Slot *slot = g_ptr_array_index (self->slots, i);

    if (slot->due && (slot != self->open || self->save_source == 0))
      start_write (self, slot);
  }
  forget_saved_games (self);
}

static gboolean
written_cb (gpointer user_data)
{
  finish_write (user_data, TRUE);
  write_next (user_data);
  return G_SOURCE_REMOVE;
}

static gboolean
delay_over_cb (gpointer user_data)
{
  RubixStore *self = user_data;

  self->save_source = 0;
  write_next (self);
  return G_SOURCE_REMOVE;
}

static void
schedule_save (RubixStore *self)
{
  self->open->due = self->open->autosave != NULL;
  if (self->open->due && self->save_source == 0)
    self->save_source =
        g_timeout_add_full (G_PRIORITY_HIGH, SAVE_DELAY_MS, delay_over_cb, self, NULL);
}

void
rubix_store_mark_changed (RubixStore *self)
{
  if (self->open == NULL)
    return;
  self->open->in_file = FALSE;
  schedule_save (self);
}

/* Colors that merely follow the preferences are no reason to save. */
static void
palette_changed_cb (RubixStore *self)
{
  if (self->has_own_colors)
    rubix_store_mark_changed (self);
  self->has_own_colors = rubix_document_has_own_colors (self->document);
}

static void
write_now (RubixStore *self, Slot *slot, gboolean warn_of_failure)
{
  finish_write (self, warn_of_failure);
  if (slot->due || slot->failure != NULL)
    start_write (self, slot);
  finish_write (self, warn_of_failure);
}

void
rubix_store_flush (RubixStore *self)
{
  for (guint i = 0; i < self->slots->len; i++) {
    Slot *slot = g_ptr_array_index (self->slots, i);

    if (slot == self->open || slot->due)
      write_now (self, slot, TRUE);
  }
}

gboolean
rubix_store_save_all (RubixStore *self, const RubixPuzzle **first, GError **error)
{
  g_autoptr (GString) titles = g_string_new (NULL);
  const Slot *first_lost = NULL;
  guint n_lost = 0;

  for (guint i = 0; i < self->slots->len; i++) {
    Slot *slot = g_ptr_array_index (self->slots, i);

    write_now (self, slot, FALSE);
    if (slot->failure == NULL || slot->in_file)
      continue;
    first_lost = first_lost != NULL ? first_lost : slot;
    g_string_append_printf (titles, "%s%s", n_lost++ > 0 ? ", " : "",
                            rubix_puzzle_get_title (slot_get_puzzle (slot)));
  }
  if (first_lost == NULL)
    return TRUE;
  if (first != NULL)
    *first = slot_get_puzzle (first_lost);
  return rubix_refuse (error, RUBIX_ERROR_INPUT,
                       ngettext ("The latest changes to the game of %s are not saved. %s",
                                 "The latest changes to the games of %s are not saved. %s", n_lost),
                       titles->str, first_lost->failure->message);
}

/* Reads the puzzle's saved game, unless it is in memory. */
static Slot *
find_slot (RubixStore *self, const RubixPuzzle *puzzle)
{
  g_autofree char *notice = NULL;
  Slot *slot;

  forget_saved_games (self);
  for (guint i = 0; i < self->slots->len; i++) {
    slot = g_ptr_array_index (self->slots, i);
    if (g_str_equal (rubix_puzzle_get_name (slot_get_puzzle (slot)),
                     rubix_puzzle_get_name (puzzle)))
      return slot;
  }
  slot = g_new0 (Slot, 1);
  if (self->in_memory)
    slot->record = rubix_record_new (puzzle);
  else
    slot->autosave = rubix_autosave_open (puzzle, &slot->record, &notice);
  g_ptr_array_add (self->slots, slot);
  warn (self, notice);
  return slot;
}

/* Opens @slot, with @record as its game from now on. */
static void
open_slot (RubixStore *self, Slot *slot, RubixRecord *record)
{
  g_autoptr (RubixRecord) replaced = slot->record;
  guint index = 0;

  collect (self, self->open);
  self->open = NULL;
  g_signal_emit (self, closing_signal, 0);
  slot->record = rubix_record_ref (record);
  rubix_document_open (self->document, record);
  g_signal_emit (self, opened_signal, 0, record);

  self->open = slot;
  g_ptr_array_find (self->slots, slot, &index);
  g_ptr_array_insert (self->slots, 0, g_ptr_array_steal_index (self->slots, index));
  if (slot->failure != NULL || record != replaced)
    schedule_save (self);
  write_next (self);
}

gboolean
rubix_store_open_puzzle (RubixStore *self, const char *name, GError **error)
{
  g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (name, error);
  Slot *slot = puzzle != NULL ? find_slot (self, puzzle) : NULL;

  if (slot != NULL && slot != self->open)
    open_slot (self, slot, slot->record);
  return slot != NULL;
}

/* Keeps the game in @slot, which @successor is about to replace. Where nothing can be written, a
 * game that the user has saved elsewhere must not stand in the way. */
static gboolean
set_aside (RubixStore *self, const Slot *slot, const RubixRecord *successor, char **notice,
           GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GString) text = NULL;
  g_autofree char *label = NULL;
  guint n_dropped;

  collect (self, slot);
  if ((self->in_memory && slot->in_file) || rubix_record_continues (successor, slot->record))
    return TRUE;
  text = rubix_record_to_text (slot->record, RUBIX_MAX_INPUT_BYTES, &n_dropped);
  label = rubix_autosave_set_aside (slot_get_puzzle (slot), text->str, &cause);
  if (label != NULL)
    *notice = g_strdup_printf (_ ("The game that was open is kept in “%s”."), label);
  return label != NULL || slot->in_file ||
         rubix_refuse (error, RUBIX_ERROR_INPUT,
                       _ ("Not opened, so as to keep the game of %s. Make room, or save that game "
                          "elsewhere first. %s"),
                       rubix_puzzle_get_title (slot_get_puzzle (slot)), cause->message);
}

gboolean
rubix_store_open_file (RubixStore *self, const char *path, GError **error)
{
  g_autoptr (RubixRecord) record = rubix_record_load (path, error);
  Slot *slot = record != NULL ? find_slot (self, rubix_record_get_puzzle (record)) : NULL;
  g_autofree char *notice = NULL;
  RubixPalette preferred;

  if (slot == NULL || !set_aside (self, slot, record, &notice, error))
    return FALSE;
  preferred = rubix_palette_from_preferences (slot_get_puzzle (slot), self->preferences);
  record->own_colors = !rubix_palette_matches (&preferred, slot_get_puzzle (slot), record->colors);
  record->revision = slot->record->revision;
  open_slot (self, slot, record);
  slot->in_file = TRUE;
  warn (self, notice);
  return TRUE;
}

/* Refuses unless @path is free or holds a game. That is kept, if the open one does not continue
 * it, and @notice then says where. */
static gboolean
back_up (RubixStore *self, const char *path, char **notice, GError **error)
{
  g_autoptr (RubixRecord) existing = NULL;
  g_autofree char *text = NULL;
  g_autofree char *label = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0 || status.st_size == 0)
    return TRUE;
  existing = rubix_record_load (path, error);
  if (existing != NULL && rubix_record_continues (self->open->record, existing))
    return TRUE;
  text = existing != NULL ? rubix_text_load (path, error) : NULL;
  if (text != NULL)
    label = rubix_autosave_set_aside (rubix_record_get_puzzle (existing), text, error);
  if (label != NULL)
    *notice =
        g_strdup_printf (_ ("The game that was in that file is kept as a backup in “%s”."), label);
  else
    g_prefix_error (error, _ ("Not saved, so as to keep the file that is there. "));
  return label != NULL;
}

gboolean
rubix_store_save_file (RubixStore *self, const char *path, GError **error)
{
  g_autoptr (GString) text = NULL;
  g_autofree char *notice = NULL;
  guint n_dropped;

  /* @path may be the very file that the worker is writing. */
  if (self->write.slot != NULL)
    rubix_store_flush (self);
  collect (self, self->open);
  text = rubix_record_to_text (self->open->record, RUBIX_MAX_INPUT_BYTES, &n_dropped);
  if (n_dropped > 0)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                         _ ("Not saved: this game is larger than the limit of %d MiB"),
                         RUBIX_MAX_INPUT_MIB);
  if (!rubix_files_check_destination (path, error) || !back_up (self, path, &notice, error) ||
      !rubix_files_write (path, text->str, text->len, error))
    return FALSE;
  self->open->in_file = TRUE;
  warn (self, notice);
  return TRUE;
}

static void
rubix_store_finalize (GObject *object)
{
  RubixStore *self = RUBIX_STORE (object);

  finish_write (self, FALSE);
  g_clear_handle_id (&self->save_source, g_source_remove);
  g_ptr_array_unref (self->slots);
  G_OBJECT_CLASS (rubix_store_parent_class)->finalize (object);
}

static void
rubix_store_class_init (RubixStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_store_finalize;
  saving_signal = g_signal_new ("saving", RUBIX_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
  closing_signal = g_signal_new ("closing", RUBIX_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  opened_signal = g_signal_new ("opened", RUBIX_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
rubix_store_init (RubixStore *self)
{
  self->slots = g_ptr_array_new_with_free_func (slot_free);
}

RubixStore *
rubix_store_new (RubixDocument *document, RubixPreferences *preferences, RubixMessenger *messenger,
                 gboolean in_memory)
{
  RubixStore *self = g_object_new (RUBIX_TYPE_STORE, NULL);

  self->document = document;
  self->preferences = preferences;
  self->messenger = messenger;
  self->in_memory = in_memory;
  g_signal_connect_object (document, "state-changed", G_CALLBACK (rubix_store_mark_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::palette", G_CALLBACK (palette_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}
