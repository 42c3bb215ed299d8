#pragma once

/* Remembers the window's size from one run to the next, in GSettings. */

#include "app/window.h"

/* Gives @window its last size. Returns whether it was closed in the Timer view. */
gboolean rubix_window_size_remember (RubixWindow *window);
