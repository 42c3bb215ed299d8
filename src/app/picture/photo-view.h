#pragma once

/* In color entry after a scan: the photo of the face at the cursor, as large and the same way up as
 * the face view has it, with the cursor on it. */

#include <gtk/gtk.h>

#include "game/game.h"

#define RUBIX_TYPE_PHOTO_VIEW (rubix_photo_view_get_type ())
G_DECLARE_FINAL_TYPE (RubixPhotoView, rubix_photo_view, RUBIX, PHOTO_VIEW, GtkWidget)

GtkWidget *rubix_photo_view_new (RubixGame *game);
