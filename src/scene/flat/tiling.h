#pragma once

/* Collects the tiles of a flat picture, from back to front, and its captions. */

#include "scene/flat/tile.h"

typedef struct {
  const char *text; /* translated */
  RubixNetPoint center;
} RubixCaption;

/* Looks at the puzzle from outside, along the normal of @face, with its middle at @center. */
typedef struct {
  const RubixFace *face;
  RubixNetPoint center;
} RubixFlatView;

static inline RubixNetPoint
rubix_flat_view_apply (RubixFlatView self, RubixVector point)
{
  return (RubixNetPoint){ self.center.x + rubix_vector_dot (point, self.face->right),
                          self.center.y + rubix_vector_dot (point, self.face->down) };
}

typedef struct RubixTiling RubixTiling;

RubixTiling *rubix_tiling_new (void);
void rubix_tiling_free (RubixTiling *self);

/* Works out the center and the room of @tile from its n_corners @corners. */
void rubix_tiling_add (RubixTiling *self, RubixTile tile, const RubixNetPoint *corners);

/* Adds a @side of a piece where it now is, with its sticker and the hour of its arrow. */
void rubix_tiling_add_side (RubixTiling *self, RubixTile tile, const RubixStickerValues *colors,
                            guint side, RubixFlatView projection);
void rubix_tiling_add_caption (RubixTiling *self, const char *text, RubixNetPoint center);

guint rubix_tiling_count_tiles (const RubixTiling *self);
const RubixTile *rubix_tiling_get_tile (const RubixTiling *self, guint index);
const RubixCaption *rubix_tiling_get_captions (const RubixTiling *self, guint *n_captions);

/* As rubix_flat_locate_corner() and rubix_flat_pick(). */
RubixNetPoint rubix_tiling_locate_corner (const RubixTiling *self, guint index, guint corner,
                                          double share);
guint rubix_tiling_pick (const RubixTiling *self, RubixNetPoint point);

/* Takes the geometry of a @side to where it now is. */
RubixTransform rubix_side_place (const RubixStickerValues *colors, guint side);

/* Whether it now faces squarely in @direction. */
gboolean rubix_side_faces (const RubixStickerValues *colors, guint side, RubixVector direction);

/* The hour at which its arrow points on @face, or 0 if it has none or is blank. */
guint rubix_side_read_hour (const RubixStickerValues *colors, guint side, const RubixFace *face);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixTiling, rubix_tiling_free)
