#include "store/record.h"

#include "base/files.h"
#include "base/text.h"

const char *const rubix_edit_type_names[] = {
  [RUBIX_EDIT_MOVES] = "moves",
  [RUBIX_EDIT_SOLVE] = "solve",
  [RUBIX_EDIT_REWIND] = "rewind",
  [RUBIX_EDIT_SCRAMBLE] = "scramble",
  [RUBIX_EDIT_RESET] = "reset",
  [RUBIX_EDIT_STATE] = "state",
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

const RubixPuzzle *
rubix_record_get_puzzle (const RubixRecord *self)
{
  return rubix_state_get_puzzle (rubix_history_get_state (self->history));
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
