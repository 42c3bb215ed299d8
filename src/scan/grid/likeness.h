#pragma once

/* How much a part of a picture looks like stickers, from 0 to 1. A projection takes cells, whose
 * middles have whole numbers, to the picture. */

#include "scan/grid/lattice.h"

#define RUBIX_MAX_GRID 8

/* One cell, judged alone. */
double rubix_likeness_of_cell (const RubixPicture *picture, const RubixProjection *projection,
                               int x, int y);

/* A block of up to RUBIX_MAX_GRID cells a side, as a whole face. One odd sticker, as with a logo,
 * costs little, and an odd row costs much. */
double rubix_likeness_of_face (const RubixPicture *picture, const RubixProjection *projection,
                               RubixBlock block);
