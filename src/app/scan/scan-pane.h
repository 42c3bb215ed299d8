#pragma once

/* What takes the puzzle's place during a scan: the picture, and a card with the faces so far. It
 * runs the camera while the mode wants frames. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_SCAN_PANE (rubix_scan_pane_get_type ())
G_DECLARE_FINAL_TYPE (RubixScanPane, rubix_scan_pane, RUBIX, SCAN_PANE, AdwBin)

/* It is filled in at the mode's next change. */
RubixScanPane *rubix_scan_pane_new (RubixGame *game);

/* Where the focus rests, and where toasts go. */
GtkWidget *rubix_scan_pane_get_home (RubixScanPane *self);
AdwToastOverlay *rubix_scan_pane_get_toasts (RubixScanPane *self);
