#include "play/files.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "engine/text.h"

#define MAX_LINKS 16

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
  char *end = g_canonicalize_filename (path, NULL);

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

gboolean
rubix_files_write (const char *path, const char *bytes, gsize length, GError **error)
{
  g_autofree char *target = follow_links (path);
  GStatBuf status;
  const int mode = g_stat (target, &status) == 0 ? (int) (status.st_mode & 0777) : 0666;
  g_autoptr (GError) cause = NULL;
  const char *reason;

  /* The new file takes the old one's place, which must not happen to a device or a pipe. */
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return refuse_write (path, _ ("This is not an ordinary file"), error);
  if (g_file_set_contents_full (target, bytes, (gssize) length, G_FILE_SET_CONTENTS_CONSISTENT,
                                mode, &cause))
    return TRUE;
  /* GLib's message names its temporary file, and only its end says what went wrong. */
  reason = g_strrstr (cause->message, ": ");
  return refuse_write (path, reason != NULL ? reason + 2 : cause->message, error);
}

gboolean
rubix_files_make_folder_for (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0700) == 0 || refuse_write (path, g_strerror (errno), error);
}

gboolean
rubix_files_write_picture (const char *path, const char *bytes, gsize length, GError **error)
{
  if (g_str_has_suffix (path, ".rubix"))
    return refuse_write (path, _ ("A picture cannot be saved as a .rubix file"), error);
  return rubix_files_write (path, bytes, length, error);
}

char *
rubix_files_resolve (const char *name)
{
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
