#pragma once

/* Writes a clock's reading in large digits, which need neither colors nor UTF-8. */

#include "term/draw/canvas.h"

/* The largest that fit, on a canvas of their own. If none do, or @text has other characters than a
 * time or a penalty has, it is a row of plain text. */
RubixCanvas *rubix_digits_draw (const char *text, int width, int height);
