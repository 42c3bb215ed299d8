#pragma once

/* Line wrapping for text that has moves in it. */

#include <pango/pango.h>

/* Adds attributes that let a line of @text end only at a space. Left to itself, Pango would split a
 * move such as R++ or 2-3Rw. */
void rubix_wrapping_keep_words (PangoAttrList *list, const char *text);
