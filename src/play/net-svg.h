#pragma once

#include "engine/state.h"
#include "play/palette.h"

char *rubix_net_to_svg (const RubixState *state, const RubixPalette *palette, gboolean letters);
