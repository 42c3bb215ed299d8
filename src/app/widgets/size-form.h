#pragma once

/* The size of a new cuboid: a slider and a text field for each axis. They change nothing until
 * New Puzzle is pressed. */

#include <gtk/gtk.h>

#include "game/document.h"

#define RUBIX_TYPE_SIZE_FORM (rubix_size_form_get_type ())
G_DECLARE_FINAL_TYPE (RubixSizeForm, rubix_size_form, RUBIX, SIZE_FORM, GtkGrid)

GtkWidget *rubix_size_form_new (RubixDocument *document);
