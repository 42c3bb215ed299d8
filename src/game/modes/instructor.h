#pragma once

/* The instructor puts moves into words, for a person who knows no notation. No two moves of a
 * puzzle get the same sentence, whatever its colors are. */

#include "engine/state.h"
#include "scene/palette.h"

typedef struct RubixInstructor RubixInstructor;

/* @puzzle must outlive it. */
RubixInstructor *rubix_instructor_new (const RubixPuzzle *puzzle, const RubixPalette *palette);

/* The sentence for making @move in @state: which layers, how far and which way. */
char *rubix_instructor_explain (const RubixInstructor *self, const RubixState *state,
                                RubixMove move);

/* "yellow on top, green in front", or NULL if the puzzle has nothing to tell its grip by. */
char *rubix_instructor_describe_grip (const RubixInstructor *self, const RubixState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixInstructor, g_free)
