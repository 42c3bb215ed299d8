#pragma once

/* Collects the faces, stickers and axes that a shape declares, and works out the rest of the
 * geometry from them: pieces, layers, steps and orbits. */

#include "engine/geometry/geometry.h"

typedef struct RubixBuilder RubixBuilder;

RubixBuilder *rubix_builder_new (void);
void rubix_builder_free (RubixBuilder *self);

/* Faces and their stickers are added in the order of the state text. */
void rubix_builder_add_face (RubixBuilder *self, const RubixFace *face);

/* Adds a sticker to the latest face, on the piece whose center is @piece. The @outline runs
 * counterclockwise as seen from outside. */
void rubix_builder_add_sticker (RubixBuilder *self, RubixVector piece, const RubixVector *outline,
                                guint n_corners);

/* Adds an axis whose layers turn in units of 1/@order of a full turn. A layer is the pieces between
 * two of the @n_layers + 1 depths in @cuts, which descend. */
void rubix_builder_add_axis (RubixBuilder *self, RubixVector direction, guint order,
                             const double *cuts, guint n_layers);

/* Call it once, when everything has been added. The caller clears the result. */
RubixGeometry rubix_builder_finish (RubixBuilder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixBuilder, rubix_builder_free)
