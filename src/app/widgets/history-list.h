#pragma once

/* The history as a list, newest first. Activating a row undoes or redoes up to that edit. */

#include <gtk/gtk.h>

#include "game/document.h"

GtkWidget *rubix_history_list_new (RubixDocument *document);
