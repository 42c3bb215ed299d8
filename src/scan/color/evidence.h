#pragma once

/* What shots of all the faces say about each sticker's color, before it is known how they fit. The
 * puzzle's own pigments and the light of each shot are worked out together. */

#include "scan/shot.h"

typedef struct {
  double costs[RUBIX_MAX_FACES]; /* by color, as in tint.h; the likeliest costs 0 */
  double strangeness;            /* the cost of even that */
  gboolean is_clear;             /* it is just like a color that glare cannot make */
  guint8 likeliest;
  guint8 balanced; /* the likeliest that leaves each color its right count */
} RubixSighting;

typedef struct {
  const RubixPuzzle *puzzle;
  RubixShot *const *shots;                   /* one for each face; borrowed */
  RubixSighting *sightings[RUBIX_MAX_FACES]; /* [shot][sample] */
} RubixEvidence;

RubixEvidence *rubix_evidence_new (RubixShot *const *shots, const RubixRgb *looks);
void rubix_evidence_free (RubixEvidence *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixEvidence, rubix_evidence_free)
