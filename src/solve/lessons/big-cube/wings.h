#pragma once

/* An edge of a big cube is a core with wings on both sides. The core is its middle piece, or on an
 * even cube its middle two. A wing never changes its depth, which is its distance from the nearer
 * corner, and it cannot be flipped in its place. So the 24 wings of one depth are named by the 24
 * facelets of the edges: a facelet's wing is on the left, seen from its face with the edge on top.
 */

#include "solve/lessons/facelets.h"

#define RUBIX_N_WINGS 24

/* The colors of a piece, with that on the facelet's own face first. */
typedef struct {
  guint near, far;
} RubixEdgeColors;

typedef struct {
  guint facelet;
  guint other;           /* the wing at the other end of its edge */
  RubixEdgeColors shown; /* by the wing that is there */
  RubixEdgeColors core;  /* which the wing must match. Two middle wings are each other's core */
} RubixWing;

typedef struct {
  const RubixFacelets *facelets;
  guint depth;
  RubixWing all[RUBIX_N_WINGS];
} RubixWings;

RubixWings rubix_wings_read (const RubixFacelets *facelets, const RubixState *state, guint depth);

static inline gboolean
rubix_edge_colors_equal (RubixEdgeColors a, RubixEdgeColors b)
{
  return a.near == b.near && a.far == b.far;
}

/* Whether they are the same either way round. */
static inline gboolean
rubix_edge_colors_match (RubixEdgeColors a, RubixEdgeColors b)
{
  return rubix_edge_colors_equal (a, b) ||
         rubix_edge_colors_equal (a, (RubixEdgeColors){ b.far, b.near });
}

static inline gboolean
rubix_wing_is_joined (const RubixWing *self)
{
  return rubix_edge_colors_equal (self->shown, self->core);
}

guint rubix_wings_count_joined (const RubixWings *self);

/* These set the bytes of @marked for the stickers of @wing, and for those of its edge's pieces that
 * are nearer to the middle or match the core. */
void rubix_wings_mark (const RubixWings *self, guint wing, guint8 *marked);
void rubix_wings_mark_core (const RubixWings *self, guint wing, guint8 *marked);
