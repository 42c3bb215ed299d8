#pragma once

/* The Learn view: tabs for the courses, the library and the review of a solve. */

#include "term/screen/page.h"

extern const RubixPageFuncs rubix_learn_page;

/* Turns to the learner's latest review. */
void rubix_learn_page_show_review (RubixPage *page);

/* Whether a lesson that was started from the page has ended, and left ordinary play. It says so
 * only once. */
gboolean rubix_learn_page_is_due (RubixPage *page);
