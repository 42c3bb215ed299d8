#pragma once

/* The trend graph of the open session, with its legend, and its histogram. Each is a card. */

#include <gtk/gtk.h>

#include "game/game.h"

GtkWidget *rubix_trend_chart_new (RubixGame *game);
GtkWidget *rubix_histogram_chart_new (RubixGame *game);
