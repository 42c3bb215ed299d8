#pragma once

/* The photos that `rubix-term scan` is given, each with the face that it shows. */

#include "scan/shot.h"

typedef struct {
  const char *path;
  char *label;          /* for messages */
  RubixTracing outline; /* as given, in the photo's pixels; without corners if it is to be found */

  /* After rubix_scan_photos_shoot(), it has either a shot or an error. */
  RubixShot *shot;
  guint reduction; /* as from rubix_photo_load_reduced() */
  GError *error;
  guint other_size; /* of the cube that it shows instead, or 0 */
} RubixScanPhoto;

/* An array of RubixScanPhoto, which reads no file yet. @corners has the values of --corners, or is
 * NULL. @paths must outlast the result. */
GArray *rubix_scan_photos_new (const RubixPuzzle *puzzle, const char *const *paths,
                               const char *const *corners, GError **error);

/* Loads and traces them, on all processors. Returns whether each has a shot. */
gboolean rubix_scan_photos_shoot (GArray *photos, const RubixPuzzle *puzzle);

/* Where a point of the shot's picture is in the photo itself, to the nearest pixel. */
RubixNetPoint rubix_scan_photo_locate (const RubixScanPhoto *self, RubixNetPoint point);
