#pragma once

/* Draws a session's trend and its histogram. Each series has its own characters, so neither needs
 * colors. */

#include "store/times/statistics.h"
#include "term/draw/canvas.h"

/* The session must have a finished solve. */
typedef void RubixGraphFunc (const RubixStatistics *statistics, RubixColorDepth depth,
                             RubixCanvas *canvas);

RubixGraphFunc rubix_graph_draw_trend, rubix_graph_draw_histogram;
