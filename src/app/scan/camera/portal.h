#pragma once

/* The desktop's camera portal, which asks the user. */

#include <gio/gio.h>

/* Returns a file descriptor of a PipeWire remote that has the cameras, or -1. It waits for the
 * user, so it is for a worker thread. The error is G_IO_ERROR_NOT_FOUND if there is no camera, and
 * G_IO_ERROR_PERMISSION_DENIED if its use is refused. */
int rubix_portal_open_cameras (GCancellable *cancellable, GError **error);
