#pragma once

/* The keys of color entry and of the guide, made from those of ordinary @play. In neither does any
 * key but Ctrl+Q quit, nor Space scramble, nor Enter solve. */

#include "game/input/key-map.h"
#include "scene/palette.h"

RubixKeyMap *rubix_key_map_new_for_entry (const RubixKeyMap *play, const RubixPuzzle *puzzle,
                                          const RubixPalette *palette);

/* While it is @asking, y and n answer. */
RubixKeyMap *rubix_key_map_new_for_guide (const RubixKeyMap *play, gboolean asking);
