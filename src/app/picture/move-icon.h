#pragma once

/* A small picture of a move: the puzzle as it is first seen, with the layers that turn lit and an
 * arrow around them. It is a symbolic paintable, which lights them in its palette's "success". */

#include <gtk/gtk.h>

#include "engine/puzzle.h"

#define RUBIX_TYPE_MOVE_ICON (rubix_move_icon_get_type ())
G_DECLARE_FINAL_TYPE (RubixMoveIcon, rubix_move_icon, RUBIX, MOVE_ICON, GObject)

GdkPaintable *rubix_move_icon_new (const RubixPuzzle *puzzle, RubixMove move);
