#pragma once

/* What the scan says, translated. */

#include "game/modes/scan/scan-mode.h"

typedef struct {
  char *progress, *heading;
  char *advice; /* may be NULL */
  gboolean is_warning;
  char *proceed, *decline; /* the buttons' labels; NULL for one that is not shown */
} RubixScanCard;

/* The mode must be on. */
RubixScanCard rubix_scan_card_describe (RubixScanMode *mode);
void rubix_scan_card_clear (RubixScanCard *self);

/* For a screen reader: an answer's colors, row by row. */
char *rubix_scan_card_describe_answer (RubixScanMode *mode, const RubixAnswer *answer);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixScanCard, rubix_scan_card_clear)
