/* A Flatpak's root is a file system in memory, on which the folders that were granted are mounted.
 * Writing anywhere else succeeds all the same. */

#include "play/sandbox.h"

#include <gio/gunixmounts.h>

/* Flatpak gives each application a /tmp and a runtime folder out of the host's .flatpak folder. */
static gboolean
is_private (GUnixMountEntry *mount)
{
  static const char *const in_memory[] = { "/", "/dev", NULL };
  const char *origin = g_unix_mount_get_root_path (mount);

  return g_strv_contains (in_memory, g_unix_mount_get_mount_path (mount)) ||
         (origin != NULL && strstr (origin, "/.flatpak/") != NULL);
}

gboolean
rubix_sandbox_would_lose (const char *path)
{
  g_autofree char *place = g_strdup (path);
  g_autoptr (GUnixMountEntry) mount = NULL;

  if (!g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    return FALSE;
  /* Most folders that were not granted are not there at all, so this goes up to one that is. */
  while ((mount = g_unix_mount_for (place, NULL)) == NULL && !g_str_equal (place, "/")) {
    g_autofree char *missing = place;

    place = g_path_get_dirname (missing);
  }
  return mount == NULL || is_private (mount);
}
