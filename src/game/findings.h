#pragma once

/* The findings are the solutions of the latest search for algorithms, which runs on the game's
 * task. They stay when it is canceled and when the state changes, and go with the puzzle.
 *
 * Signals:
 *   "changed"  solutions have come, or have gone for a new search, or the search has ended
 *   "ended"    follows "changed" in that last case */

#include "game/document.h"
#include "game/task.h"
#include "search/finder.h"

/* The most that one search keeps. */
#define RUBIX_MAX_FINDINGS 1000

#define RUBIX_TYPE_FINDINGS (rubix_findings_get_type ())
G_DECLARE_FINAL_TYPE (RubixFindings, rubix_findings, RUBIX, FINDINGS, GObject)

typedef struct {
  RubixAlgorithm *moves;
  guint length; /* in the search's metric */
  guint effort; /* by rubix_algorithm_rate_effort() */
} RubixFinding;

/* What to look for, as for rubix_finder_run(). */
typedef struct {
  const RubixGoal *goal;
  GPtrArray *generators; /* NULL for the outer blocks */
  RubixMetric metric;
  guint count;
  gboolean bounded;
  guint max_length, time_ms;
} RubixFindSettings;

RubixFindings *rubix_findings_new (RubixDocument *document, RubixTask *task);

/* Searches from the document's state. */
void rubix_findings_start (RubixFindings *self, const RubixFindSettings *settings);
gboolean rubix_findings_are_coming (RubixFindings *self);

/* They are in the order found, which is the shortest first. */
guint rubix_findings_count (RubixFindings *self);
const RubixFinding *rubix_findings_get (RubixFindings *self, guint index);

/* The state that they start from, or NULL before the first search. */
const RubixState *rubix_findings_get_start (RubixFindings *self);

/* Whether there are some, and the puzzle is in the state that they start from. */
gboolean rubix_findings_are_current (RubixFindings *self);

/* A sentence on why the search found nothing or ended early, or NULL. */
const char *rubix_findings_get_remark (RubixFindings *self);
gboolean rubix_findings_are_refused (RubixFindings *self);

/* Finding @index as a numbered line of text. */
char *rubix_findings_describe (RubixFindings *self, guint index);

/* Makes its moves one edit of the document, from the state that they start from. */
void rubix_findings_perform (RubixFindings *self, guint index);
