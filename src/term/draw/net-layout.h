#pragma once

/* Lays out and draws the flat net of a puzzle in character cells. */

#include "engine/net.h"
#include "scene/animator.h"
#include "term/draw/canvas.h"

typedef struct {
  double rows_per_sticker; /* it has twice as many columns */
  gboolean is_grid;        /* of rectangles, which then fill whole pixels */
  gboolean is_lettering;   /* characters alone, so that only the width and the height count */
  int width, height;
  double unit; /* the size of a sticker on the puzzle */
} RubixNetLayout;

/* The largest net that fits @area, or else the smallest there is. */
RubixNetLayout rubix_net_layout_fit (const RubixPuzzle *puzzle, RubixColorDepth depth,
                                     RubixArea area);

/* The same for a net that is only looked at, and has neither letters nor symbols. A cuboid's
 * stickers may then be as small as a pixel. */
RubixNetLayout rubix_net_layout_fit_small (const RubixPuzzle *puzzle, RubixColorDepth depth,
                                           RubixArea area);

/* Draws the net with its top left corner at @x, @y, cut off at the edges of @area. Without
 * colors or UTF-8, it has letters whether or not they are asked for. */
void rubix_net_layout_draw (const RubixNetLayout *self, RubixCanvas *canvas, RubixArea area, int x,
                            int y, const RubixScene *scene, const RubixTermColors *term_colors,
                            gboolean letters);

/* The sticker in a cell, counted from the top left corner of the net, or RUBIX_NONE. */
guint rubix_net_layout_find_sticker (const RubixNetLayout *self, const RubixScene *scene, int x,
                                     int y);

/* The cell for a sticker's letter, counted likewise. FALSE if the sticker is out of sight. */
gboolean rubix_net_layout_find_cell (const RubixNetLayout *self, const RubixScene *scene,
                                     guint sticker, RubixNetCell *cell);

/* The whole net on a canvas of its own, as large as fits @room. */
RubixCanvas *rubix_net_layout_draw_whole (const RubixState *state,
                                          const RubixTermColors *term_colors, gboolean letters,
                                          RubixArea room);
