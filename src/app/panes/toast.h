#pragma once

/* Toasts for plain text of any length, one at a time. */

#include <adwaita.h>

void rubix_toast_show (AdwToastOverlay *overlay, const char *message);
