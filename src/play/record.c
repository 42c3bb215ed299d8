#include "play/record.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "engine/error.h"
#include "engine/text.h"
#include "play/files.h"

const char *const rubix_entry_type_names[] = {
  [RUBIX_ENTRY_MOVES] = "moves",
  [RUBIX_ENTRY_SOLVE] = "solve",
  [RUBIX_ENTRY_REWIND] = "rewind",
  [RUBIX_ENTRY_SCRAMBLE] = "scramble",
  [RUBIX_ENTRY_RESET] = "reset",
  [RUBIX_ENTRY_STATE] = "state",
  NULL,
};

RubixRecord *
rubix_record_new (const RubixPuzzle *puzzle)
{
  g_autoptr (RubixState) solved = rubix_state_new_solved (puzzle);
  RubixRecord *self = g_new0 (RubixRecord, 1);

  self->history = rubix_history_new (solved, 0);
  self->palette = rubix_palette_from_preset (puzzle, "standard");
  self->members = json_object_new ();
  return self;
}

void
rubix_record_free (RubixRecord *self)
{
  rubix_history_free (self->history);
  json_object_unref (self->members);
  g_free (self);
}

RubixRecord *
rubix_record_load (const char *path, GError **error)
{
  g_autofree char *text = rubix_text_load (path, error);
  RubixRecord *self;

  if (text == NULL)
    return NULL;
  self = rubix_record_parse (text, NULL, RUBIX_RECORD_REPLAY, error);
  if (self == NULL)
    rubix_files_blame (path, error);
  return self;
}

static gboolean
may_overwrite (const char *path, GError **error)
{
  g_autoptr (RubixRecord) existing = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0 || status.st_size == 0)
    return TRUE;
  existing = rubix_record_load (path, error);
  if (existing == NULL)
    g_prefix_error (error, _ ("Not saved, so as to keep the file that is there. "));
  return existing != NULL;
}

gboolean
rubix_record_save (RubixRecord *self, const char *path, GError **error)
{
  guint n_dropped;
  g_autoptr (GString) text = rubix_record_to_text (self, RUBIX_MAX_INPUT_BYTES, &n_dropped);

  if (n_dropped > 0)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                         _ ("Not saved: this game is larger than the limit of %d MiB"),
                         RUBIX_MAX_INPUT_MIB);
  return may_overwrite (path, error) && rubix_files_write (path, text->str, text->len, error);
}
