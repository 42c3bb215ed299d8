/* Several copies of Rubix may have one game open. None holds a lock while it plays. Each write
 * raises the revision, and a copy writes only if, under a brief lock, the file is still the very
 * revision that it last saw. Otherwise it is stale, and goes on in a second file. */

#include "play/autosave.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "engine/error.h"
#include "engine/text.h"
#include "play/files.h"
#include "play/lock.h"

#define MAX_SLOTS 100
#define MAX_NAME_LENGTH 100

struct RubixAutosave {
  char *stem; /* the folder and the puzzle's name */
  char *path;
  char *known; /* the file as last read or written; NULL if there was none */
  gboolean told_trimming;
};

static RubixRecord *
read_slot (RubixAutosave *self, const RubixPuzzle *puzzle, GError **error)
{
  g_autoptr (RubixRecord) record = NULL;
  g_autofree char *text = NULL;

  if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    return rubix_record_new (puzzle);
  text = rubix_text_load (self->path, error);
  if (text == NULL)
    return NULL;
  record = rubix_record_parse (text, puzzle, RUBIX_RECORD_TRUST, error);
  if (record != NULL &&
      rubix_state_get_puzzle (rubix_history_get_state (record->history)) == puzzle) {
    self->known = g_steal_pointer (&text);
    return g_steal_pointer (&record);
  }
  if (record != NULL)
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("This file holds a different puzzle"));
  rubix_files_blame (self->path, error);
  return NULL;
}

/* A description may be too long for a file's name, and then ends in a checksum. The underscore at
 * its end keeps the second slot of "c f 0" apart from the first of "c f 0.2". */
static char *
name_file (const RubixPuzzle *puzzle)
{
  const char *name = rubix_puzzle_get_name (puzzle);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);

  if (strchr (name, ' ') == NULL)
    return g_strdup (name);
  return g_strdelimit (g_strdup_printf ("%.*s_%.*s", MAX_NAME_LENGTH, name,
                                        strlen (name) > MAX_NAME_LENGTH ? 16 : 0, sum),
                       " ", '_');
}

/* A file that cannot be read is left alone, and the game lives in the next slot instead. */
RubixAutosave *
rubix_autosave_open (const RubixPuzzle *puzzle, RubixRecord **record, char **notice)
{
  RubixAutosave *self = g_new0 (RubixAutosave, 1);
  g_autoptr (GError) error = NULL;
  g_autofree char *file = name_file (puzzle);
  g_autofree char *name = NULL;
  g_autofree char *second = NULL;

  self->stem = g_build_filename (g_get_user_data_dir (), "rubix", "games", file, NULL);
  self->path = g_strconcat (self->stem, ".rubix", NULL);
  second = g_strconcat (self->stem, ".2.rubix", NULL);
  /* Once the unreadable file is gone, the game takes its place. */
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    (void) g_rename (second, self->path);
  *record = read_slot (self, puzzle, &error);
  for (guint slot = 2; *record == NULL; slot++) {
    g_free (self->path);
    self->path = g_strdup_printf ("%s.%u.rubix", self->stem, slot);
    *record = slot < MAX_SLOTS ? read_slot (self, puzzle, NULL) : rubix_record_new (puzzle);
  }

  name = g_path_get_basename (self->path);
  *notice = error == NULL
                ? NULL
                : g_strdup_printf (_ ("%s. It is left as it is, and play goes on in “%s”."),
                                   error->message, name);
  return self;
}

void
rubix_autosave_free (RubixAutosave *self)
{
  g_free (self->stem);
  g_free (self->path);
  g_free (self->known);
  g_free (self);
}

/* A file that has been deleted holds nobody's moves. */
static gboolean
is_stale (const RubixAutosave *self)
{
  g_autofree char *text = rubix_text_load (self->path, NULL);

  return g_file_test (self->path, G_FILE_TEST_EXISTS) &&
         (text == NULL || g_strcmp0 (text, self->known) != 0);
}

static char *
move_to_second_file (RubixAutosave *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *stamp = g_date_time_format (now, "%Y%m%d-%H%M%S");
  g_autofree char *label = NULL;

  g_free (self->path);
  self->path =
      g_strdup_printf ("%s-copy-%s-%04x.rubix", self->stem, stamp, g_random_int () & 0xffff);
  label = rubix_files_get_label (self->path);
  return g_strdup_printf (
      _ ("Another copy of Rubix is saving this puzzle. The moves made here are kept in “%s”."),
      label);
}

static gboolean
write_locked (RubixAutosave *self, const GString *text, char **notice, GError **error)
{
  g_autofree char *lock_path = g_strconcat (self->path, ".lock", NULL);
  g_autoptr (RubixLock) lock = rubix_lock_take (lock_path);

  if (lock == NULL || is_stale (self))
    *notice = move_to_second_file (self);
  if (!rubix_files_write (self->path, text->str, text->len, error))
    return FALSE;
  g_free (self->known);
  self->known = g_strdup (text->str);
  return TRUE;
}

gboolean
rubix_autosave_write (RubixAutosave *self, RubixRecord *record, char **notice, GError **error)
{
  g_autoptr (GString) text = NULL;
  guint n_dropped;

  *notice = NULL;
  record->revision = record->revision % G_MAXINT + 1;
  text = rubix_record_to_text (record, (gsize) RUBIX_AUTOSAVE_MIB << 20, &n_dropped);
  if (!rubix_files_make_folder_for (self->path, error) || !write_locked (self, text, notice, error))
    return FALSE;
  if (*notice == NULL && n_dropped > 0 && !self->told_trimming) {
    *notice = g_strdup_printf (_ ("The automatic save is trimmed to the newest %d MiB of history. "
                                  "Save the game to a file to keep all of it."),
                               RUBIX_AUTOSAVE_MIB);
    self->told_trimming = TRUE;
  }
  return TRUE;
}

/* The name comes from the contents, so setting the same game aside twice makes one file. */
char *
rubix_autosave_set_aside (RubixAutosave *self, RubixRecord *record, GError **error)
{
  g_autoptr (GString) text = NULL;
  g_autofree char *digest = NULL;
  g_autofree char *path = NULL;
  guint n_dropped;

  text = rubix_record_to_text (record, RUBIX_MAX_INPUT_BYTES, &n_dropped);
  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, strstr (text->str, "\"puzzle\""), -1);
  path = g_strdup_printf ("%s-replaced-%.8s.rubix", self->stem, digest);
  if (!rubix_files_make_folder_for (path, error) ||
      !rubix_files_write (path, text->str, text->len, error))
    return NULL;
  return g_steal_pointer (&path);
}
