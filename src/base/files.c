#include "config.h"

#include "base/files.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/sandbox.h"
#include "base/text.h"

#define MAX_LINKS 16

/* A file has this name until it is complete. GLib would add six characters to the real name, and
 * nothing tells such a leftover from somebody's "game.rubix.BACKUP". */
#define UNFINISHED_PREFIX ".rubix-unfinished-"
#define ABANDONED_SECONDS 60

char *
rubix_files_get_label (const char *path)
{
  const char *home = g_get_home_dir ();
  const gboolean at_home =
      g_str_has_prefix (path, home) && G_IS_DIR_SEPARATOR (path[strlen (home)]);
  g_autofree char *shortened =
      at_home ? g_strconcat ("~", path + strlen (home), NULL) : g_strdup (path);

  return rubix_text_sanitize (shortened);
}

gboolean
rubix_files_blame (const char *path, GError **error)
{
  g_autofree char *label = rubix_files_get_label (path);

  if (error != NULL) {
    g_autofree char *cause = (*error)->message;
    g_autofree char *safe = rubix_text_sanitize (cause);

    (*error)->message = g_strdup_printf ("%s: %s", label, safe);
  }
  return FALSE;
}

static gboolean
refuse_write (const char *path, const char *cause, GError **error)
{
  g_autofree char *label = rubix_files_get_label (path);

  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _ ("Cannot write “%s”: %s"), label, cause);
  return FALSE;
}

/* Replacing a symbolic link would leave the file behind it as it was. */
static char *
follow_links (const char *path)
{
  char *end = g_strdup (path);

  for (guint hops = 0; hops < MAX_LINKS && g_file_test (end, G_FILE_TEST_IS_SYMLINK); hops++) {
    g_autofree char *link = end;
    g_autofree char *folder = g_path_get_dirname (link);
    g_autofree char *target = g_file_read_link (link, NULL);

    end = target == NULL                ? g_strdup (link)
          : g_path_is_absolute (target) ? g_strdup (target)
                                        : g_build_filename (folder, target, NULL);
  }
  return end;
}

/* Putting a new file in the old one's place asks only the folder's permission, so the file's own
 * is checked here. The mode counts too, since root has access to everything. */
static gboolean
check_replaceable (const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return TRUE;
  if (!S_ISREG (status.st_mode))
    return refuse_write (path, _ ("This is not an ordinary file"), error);
  return ((status.st_mode & 0222) != 0 && g_access (path, W_OK) == 0) ||
         refuse_write (path, _ ("The file is read-only"), error);
}

gboolean
rubix_files_check_destination (const char *path, GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *absolute = g_canonicalize_filename (target, NULL);
  g_autofree char *folder = g_path_get_dirname (absolute);
  g_autofree char *quoted = g_shell_quote (folder);
  g_autofree char *safe = rubix_text_sanitize (quoted);
  g_autofree char *advice = g_strdup_printf (
      _ ("The Flatpak has no access to this folder, so the file would be lost. Grant it, and start "
         "Rubix again: flatpak override --user --filesystem=%s %s"),
      safe, APPLICATION_ID);

  return rubix_sandbox_would_lose (absolute) ? refuse_write (path, advice, error)
                                             : check_replaceable (path, error);
}

void
rubix_files_remove_leftovers (const char *folder, RubixLeftoverFunc *is_leftover)
{
  const gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    GStatBuf status;

    if ((g_str_has_prefix (name, UNFINISHED_PREFIX) ||
         (is_leftover != NULL && is_leftover (path))) &&
        g_lstat (path, &status) == 0 && S_ISREG (status.st_mode) &&
        now - status.st_mtime > ABANDONED_SECONDS)
      (void) g_remove (path);
  }
}

gboolean
rubix_files_write (const char *path, const char *bytes, gsize length, GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *unfinished = g_strconcat (folder, "/" UNFINISHED_PREFIX, id, NULL);
  GStatBuf status;
  const int mode = g_stat (target, &status) == 0 ? (int) (status.st_mode & 0777) : 0666;
  g_autoptr (GError) cause = NULL;
  const char *reason;

  if (!check_replaceable (path, error))
    return FALSE;
  rubix_files_remove_leftovers (folder, NULL);
  if (!g_file_set_contents_full (unfinished, bytes, (gssize) length, G_FILE_SET_CONTENTS_CONSISTENT,
                                 mode, &cause)) {
    /* GLib's message names its temporary file, and only its end says what went wrong. */
    reason = g_strrstr (cause->message, ": ");
    return refuse_write (path, reason != NULL ? reason + 2 : cause->message, error);
  }
  if (g_rename (unfinished, target) == 0)
    return TRUE;
  refuse_write (path, g_strerror (errno), error);
  (void) g_remove (unfinished);
  return FALSE;
}

gboolean
rubix_files_make_folder_for (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0700) == 0 || refuse_write (path, g_strerror (errno), error);
}

/* A PNG starts with a signature and a header, after which Rubix puts a text chunk with its name:
 * the length, the type, the text and a checksum. An SVG is known by its first tag. */
#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define PNG_HEAD_LENGTH 33
static const char png_software_chunk[] = "\0\0\0\x0e"
                                         "tEXtSoftware\0Rubix"
                                         "\x17\xd2\xe0\x29";

#define SVG_PATTERN                                                             \
  "^<svg xmlns=\"[^\"]+\" width=\"\\d+\" height=\"\\d+\" viewBox=\"[-\\d ]+\" " \
  "stroke-linejoin=\"round\" stroke-width=\"\\d+\" font-family=\"sans-serif\" " \
  "font-weight=\"bold\" font-size=\"\\d+\" text-anchor=\"middle\">\n"

/* Whether @path is missing, empty, or a picture that Rubix exported in the same format. */
static gboolean
holds_only_export (const char *path, gboolean png)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  char head[512] = "";

  if (file == NULL)
    return !g_file_test (path, G_FILE_TEST_EXISTS);
  if (g_mapped_file_get_length (file) == 0)
    return TRUE;
  memcpy (head, g_mapped_file_get_contents (file),
          MIN (g_mapped_file_get_length (file), sizeof head - 1));
  return png ? memcmp (head + PNG_HEAD_LENGTH, png_software_chunk, sizeof png_software_chunk - 1) ==
                   0
             : g_regex_match_simple (SVG_PATTERN, head, G_REGEX_RAW, 0);
}

gboolean
rubix_files_write_picture (const char *path, const char *bytes, gsize length, GError **error)
{
  g_autoptr (GString) picture = g_string_new_len (bytes, (gssize) length);
  const gboolean png = length > PNG_HEAD_LENGTH && g_str_has_prefix (picture->str, PNG_SIGNATURE);

  if (g_str_has_suffix (path, ".rubix"))
    return refuse_write (path, _ ("A picture cannot be saved as a .rubix file"), error);
  if (!rubix_files_check_destination (path, error))
    return FALSE;
  if (!holds_only_export (path, png))
    return refuse_write (
        path,
        _ ("The file that is there is not an earlier export in this format, so it is "
           "kept. Choose another name"),
        error);
  if (png)
    g_string_insert_len (picture, PNG_HEAD_LENGTH, png_software_chunk,
                         sizeof png_software_chunk - 1);
  return rubix_files_write (path, picture->str, picture->len, error);
}

char *
rubix_files_resolve (const char *typed)
{
  const gsize length = strlen (typed);
  const gboolean quoted =
      length > 2 && strchr ("\"'", *typed) != NULL && typed[length - 1] == *typed;
  g_autofree char *name = quoted ? g_strndup (typed + 1, length - 2) : g_strdup (typed);
  char *path = g_filename_from_uri (name, NULL, NULL);

  if (path != NULL)
    return path;
  return g_str_has_prefix (name, "~/") ? g_build_filename (g_get_home_dir (), name + 2, NULL)
                                       : g_strdup (name);
}

char *
rubix_files_describe_saved (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *label = rubix_text_sanitize (name);

  return g_strdup_printf (_ ("Saved “%s”"), label);
}
