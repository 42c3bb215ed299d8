#pragma once

/* A feed is a running GStreamer pipeline that gives a camera's frames. Every function may block.
 *
 * In a Flatpak the camera is the portal's, and otherwise the first that the system has. The
 * variable RUBIX_CAMERA replaces it: with "portal", or with a description as for gst-launch. */

#include <gio/gio.h>

#include "scan/picture.h"

typedef struct RubixFeed RubixFeed;

/* The errors that matter are as for rubix_portal_open_cameras(). */
RubixFeed *rubix_feed_open (GCancellable *cancellable, GError **error);
void rubix_feed_close (RubixFeed *self);

/* Waits for the next frame. NULL is for a failure or a cancellation. */
RubixPicture *rubix_feed_read (RubixFeed *self, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixFeed, rubix_feed_close)
