#pragma once

/* The puzzle unfolded, in the puzzle's own units, with Y running down. */

#include "engine/state.h"
#include "play/palette.h"

typedef struct {
  double x, y;
} RubixNetPoint;

/* The faces are set apart by @gap. */
RubixNetPoint rubix_net_locate_sticker (const RubixPuzzle *puzzle, guint sticker,
                                        RubixNetPoint gap);
RubixNetPoint rubix_net_measure (const RubixPuzzle *puzzle, RubixNetPoint gap);

/* A gap that suits a drawing of the whole net. */
RubixNetPoint rubix_net_get_usual_gap (const RubixPuzzle *puzzle);

/* Corner @corner of a sticker, inset as by rubix_puzzle_inset_corner(). */
RubixNetPoint rubix_net_locate_corner (const RubixPuzzle *puzzle, guint sticker, guint corner,
                                       double share, RubixNetPoint gap);

/* The sticker at @point, or RUBIX_NONE. */
guint rubix_net_pick (const RubixPuzzle *puzzle, RubixNetPoint point, RubixNetPoint gap);

char *rubix_net_to_svg (const RubixState *state, const RubixPalette *palette, gboolean letters);
