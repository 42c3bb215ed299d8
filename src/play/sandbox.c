/* A Flatpak's root is a file system in memory, on which the folders that were granted are mounted.
 * Writing anywhere else succeeds all the same. */

#include "play/sandbox.h"

#include <gio/gunixmounts.h>
#include <stdlib.h>

/* Flatpak gives each application a /tmp and a runtime folder out of the host's .flatpak folder. */
static gboolean
is_private (GUnixMountEntry *mount)
{
  static const char *const in_memory[] = { "/", "/dev", NULL };
  const char *origin = g_unix_mount_get_root_path (mount);

  return g_strv_contains (in_memory, g_unix_mount_get_mount_path (mount)) ||
         (origin != NULL && strstr (origin, "/.flatpak/") != NULL);
}

/* The mount that @path is on, or would be. g_unix_mount_for() goes by device, and so misses a
 * folder that is mounted on another of the same disk. */
static GUnixMountEntry *
find_mount (const char *path)
{
  g_autofree char *place = g_strdup (path);

  for (;;) {
    g_autofree char *written = g_steal_pointer (&place);
    g_autofree char *real = realpath (written, NULL);
    GUnixMountEntry *mount = real != NULL ? g_unix_mount_at (real, NULL) : NULL;

    if (mount != NULL || g_str_equal (written, "/"))
      return mount;
    place = g_path_get_dirname (real != NULL ? real : written);
  }
}

gboolean
rubix_sandbox_would_lose (const char *path)
{
  g_autoptr (GUnixMountEntry) mount =
      g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) ? find_mount (path) : NULL;

  return mount != NULL && is_private (mount);
}
