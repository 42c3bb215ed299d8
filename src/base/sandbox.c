/* A Flatpak's root is a file system in memory, on which the folders that were granted are mounted.
 * Writing anywhere else succeeds all the same. */

#include "base/sandbox.h"

#include <stdlib.h>

/* The fields of a line in /proc/self/mountinfo. GLib's list of mounts will not do: unless it was
 * built with libmount, it has only one for each disk. */
enum {
  FIELD_ORIGIN = 3,
  FIELD_PLACE,
  N_FIELDS
};

/* The nearest thing to @path that exists, without symbolic links. */
static char *
resolve (const char *path)
{
  g_autofree char *place = g_strdup (path);
  char *real;

  while ((real = realpath (place, NULL)) == NULL && !g_str_equal (place, "/")) {
    g_autofree char *missing = place;

    place = g_path_get_dirname (missing);
  }
  return real;
}

static gboolean
is_within (const char *path, const char *folder)
{
  return g_str_has_prefix (path, folder) &&
         (path[strlen (folder)] == '/' || path[strlen (folder)] == '\0');
}

gboolean
rubix_sandbox_would_lose (const char *path)
{
  g_autofree char *real = resolve (path);
  g_autofree char *mounts = NULL;
  g_auto (GStrv) lines = NULL;
  gboolean lost = TRUE;
  gsize deepest = 0;

  if (real == NULL || !g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) ||
      !g_file_get_contents ("/proc/self/mountinfo", &mounts, NULL, NULL))
    return FALSE;
  lines = g_strsplit (g_strchomp (mounts), "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, " ", N_FIELDS + 1);
    g_autofree char *place = g_strcompress (fields[FIELD_PLACE]);

    if (is_within (real, place) && strlen (place) >= deepest) {
      deepest = strlen (place);
      /* The application's /tmp and runtime folder come from the host's .flatpak folder. */
      lost = g_str_equal (place, "/") || g_str_equal (place, "/dev") ||
             strstr (fields[FIELD_ORIGIN], "/.flatpak/") != NULL;
    }
  }
  return lost;
}
