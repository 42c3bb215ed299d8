#pragma once

/* The menus of the Learn page's tabs, for where the browser stands. */

#include "term/screen/learn/browser.h"

RubixMenu *rubix_courses_tab_list (RubixBrowser *browser);
RubixMenu *rubix_library_tab_list (RubixBrowser *browser);
RubixMenu *rubix_review_tab_list (RubixBrowser *browser);
