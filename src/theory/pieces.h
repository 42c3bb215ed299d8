#pragma once

/* How a puzzle's pieces are named, told apart and oriented, worked out from what its shape
 * declares. */

#include "theory/permutation.h"

typedef struct RubixPieces RubixPieces;

RubixPieces *rubix_pieces_new (const RubixPuzzle *puzzle);
void rubix_pieces_free (RubixPieces *self);

/* A piece's faces by rank, and then the layers, apart from middle ones, that tell it from others
 * with those faces: "UFR", "UF(2R)". */
char *rubix_piece_get_name (const RubixPuzzle *puzzle, guint piece);

/* How many ways a piece can sit in one place. A wing has only one. */
guint rubix_pieces_count_orientations (const RubixPieces *self, guint piece);

/* How far clockwise @effect leaves @piece, in the place where it puts it. At 0, the piece's
 * sticker of first rank is on the place's face of first rank. */
guint rubix_pieces_get_orientation (const RubixPieces *self, const RubixPermutation *effect,
                                    guint piece);

/* Whether some other piece cannot be told from @piece by its colors. */
gboolean rubix_pieces_has_look_alike (const RubixPieces *self, guint piece);

/* A permutation that gives @state, as it is held: colors belong where their fixed centers are, if
 * there are such. Look-alikes stay at home where they can. @regripped says if centers have moved.
 */
RubixPermutation *rubix_pieces_identify (const RubixPieces *self, const RubixState *state,
                                         gboolean *regripped, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPieces, rubix_pieces_free)
