#pragma once

/* A result is what a scan leaves with color entry: the colors that it read, its doubts, and the
 * photo of each face. It is never saved. */

#include "check/draft.h"
#include "scan/shot.h"

typedef struct {
  RubixDraft *draft;
  guint8 *doubtful; /* by sticker */

  /* By face: its place in the album, its shot, and the tracing that shows it upright. */
  guint places[RUBIX_MAX_FACES];
  RubixShot *shots[RUBIX_MAX_FACES];
  RubixTracing tracings[RUBIX_MAX_FACES];

  gboolean has_other_fits; /* the faces also fit together in a way that nobody ruled out */
} RubixScanResult;

/* The caller fills in the rest. */
RubixScanResult *rubix_scan_result_new (const RubixPuzzle *puzzle, const guint8 *colors,
                                        const guint8 *doubtful);
RubixScanResult *rubix_scan_result_ref (const RubixScanResult *self);
void rubix_scan_result_unref (RubixScanResult *self);

/* Whether @draft is these colors with corrections, rather than something that has replaced them. */
gboolean rubix_scan_result_bears_on (const RubixScanResult *self, const RubixDraft *draft);

/* These colors, with the corrections that @draft makes to @earlier on the faces that both results
 * have from the same shot. */
RubixDraft *rubix_scan_result_keep_corrections (const RubixScanResult *self,
                                                const RubixScanResult *earlier,
                                                const RubixDraft *draft);

/* The doubtful stickers that have not been given another color in @draft. */
GArray *rubix_scan_result_list_doubts (const RubixScanResult *self, const RubixDraft *draft);

/* What to check before trusting @draft, translated. NULL if there is nothing in particular. */
char *rubix_scan_result_advise (const RubixScanResult *self, const RubixDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixScanResult, rubix_scan_result_unref)
