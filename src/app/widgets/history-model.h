#pragma once

/* A document's history as a GListModel, with the newest edit first. */

#include <gio/gio.h>

#include "game/document.h"

#define RUBIX_TYPE_HISTORY_ROW (rubix_history_row_get_type ())
G_DECLARE_FINAL_TYPE (RubixHistoryRow, rubix_history_row, RUBIX, HISTORY_ROW, GObject)

/* Its items are RubixHistoryRows. @document must have no puzzle yet. */
GListModel *rubix_history_model_new (RubixDocument *document);

/* "Scramble, 25 moves", and the first of those moves, unless the summary is the moves already. */
const char *rubix_history_row_get_summary (RubixHistoryRow *self);
const char *rubix_history_row_get_moves (RubixHistoryRow *self);
gboolean rubix_history_row_is_undone (RubixHistoryRow *self);
