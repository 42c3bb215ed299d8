#pragma once

/* Where the user is in the Learn page, and the actions that its tabs share. */

#include "game/learn/outline.h"
#include "term/screen/menus/form.h"
#include "term/screen/menus/menu.h"

typedef enum {
  RUBIX_TAB_COURSES,
  RUBIX_TAB_LIBRARY,
  RUBIX_TAB_REVIEW,
  RUBIX_N_TABS,
} RubixTab;

/* It is the page's data. */
typedef struct {
  RubixPage *page;
  RubixTab tab;

  /* What is open in the first two tabs. With NULL they list all that there are. */
  const RubixCourseInfo *course;
  const RubixCaseSet *set;
  gboolean set_is_from_course; /* so that closing it leads back there */

  RubixMenuPlace places[RUBIX_N_TABS][2]; /* in that list, and in what is open */
  gconstpointer sought;                   /* the row to select next, or NULL */
  RubixArea list_area;                    /* as last drawn */
  RubixCourseOutline *outline;            /* that the latest menu of a course points into */

  RubixForm *form;        /* that has the input, or NULL */
  gboolean awaits_lesson; /* one that was started here has not ended */
  RubixSubject subject;   /* the learner's, as last seen */
} RubixBrowser;

RubixBrowser *rubix_browser_new (RubixPage *page);
void rubix_browser_free (RubixBrowser *self);

RubixLearner *rubix_browser_get_learner (const RubixBrowser *self);
RubixMenuPlace *rubix_browser_get_place (RubixBrowser *self);

/* Whether the tab shows one course or one set. */
gboolean rubix_browser_is_inside (const RubixBrowser *self);

void rubix_browser_open_course (RubixBrowser *self, const RubixCourseInfo *course);
void rubix_browser_open_set (RubixBrowser *self, const RubixCaseSet *set);

/* Closes the tab's course or set. */
void rubix_browser_go_back (RubixBrowser *self);

/* Goes to the stage or the case that the learner has come to since the page was last shown. */
void rubix_browser_follow (RubixBrowser *self);

/* Offers to export the sheet of @course, from the latest row of @menu. */
void rubix_browser_offer_sheet (RubixMenu *menu, const RubixCourseInfo *course);

/* These run the command line that is their argument. The second is for one that starts a lesson. */
RubixActionFunc rubix_browser_run, rubix_browser_start;

/* Opens the set that is the row's item. */
RubixActionFunc rubix_browser_enter_set;

/* Describes that set. */
RubixDetailFunc rubix_browser_describe_set;
