#pragma once

/* The net as a picture to export. */

#include "scene/palette.h"

char *rubix_net_to_svg (const RubixStickerValues *colors, const RubixPalette *palette,
                        gboolean letters);
