#pragma once

/* A row that shows how much disk space the solvers' tables take, with a button to remove them. */

#include <adwaita.h>

#include "game/game.h"

GtkWidget *rubix_cache_row_new (RubixGame *game);
