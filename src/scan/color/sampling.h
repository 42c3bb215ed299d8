#pragma once

/* What one sticker looks like in a picture, as far as possible without its logo or glare. */

#include "base/rgb.h"
#include "scan/homography.h"
#include "scan/picture.h"

/* @homography is as from rubix_tracing_project(), for the face that @sticker is on. */
RubixRgb rubix_sample_sticker (const RubixPicture *picture, const RubixHomography *homography,
                               const RubixPuzzle *puzzle, guint sticker);
