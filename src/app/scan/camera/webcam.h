#pragma once

/* Runs a camera on a thread of its own, so that the window never waits for it.
 *
 * Signals:
 *   "frame"   has the latest RubixPicture
 *   "failed"  has a GError, whose message is for the user; the camera has then stopped */

#include <glib-object.h>

#define RUBIX_TYPE_WEBCAM (rubix_webcam_get_type ())
G_DECLARE_FINAL_TYPE (RubixWebcam, rubix_webcam, RUBIX, WEBCAM, GObject)

RubixWebcam *rubix_webcam_new (void);

/* No signal follows a stop. */
void rubix_webcam_set_running (RubixWebcam *self, gboolean running);

/* Stops, and waits a little for the camera to be let go, as before the program ends. */
void rubix_webcam_shut_down (RubixWebcam *self);
