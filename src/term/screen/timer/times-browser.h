#pragma once

/* Where the user is in the Times page, and the actions that its tabs share. */

#include "game/timing/times.h"
#include "term/screen/menus/form.h"
#include "term/screen/menus/menu.h"

typedef enum {
  RUBIX_TIMES_TAB_SOLVE,
  RUBIX_TIMES_TAB_TREND,
  RUBIX_TIMES_TAB_HISTOGRAM,
  RUBIX_TIMES_TAB_SESSIONS,
  RUBIX_TIMES_TAB_EVENTS,
  RUBIX_TIMES_TAB_TRAINER,
  RUBIX_TIMES_TAB_MORE,
  RUBIX_N_TIMES_TABS,
} RubixTimesTab;

/* What a tab shows, if that is not its usual list. */
typedef enum {
  RUBIX_SUBLIST_NONE,
  RUBIX_SUBLIST_DESTINATIONS, /* the sessions to move the selected solves to */
  RUBIX_SUBLIST_LABELS,       /* the events to give the open session */
  RUBIX_SUBLIST_CASES,        /* of one set */
  RUBIX_SUBLIST_RECORDS,      /* of the cases that are being trained */
} RubixSublist;

/* It is the page's data. */
typedef struct {
  RubixTimesTab tab;
  RubixSublist sublist;
  RubixMenuPlace place, place_in_sublist;
  RubixArea list_area; /* as last drawn */

  const RubixCaseSet *set; /* whose cases are listed */
  GArray *records;         /* the RubixCaseRecords that the latest menu points into, or NULL */
  GPtrArray *marked;       /* the names of sets and cases, all for one puzzle */
  const char *marked_puzzle;

  RubixForm *form;         /* that has the input, or NULL */
  gboolean is_only_asking; /* the form is under the timer, and the page closes with it */
} RubixTimesBrowser;

RubixTimesBrowser *rubix_times_browser_new (void);
void rubix_times_browser_free (RubixTimesBrowser *self);

void rubix_times_browser_open_tab (RubixTimesBrowser *self, RubixTimesTab tab);
void rubix_times_browser_open_sublist (RubixTimesBrowser *self, RubixSublist sublist);
RubixMenuPlace *rubix_times_browser_get_place (RubixTimesBrowser *self);

/* These run the command line that is their argument. The second goes back to the timer, unless the
 * command is refused. */
RubixActionFunc rubix_times_browser_run, rubix_times_browser_finish;

/* Shows the row's title and its item, which is a sentence. */
RubixDetailFunc rubix_times_browser_explain;

/* Whether the command that @line starts with can be run now. */
gboolean rubix_times_browser_can_run (RubixPage *page, const char *line);

/* Gives the latest row of @menu the key that takes back a deletion, if there has been one. */
void rubix_times_browser_offer_undo (RubixPage *page, RubixMenu *menu);
