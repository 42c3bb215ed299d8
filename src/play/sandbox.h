#pragma once

#include <glib.h>

/* Whether Rubix is running as a Flatpak, and a file at @path would be gone once it quits. */
gboolean rubix_sandbox_would_lose (const char *path);
