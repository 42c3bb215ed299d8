#pragma once

/* A menu under a page's tabs: its title, its list, and beside or below that, the panel of its
 * selected row. The page's row is that panel's leaf. The menu must have been settled. */

#include "term/screen/menus/menu.h"

/* Lists the keys of @row above the bottom line. Returns the first row that they took. */
int rubix_menu_view_draw_keys (const RubixMenuRow *row, RubixCanvas *canvas);

/* Draws down to the row before @end, and returns where the list is. */
RubixArea rubix_menu_view_draw (const RubixMenu *menu, RubixMenuPlace *place, RubixPage *page,
                                RubixCanvas *canvas, int end);

/* Moves the selection or runs one of its actions, and returns the page to open. */
RubixPageId rubix_menu_view_handle (const RubixMenu *menu, RubixMenuPlace *place, RubixPage *page,
                                    RubixArea list, const RubixInput *input);
