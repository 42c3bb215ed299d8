#pragma once

/* Shortest solutions of parts with up to some 10¹¹ arrangements, with no table built beforehand. */

#include <gio/gio.h>

#include "solve/general/word.h"

/* Turns that sort @labels, which must be possible. They are the fewest there can be, unless the
 * search would outgrow its memory. Returns NULL if canceled. */
RubixWord *rubix_meet_in_the_middle (const RubixPart *part, const guint8 *labels,
                                     GCancellable *cancellable);
