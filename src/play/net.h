#pragma once

/* The puzzle unfolded, in the puzzle's own units, with Y running down. */

#include "engine/state.h"
#include "play/palette.h"

typedef struct {
  double x, y;
} RubixPoint;

/* Where @point of @face lies, with the faces set apart by @gap. */
RubixPoint rubix_net_locate (const RubixFace *face, RubixVector point, RubixPoint gap);
RubixPoint rubix_net_locate_sticker (const RubixPuzzle *puzzle, guint sticker, RubixPoint gap);
RubixPoint rubix_net_measure (const RubixPuzzle *puzzle, RubixPoint gap);

/* A gap that suits a drawing of the whole net. */
RubixPoint rubix_net_get_usual_gap (const RubixPuzzle *puzzle);

/* Corner @corner of a sticker, inset as by rubix_puzzle_inset_corner(). */
RubixPoint rubix_net_locate_corner (const RubixPuzzle *puzzle, guint sticker, guint corner,
                                    double share, RubixPoint gap);

/* The sticker at @point, or RUBIX_NONE. */
guint rubix_net_pick (const RubixPuzzle *puzzle, RubixPoint point, RubixPoint gap);

char *rubix_net_to_svg (const RubixState *state, const RubixPalette *palette, gboolean letters);
