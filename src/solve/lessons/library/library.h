#pragma once

/* The library is the sets of cases that cubers learn by heart. Its tables are the lessons' own. */

#include "search/request.h"
#include "solve/lessons/stage.h"

#define RUBIX_MAX_LOOKS 2

/* What a case's diagram shows. */
typedef enum {
  RUBIX_VIEW_TOP,         /* the last layer from the top */
  RUBIX_VIEW_ARROWS,      /* the same, and where its pieces go */
  RUBIX_VIEW_BOTH_LAYERS, /* the same for the top and the bottom */
  RUBIX_VIEW_SLOT,        /* the top, the front and the right */
} RubixCaseView;

/* One look at the puzzle: the cases that it may show, and what their moves reach. */
typedef struct {
  const char *title;  /* to be translated; only in a set of several looks */
  const char *kept;   /* a mask of what is solved before a case, and stays so */
  const char *goal;   /* and one of what its moves add; NULL for solved */
  const char *damage; /* to be translated: that some moves do not keep the first */
  RubixCaseView view;
  const RubixCase *table; /* its cases are the rows that have a name */
  const char *only;       /* or just these, with spaces between their names */
} RubixLook;

typedef struct {
  const char *name;            /* for scripts: "oll" */
  const char *title, *summary; /* to be translated */
  const char *method;          /* on whose sheet it is */
  const char *puzzle;
  const char *line_ups;
  RubixLook looks[RUBIX_MAX_LOOKS + 1]; /* they end with one that has no table */
  gboolean is_reversible;               /* a case may lie upside down */
  gboolean is_partial; /* most states show none of its cases, so each counts as equally likely */
} RubixCaseSet;

/* They end with one that has no name. */
const RubixCaseSet *rubix_case_sets_list (void);

/* Finds a set or a case by its name, as people type it: "PLL", "oll 27", "T perm". *@row receives
 * the case, or NULL for a whole set. A refusal says what there is. */
const RubixCaseSet *rubix_library_find (const char *name, const RubixCase **row, GError **error);

const RubixPuzzle *rubix_case_set_get_puzzle (const RubixCaseSet *self);

/* A case may be in two sets, as oll-27 is in the full OLL and in the two-look one. */
guint rubix_case_set_count (const RubixCaseSet *self);
const RubixCase *rubix_case_set_get_case (const RubixCaseSet *self, guint index);

/* The translated heading that @row is listed under: its look, or its family. NULL if it has none.
 * Cases with the same heading are next to each other. */
const char *rubix_case_set_get_heading (const RubixCaseSet *self, const RubixCase *row);

/* What may go under the title of @row, translated: its nickname, as "Sune" is that of OLL 27, or
 * its family. NULL if the title says it all. */
const char *rubix_case_get_subtitle (const RubixCase *row);

/* The moves for @row: @own, the text of the learner's algorithm, if that passes the check; or else
 * the library's. @own may be NULL, and so may @is_own. */
RubixAlgorithm *rubix_case_set_dup_moves (const RubixCaseSet *self, const RubixCase *row,
                                          const char *own, gboolean *is_own);

/* The case that @state shows, with the first layer at the bottom; or NULL if there is none. */
const RubixCase *rubix_case_set_identify (const RubixCaseSet *self, const RubixState *state,
                                          const RubixScheme *scheme);

/* The way on from @state, which has @color on its first layer, in any grip: the regrip, a line-up,
 * the moves of the case *@row, and a last turn. If only that turn is missing, *@row is NULL.
 * Returns NULL if it shows no case. @own has the learner's algorithms by name, and may be NULL. */
RubixAlgorithm *rubix_case_set_find_way (const RubixCaseSet *self, const RubixState *state,
                                         guint color, GHashTable *own, const RubixCase **row);

/* The state that @moves take to the solved puzzle with @color at the bottom. */
RubixState *rubix_case_set_show (const RubixCaseSet *self, const RubixAlgorithm *moves,
                                 guint color);

/* The same for the diagram of @row: the stickers that do not matter to it are RUBIX_BLANK. */
RubixState *rubix_case_set_draw (const RubixCaseSet *self, const RubixCase *row,
                                 const RubixAlgorithm *moves, guint color);

/* @state, which shows a case, with only what all the set's cases have in common. The other stickers
 * are RUBIX_BLANK. */
RubixState *rubix_case_set_conceal (const RubixCaseSet *self, const RubixState *state);

/* The look that @row belongs to. */
const RubixLook *rubix_case_set_get_look (const RubixCaseSet *self, const RubixCase *row);

/* A random state of @row, or with NULL of the set, with @color at the bottom. */
RubixState *rubix_case_set_make_state (const RubixCaseSet *self, const RubixCase *row, guint color,
                                       GRand *random);

/* Turns of outer blocks that lead from the solved puzzle to such a state, with the case on top.
 * They depend on @random alone. @request brings cancellation and progress. */
RubixAlgorithm *rubix_case_set_make_scramble (const RubixCaseSet *self, const RubixCase *row,
                                              GRand *random, const RubixRequest *request,
                                              GError **error);

/* Whether @state has reached the goal of @row, or with NULL of the whole set, with @color on the
 * first layer; in any grip and by any route. The cases of a partial set do not lead to one
 * another, so ask about the one that the state began as. */
gboolean rubix_case_set_is_done (const RubixCaseSet *self, const RubixCase *row,
                                 const RubixState *state, guint color);

/* Checks that @moves solve @row, from some angle, and returns them as lessons use them: with the
 * grip restored at the end. A refusal says what they do instead. */
RubixAlgorithm *rubix_case_set_check (const RubixCaseSet *self, const RubixCase *row,
                                      const RubixAlgorithm *moves, GError **error);

/* The same for @own, which has text by the names of cases. The result leaves out what is refused.
 */
GHashTable *rubix_library_check_all (GHashTable *own);

/* The first RubixCase for each algorithm that @stage has a name for. */
GPtrArray *rubix_stage_list_algorithms (const RubixStage *stage);
