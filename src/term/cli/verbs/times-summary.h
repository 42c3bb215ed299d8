#pragma once

/* What `rubix-term times` prints of sessions and their statistics. */

#include "store/times/database.h"
#include "store/times/statistics.h"
#include "term/cli/output.h"

typedef struct {
  guint number; /* as in "#3" */
  const RubixSession *session;
  guint n_solves;
  RubixResult mean;
  RubixResult current[RUBIX_N_AVERAGES], best[RUBIX_N_AVERAGES];
} RubixSessionSummary;

/* Fills in the figures for the session that @self has. */
gboolean rubix_session_summary_read (RubixSessionSummary *self, RubixDatabase *database,
                                     GError **error);

gboolean rubix_session_summary_print_json (const RubixSessionSummary *self, GError **error);

/* Every current and best average of one session. */
gboolean rubix_session_summary_print (const RubixSessionSummary *self, GError **error);

/* A row for each of the RubixSessionSummaries, within 80 columns. */
gboolean rubix_session_summaries_print (const GArray *summaries, GError **error);
