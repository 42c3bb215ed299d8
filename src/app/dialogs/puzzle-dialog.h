#pragma once

/* The puzzle picker: the whole catalog in pictures, a search, and a form for any other puzzle. */

#include <gtk/gtk.h>

#include "store/preferences.h"

void rubix_puzzle_dialog_present (GtkWindow *parent, RubixPreferences *preferences);
