#pragma once

/* The list of modes. game/mode.h says how to add one. */

#include <glib-object.h>

/* The type of mode number @index, or G_TYPE_NONE past the last. */
GType rubix_mode_get_registered (guint index);
