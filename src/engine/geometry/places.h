#pragma once

/* Numbers points in the order in which they are added, and finds them again despite rounding
 * errors. */

#include "engine/geometry/vector.h"

/* The index that stands for no piece, sticker or place. */
#define RUBIX_NONE G_MAXUINT

typedef struct RubixPlaces RubixPlaces;

RubixPlaces *rubix_places_new (void);
void rubix_places_free (RubixPlaces *self);

/* The number of the place at @point, which is added if it is new. */
guint rubix_places_add (RubixPlaces *self, RubixVector point);

/* The number of the place that @point snaps to, or RUBIX_NONE. */
guint rubix_places_find (const RubixPlaces *self, RubixVector point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPlaces, rubix_places_free)
