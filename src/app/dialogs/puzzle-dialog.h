#pragma once

/* A dialog with a picture of each puzzle in the catalog, and a form for making another. */

#include <gtk/gtk.h>

#include "store/preferences.h"

void rubix_puzzle_dialog_present (GtkWindow *parent, RubixPreferences *preferences);
