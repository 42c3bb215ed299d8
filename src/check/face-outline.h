#pragma once

/* One face as a person sees it while reading its colors: flat, and the way up that the net has it.
 * Points count from its middle, in the puzzle's units, with Y running down. */

#include "engine/net.h"
#include "engine/state.h"

/* Where something lies, seen from the middle of a face. */
typedef enum {
  RUBIX_BEARING_TOP,
  RUBIX_BEARING_TOP_RIGHT,
  RUBIX_BEARING_RIGHT,
  RUBIX_BEARING_BOTTOM_RIGHT,
  RUBIX_BEARING_BOTTOM,
  RUBIX_BEARING_BOTTOM_LEFT,
  RUBIX_BEARING_LEFT,
  RUBIX_BEARING_TOP_LEFT,
  RUBIX_N_BEARINGS
} RubixBearing;

/* The sides of a triangle, a square or a pentagon all get different ones, and so do its corners. */
RubixBearing rubix_bearing_of (RubixNetPoint point);

RubixNetPoint rubix_face_flatten (const RubixFace *face, RubixVector point);

/* The sticker of @face at @point, or RUBIX_NONE. */
guint rubix_face_pick (const RubixPuzzle *puzzle, guint face, RubixNetPoint point);

typedef struct {
  RubixNetPoint from, to;
} RubixSegment;

typedef struct {
  guint neighbor; /* the face beyond it */
  RubixSegment segment;
  RubixNetPoint outward; /* a unit vector */
} RubixFaceSide;

typedef struct {
  const RubixPuzzle *puzzle;
  guint face;
  guint n_sides;
  RubixFaceSide sides[RUBIX_MAX_FACES];
  RubixNetPoint min, max; /* the box around it */
} RubixFaceOutline;

RubixFaceOutline rubix_face_outline_trace (const RubixPuzzle *puzzle, guint face);

/* These return NULL if there is no such side. */
const RubixFaceSide *rubix_face_outline_find_neighbor (const RubixFaceOutline *self,
                                                       guint neighbor);
const RubixFaceSide *rubix_face_outline_find_bearing (const RubixFaceOutline *self,
                                                      RubixBearing bearing);

/* Whether @sticker, of this face or the one beyond, has a stretch of @side for a border. */
gboolean rubix_face_outline_find_border (const RubixFaceOutline *self, const RubixFaceSide *side,
                                         guint sticker, RubixSegment *border);

/* A color to show beside a stretch of the outline. */
typedef struct {
  RubixSegment segment;
  RubixNetPoint outward;
  guint color; /* may be blank */
} RubixNeighborBand;

/* How the neighbors look in @colors: each is known by its center if that is fixed, and otherwise by
 * its stickers along the side. */
GArray *rubix_face_outline_list_bands (const RubixFaceOutline *self,
                                       const RubixStickerValues *colors);
