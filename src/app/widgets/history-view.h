#pragma once

/* The history as a list, newest first. Activating a row undoes or redoes up to that edit. */

#include <gtk/gtk.h>

#include "game/document.h"

#define RUBIX_TYPE_HISTORY_VIEW (rubix_history_view_get_type ())
G_DECLARE_FINAL_TYPE (RubixHistoryView, rubix_history_view, RUBIX, HISTORY_VIEW, GtkBox)

GtkWidget *rubix_history_view_new (RubixDocument *document);
