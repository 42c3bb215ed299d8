#pragma once

/* How one face can be laid on another, or on itself, so that their stickers coincide. */

#include "engine/puzzle.h"

/* Lays @face on @other with its first corner on corner @first of that, both as
 * rubix_tracing_of_face() numbers them. Returns for each sticker of @face the one under it, both
 * counted from the first of their face; or NULL if they do not coincide. Free it with g_free(). */
guint *rubix_congruence_find (const RubixPuzzle *puzzle, guint face, guint other, guint first);
