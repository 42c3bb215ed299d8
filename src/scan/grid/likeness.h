#pragma once

/* How much a part of a picture looks like stickers, from 0 to 1. A homography takes cells, whose
 * middles have whole numbers, to the picture. */

#include "scan/grid/lattice.h"

#define RUBIX_MAX_GRID 8

/* 0 up to @low, and 1 from @high. */
static inline double
rubix_ramp (double value, double low, double high)
{
  return CLAMP ((value - low) / (high - low), 0, 1);
}

/* Whether the two could be one color in more or less light. */
gboolean rubix_pixels_are_alike (const guint8 a[3], const guint8 b[3]);

/* One blob or cell, judged alone. */
double rubix_likeness_of_blob (const RubixPicture *picture, const RubixBlob *blob);
double rubix_likeness_of_cell (const RubixPicture *picture, const RubixHomography *homography,
                               int x, int y);

/* A block of up to RUBIX_MAX_GRID cells a side, as a whole face. One odd sticker, as with a logo,
 * costs little, and an odd row costs much. */
double rubix_likeness_of_face (const RubixPicture *picture, const RubixHomography *homography,
                               RubixCellBlock block);

/* How well the colors of @block fill its cells to their very corners, as stickerless pieces do. */
double rubix_likeness_of_stickerless (const RubixPicture *picture,
                                      const RubixHomography *homography, RubixCellBlock block);
