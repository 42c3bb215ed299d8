#pragma once

/* Toasts for plain text of any length, one at a time. */

#include <adwaita.h>

void rubix_toast_show (AdwToastOverlay *overlay, const char *message);

/* Gives the toast that is showing, if any, a button for Undo until its next message. */
void rubix_toast_offer_undo (AdwToastOverlay *overlay);
