#pragma once

/* A tracker picks out of an arrangement what one coordinate follows. It tags the points that hold
 * its pieces, each with the piece's label or with the point of its partner. */

#include "base/hash.h"
#include "search/phases/model.h"

#define RUBIX_MAX_TAGS 63

typedef struct {
  guint8 point, label;
} RubixTag;

typedef struct {
  RubixTag tags[RUBIX_MAX_TAGS];
  guint8 n_tags;
  guint8 is_odd;
} RubixTags;

typedef struct {
  const RubixModel *model;
  gboolean has_partners;
  guint n_points;
  guint8 points[RUBIX_MODEL_MAX_POINTS]; /* where the phase's turns can take the pieces */
  guint8 labels[RUBIX_MODEL_MAX_POINTS]; /* by home: its label or its partner's home, or none */
  gboolean in_families;
  guint8 families[RUBIX_MODEL_MAX_POINTS]; /* by home: the label of a second tag; it is no point */
  guint64 parity_orbits;                   /* a bit for each suborbit */
  RubixTurnBits odd_turns;
} RubixTracker;

void rubix_tracker_init (RubixTracker *self, const RubixModel *model,
                         const RubixCoordinateSpec *spec, RubixTurnBits turns);

void rubix_tracker_read (const RubixTracker *self, const RubixArrangement *arrangement,
                         RubixTags *pattern);

void rubix_tracker_turn (const RubixTracker *self, const RubixTags *pattern, guint turn,
                         RubixTags *turned);
