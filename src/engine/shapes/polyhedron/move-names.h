#pragma once

/* What the moves of a cut polyhedron are called. The names are Twizzle's, which are the WCA's
 * wherever the WCA has any. */

#include "engine/puzzle.h"
#include "engine/shapes/polyhedron/cut-solid.h"

typedef struct RubixMoveNames RubixMoveNames;

/* Free it with g_free(). */
RubixMoveNames *rubix_move_names_new (const RubixCutSolid *cut,
                                      const RubixDescription *description);

/* The axes that have names are the first of the solid's. The puzzle has no others. */
guint rubix_move_names_count_axes (const RubixMoveNames *self);

/* The name in capitals of the near or the @far end of @axis. */
const char *rubix_move_names_get_end (const RubixMoveNames *self, guint axis, gboolean far);

/* A name of one letter for the layers of @move, such as x; or NULL. */
const char *rubix_move_names_find_letter (const RubixMoveNames *self, RubixMove move);

/* See RubixShape for what these must do. */
gboolean rubix_polyhedron_read_move (const RubixPuzzle *puzzle, const char **cursor,
                                     RubixMove *move, GError **error);
int rubix_polyhedron_write_move (const RubixPuzzle *puzzle, RubixMove move, GString *text);
