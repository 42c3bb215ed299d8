#pragma once

/* Convex solids, which is what the renderers make the plastic from. */

#include "scene/scene.h"

#define RUBIX_MAX_PLANES 96
#define RUBIX_MAX_CORNERS 32

typedef struct {
  RubixVector normal;
  double distance;
} RubixPlane;

/* Whatever lies behind all the planes. The puzzle's faces come first, in their order. */
typedef struct {
  RubixPlane planes[RUBIX_MAX_PLANES];
  guint n_planes;
} RubixSolid;

/* Counterclockwise from outside. The edge after each corner is shared with a neighbor's plane. */
typedef struct {
  RubixVector corners[RUBIX_MAX_CORNERS];
  guint neighbors[RUBIX_MAX_CORNERS];
  guint n_corners;
} RubixFacet;

/* A stack of neighboring layers that stay together in a scene. */
typedef struct {
  RubixSolid solid;
  gboolean turning;
} RubixBlock;

void rubix_solid_init_whole (RubixSolid *self, const RubixPuzzle *puzzle);
void rubix_solid_init_layers (RubixSolid *self, const RubixPuzzle *puzzle, RubixMove move);
void rubix_solid_init_piece (RubixSolid *self, const RubixPuzzle *puzzle, guint piece);
void rubix_solid_shrink (RubixSolid *self, double depth);

/* Fails if @plane does not touch the solid. */
gboolean rubix_solid_get_facet (const RubixSolid *self, guint plane, RubixFacet *facet);

/* Splits the puzzle along the cuts that are open in @scene. Returns the number of blocks. */
guint rubix_scene_get_blocks (const RubixScene *scene, RubixBlock blocks[3]);
