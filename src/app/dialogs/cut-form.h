#pragma once

/* A form that makes a puzzle from a solid and its cuts, with a picture of it. Its button opens the
 * puzzle and closes the dialog that the form is in. */

#include <gtk/gtk.h>

#include "store/preferences.h"

GtkWidget *rubix_cut_form_new (RubixPreferences *preferences);
