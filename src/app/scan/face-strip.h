#pragma once

/* A tile for each face of the scan. One that is taken has its photo and a menu, and one that is
 * missing has the color of its center, where that is known. */

#include <adwaita.h>

#include "game/modes/scan/scan-mode.h"

#define RUBIX_TYPE_FACE_STRIP (rubix_face_strip_get_type ())
G_DECLARE_FINAL_TYPE (RubixFaceStrip, rubix_face_strip, RUBIX, FACE_STRIP, AdwBin)

GtkWidget *rubix_face_strip_new (RubixScanMode *mode);
