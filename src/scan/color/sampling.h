#pragma once

/* What one sticker looks like in a picture, as far as possible without its logo or glare. */

#include "base/rgb.h"
#include "scan/picture.h"
#include "scan/projection.h"

/* @projection is as from rubix_tracing_project(), for the face that @sticker is on. */
RubixRgb rubix_sample_sticker (const RubixPicture *picture, const RubixProjection *projection,
                               const RubixPuzzle *puzzle, guint sticker);
