#pragma once

/* What `rubix-term scan` has to say of its photos. */

#include <json-glib/json-glib.h>

#include "term/cli/verbs/scan-photos.h"

typedef struct {
  char *result;         /* NULL for a refusal */
  GPtrArray *sentences; /* the notes on a result, or the reasons for a refusal */
  JsonObject *details;  /* the members of the result in JSON, or more of them for `error` */
} RubixScanReport;

/* These take an array of RubixScanPhoto, and shoot them. */
RubixScanReport rubix_scan_report_state (const RubixPuzzle *puzzle, GArray *photos);
RubixScanReport rubix_scan_report_face (const RubixPuzzle *puzzle, GArray *photos);

void rubix_scan_report_clear (RubixScanReport *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixScanReport, rubix_scan_report_clear)
