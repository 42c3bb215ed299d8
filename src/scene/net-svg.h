#pragma once

#include "engine/state.h"
#include "scene/palette.h"

char *rubix_net_to_svg (const RubixLabels *colors, const RubixPalette *palette, gboolean letters);
