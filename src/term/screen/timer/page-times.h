#pragma once

/* The timer's menus, with a tab each for the selected solve, the graphs, the sessions, the events
 * and the trainer. It also asks the timer's questions. */

#include "term/screen/page.h"

extern const RubixPageFuncs rubix_times_page;

/* Gets the page ready for the request called @name. Returns FALSE if that is not one of the
 * timer's. */
gboolean rubix_times_page_answer (RubixPage *page, const char *name, gboolean is_open);
