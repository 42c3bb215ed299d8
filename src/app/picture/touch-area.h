#pragma once

/* A drawing area for a flat picture of the scene, whose stickers can be clicked and dragged over.
 */

#include <gtk/gtk.h>

#include "engine/net.h"
#include "game/game.h"

/* @point is in pixels. */
typedef void RubixTouchFunc (GtkWidget *area, RubixGame *game, RubixNetPoint point,
                             gboolean dragged);

/* It is redrawn whenever the scene changes. @game must outlive it. */
GtkWidget *rubix_touch_area_new (RubixGame *game, RubixTouchFunc *func);
