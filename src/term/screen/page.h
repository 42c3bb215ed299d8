#pragma once

/* One page at a time has the whole screen and all the input. */

#include "game/launch.h"
#include "scene/diagrams/case-diagram.h"
#include "term/screen/picture.h"

typedef enum {
  RUBIX_PAGE_PLAY,
  RUBIX_PAGE_SETUP,
  RUBIX_PAGE_PROMPT,
  RUBIX_PAGE_HELP,
  RUBIX_PAGE_PREFERENCES,
  RUBIX_PAGE_REPORT,
  RUBIX_PAGE_LEARN,
  RUBIX_PAGE_TIMES,
  RUBIX_N_PAGES,

  RUBIX_PAGE_SAME,
  RUBIX_PAGE_QUIT,
} RubixPageId;

/* What a page is given. */
typedef struct {
  RubixGame *game;
  RubixScreenPicture *picture;
  RubixColorDepth depth;
  const RubixLaunch *launch;

  /* These two start afresh whenever a page is opened. */
  int row;       /* that is selected, or scrolled to */
  GString *text; /* that the page shows or edits */

  gpointer data; /* the page's own, for as long as the screen lasts */
} RubixPage;

typedef struct {
  void (*draw) (RubixPage *page, RubixCanvas *canvas);

  /* Returns the page to open. One that a command has asked for meanwhile goes first. */
  RubixPageId (*handle) (RubixPage *page, const RubixInput *input);

  GDestroyNotify free_data; /* if g_free() will not do */
} RubixPageFuncs;

extern const RubixPageFuncs rubix_play_page, rubix_setup_page, rubix_prompt_page, rubix_help_page,
    rubix_preferences_page, rubix_report_page;

/* Runs a command line, and shows its refusal if there is one. Returns FALSE then. */
gboolean rubix_page_run_line (RubixPage *self, const char *line);

/* The diagram of a case as the learner knows it. @inks receives the colors to draw it in. */
RubixCaseDiagram *rubix_page_make_diagram (const RubixPage *self, const RubixCaseSet *set,
                                           const RubixCase *row, RubixTermColors *inks);

/* The input of a page that is only there to be read. */
RubixPageId rubix_page_scroll_or_close (RubixPage *self, const RubixInput *input);
