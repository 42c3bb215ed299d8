#pragma once

/* A state is the color of every sticker. A color is the number of the face that shows it on a
 * new puzzle. */

#include "engine/puzzle.h"

/* The color of a sticker that has not been entered yet. */
#define RUBIX_BLANK (RUBIX_MAX_FACES - 1)

typedef struct RubixState RubixState;

RubixState *rubix_state_new_solved (const RubixPuzzle *puzzle);

/* Takes one byte for each sticker, unchecked: a color, or any label that should ride along.
 * Text from users goes through rubix_state_parse(). */
RubixState *rubix_state_new (const RubixPuzzle *puzzle, const guint8 *colors);
RubixState *rubix_state_copy (const RubixState *self);
void rubix_state_free (RubixState *self);

const RubixPuzzle *rubix_state_get_puzzle (const RubixState *self);
guint rubix_state_get_color (const RubixState *self, guint sticker);

/* A byte for each sticker, as rubix_state_new() takes them. */
guint8 *rubix_state_dup_colors (const RubixState *self);

/* The color that @piece shows in @direction, or RUBIX_NONE if it has only plastic there. */
guint rubix_state_get_piece_color (const RubixState *self, guint piece, RubixVector direction);

/* @move must be legal. Takes time in proportion to the rims of its layers. */
void rubix_state_turn (RubixState *self, RubixMove move);

/* Every face shows one color, however the puzzle is held. */
gboolean rubix_state_is_solved (const RubixState *self);
gboolean rubix_state_equal (const RubixState *a, const RubixState *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixState, rubix_state_free)
