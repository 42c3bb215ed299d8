#pragma once

/* The menus of the Times page's tabs, for where its browser stands. */

#include "term/screen/timer/times-browser.h"

typedef RubixMenu *RubixTimesTabFunc (RubixPage *page);

RubixTimesTabFunc rubix_solve_tab_list, rubix_sessions_tab_list, rubix_events_tab_list,
    rubix_trainer_tab_list, rubix_more_tab_list;
