#pragma once

/* In a Flatpak, writing to a folder that was not granted succeeds, but the file is lost at exit. */

#include <glib.h>

/* Whether Rubix is running as a Flatpak, and a file at the absolute @path would be gone at exit. */
gboolean rubix_sandbox_would_lose (const char *path);
