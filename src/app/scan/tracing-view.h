#pragma once

/* The scan's picture: the camera's, mirrored, with the grid that was found; or a photo whose
 * outline can be dragged; or the first photo, when it may be a mirror image. */

#include <gtk/gtk.h>

#include "game/modes/scan/scan-mode.h"

#define RUBIX_TYPE_TRACING_VIEW (rubix_tracing_view_get_type ())
G_DECLARE_FINAL_TYPE (RubixTracingView, rubix_tracing_view, RUBIX, TRACING_VIEW, GtkWidget)

GtkWidget *rubix_tracing_view_new (RubixScanMode *mode);
