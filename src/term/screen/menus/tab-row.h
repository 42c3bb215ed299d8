#pragma once

/* The tabs in the top row of a page. */

#include "term/screen/input.h"

#define RUBIX_MAX_TABS 8

typedef struct {
  const char *titles[RUBIX_MAX_TABS];
  guint count, current;
} RubixTabRow;

/* Where they do not all fit, they scroll to the current one. */
void rubix_tab_row_draw (const RubixTabRow *self, RubixCanvas *canvas);

/* The tab that Left, Right or a click leads to. Other input stays on the current one. */
guint rubix_tab_row_choose (const RubixTabRow *self, const RubixInput *input);
